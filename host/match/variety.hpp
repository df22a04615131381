// How many of the games of a match differ. A game that is played again is no new evidence.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>

namespace parlor::host {

// It counts those games whose hashes are smallest, so it takes little memory and the order of the
// games cannot matter. Up to that many different games, it is exact.
class Variety {
 public:
  static constexpr std::size_t most_counted = 4096;

  void add(std::uint64_t hash) {
    ++games_;
    ++counts_[hash];
    if (counts_.size() > most_counted) counts_.erase(std::prev(counts_.end()));
  }

  std::uint64_t distinct() const {
    return games_ == 0 ? 0
                       : std::llround(static_cast<double>(games_) *
                                      static_cast<double>(counts_.size()) / sum_of_powers(1));
  }

  // How often a game taken at random occurs. The variance of a mean is that many times as large.
  double repeats() const { return games_ == 0 ? 1 : sum_of_powers(2) / sum_of_powers(1); }

 private:
  double sum_of_powers(int power) const {
    double sum = 0;
    for (const auto& [hash, count] : counts_) sum += std::pow(static_cast<double>(count), power);
    return sum;
  }

  std::uint64_t games_ = 0;
  std::map<std::uint64_t, std::uint64_t> counts_;
};

}  // namespace parlor::host
