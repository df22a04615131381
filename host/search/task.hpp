// What a search is asked, and what it may spend on the answer.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "base/game_clock.hpp"
#include "model/model.hpp"
#include "plugin/line.hpp"

namespace parlor::host {

// A seat's turn. Where the game has secrets, a search redraws them before it looks.
struct Root {
  const Rules& rules;
  const State& state;
  int seat;
  const Moves& moves;
  LineOfPlay line;  // that led here, with this state
  std::uint64_t seed;
  // Where others have made sealed moves, the state before the first of them. `line` ends there.
  const State* round_start = nullptr;
  // Unless the game has secrets: a hash of its first state, and all moves and outcomes since.
  std::uint64_t start_key = 0;
  std::vector<Move> history{};

  // The state as the seat might imagine it.
  State imagined(std::uint64_t deal) const {
    State drawn = state;
    rules.redraw(drawn, seat, deal);
    return drawn;
  }
};

// When a search ends: at the first of those that are set. A node is a simulation to `mcts`.
struct Budget {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<Milliseconds> time{};
  bool yields_to_clock = false;  // nobody has chosen it
};

// How far a search has come.
struct Thought {
  int depth = 0;
  int value = 0;         // for the seat to move, in the units of the evaluation
  int plies_to_end = 0;  // of a forced win, or negative for a forced loss; else 0
  std::uint64_t nodes = 0;
  std::vector<Move> line{};
  std::size_t rank = 0;  // among the best lines
};

struct Control {
  const std::atomic<bool>* stop = nullptr;  // once true, the player answers as soon as it can
  std::optional<Budget> budget{};           // replaces the player's own
  Budget limit{};                           // holds whatever the budget
  std::function<void(const Thought&)> report{};
  std::vector<Move> only{};          // if there are any, a search considers no other first move
  const GameClock* clock = nullptr;  // it is running for this player
  std::size_t lines = 1;             // how many of the best moves to report
  bool wants_value = false;          // so even a forced move is searched

  bool allows(Move move) const { return only.empty() || std::ranges::count(only, move) > 0; }

  // What a player with that budget of its own may spend.
  Budget budget_for(const Budget& own) const;
};

// What a search's table or tree may fill. With all else, a bot then stays within 64 MB.
inline constexpr std::size_t default_bot_memory = std::size_t{48} << 20;

inline constexpr int most_threads = 256;

// What a bot has to work with.
struct Means {
  Budget budget{};
  std::size_t memory = default_bot_memory;
  int threads = 1;
  ModelPtr model{};
};

}  // namespace parlor::host
