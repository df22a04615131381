// What searches have learnt of positions, by their keys. Threads share it without a lock: an entry
// that two of them tear apart no longer fits its key.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>

#include "parlor/turn.hpp"

namespace parlor::host {

class Transpositions {
 public:
  enum class Bound : std::uint8_t { none, lower, upper, exact };

  // The depth of a value that no deeper search could change.
  static constexpr int to_the_end = 255;

  struct Entry {
    Move move = 0;
    int value = 0;  // of 16 bits
    int depth = 0;
    Bound bound = Bound::none;

    // Whether it settles a search within that window.
    bool is_enough(int alpha, int beta) const {
      return bound == Bound::exact || (bound == Bound::lower ? value >= beta : value <= alpha);
    }
  };

  static Bound bound_of(int value, int alpha, int beta) {
    return value >= beta ? Bound::lower : value > alpha ? Bound::exact : Bound::upper;
  }

  // Empties the table, with room for about `entries` within `bytes`.
  void reset(std::uint64_t entries, std::size_t bytes);
  // Keeps what it holds for another search, unless it should be far larger.
  void renew(std::uint64_t entries, std::size_t bytes);

  std::size_t capacity() const { return size_ * slots_in_bucket; }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  std::optional<Entry> find(std::uint64_t key) const {
    for (const Slot& slot : bucket_of(key).slots) {
      const std::uint64_t word = slot.word.load(std::memory_order_relaxed);
      if ((slot.check.load(std::memory_order_relaxed) ^ word) != key || word == 0) continue;
      const auto packed = std::bit_cast<Packed>(word);
      return Entry{packed.move, packed.value, packed.depth,
                   static_cast<Bound>(packed.marks % ages_begin)};
    }
    return std::nullopt;
  }

  // Takes the place of the same position, or else of the one that is least worth keeping.
  void store(std::uint64_t key, const Entry& entry) {
    Slot* chosen = nullptr;
    int least = INT32_MAX;
    for (Slot& slot : bucket_of(key).slots) {
      const std::uint64_t word = slot.word.load(std::memory_order_relaxed);
      const auto old = std::bit_cast<Packed>(word);
      const bool is_old = (old.marks ^ age_) >= ages_begin;
      if ((slot.check.load(std::memory_order_relaxed) ^ word) == key) {
        if (!is_old && entry.bound != Bound::exact && entry.depth + 4 <= old.depth &&
            old.depth != to_the_end)
          return;
        chosen = &slot;
        break;
      }
      const int worth =
          word == 0 ? -1000 : (old.depth == to_the_end ? 4 : old.depth) - (is_old ? 8 : 0);
      chosen = worth < least ? &slot : chosen;
      least = std::min(least, worth);
    }
    const auto word = std::bit_cast<std::uint64_t>(Packed{
        entry.move, static_cast<std::int16_t>(entry.value), static_cast<std::uint8_t>(entry.depth),
        static_cast<std::uint8_t>(age_ + static_cast<int>(entry.bound))});
    chosen->word.store(word, std::memory_order_relaxed);
    chosen->check.store(key ^ word, std::memory_order_relaxed);
  }

 private:
  static constexpr int slots_in_bucket = 4;
  static constexpr int ages_begin = 4;

  struct Packed {
    Move move;
    std::int16_t value;
    std::uint8_t depth;
    std::uint8_t marks;  // the bound, and above it the number of the search
  };
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> word;
  };
  struct alignas(64) Bucket {
    std::array<Slot, slots_in_bucket> slots;
  };
  struct Release {
    void operator()(Bucket* buckets) const;
  };

  static std::size_t buckets_for(std::uint64_t entries, std::size_t bytes);

  // The multiplication spreads the keys of games that do not mix their own.
  Bucket& bucket_of(std::uint64_t key) const {
    return buckets_.get()[(key * 0x9E3779B97F4A7C15 >> 32) * size_ >> 32];
  }

  std::unique_ptr<Bucket, Release> buckets_;
  std::size_t size_ = 0;
  std::size_t allocated_ = 0;
  std::uint8_t age_ = 0;
};

}  // namespace parlor::host
