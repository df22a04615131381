// The legal moves where each side has one king at most. Few moves are tried out: the lines along
// which enemy pieces aim at the king say in advance where each piece may go.
#pragma once

#include "general/tables.hpp"
#include "laws/legality.hpp"

namespace parlor::chess {

// Whether the variant has none of the rules that only the plain generator knows.
inline bool allows_quick_moves(const Variant& variant) {
  const auto is_odd = [&](const Conduct& conduct) {
    const auto is_royal = [&](Kind kind) {
      return kind != no_kind && variant[piece_of(white, kind)].may_be_royal();
    };
    const Promotion& promotion = conduct.promotion;
    const bool is_crowned = std::ranges::any_of(promotion.choices, is_royal) ||
                            is_royal(promotion.face) || is_royal(promotion.back);
    return conduct.spares_own_kind || conduct.survives_always ||
           (conduct.may_be_royal() ? conduct.survives_nearby : is_crowned);
  };
  return !variant.royalty_varies && !variant.has_petrifiers && !variant.captures_forced &&
         !variant.checks_forbidden && !variant.fleeing_forbidden && !variant.hands.must_drop &&
         variant.walling == Walling::none && variant.passing == Passing::never &&
         std::ranges::none_of(variant.conducts, is_odd);
}

// `Moves` is a MoveList or a MoveCounter.
template <int Words, class Moves>
class QuickMoves {
 public:
  using Eyes = Tables<Words>;
  using Board = typename Eyes::Board;
  using Set = Bits<Words>;

  static bool can_list(const Board& board) {
    return (board.crowned & board.sides[white]).count() <= 1 &&
           (board.crowned & board.sides[black]).count() <= 1 && board.gates.empty();
  }

  // Adds the moves, and returns whether the king is in check.
  [[gnu::noinline]] static bool list(const Eyes& eyes, const Board& board, Moves& moves) {
    Pins pins;
    QuickMoves generator(eyes, board, pins, moves);
    if (generator.king_ != no_square) {
      generator.find_checks_and_pins();
      generator.add_king_moves();
    }
    generator.add_other_moves();
    if (eyes.variant().hands.drops) generator.add_drops();
    if (board.status.runner != no_square || board.castlers.any()) generator.add_special_moves();
    return generator.in_check_;
  }

 private:
  // The squares to which each pinned piece is bound. Left unset for the others, at no cost.
  union Pins {
    Pins() {}  // NOLINT(modernize-use-equals-default): the default would be deleted
    std::array<Set, Set::capacity> lines;
  };

  QuickMoves(const Eyes& eyes, const Board& board, Pins& pins, Moves& moves)
      : eyes_(eyes),
        variant_(eyes.variant()),
        board_(board),
        pins_(pins),
        moves_(moves),
        candidates_(eyes, board),
        us_(board.status.side),
        king_(king_of(us_)),
        their_king_(king_of(!us_)) {}

  int king_of(Side side) const {
    const Set kings = board_.crowned & board_.sides[side];
    return kings.any() ? kings.first() : no_square;
  }
  const Set& occupied() const { return candidates_.occupied(); }
  const Set& enemies() const { return candidates_.enemies(); }

  // Where a capture of our king would blow up theirs.
  Set sanctuary() const {
    if (!variant_.captures_explode || their_king_ == no_square) return {};
    return eyes_.set(variant_.neighbours[their_king_]);
  }
  bool kings_may_not_face() const { return variant_.facing_forbidden && their_king_ != no_square; }

  void find_checks_and_pins() {
    if (kings_may_not_face()) {
      if (const auto between = eyes_.straight_between(king_, their_king_)) {
        note_aim(their_king_, *between);
      }
    }
    if (sanctuary().has(king_)) return;
    (eyes_.sources(!us_, king_) & enemies()).for_each([&](int from) {
      const Piece piece = board_.board[from];
      if (!eyes_.span(piece, from).has(king_)) return;
      eyes_.each_way(piece, from, king_, [&](const Set& between, bool hops) {
        hops ? note_hop(from, between) : note_aim(from, between);
      });
    });
  }

  // With nothing between, the enemy checks, and a lone piece of ours there is pinned. Either is
  // answered by taking it or by standing between.
  void note_aim(int from, const Set& between) {
    const Set blockers = between & occupied();
    const Set answers = between | Set::of(from);
    if (blockers.empty()) {
      in_check_ = true;
      allowed_ &= answers;
    } else if (const int first = blockers.first();
               blockers == (Set::of(first) & board_.sides[us_])) {
      pins_.lines[first] = pinned_.has(first) ? pins_.lines[first] & answers : answers;
      pinned_ |= blockers;
    }
  }

  // A move can give a hopper its hurdle as well as take it away, so those near it are tried out.
  [[gnu::noinline]] void note_hop(int from, const Set& between) {
    const Set hurdles = between & occupied();
    const int count = hurdles.count();
    if (count > 2) return;
    hoppers_.add(from);
    hurdles_ |= hurdles;
    if (count == 0) doubtful_ |= between;
    if (count == 1 && attacks_king(from, occupied())) {
      in_check_ = true;
      doubtful_ = ~Set{};
    }
  }

  bool attacks_king(int from, const Set& occupied) const {
    return eyes_.reach(eyes_.gaits(board_.board[from])[Purpose::capture], from, occupied)
        .has(king_);
  }

  // Those of the targets that leave a hopper attacking the king. A drop leaves no square.
  [[gnu::noinline]] Set open_to_hoppers(const Set& left, const Set& targets) const {
    Set open;
    ((left & hurdles_).any() ? targets : targets & doubtful_).for_each([&](int to) {
      const Set after = (occupied() - left) | Set::of(to);
      (hoppers_ - Set::of(to)).for_each([&](int from) {
        if (attacks_king(from, after)) open.add(to);
      });
    });
    return open;
  }

  [[gnu::always_inline]] Set targets(int from) const {
    const PieceGaits& gaits = eyes_.gaits(board_.board[from]);
    const Set steps = eyes_.reach(gaits[Purpose::move], from, occupied());
    if (gaits.alike) return steps - (occupied() - enemies());
    return (steps - occupied()) |
           (eyes_.reach(gaits[Purpose::capture], from, occupied()) & enemies());
  }

  // Of some squares, those on which the king would be attacked.
  Set danger(const Set& squares) const {
    const Set through = occupied() - Set::of(king_);
    Set watchers;
    squares.for_each([&](int square) { watchers |= eyes_.sources(!us_, square); });
    Set attacked;
    (watchers & enemies()).for_each([&](int from) {
      const Piece piece = board_.board[from];
      if ((eyes_.span(piece, from) & squares).empty()) return;
      attacked |= eyes_.reach(eyes_.gaits(piece)[Purpose::capture], from, through);
    });
    attacked -= sanctuary();
    return kings_may_not_face() ? attacked | eyes_.of_rook(their_king_, through) : attacked;
  }

  void add_king_moves() {
    Set ordinary = targets(king_);
    const Set first = candidates_.first_steps(king_, ordinary);
    if (variant_.captures_explode) ordinary -= enemies();
    if ((ordinary | first).empty()) return;
    const Set unsafe = danger(ordinary | first);
    add(king_, ordinary - unsafe, Action::plain);
    if (first.any()) add(king_, first - unsafe, Action::double_step);
  }

  void add_other_moves() {
    const bool explodes = variant_.captures_explode && king_ != no_square;
    (board_.sides[us_] - board_.crowned).for_each([&](int from) {
      const Set ordinary = targets(from);
      const Set first = candidates_.first_steps(from, ordinary);
      Set legal = (ordinary | first) & allowed_;
      if (pinned_.has(from)) legal &= pins_.lines[from];
      if (hoppers_.any()) legal -= open_to_hoppers(Set::of(from), legal);
      if (explodes && (ordinary & enemies()).any()) {
        legal = (legal - enemies()) | sound_blasts(from, ordinary & enemies());
      }
      add(from, legal & ordinary, Action::plain);
      if (first.any()) add(from, legal & first, Action::double_step);
    });
  }

  // The captures that spare our king, and either destroy theirs or leave ours out of check.
  [[gnu::noinline]] Set sound_blasts(int from, const Set& captures) const {
    Set sound;
    captures.for_each([&](int to) {
      const Set gone = blast_victims(eyes_, board_, to) | Set::of(from) | Set::of(to);
      if (gone.has(king_)) return;
      if ((gone & board_.crowned).any()
              ? breach(eyes_, board_, make_move(from, to)) == Breach::none
              : checkers(eyes_, board_, king_, us_, occupied() - gone).empty()) {
        sound.add(to);
      }
    });
    return sound;
  }

  void add_drops() {
    const Set open = allowed_ - occupied();
    const Set legal = hoppers_.any() ? open - open_to_hoppers({}, open) : open;
    candidates_.drops(legal, [&](Set squares, Move base) {
      const Piece piece = piece_of(us_, new_kind(base));
      const Set doubtful = squares & doubtful_drops(piece, squares);
      moves_.add_series(squares - doubtful, base);
      if (doubtful.any()) try_each(doubtful, base);
    });
  }

  // Where the drop of a piece might break a rule of its own.
  Set doubtful_drops(Piece piece, const Set& squares) const {
    if (variant_[piece].may_be_royal()) return squares;
    if (their_king_ == no_square) return {};
    if (variant_[piece].dropping.may_mate && variant_.hands.may_check) return {};
    if (eyes_.has_hoppers()) return squares;
    Set checks;
    (squares & eyes_.sources(us_, their_king_)).for_each([&](int from) {
      if (eyes_.span(piece, from).has(their_king_)) checks.add(from);
    });
    return checks;
  }

  [[gnu::noinline]] void add_special_moves() {
    const auto offer = [this](const Set& squares, Move base) { try_each(squares, base); };
    candidates_.en_passant(offer);
    candidates_.castlings(offer);
  }

  [[gnu::noinline]] void try_each(const Set& squares, Move base) {
    squares.for_each([&](int to) {
      if (breach(eyes_, board_, base + to) == Breach::none) moves_.add(base + to);
    });
  }

  [[gnu::always_inline]] void add(int from, const Set& squares, Action action) {
    candidates_.forms(from, squares, action,
                      [this](const Set& some, Move base) { moves_.add_series(some, base); });
  }

  const Eyes& eyes_;
  const Variant& variant_;
  const Board& board_;
  Pins& pins_;
  Moves& moves_;
  const Candidates<Eyes> candidates_;
  const Side us_;
  const int king_;
  const int their_king_;
  bool in_check_ = false;
  Set allowed_ = ~Set{};  // where any piece but the king may end its move
  Set pinned_{};
  Set hoppers_{};   // enemies that one move could let hop onto the king
  Set hurdles_{};   // the pieces between
  Set doubtful_{};  // where any move must be tried out for them
};

}  // namespace parlor::chess
