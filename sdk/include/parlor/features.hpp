// What `parlor train` learns from: a state as a row of bits. abi/features.h has the details.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <stdexcept>
#include <vector>

#include "parlor/abi/features.h"
#include "parlor/bits.hpp"
#include "parlor/grid.hpp"

namespace parlor {

// For each site, the site that it turns into. Those past its end stay where they are.
using SiteImages = std::vector<int>;

struct FeatureLayout {
  int planes = 0;
  int sites = 0;                         // in each plane: the capacity of its Bits
  int extras = 0;                        // the bits of all counts and flags
  std::vector<SiteImages> symmetries{};  // mirrors and turns that change no position's worth
  // Where all seats play by the same rules: for each, what makes the board look as to the first.
  std::vector<SiteImages> frames{};
  Grid grid{};  // if the sites are its squares; Python then shapes each plane like the board
};

// Takes the planes in order, and then the extras.
class FeatureRow {
 public:
  explicit FeatureRow(std::span<std::uint64_t> words) : words_(words) {}

  template <int Words>
  [[gnu::always_inline]] void add_plane(const Bits<Words>& sites) {
    const std::size_t first = take(Bits<Words>::capacity) / 64;
#pragma GCC unroll 8
    for (int i = 0; i < Words; ++i) words_[first + i] = sites.words[i];
  }

  // Takes `most` bits, 1 to 63, and sets so many of them.
  [[gnu::always_inline]] void add_count(int count, int most) {
    const std::size_t first = take(most);
    const std::uint64_t bits = (std::uint64_t{1} << std::clamp(count, 0, most)) - 1;
    words_[first / 64] |= bits << (first % 64);
    if ((first % 64) + most > 64) words_[(first / 64) + 1] |= bits >> (64 - (first % 64));
  }
  void add_flag(bool is_set) { add_count(is_set ? 1 : 0, 1); }

  // How far the game has come. A model weighs the features anew in each eighth.
  void set_progress(int part, int whole) {
    stage_ = std::clamp(PARLOR_STAGES * part / std::max(whole, 1), 0, PARLOR_STAGES - 1);
  }
  int stage() const { return stage_; }

 private:
  [[gnu::always_inline]] std::size_t take(std::size_t bits) {
    if (taken_ + bits > 64 * words_.size()) [[unlikely]]
      throw std::length_error("it adds more features than `feature_layout` has room for");
    return (taken_ += bits) - bits;
  }

  std::span<std::uint64_t> words_;
  std::size_t taken_ = 0;
  int stage_ = 0;
};

// A grid with its files reversed, its ranks reversed, and last the two exchanged, as far as asked.
[[gnu::cold]] inline SiteImages mirrored(const Grid& grid, bool files, bool ranks,
                                         bool diagonal = false) {
  SiteImages images(grid.square({grid.width() - 1, grid.height() - 1}) + 1);
  std::iota(images.begin(), images.end(), 0);
  for (const int square : grid.squares()) {
    const int file = files ? grid.width() - 1 - grid.file(square) : grid.file(square);
    const int rank = ranks ? grid.height() - 1 - grid.rank(square) : grid.rank(square);
    images[square] = grid.square(diagonal ? Coordinates{rank, file} : Coordinates{file, rank});
  }
  return images;
}

// The three other ways to look at a rectangle, or the seven for a square.
[[gnu::cold]] inline std::vector<SiteImages> all_symmetries(const Grid& grid) {
  std::vector<SiteImages> all;
  for (int way = 1; way < (grid.width() == grid.height() ? 8 : 4); ++way)
    all.push_back(mirrored(grid, (way & 1) != 0, (way & 2) != 0, (way & 4) != 0));
  return all;
}

}  // namespace parlor
