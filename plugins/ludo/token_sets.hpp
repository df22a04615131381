// Kernels that look at all the tokens of a seat at once, as the four bytes of one word. They know
// no rule. Each has a plain loop as its twin in tests/plugins/ludo/token_sets_test.cpp.
#pragma once

#include <bit>
#include <cstdint>
#include <parlor/bits.hpp>

#include "tokens.hpp"

namespace ludo {

static_assert(std::endian::native == std::endian::little, "token 0 is the lowest byte");

// No progress may exceed this, in a state or in a question: the top bit of a byte takes the answer.
inline constexpr int max_progress = 127;

// Some of the tokens of one seat.
class TokenSet {
 public:
  constexpr TokenSet() = default;

  // The tokens with that progress or less.
  static constexpr TokenSet up_to(const Tokens& tokens, int progress) {
    return bytes_up_to(std::bit_cast<std::uint32_t>(tokens), progress);
  }

  // The tokens with exactly that progress.
  static constexpr TokenSet at(const Tokens& tokens, int progress) {
    return bytes_up_to(std::bit_cast<std::uint32_t>(tokens) ^ (progress * each_byte), 0);
  }

  friend constexpr TokenSet operator|(TokenSet a, TokenSet b) {
    return TokenSet(a.bits_ | b.bits_);
  }

  // The moves that spend the die on one of these tokens.
  constexpr parlor::Bits<1> moves_with(int die) const {
    static_assert(spend(1, 2) == 8 + 2, "a move is the byte of its token and the bit of its die");
    return {bits_ << die};
  }

 private:
  friend class Occupants;

  static constexpr std::uint32_t each_byte = 0x01010101;

  explicit constexpr TokenSet(std::uint32_t bits) : bits_(bits) {}

  // 128 + limit - byte keeps its top bit unless the byte exceeds the limit, and never borrows.
  static constexpr TokenSet bytes_up_to(std::uint32_t bytes, int limit) {
    return TokenSet(((((128 + limit) * each_byte) - bytes) >> 7) & each_byte);
  }

  std::uint32_t bits_ = 0;  // the bit `8 * token` for each
};

// The tokens of all seats that share a square.
class Occupants {
 public:
  constexpr void add(int seat, TokenSet tokens) { bits_ |= tokens.bits_ << seat; }

  // std::has_single_bit would call a function where the processor cannot count bits.
  constexpr bool is_lone() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }

  // Only if `is_lone()`.
  constexpr TokenId lone() const {
    return {.seat = std::countr_zero(bits_) % 8, .token = std::countr_zero(bits_) / 8};
  }

 private:
  static_assert(max_players <= 8, "a seat is a bit in the byte of a token");

  std::uint32_t bits_ = 0;  // the bit `8 * token + seat` for each
};

}  // namespace ludo
