// Positions as FEN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/variant.hpp"
#include "text/placement.hpp"

namespace parlor::chess {

// A FEN or a diagram, taken apart.
struct Fen {
  struct Field {
    std::string_view text;
    int offset;
  };

  Placement placement{};
  std::vector<Field> fields{};  // those after the placement
  bool is_diagram = false;
};

// The fields point into `text`.
Fen split_fen(std::string_view text, Flaws& flaws);

// The position of the option `board`, for a variant that has its shape but no start yet.
Position read_first_position(const Variant& variant, const Fen& fen, Flaws& flaws);

// Any position of a variant. The seed deals what is hidden. Throws Refusal.
Position parse_fen(const Variant& variant, std::string_view text, std::uint64_t seed);

std::string write_fen(const Variant& variant, const Position& position, bool reveal);

}  // namespace parlor::chess
