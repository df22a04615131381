// The effects of power-ups.
#include "model/power_ups.hpp"

#include <cstdlib>

#include <parlor/random.hpp>

#include "laws/royalty.hpp"

namespace parlor::chess {
namespace {

// A change to the board can no more be taken back than a capture, and may end a right to castle.
void note_change(const Variant& variant, Position& position, const Squares& changed) {
  position.castlers -= changed;
  for (const Side side : {white, black}) {
    if (!changed.has(position.castling_kings[side])) continue;
    position.castlers -= Walker(variant).army(position, side);
  }
  position.gates -= changed;
  position.promoted -= changed;
  position.status.quiet_plies = 0;
}

// Whether an effect leaves a position that the mover could not have left by a move.
bool breaks_check(const Variant& variant, const Position& after) {
  const Walker eyes(variant);
  const Side mover = !after.status.side;
  return in_check(eyes, after, mover) ||
         (variant.checks_forbidden && in_check(eyes, after, !mover));
}

// A new piece never uncovers a king, but it may be the hurdle of a piece that hops.
void add_outcome(const Variant& variant, const Position& position, Move outcome,
                 MoveList& outcomes) {
  if (!variant.is_orthodox) {
    Position after = position;
    apply_outcome(variant, after, outcome);
    if (breaks_check(variant, after)) return;
  }
  outcomes.add(outcome);
}

Squares raise_pawns(const Variant& variant, Position& position, int square, Side mover) {
  const Piece recruit = piece_of(mover, pawn);
  Squares raised;
  for (const int aside : {-1, 0, 1}) {
    const auto to = variant.grid.step(square, {aside, forward(mover)});
    if (!to || !variant.is_free(position, *to) || !variant.may_stand(recruit, *to)) continue;
    position.board[*to] = recruit;
    raised.add(*to);
  }
  return raised;
}

Squares remove_pieces(const Variant& variant, Position& position, int centre, Power power) {
  const Grid& grid = variant.grid;
  Squares removed;
  for (const int square : variant.squares) {
    const Piece piece = position.board[square];
    if (piece == no_piece || variant[piece].may_be_royal()) continue;
    const int files = std::abs(grid.file(square) - grid.file(centre));
    const int ranks = std::abs(grid.rank(square) - grid.rank(centre));
    if ((power == Power::elimination && files == 0) ||
        (power == Power::cult_murder && files <= 1 && ranks <= 1) ||
        (power == Power::no_jumpers && variant.pieces[piece].movement.jumps())) {
      position.board[square] = no_piece;
      ++position.lost[piece];
      removed.add(square);
    }
  }
  return removed;
}

// Adds an outcome for each free square of the pending power-up's rank.
void list_appearances(const Variant& variant, const Position& position, Piece piece,
                      MoveList& outcomes) {
  const Grid& grid = variant.grid;
  for (int file = 0; file < grid.width(); ++file) {
    const int square = grid.square({file, grid.rank(position.status.pending_square)});
    if (variant.is_free(position, square) && variant.may_stand(piece, square)) {
      add_outcome(variant, position, make_placing(Action::appear, kind_of(piece), square),
                  outcomes);
    }
  }
}

}  // namespace

Power power_named(std::string_view name) {
  for (int power = 1; power <= power_count; ++power) {
    if (name == power_types[power].name) return static_cast<Power>(power);
  }
  return Power::none;
}

void draw_kinds(Position& position, Squares squares, std::uint64_t seed) {
  Random random(seed);
  for (const int square : squares) {
    position.power_ups.set(square, static_cast<Power>(1 + random.below(power_count)), true);
  }
}

void deal(const Variant& variant, Position& position, std::uint64_t seed) {
  const auto& fixed = variant.start.power_ups;
  position.power_ups = {};
  Squares room;
  for (const int square : variant.squares) {
    if (!variant.is_free(position, square)) continue;
    position.power_ups.set(square, fixed.at(square), fixed.hidden.has(square));
    if (fixed.at(square) == Power::none && !fixed.hidden.has(square)) room.add(square);
  }
  // A stream of its own, so that the squares on show say nothing of the kinds.
  Random random(mix(seed, 1));
  for (int left = variant.random_power_ups; left > 0 && room.any(); --left) {
    const int square = room.nth(static_cast<int>(random.below(room.count())));
    room.remove(square);
    position.power_ups.hidden.add(square);
  }
  draw_kinds(position, position.power_ups.hidden, seed);
}

Firing fire(const Variant& variant, Position& position, int square) {
  using enum Firing::Result;
  const Side mover = !position.status.side;
  const Power power = position.power_ups.at(square);
  position.power_ups.set(square, Power::none);

  Position after = position;
  if (needs_chance(power)) {
    after.status.pending = power;
    after.status.pending_square = square;
    MoveList outcomes({});
    list_outcomes(variant, after, outcomes);
    if (outcomes.empty()) return {power, no_outcome};
    position = after;
    return {power, awaits_chance};
  }

  const Squares changed = power == Power::raise_the_dead
                              ? raise_pawns(variant, after, square, mover)
                              : remove_pieces(variant, after, square, power);
  if (changed.empty()) return {power, no_outcome};
  if (breaks_check(variant, after)) return {power, exposes_king};
  note_change(variant, after, changed);
  position = after;
  return {power, done, changed};
}

void list_outcomes(const Variant& variant, const Position& position, MoveList& outcomes) {
  const Status& status = position.status;
  const Side mover = !status.side;
  if (status.pending == Power::second_chance) {
    for (int kind = pawn; kind < variant.pieces.limit(); ++kind) {
      const Piece piece = piece_of(mover, static_cast<Kind>(kind));
      if (position.lost[piece] == 0 || variant[piece].may_be_royal()) continue;
      list_appearances(variant, position, piece, outcomes);
    }
  } else if (status.pending == Power::clone) {
    const Piece piece = position.board[status.pending_square];
    if (piece != no_piece && !variant[piece].may_be_royal()) {
      list_appearances(variant, position, piece, outcomes);
    }
  } else if (status.pending == Power::mind_control) {
    for (const int square : variant.squares) {
      const Kind kind = kind_of(position.board[square]);
      if (position.holds(square, !mover) && !variant[position.board[square]].may_be_royal() &&
          variant.may_stand(piece_of(mover, kind), square)) {
        add_outcome(variant, position, make_placing(Action::convert, no_kind, square), outcomes);
      }
    }
  }
}

void apply_outcome(const Variant& variant, Position& position, Move outcome) {
  Status& status = position.status;
  Piece& piece = position.board[target(outcome)];
  const Kind kind = action_of(outcome) == Action::convert ? kind_of(piece) : new_kind(outcome);
  piece = piece_of(!status.side, kind);
  if (status.pending == Power::second_chance) --position.lost[piece];
  status.pending = Power::none;
  status.pending_square = 0;
  note_change(variant, position, Squares::of(target(outcome)));
}

}  // namespace parlor::chess
