// Builds variants for tests that use the plugin's classes directly.
#pragma once

#include <stdexcept>

#include "options/read_variant.hpp"

namespace parlor::chess {

// As the host hands them over: with the defaults filled in.
inline Value options_with(const std::string& board = orthodox_board) {
  return Value::map().set("board", board).set("double_step", true).set("random_power_ups", 0);
}

inline Value with_piece(Value options, std::string_view letter, const std::string& betza) {
  Value pieces = options["pieces"];
  return options.set("pieces", pieces.set(letter, Value::map().set("betza", betza)));
}

inline Variant variant_of(const Value& options) {
  Faults faults;
  Variant variant = read_variant(options, faults);
  if (faults.any()) throw std::invalid_argument(faults.all().front().message);
  return variant;
}

}  // namespace parlor::chess
