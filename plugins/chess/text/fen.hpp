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
  std::vector<Field> fields{};   // those after the placement
  std::optional<Field> hands{};  // what stands between [ and ]
  bool is_diagram = false;
};

// The fields point into `text`. If a number of ranks is given, one more is read as the hands.
Fen split_fen(std::string_view text, Flaws& flaws, int ranks_before_hands = 0);

// The position of the option `board`, for a variant that has its shape but no start yet.
Position read_first_position(const Variant& variant, Fen fen, Flaws& flaws);

// Any position of a variant. The seed deals what is hidden. Throws Refusal.
Position parse_fen(const Variant& variant, std::string_view text, std::uint64_t seed);

// `x_fen` keeps K and Q for Chess960 too, as PGN does.
std::string write_fen(const Variant& variant, const Position& position, bool reveal,
                      bool x_fen = false);

}  // namespace parlor::chess
