// The editor of a rule book's board and start.
#pragma once

#include <parlor/editing.hpp>

namespace rulebook {

// None while the seats, the board or the pieces are at fault.
std::vector<parlor::Canvas> canvases_of(const parlor::Value& options);

parlor::Value painted(parlor::Value options, const parlor::Stroke& stroke);

}  // namespace rulebook
