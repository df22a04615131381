// What a search has learnt of positions, by their keys.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "parlor/turn.hpp"

namespace parlor::host {

class Transpositions {
 public:
  enum class Bound : std::uint8_t { none, lower, upper, exact };

  // The depth of a value that no deeper search could change.
  static constexpr int to_the_end = 255;

  struct Entry {
    std::uint64_t key = 0;
    Move move = 0;
    std::int16_t value = 0;
    std::uint8_t depth = 0;
    Bound bound = Bound::none;
  };

  // Empties the table, with room for about `entries` within `bytes`.
  void reset(std::uint64_t entries, std::size_t bytes) {
    const std::size_t size = std::clamp<std::uint64_t>(entries, 64, bytes / sizeof(Entry)) / 2 * 2;
    if (size > slots_.capacity()) slots_ = std::vector<Entry>();  // never hold both
    slots_.assign(size, {});
  }

  std::size_t capacity() const { return slots_.size(); }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[pair_of(key)]); }

  const Entry* find(std::uint64_t key) const {
    for (const Entry* entry : {&slots_[pair_of(key)], &slots_[pair_of(key) + 1]}) {
      if (entry->key == key && entry->bound != Bound::none) return entry;
    }
    return nullptr;
  }

  // The first slot of a pair keeps the deepest entry, and the second the newest.
  void store(const Entry& entry) {
    Entry* pair = &slots_[pair_of(entry.key)];
    pair[pair[0].key == entry.key || entry.depth >= pair[0].depth ? 0 : 1] = entry;
  }

 private:
  // The multiplication spreads the keys of games that do not mix their own.
  std::size_t pair_of(std::uint64_t key) const {
    return ((key * 0x9E3779B97F4A7C15 >> 32) * (slots_.size() / 2) >> 32) * 2;
  }

  std::vector<Entry> slots_;
};

}  // namespace parlor::host
