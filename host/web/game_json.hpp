// A game as the page gets it. Everything is made for a viewer, so no secret travels.
#pragma once

#include "table/saves.hpp"
#include "table/snapshot.hpp"
#include "variant/json.hpp"
#include "web/step_list.hpp"

namespace parlor::host {

// `holder` is as Snapshot::viewer takes it.
Json game_json(const Snapshot& snapshot, int holder, StepList& list);

// The picture after that many steps, and the events of the last of them.
Json frame_json(const Snapshot& snapshot, std::size_t steps);

// A view's moves are sorted by name, but the game knows which choice is the likely one.
Json choice_order(const View& view);

Json rules_help_json(const Variant& variant);

Json to_json(const SavedGame& game);

}  // namespace parlor::host
