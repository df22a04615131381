// Views and events as JSON, for the protocol and the page. docs/protocol.md has the keys.
#pragma once

#include "session/session.hpp"
#include "variant/json.hpp"

namespace parlor::host {

std::string_view name_of(Effect effect);

// The sites, tokens, panels and labels.
Json to_json(const View& view);
Json to_json(const Event& event);

// Those, with the status, the seats and the moves.
Json view_json(const Session& session, const Viewer& viewer);
std::string view_json_text(const Session& session, const Viewer& viewer);

}  // namespace parlor::host
