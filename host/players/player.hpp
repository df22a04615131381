// Whatever chooses moves and is not a person: a bot or an outside engine.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "os/process.hpp"
#include "session/session.hpp"

namespace parlor::host {

// When a search ends: at the first of those that are set. A node is a simulation to `mcts`.
struct Budget {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<Milliseconds> time{};
};

// How far a search has come.
struct Thought {
  int depth = 0;
  int value = 0;         // for the seat to move, in the units of the evaluation
  int plies_to_end = 0;  // of a forced win, or negative for a forced loss; else 0
  std::uint64_t nodes = 0;
  std::vector<Move> line{};
};

struct Control {
  const std::atomic<bool>* stop = nullptr;  // once true, the player answers as soon as it can
  std::optional<Budget> budget{};           // replaces the player's own
  Budget limit{};                           // holds whatever the budget
  std::function<void(const Thought&)> report{};
  std::vector<Move> only{};  // if there are any, a search considers no other first move

  bool allows(Move move) const { return only.empty() || std::ranges::count(only, move) > 0; }

  // What a player with that budget of its own may spend.
  Budget budget_for(const Budget& own) const;
};

// An outside engine has lost its game by misbehaving. The message says how.
class Forfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One thread uses a player at a time. It may serve one game after another, of the same variant.
class Player {
 public:
  virtual ~Player() = default;

  // One of the session's moves, when it is a seat's turn. It may throw a Forfeit.
  virtual Move choose(const Session& session, const Control& control) = 0;
};

// What a bot's table or tree may fill. With all else, a bot then stays within 64 MB.
inline constexpr std::size_t default_bot_memory = std::size_t{48} << 20;

// Only the command line may start a program.
enum class Engines { refused, allowed };

// `who` is as --player takes it, but no human. A wrong one is refused with what would work.
std::unique_ptr<Player> make_player(std::string_view who, const Variant& variant,
                                    Engines engines = Engines::refused);

// The bots that can play a variant and need no settings, weakest first, then the game's own.
std::vector<std::string> bot_names(const Variant& variant);

bool is_engine(std::string_view who);

// The same player with eight times the budget, or two more plies; `medium` for one that has none.
std::string stronger_than(std::string_view who);

// Who gives hints, and plays for a `go` that names nobody.
inline constexpr std::string_view default_bot = "medium";

}  // namespace parlor::host
