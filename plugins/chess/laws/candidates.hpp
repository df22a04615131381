// The moves that the pieces have, before anyone asks whether they are legal. Each function hands
// `offer(targets, move)` a set of squares, and the move to square 0 that stands for all of them.
#pragma once

#include "laws/effects.hpp"

namespace parlor::chess {

template <class Eyes>
class Candidates {
 public:
  using Board = typename Eyes::Board;
  using Set = typename Eyes::Set;

  Candidates(const Eyes& eyes, const Board& board)
      : eyes_(eyes),
        variant_(eyes.variant()),
        board_(board),
        us_(board.status.side),
        occupied_(eyes.occupied(board)),
        enemies_(eyes.army(board, !us_)) {}

  const Set& occupied() const { return occupied_; }
  const Set& enemies() const { return enemies_; }

  Set steps(int from) const { return reach(from, Purpose::move) - occupied_; }
  Set captures(int from) const { return reach(from, Purpose::capture) & enemies_; }
  // Those that it does not have as ordinary steps.
  Set first_steps(int from, const Set& ordinary) const {
    if (!variant_[board_.board[from]].has_first_moves) return {};
    return reach(from, Purpose::first_move) - occupied_ - ordinary;
  }

  // A piece's moves to these targets, in each form that it may take there.
  [[gnu::always_inline]] void forms(int from, Set targets, Action action, auto&& offer) const {
    const Conduct& conduct = variant_[board_.board[from]];
    const Set zone = eyes_.set(conduct.promotion.zone);
    if (((targets | Set::of(from)) & zone).any()) {
      targets -= changes(from, targets, zone, conduct.promotion, offer);
    }
    if (variant_.stranding_forbidden) targets -= eyes_.set(conduct.stranded);
    offer(targets, make_move(from, 0, action));
  }

  void en_passant(auto&& offer) const {
    if (board_.status.runner == no_square) return;
    const Set open = board_.skipped - occupied_;
    if (open.empty()) return;
    open.for_each([&](int to) {
      eyes_.attackers(board_, to, us_, occupied_).for_each([&](int from) {
        if (variant_[board_.board[from]].takes_en_passant && !steps(from).has(to)) {
          offer(Set::of(to), make_move(from, 0, Action::en_passant));
        }
      });
    });
  }

  void castlings(auto&& offer) const {
    (board_.castlers - enemies_).for_each([&](int partner) {
      const int from = board_.castling_kings[us_];
      if (castling_obstacles(variant_, from, partner, occupied_).any()) return;
      offer(Set::of(partner), make_move(from, 0, Action::castle));
    });
  }

  // Onto those of the squares that are free.
  void drops(const Set& squares, auto&& offer) const {
    if (!variant_.hands.drops) return;
    for (const Kind kind : variant_.hands.kinds) {
      const Piece piece = piece_of(us_, kind);
      if (board_.hands[piece] == 0) continue;
      const Conduct& conduct = variant_[piece];
      const Set targets = drop_squares(piece) & squares;
      offer(variant_.stranding_forbidden ? targets - eyes_.set(conduct.stranded) : targets,
            make_placing(Action::drop, kind, 0));
      if (conduct.dropping.either_face) {
        const Kind face = conduct.promotion.face;
        const Set stranded = eyes_.set(variant_[piece_of(us_, face)].stranded);
        offer(variant_.stranding_forbidden ? targets - stranded : targets,
              make_placing(Action::drop, face, 0));
      }
    }
  }

  // A pass is written as a move on the spot, by the king or else by the first piece.
  void pass(auto&& offer) const {
    const Set army = eyes_.army(board_, us_);
    if (army.empty()) return;
    const Set kings = royals(eyes_, board_, us_);
    const int square = kings.any() ? kings.first() : army.first();
    offer(Set::of(square), make_move(square, 0, Action::pass));
  }

  // The files that have their share of such a piece.
  Set full_files(Piece piece) const {
    const int most = variant_[piece].dropping.per_file;
    std::array<std::uint8_t, max_board_side> counts{};
    Set full;
    (eyes_.rationed(board_) - enemies_).for_each([&](int square) {
      const int file = variant_.grid.file(square);
      if (board_.board[square] == piece && ++counts[file] == most) {
        full |= eyes_.set(variant_.files[file]);
      }
    });
    return full;
  }

  // The squares on which a drop would keep some pieces from sharing the two colours evenly.
  [[gnu::noinline]] Set one_coloured(Piece dropped) const {
    Set barred;
    for (const Kind kind : variant_.hands.kinds) {
      const Piece piece = piece_of(us_, kind);
      if (!variant_[piece].dropping.both_colours) continue;
      const int all = eyes_.count(board_, piece) + board_.hands[piece];
      const Set dark = eyes_.set(variant_.dark_squares);
      for (const Set colour : {dark, ~dark}) {
        int standing = 0;
        colour.for_each([&](int square) { standing += board_.board[square] == piece ? 1 : 0; });
        const Set room = (eyes_.set(variant_[piece].dropping.squares) - occupied_) & colour;
        if (piece == dropped && standing >= (all + 1) / 2) barred |= colour;
        if (piece != dropped && standing + room.count() <= all / 2) barred |= room;
      }
    }
    return barred;
  }

  bool is_in_stock(Kind kind) const {
    const Piece piece = piece_of(us_, kind);
    return variant_[piece].limit == 0 || eyes_.count(board_, piece) < variant_[piece].limit;
  }

 private:
  Set reach(int from, Purpose purpose) const {
    return eyes_.reach(board_, board_.board[from], from, occupied_, purpose);
  }

  // Offers the promotions, and returns the targets on which the piece cannot stay as it is.
  Set changes(int from, const Set& targets, const Set& zone, const Promotion& promotion,
              auto& offer) const {
    const Set eligible = promotion.on_capture ? targets & enemies_ : targets;
    const Set arrivals = eligible & zone;
    const Set touching = zone.has(from) ? eligible : arrivals;
    const bool turns = promotion.face != no_kind && promotion.choices.empty();
    Set changed = turns ? Set{} : arrivals;
    for (const Kind kind : promotion.choices) {
      if (is_in_stock(kind)) offer(arrivals, make_move(from, 0, Action::promote, kind));
    }
    if (promotion.face != no_kind && is_in_stock(promotion.face)) {
      offer(touching, make_move(from, 0, Action::promote, promotion.face));
      changed = touching;
    }
    if (promotion.back != no_kind) {
      offer(touching, make_move(from, 0, Action::demote));
      changed = touching;
    }
    return promotion.forced ? changed : Set{};
  }

  Set drop_squares(Piece piece) const {
    const Dropping& dropping = variant_[piece].dropping;
    Set squares = eyes_.set(dropping.squares) - occupied_;
    if (dropping.per_file > 0) squares -= full_files(piece);
    if (variant_.hands.minds_colours) squares -= one_coloured(piece);
    return squares;
  }

  const Eyes& eyes_;
  const Variant& variant_;
  const Board& board_;
  Side us_;
  Set occupied_;
  Set enemies_;
};

}  // namespace parlor::chess
