// Bitboards: sets of squares in one machine word or in many. Bits<1> costs what a uint64_t does.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "parlor/detail/quad.hpp"

namespace parlor {

constexpr int words_for(int squares) { return (squares + 63) / 64; }

// The operators insist on being inlined and unrolled. Left to itself, a compiler gives up on that
// in a large module, and calls a function for each word. With AVX2, four words are one vector.
template <int Words>
struct Bits {
  std::array<std::uint64_t, Words> words{};

  static constexpr int capacity = Words * 64;

  [[gnu::always_inline]] static constexpr Bits of(int square) {
    Bits bits;
    if (is_quad()) {
      bits.quad().set_only(square);
      return bits;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) bits.words[i] = i == word_of(square) ? bit_of(square) : 0;
    return bits;
  }

  constexpr bool has(int square) const { return (words[word_of(square)] & bit_of(square)) != 0; }
  constexpr void add(int square) { words[word_of(square)] |= bit_of(square); }
  constexpr void remove(int square) { words[word_of(square)] &= ~bit_of(square); }
  constexpr void toggle(int square) { words[word_of(square)] ^= bit_of(square); }

  [[gnu::always_inline]] constexpr bool any() const {
    if (is_quad()) return quad().any();
    std::uint64_t all = 0;
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) all |= words[i];
    return all != 0;
  }
  [[gnu::always_inline]] constexpr bool empty() const { return !any(); }

  [[gnu::always_inline]] constexpr int count() const {
    int total = 0;
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) total += std::popcount(words[i]);
    return total;
  }

  // The lowest and the highest square of a set that is not empty.
  constexpr int first() const {
    int i = 0;
    while (i < Words - 1 && words[i] == 0) ++i;
    return (i * 64) + __builtin_ctzll(words[i]);
  }
  constexpr int last() const {
    int i = Words - 1;
    while (i > 0 && words[i] == 0) --i;
    return (i * 64) + 63 - __builtin_clzll(words[i]);
  }

  // The square that has `index` lower ones in the set.
  constexpr int nth(int index) const {
    int i = 0;
    while (i < Words - 1 && index >= std::popcount(words[i])) index -= std::popcount(words[i++]);
    std::uint64_t word = words[i];
#ifdef __BMI2__
    if (!std::is_constant_evaluated()) {
      return (i * 64) + std::countr_zero(__builtin_ia32_pdep_di(1ULL << index, word));
    }
#endif
    for (; index > 0; --index) word &= word - 1;
    return (i * 64) + std::countr_zero(word);
  }

  // Calls `visit` with each square, lowest first. For hot loops; elsewhere a range-for reads
  // better.
  template <class Visit>
  [[gnu::always_inline]] constexpr void for_each(Visit visit) const {
    for (int i = 0; i < Words; ++i) {
      for (std::uint64_t word = words[i]; word != 0; word &= word - 1) {
        visit((i * 64) + __builtin_ctzll(word));
      }
    }
  }

  struct End {};
  struct Iterator;
  constexpr Iterator begin() const { return {*this}; }
  constexpr End end() const { return {}; }

  [[gnu::always_inline]] constexpr Bits& operator&=(const Bits& other) {
    if (is_quad()) {
      quad().lanes &= other.quad().lanes;
      return *this;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  [[gnu::always_inline]] constexpr Bits& operator|=(const Bits& other) {
    if (is_quad()) {
      quad().lanes |= other.quad().lanes;
      return *this;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  [[gnu::always_inline]] constexpr Bits& operator^=(const Bits& other) {
    if (is_quad()) {
      quad().lanes ^= other.quad().lanes;
      return *this;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) words[i] ^= other.words[i];
    return *this;
  }
  [[gnu::always_inline]] constexpr Bits& operator-=(const Bits& other) { return *this &= ~other; }
  [[gnu::always_inline]] friend constexpr Bits operator&(Bits a, const Bits& b) { return a &= b; }
  [[gnu::always_inline]] friend constexpr Bits operator|(Bits a, const Bits& b) { return a |= b; }
  [[gnu::always_inline]] friend constexpr Bits operator^(Bits a, const Bits& b) { return a ^= b; }
  // The squares of `a` that are not in `b`.
  [[gnu::always_inline]] friend constexpr Bits operator-(Bits a, const Bits& b) { return a -= b; }
  [[gnu::always_inline]] friend constexpr Bits operator~(Bits a) {
    if (is_quad()) {
      a.quad().lanes = ~a.quad().lanes;
      return a;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) a.words[i] = ~a.words[i];
    return a;
  }
  [[gnu::always_inline]] friend constexpr bool operator==(const Bits& a, const Bits& b) {
    return (a ^ b).empty();
  }

  // Shifts by 0 to 63 squares. They know no edges: mask the files that would wrap.
  [[gnu::always_inline]] friend constexpr Bits operator<<(const Bits& a, int by) {
    Bits result;
    if (is_quad()) {
      result.quad().set_raised(a.quad(), by);
      return result;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) {
      result.words[i] = (a.words[i] << by) | (i > 0 ? (a.words[i - 1] >> 1) >> (63 - by) : 0);
    }
    return result;
  }
  [[gnu::always_inline]] friend constexpr Bits operator>>(const Bits& a, int by) {
    Bits result;
    if (is_quad()) {
      result.quad().set_lowered(a.quad(), by);
      return result;
    }
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) {
      result.words[i] =
          (a.words[i] >> by) | (i + 1 < Words ? (a.words[i + 1] << 1) << (63 - by) : 0);
    }
    return result;
  }

 private:
  [[gnu::always_inline]] static constexpr bool is_quad() {
    return Words == 4 && detail::has_quads && !std::is_constant_evaluated();
  }
  [[gnu::always_inline]] detail::Quad& quad() { return *reinterpret_cast<detail::Quad*>(this); }
  [[gnu::always_inline]] const detail::Quad& quad() const {
    return *reinterpret_cast<const detail::Quad*>(this);
  }

  static constexpr int word_of(int square) { return Words == 1 ? 0 : square >> 6; }
  static constexpr std::uint64_t bit_of(int square) { return std::uint64_t{1} << (square & 63); }
};

template <int Words>
struct Bits<Words>::Iterator {
  Bits rest;

  constexpr int operator*() const { return rest.first(); }
  constexpr Iterator& operator++() {
    int i = 0;
    while (i < Words - 1 && rest.words[i] == 0) ++i;
    rest.words[i] &= rest.words[i] - 1;
    return *this;
  }
  constexpr bool operator==(End /*end*/) const { return rest.empty(); }
};

}  // namespace parlor
