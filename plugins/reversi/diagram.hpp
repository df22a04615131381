// A position square by square: the plain form in which it is read and written.
#pragma once

#include <parlor/discs.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace reversi {

inline constexpr int min_size = 4;
inline constexpr int max_size = 26;

inline constexpr int black = 0;
inline constexpr int white = 1;

const std::vector<parlor::Seat>& seats();

inline constexpr parlor::Colour felt = 0x2E8B57;

using parlor::Cell;
using parlor::disc_of;

struct Diagram : parlor::DiscBoard<parlor::RankOne::top> {
  int seat = black;  // to move

  using DiscBoard::DiscBoard;

  // The four discs in the middle, and Black to move.
  static Diagram opening(int size);

  // Reads what `text()` writes, or refuses it with the reason.
  static Diagram parse(std::string_view text, int size);
  std::string text() const;

  friend bool operator==(const Diagram&, const Diagram&) = default;
};

}  // namespace reversi
