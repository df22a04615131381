// What a move does to a position, whether or not it is legal.
#pragma once

#include "laws/castling.hpp"

namespace parlor::chess {

// Where the piece stands that a move captures, or `no_square`.
template <class Board>
int victim_square(const Board& board, Move move) {
  if (action_of(move) == Action::en_passant) return board.status.runner;
  return has_origin(move) && board.holds(target(move), !board.status.side) ? target(move)
                                                                           : no_square;
}

// The squares that a first move passes are those of a lame leap's path.
template <class Set>
Set passed_squares(const Grid& grid, int from, int to) {
  Set passed;
  Coordinates rest{grid.file(to) - grid.file(from), grid.rank(to) - grid.rank(from)};
  for (Coordinates leg = first_leg(rest); leg != rest; leg = first_leg(rest)) {
    from += grid.square(leg);
    rest = {rest.file - leg.file, rest.rank - leg.rank};
    passed.add(from);
  }
  return passed;
}

// The pieces beside a capture that its blast destroys.
template <class Eyes>
typename Eyes::Set blast_victims(const Eyes& eyes, const typename Eyes::Board& board, int square) {
  const Variant& variant = eyes.variant();
  const auto near =
      eyes.set(variant.neighbours[square]) & (eyes.army(board, white) | eyes.army(board, black));
  auto victims = near;
  near.for_each([&](int other) {
    if (variant[board.board[other]].survives_nearby) victims.remove(other);
  });
  return victims;
}

template <class Eyes>
class Effects {
 public:
  using Board = typename Eyes::Board;
  using Set = typename Eyes::Set;

  Effects(const Eyes& eyes, Board& board)
      : eyes_(eyes), variant_(eyes.variant()), board_(board), us_(board.status.side) {}

  void make(Move move) {
    Status& status = board_.status;
    const Action action = action_of(move);
    const int victim = victim_square(board_, move);
    ++status.quiet_plies;
    status.runner = no_square;
    board_.skipped = {};
    board_.tallies.passes = action == Action::pass ? board_.tallies.passes + 1 : 0;

    if (action == Action::drop) {
      drop(new_kind(move), target(move));
    } else if (action == Action::castle) {
      board_.gates -= Set::of(origin(move)) | Set::of(target(move));
      board_.promoted.remove(target(move));
      castle(eyes_, board_, origin(move), target(move));
    } else if (action != Action::pass) {
      if (victim != no_square) take(victim);
      const Conduct& mover = variant_[board_.board[origin(move)]];
      carry(move);
      if (victim != no_square && (variant_.captures_explode || variant_.has_petrifiers)) {
        explode(target(move), mover.petrifies);
      }
    }
    if (variant_.hands.gating) gate(move);
    if (variant_.walling != Walling::none) build_wall(wall_square(move));
    status.side = !us_;
    status.move_number += us_;  // it goes up once Black, which is 1, has moved
  }

 private:
  void drop(Kind kind, int square) {
    const Piece piece = piece_of(us_, kind);
    --board_.hands[piece_of(us_, variant_[piece].in_hand)];
    eyes_.put(board_, square, piece);
    board_.status.quiet_plies = 0;
    if (variant_.castling.dropped_on) grant_castling(eyes_, board_, square);
  }

  // Takes a piece off the board, into the other side's hand if captures go there.
  void take(int square) {
    forfeit_castling(eyes_, board_, square);
    const Piece piece = eyes_.lift(board_, square);
    const Side owner = side_of(piece);
    const auto add = [](std::uint8_t& count) { count += count < UINT8_MAX ? 1 : 0; };
    add(board_.captured[piece]);
    if (variant_.hands.captures == Hands::Captures::none) {
      add(board_.lost[piece]);
    } else {
      const bool was_pawn = board_.promoted.has(square);
      add(board_.hands[piece_of(!owner,
                                was_pawn ? variant_.hands.pawns[owner] : variant_[piece].in_hand)]);
      board_.promoted.remove(square);
    }
    board_.gates.remove(square);
    board_.status.quiet_plies = 0;
  }

  void carry(Move move) {
    const int from = origin(move);
    const int to = target(move);
    const Action action = action_of(move);
    forfeit_castling(eyes_, board_, from);
    const Piece piece = eyes_.lift(board_, from);
    const Conduct& conduct = variant_[piece];
    if (conduct.resets_quiet_moves &&
        !eyes_.reach(board_, piece, to, {}, Purpose::move).has(from)) {
      board_.status.quiet_plies = 0;
    }
    board_.gates.remove(from);
    if (board_.promoted.has(from)) board_.promoted ^= Set::of(from) | Set::of(to);

    Kind kind = kind_of(piece);
    if (action == Action::promote) {
      kind = new_kind(move);
      note_promotion(conduct, kind, to);
    } else if (action == Action::demote) {
      kind = conduct.promotion.back;
    } else if (action == Action::double_step) {
      board_.skipped =
          passed_squares<Set>(variant_.grid, from, to) & eyes_.set(variant_.en_passant[!us_]);
      board_.status.runner = static_cast<std::int16_t>(to);
    }
    eyes_.put(board_, to, piece_of(us_, kind));
  }

  void note_promotion(const Conduct& conduct, Kind kind, int square) {
    if (variant_[piece_of(us_, kind)].promotion.back == no_kind) board_.status.quiet_plies = 0;
    if (kind != conduct.promotion.face && variant_.hands.captures == Hands::Captures::demoted) {
      board_.promoted.add(square);
    }
  }

  void explode(int square, bool petrifies) {
    const Conduct& capturer = variant_[board_.board[square]];
    if (variant_.captures_explode) {
      blast_victims(eyes_, board_, square).for_each([&](int other) { take(other); });
    }
    if (variant_.captures_explode ? capturer.survives_always : !petrifies) return;
    take(square);
    if (petrifies) board_.walls.add(square);
  }

  void gate(Move move) {
    if (gated_kind(move) != no_kind) {
      const Piece piece = piece_of(us_, gated_kind(move));
      --board_.hands[piece];
      eyes_.put(board_, gate_square(move), piece);
    }
    const auto is_held = [&](Kind kind) { return board_.hands[piece_of(us_, kind)] > 0; };
    if (variant_.hands.captures == Hands::Captures::none &&
        std::ranges::none_of(variant_.hands.kinds, is_held)) {
      board_.gates -= eyes_.army(board_, us_);
    }
  }

  void build_wall(int square) {
    if (variant_.walling == Walling::duck) board_.walls = {};
    board_.walls.add(square);
  }

  const Eyes& eyes_;
  const Variant& variant_;
  Board& board_;
  Side us_;
};

template <class Eyes>
void make(const Eyes& eyes, typename Eyes::Board& board, Move move) {
  Effects<Eyes>(eyes, board).make(move);
}

}  // namespace parlor::chess
