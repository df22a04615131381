// Another program as a player.
#pragma once

#include "dialect/vocabulary.hpp"
#include "players/player.hpp"

namespace parlor::host {

// For each move, unless the settings give a budget.
inline constexpr Milliseconds usual_engine_time(100);

// `text` is "COMMAND[,KEY=VALUE]...". It tries the engine once, and refuses one that does not
// start or cannot play the variant. The engine that plays starts with the first `choose`.
std::unique_ptr<Player> make_outside_engine(EngineProtocol protocol, std::string_view text,
                                            const Variant& variant);

}  // namespace parlor::host
