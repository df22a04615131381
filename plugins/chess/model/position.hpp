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
[[gnu::always_inline]] constexpr Bits<To> resized(const Bits<From>& bits) {
  Bits<To> result;
  constexpr int shared = std::min(To, From);
#pragma GCC unroll 4
  for (int i = 0; i < shared; ++i) result.words[i] = bits.words[i];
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

enum class Winner : std::uint8_t { white, black, nobody };

constexpr Winner winner_is(Side side) { return static_cast<Winner>(side); }

// How a game has ended. Mate and stalemate show in the list of moves instead.
struct Verdict {
  std::uint8_t ending = 0;  // one more than its place among the variant's endings
  Winner winner = Winner::nobody;

  explicit operator bool() const { return ending != 0; }
};

// What every position holds beside the things on its squares.
struct Status {
  std::uint32_t move_number = 1;
  std::uint16_t quiet_plies = 0;    // since the last move that cannot be taken back
  std::int16_t runner = no_square;  // the piece that may really be taken en passant
  Side side = white;                // to move, once chance has had its say
  Power pending = Power::none;      // the other side fired it, and it awaits its outcome
  std::uint8_t pending_square = 0;
  Verdict verdict{};
};

// What the endings count, each pair by Side.
struct Tallies {
  struct Chase {
    std::uint8_t square = 0;  // of the piece that is chased
    std::uint8_t moves = 0;
  };

  std::array<std::uint8_t, 2> checks_left{};
  std::array<std::uint8_t, 2> checks_in_a_row{};
  std::array<std::uint8_t, 2> quiet_checks{};  // since `quiet_plies` was 0
  std::array<std::array<Chase, 3>, 2> chases{};
  std::uint16_t count_limit = 0;  // in plies; 0 until the count begins
  std::uint16_t counted = 0;
  std::uint8_t last_origin = 0;
  std::uint8_t last_target = 0;
  std::uint8_t passes = 0;  // in a row
};

template <int Words, int Kinds>
struct BasicPosition {
  using Set = Bits<Words>;
  using Counts = std::array<std::uint8_t, 2 * Kinds>;  // by Piece

  std::array<Piece, Set::capacity> board{};
  Status status{};
  Tallies tallies{};
  std::array<std::uint8_t, 2> castling_kings{};  // their squares, while a side has castlers
  Set castlers{};                                // the rooks that keep their right to castle
  Set skipped{};                                 // where the runner may be taken
  Set gates{};                                   // the pieces behind which one may yet be gated
  Set promoted{};                                // those that go to a hand as pawns
  Set walls{};                                   // placed in play, unlike gaps
  PowerUps<Words> power_ups{};
  Counts hands{};
  Counts captured{};
  Counts lost{};  // to a capture or an effect, until it returns

  bool holds(int square, Side side) const {
    return board[square] != no_piece && side_of(board[square]) == side;
  }

  // Copies a position of another size, as far as it fits.
  template <int OtherWords, int OtherKinds>
  void assign(const BasicPosition<OtherWords, OtherKinds>& other) {
    const auto copy = [](auto& to, const auto& from) {
      std::copy_n(from.begin(), std::min(to.size(), from.size()), to.begin());
    };
    copy(board, other.board);
    status = other.status;
    tallies = other.tallies;
    castling_kings = other.castling_kings;
    castlers = resized<Words>(other.castlers);
    skipped = resized<Words>(other.skipped);
    gates = resized<Words>(other.gates);
    promoted = resized<Words>(other.promoted);
    walls = resized<Words>(other.walls);
    power_ups = other.power_ups.template to_width<Words>();
    copy(hands, other.hands);
    copy(captured, other.captured);
    copy(lost, other.lost);
  }
};

using Position = BasicPosition<words_for(max_squares), kind_limit>;

}  // namespace parlor::chess
