// Randomness that is the same on every compiler and machine, unlike the standard distributions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace parlor {

// Spreads every bit of `value` over the result. The constants are those of SplitMix64.
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

inline constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15;

// Hashes two numbers into one: a seed for a stream of its own, or the next step of a key.
constexpr std::uint64_t mix(std::uint64_t first, std::uint64_t second) {
  return mix(mix(first + golden_step) ^ second);
}

inline std::uint64_t hash_bytes(const void* data, std::size_t size) {
  const auto* bytes = static_cast<const unsigned char*>(data);
  std::uint64_t hash = size;
  std::uint64_t word = 0;
  for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
    std::memcpy(&word, bytes, sizeof word);
    hash = mix(hash + golden_step + word);
  }
  word = 0;
  if (size > 0) std::memcpy(&word, bytes, size);
  return mix(hash ^ word);
}

class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : counter_(mix(seed)) {}

  constexpr std::uint64_t next() { return mix(counter_ += golden_step); }

  // Exactly uniform in [0, bound), by Lemire's multiplication. `bound` is at least 1.
  constexpr std::uint32_t below(std::uint32_t bound) {
    std::uint64_t product = (next() >> 32) * bound;
    if (static_cast<std::uint32_t>(product) < bound) [[unlikely]] {
      const std::uint32_t surplus = (0U - bound) % bound;
      while (static_cast<std::uint32_t>(product) < surplus) product = (next() >> 32) * bound;
    }
    return static_cast<std::uint32_t>(product >> 32);
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t counter_;
};

}  // namespace parlor
