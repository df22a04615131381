// Reads the conditions of moves, effects and endings.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

enum class Moment : std::uint8_t { in_turn, after_turn };

// For the reader's seat. It has no tests where the value is absent.
Condition read_condition(Reader& reader, const Value& value, Moment moment);

// The `when` and the `unless` of a record.
Guard read_guard(Reader& reader, const Value& record);

int cost_of(const Condition& condition);

}  // namespace rulebook
