// What the text of a move says, before it is compared with the legal moves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/variant.hpp"

namespace parlor::chess {

inline constexpr int unnamed = -1;

// One way to understand a text.
struct Reading {
  enum class Sort : std::uint8_t { move, drop, pass, castle_left, castle_right };

  Sort sort = Sort::move;
  Kind kind = no_kind;  // of any piece, if the whole square of origin is named
  int file = unnamed;
  int rank = unnamed;
  int to = no_square;
  Kind newcomer = no_kind;  // what it promotes to, or what is gated
  std::string_view turning{};
  int second_square = no_square;  // of a wall, or of a gated piece
  bool says_capture = false;
};

// The likelier reading is first. Throws a Refusal if there is none.
std::vector<Reading> readings_of(const Variant& variant, Side side, std::string_view text);

}  // namespace parlor::chess
