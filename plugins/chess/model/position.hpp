// A position, square by square. Everything but the move generator and the evaluation works on
// this form, so that it is compiled once for all sizes of board.
#pragma once

#include <algorithm>
#include <array>

#include "model/piece.hpp"

namespace parlor::chess {

enum class Power : std::uint8_t {
  none,
  raise_the_dead,
  elimination,
  no_jumpers,
  cult_murder,
  second_chance,
  clone,
  mind_control,
};

inline constexpr int power_count = 7;

template <int To, int From>
constexpr Bits<To> resized(const Bits<From>& bits) {
  Bits<To> result;
  std::copy_n(bits.words.begin(), std::min(To, From), result.words.begin());
  return result;
}

// The power-ups that have not fired.
template <int Words>
struct PowerUps {
  std::array<Bits<Words>, 3> planes{};  // one for each bit of a Power
  Bits<Words> hidden{};

  Bits<Words> squares() const { return planes[0] | planes[1] | planes[2]; }

  Power at(int square) const {
    int power = 0;
    for (int bit = 0; bit < 3; ++bit) power |= planes[bit].has(square) ? 1 << bit : 0;
    return static_cast<Power>(power);
  }

  void set(int square, Power power, bool hide = false) {
    const auto assign = [square](Bits<Words>& bits, bool on) {
      if (bits.has(square) != on) bits.toggle(square);
    };
    for (int bit = 0; bit < 3; ++bit) assign(planes[bit], (static_cast<int>(power) >> bit) & 1);
    assign(hidden, hide);
  }

  template <int To>
  PowerUps<To> to_width() const {
    return {{resized<To>(planes[0]), resized<To>(planes[1]), resized<To>(planes[2])},
            resized<To>(hidden)};
  }
};

// The draws that `adjudicate` declares. Mate and stalemate show in the list of moves.
enum class Draw : std::uint8_t { none, repetition, fifty_moves, material };

// What a position holds beside the things on its squares.
struct Status {
  std::uint32_t move_number = 1;
  std::uint16_t quiet_plies = 0;        // since the last capture or pawn move
  std::int16_t en_passant = no_square;  // unset if no pawn may really capture there
  Side side = white;                    // to move, once chance has had its say
  Power pending = Power::none;          // the other side fired it, and it awaits its outcome
  std::uint8_t pending_square = 0;
  Draw draw = Draw::none;
};

struct Position {
  std::array<Piece, max_squares> board{};
  Status status{};
  Squares castlers{};  // the rooks that keep their right to castle
  PowerUps<words_for(max_squares)> power_ups{};
  // Both count by Piece. A piece is lost to a capture or an effect, until it returns.
  std::array<std::uint8_t, 2 * kind_limit> captured{};
  std::array<std::uint8_t, 2 * kind_limit> lost{};

  bool holds(int square, Side side) const {
    return board[square] != no_piece && side_of(board[square]) == side;
  }
  int king_square(Side side) const {
    return static_cast<int>(std::find(board.begin(), board.end(), piece_of(side, king)) -
                            board.begin());
  }
};

}  // namespace parlor::chess
