// What a model sees of a state: the game's own features, or else the state's bytes.
#pragma once

#include "plugin/rules.hpp"

namespace parlor::host {

class Senses {
 public:
  explicit Senses(const Rules& rules);

  const FeatureLayout& layout() const { return layout_; }
  std::size_t word_count() const { return word_count_; }
  std::size_t feature_count() const { return 64 * word_count_; }

  // Overwrites `words` with the features as they are for a seat, and returns the game's stage.
  int read(const Rules& rules, const State& state, int seat, std::span<std::uint64_t> words) const {
    std::ranges::fill(words, 0);
    if (!reads_bytes_) return rules.features(state, seat, words);
    read_bytes_of(state, words);
    return 0;
  }

  // The inputs of a network. Seats that are alike have the same ones.
  std::size_t input_count() const {
    return feature_count() * (layout_.frames.empty() ? seat_count_ : 1);
  }
  // `symmetry` counts from 1; with 0 the board stays as it is.
  std::uint32_t input_of(std::size_t feature, int seat, std::size_t symmetry = 0) const;

 private:
  static void read_bytes_of(const State& state, std::span<std::uint64_t> words);

  FeatureLayout layout_;
  bool reads_bytes_ = false;
  std::size_t word_count_ = 0;
  int seat_count_;
};

}  // namespace parlor::host
