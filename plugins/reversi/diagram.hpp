// A position square by square: the plain form in which it is read and written.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/sheet.hpp"

namespace reversi {

inline constexpr int min_size = 4;
inline constexpr int max_size = 26;
inline constexpr int usual_size = 8;

inline constexpr int black = 0;
inline constexpr int white = 1;

const std::vector<parlor::Seat>& seats();

inline constexpr parlor::Colour felt = 0x2E8B57;

using parlor::Cell;
using parlor::disc_of;

struct Diagram : common::Sheet {
  int seat = black;  // to move

  explicit Diagram(Sheet sheet) : Sheet(std::move(sheet)) {}
  Diagram(int files, int ranks, Cell everywhere)
      : Sheet(files, ranks, parlor::RankOne::top, everywhere) {}

  // The four discs in the middle, and Black to move.
  static Diagram opening(int size);

  // The four squares in the middle, in reading order.
  std::array<parlor::Coordinates, 4> middle() const;
  // Puts two discs of each seat there: side by side, or else diagonally.
  void lay_middle(bool is_parallel);

  // Reads what `text()` writes, or refuses it with the reason.
  static Diagram parse(std::string_view text, int files, int ranks);
  std::string text() const;

  friend bool operator==(const Diagram&, const Diagram&) = default;
};

}  // namespace reversi
