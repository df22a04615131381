// Rectangular boards and the names of their squares, a1 to z26.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/text.hpp"

namespace parlor {

// Both count from 0: a1 is {0, 0}. Also a step between two squares.
struct Coordinates {
  int file = 0;
  int rank = 0;

  friend constexpr bool operator==(Coordinates, Coordinates) = default;
  friend constexpr Coordinates operator-(Coordinates step) { return {-step.file, -step.rank}; }
};

inline constexpr int max_grid_side = 26;

// One step along each of the four lines through a square; negate it for the other way.
inline constexpr std::array<Coordinates, 4> line_steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr char file_letter(int file) { return static_cast<char>('a' + file); }

inline std::string square_name(Coordinates at) { return cat(file_letter(at.file), at.rank + 1); }

inline std::optional<Coordinates> parse_square(std::string_view text) {
  if (text.size() < 2 || !is_letter(text[0]) || text[1] == '0') return std::nullopt;
  const int rank = parse_integer(text.substr(1)).value_or(0);
  if (rank < 1 || rank > max_grid_side) return std::nullopt;
  return Coordinates{lower(text[0]) - 'a', rank - 1};
}

enum class RankOne { bottom, top };

// Numbers its squares `rank * stride + file`. A stride above the width pads the ranks, so that
// boards of several sizes can share one bitboard layout.
class Grid {
 public:
  constexpr Grid() = default;
  constexpr Grid(int width, int height, RankOne rank_one = RankOne::bottom, int stride = 0)
      : width_(width), height_(height), stride_(stride > 0 ? stride : width), rank_one_(rank_one) {}

  constexpr int width() const { return width_; }
  constexpr int height() const { return height_; }
  constexpr int stride() const { return stride_; }
  constexpr int area() const { return width_ * height_; }

  constexpr int square(Coordinates at) const { return (at.rank * stride_) + at.file; }
  constexpr int file(int square) const { return square % stride_; }
  constexpr int rank(int square) const { return square / stride_; }
  constexpr Coordinates coordinates(int square) const { return {file(square), rank(square)}; }
  // From 0 to below the area, whatever the stride.
  constexpr int index(int square) const {
    return stride_ == width_ ? square : (rank(square) * width_) + file(square);
  }

  constexpr bool contains(Coordinates at) const {
    return at.file >= 0 && at.file < width_ && at.rank >= 0 && at.rank < height_;
  }

  // Rows count from the top as the board is drawn. This turns a rank into its row, and back.
  constexpr int row(int rank) const {
    return rank_one_ == RankOne::top ? rank : height_ - 1 - rank;
  }

  // The square one step away, unless that is off the board.
  constexpr std::optional<int> step(int from, Coordinates by) const {
    const Coordinates to{file(from) + by.file, rank(from) + by.rank};
    return contains(to) ? std::optional(square(to)) : std::nullopt;
  }

  // All squares in reading order.
  std::vector<int> squares() const {
    std::vector<int> all;
    all.reserve(area());
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) all.push_back(square({x, row(y)}));
    }
    return all;
  }

  std::string name(int square) const { return square_name(coordinates(square)); }

  // The square of that name, or a Refusal that says which there are.
  int parse(std::string_view text) const {
    const auto at = parse_square(text);
    if (at && contains(*at)) return square(*at);
    throw Refusal(text, at ? " is off the board" : " is not a square", "; the squares are a1 to ",
                  square_name({width_ - 1, height_ - 1}));
  }

 private:
  int width_ = 0;
  int height_ = 0;
  int stride_ = 1;
  RankOne rank_one_ = RankOne::bottom;
};

}  // namespace parlor
