// Finds moves and flips on boards that fit in one or two words, line by line. A disc flanks a
// straight run of enemy discs that ends at another disc of its own side.
#pragma once

#include <array>
#include <cstdint>
#include <parlor/plane.hpp>
#include <parlor/rays.hpp>

namespace reversi::lines {

// Across, down and the two diagonals, each towards the higher squares.
inline constexpr std::array<parlor::Coordinates, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

// A set of squares for each line. The four first words lie together, and so do the second ones.
template <int Words>
struct alignas(32) EachLine {
  std::array<std::array<std::uint64_t, 4>, Words> words{};

  constexpr void add(int line, int square) { words[square / 64][line] |= 1ULL << (square % 64); }
  constexpr parlor::Bits<Words> operator[](int line) const {
    parlor::Bits<Words> squares;
    for (int i = 0; i < Words; ++i) squares.words[i] = words[i][line];
    return squares;
  }
};

template <class Plane>
struct Geometry {
  static constexpr int side = Plane::stride;
  static constexpr int words = parlor::words_for(side * side);
  static constexpr parlor::Grid grid{side, side};

  // The shift that makes a step along each line.
  static constexpr std::array<std::uint64_t, 4> steps{1, side, side + 1, side - 1};

  // Where a run can lie. One that moves across never holds the outer files, so it cannot wrap.
  static constexpr EachLine<words> run_room = [] {
    EachLine<words> room;
    for (int square = 0; square < side * side; ++square) {
      const bool is_inner = grid.file(square) > 0 && grid.file(square) < side - 1;
      for (int line = 0; line < 4; ++line) {
        if (is_inner || directions[line].file == 0) room.add(line, square);
      }
    }
    return room;
  }();

  // The squares in line with one square: those with higher numbers, and those with lower ones.
  struct alignas(64) Rays {
    EachLine<words> higher;
    EachLine<words> lower;
  };
  static constexpr std::array<Rays, side * side> rays = [] {
    std::array<Rays, side * side> all{};
    for (int from = 0; from < side * side; ++from) {
      for (int line = 0; line < 4; ++line) {
        const parlor::Coordinates step = directions[line];
        for (auto at = grid.step(from, step); at; at = grid.step(*at, step)) {
          all[from].higher.add(line, *at);
          all[*at].lower.add(line, from);
        }
      }
    }
    return all;
  }();
};

// The squares just past the runs that start beside `own`, along one line or, in vector lanes, all
// four. Two single steps and some double ones cover the longest run.
template <class Plane, class Squares, class Step>
[[gnu::always_inline]] inline Squares past_runs(Squares own, Squares enemy, Step step) {
  const Squares pairs_up = enemy & (enemy << step);
  const Squares pairs_down = pairs_up >> step;
  const Step leap = step + step;
  Squares up = enemy & (own << step);
  Squares down = enemy & (own >> step);
  up = up | (enemy & (up << step));
  down = down | (enemy & (down >> step));
#pragma GCC unroll 4
  for (int covered = 2; covered < Plane::stride - 2; covered += 2) {
    up = up | (pairs_up & (up << leap));
    down = down | (pairs_down & (down >> leap));
  }
  return (up << step) | (down >> step);
}

template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares flanking(const Squares& own, const Squares& enemy) {
  using G = Geometry<Plane>;
  Squares squares;
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    squares |= past_runs<Plane>(own, enemy & G::run_room[line], static_cast<int>(G::steps[line]));
  }
  return squares;
}

template <class Plane, class Squares = typename Plane::Squares>
[[gnu::always_inline]] inline Squares claimed(const Squares& own, const Squares& enemy,
                                              int square) {
  const auto& rays = Geometry<Plane>::rays[square];
  Squares claims = Squares::of(square);
  // Each ray is cut after its first square that holds no enemy, and counts if that one is own.
  const auto claim = [&](Squares cut) {
    const std::uint64_t counts = -static_cast<std::uint64_t>((cut & own).any());
    for (std::uint64_t& word : cut.words) word &= counts;
    claims |= cut;
  };
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    claim(parlor::slide_up(rays.higher[line], ~enemy));
    claim(parlor::slide_down(rays.lower[line], ~enemy));
  }
  return claims;
}

}  // namespace reversi::lines
