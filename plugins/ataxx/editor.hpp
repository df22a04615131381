// The board editor: starting pieces and obstacles.
#pragma once

#include <parlor/editing.hpp>
#include <parlor/value.hpp>

namespace ataxx {

parlor::Canvas canvas_of(const parlor::Value& options);
parlor::Value painted(parlor::Value options, const parlor::Stroke& stroke);

}  // namespace ataxx
