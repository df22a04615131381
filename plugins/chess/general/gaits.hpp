// Compiles every way of moving that a variant has to tables, each with a set for each square.
#pragma once

#include <array>
#include <vector>

#include "laws/walker.hpp"

namespace parlor::chess {

// Each number says where a table starts in `GaitTables::tables`.
struct FullGait {
  struct Ride {
    int ray;
    bool up;
  };
  struct Hop {
    int run_up;  // the line on which the hurdle stands, and the move ends
    Ride beyond;
  };
  // Leaps that are all blocked by a piece on `legs`.
  struct LameLeaps {
    int legs;
    int targets;
  };
  struct LameRide {
    int legs;
    Ride ride;
  };

  int leaps = 0;
  int span = 0;  // all that it could ever reach
  bool only_leaps = true;
  std::array<bool, 2> crosses{};  // it slides as a rook does, or as a bishop
  std::vector<Ride> rides{};
  std::vector<Hop> hops{};
  std::vector<LameLeaps> lame_leaps{};
  std::vector<LameRide> lame_rides{};
};

struct PieceGaits {
  std::array<FullGait, 3> by_purpose{};
  bool alike = false;  // it moves as it captures

  const FullGait& operator[](Purpose purpose) const {
    return by_purpose[static_cast<int>(purpose)];
  }
};

struct GaitTables {
  std::vector<Squares> tables{};
  std::vector<PieceGaits> gaits{};  // by Piece
  std::array<int, 8> queen_rays{};  // the straight Cross, then the diagonal one
  // By side and square: from where a piece of that side might attack it.
  std::array<std::vector<Squares>, 2> sources{};
  bool has_hoppers = false;
};

GaitTables compile_gaits(const Variant& variant);

}  // namespace parlor::chess
