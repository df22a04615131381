// Whatever chooses moves and is not a person: a bot or an outside engine.
#pragma once

#include <memory>

#include "engines/forfeit.hpp"
#include "search/task.hpp"
#include "session/session.hpp"
#include "session/who.hpp"

namespace parlor::host {

// One thread uses a player at a time. It may serve one game after another, of the same variant.
class Player {
 public:
  virtual ~Player() = default;
  // One of the session's moves, when it is a seat's turn. It may throw a Forfeit.
  virtual Move choose(const Session& session, const Control& control) = 0;
  // Does beforehand what no clock should count. It may throw a Forfeit too.
  virtual void get_ready() {}
};

// Only the command line may start a program.
enum class Engines { refused, allowed };

// `who` is no person. A wrong one is refused with what would work.
std::unique_ptr<Player> make_player(const Who& who, const Variant& variant,
                                    Engines engines = Engines::refused);

struct EnginePlan;
// `who` is an outside engine.
EnginePlan engine_plan(const Who& who);

// The bots that can play a variant and need no settings, weakest first, then the game's own.
std::vector<std::string> bot_names(const Variant& variant);

// The same player with eight times the budget, or two more plies; `medium` for one that has none.
Who stronger_than(const Who& who);

// Who gives hints, and plays for a `go` that names nobody.
inline constexpr const char* default_bot = "medium";

}  // namespace parlor::host
