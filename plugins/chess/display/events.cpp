// Tells of the move, then of the power-up that it fires, then of check.
#include "display/events.hpp"

#include "laws/effects.hpp"
#include "model/power_ups.hpp"
#include "text/wording.hpp"

namespace parlor::chess {
namespace {

class Teller {
 public:
  Teller(const Variant& variant, Side mover, Events& events)
      : variant_(variant), mover_(mover), who_(side_name(mover)), events_(events) {}

  // `after` is the position that the move leaves, before any power-up.
  void move(const Position& before, Move move, const Position& after) {
    const Action action = action_of(move);
    if (action == Action::pass) {
      add(Effect::say, {}, who_, " passes");
    } else if (action == Action::drop) {
      add(Effect::place, {name(target(move))}, who_, " drops ", a_piece(new_kind(move)), " on ",
          name(target(move)));
    } else if (action == Action::castle) {
      castling(before, move);
    } else {
      carry(before, move);
      if (victim_square(before, move) != no_square) aftermath(before, move, after);
    }
    if (variant_.walling != Walling::none) {
      add(Effect::place, {name(wall_square(move))}, who_, " puts ",
          variant_.walling == Walling::duck ? "the duck" : "a wall", " on ",
          name(wall_square(move)));
    } else if (gated_kind(move) != no_kind) {
      add(Effect::place, {name(gate_square(move))}, who_, " gates ", a_piece(gated_kind(move)),
          " on ", name(gate_square(move)));
    }
  }

  // `position` is the one before the effect.
  void power_up(const Position& position, int square) {
    Position after = position;
    const Firing firing = fire(variant_, after, square);
    const std::string title = type_of(firing.power).title;
    if (position.power_ups.hidden.has(square)) {
      add(Effect::reveal, {name(square)}, "The mystery on ", name(square), " is ", lower(title));
    } else {
      add(Effect::reveal, {name(square)}, who_, " sets off ", lower(title), " on ", name(square));
    }

    std::vector<std::string> sites;
    std::vector<std::string> victims;
    for (const int changed : firing.changed) {
      sites.push_back(name(changed));
      if (position.board[changed] == no_piece) continue;
      victims.push_back(
          cat("the ", variant_.pieces.full_name(position.board[changed]), " on ", sites.back()));
    }
    if (firing.result == Firing::Result::exposes_king) {
      add(Effect::say, {}, title, " fizzles: it would leave ", who_, "'s king in check");
    } else if (firing.result == Firing::Result::no_outcome) {
      add(Effect::say, {}, title, " fizzles: it has no possible outcome");
    } else if (!victims.empty()) {
      add(Effect::remove, sites, title, " removes ", join(victims, ", "));
    } else if (!sites.empty()) {
      add(Effect::place, sites, who_, " gets ", sites.size() == 1 ? "a pawn" : "pawns", " on ",
          join(sites, ", "));
    }
  }

  void outcome(const Position& before, Move outcome) {
    const std::string at = name(target(outcome));
    if (action_of(outcome) == Action::convert) {
      add(Effect::convert, {at}, "The ", variant_.pieces.full_name(before.board[target(outcome)]),
          " on ", at, " changes sides");
    } else if (before.status.pending == Power::clone) {
      add(Effect::place, {at}, "A copy of ", who_, "'s ", variant_.pieces[new_kind(outcome)].name,
          " appears on ", at);
    } else {
      add(Effect::place, {at}, who_, "'s lost ", variant_.pieces[new_kind(outcome)].name,
          " returns on ", at);
    }
  }

  void check(const Referee& referee, const Position& after) {
    if (after.status.pending != Power::none) return;
    const Walker eyes(variant_);
    const Squares kings = royals(eyes, after, !mover_);
    const Squares attacked = checked(eyes, after, !mover_, kings);
    // Another ending may have come first.
    const bool stuck = !after.status.verdict && referee.moves(after).empty();
    if (attacked.empty() && !stuck) return;
    std::vector<std::string> sites;
    for (const int square : attacked.any() ? attacked : kings) sites.push_back(name(square));
    add(Effect::say, sites, side_name(!mover_), " is ",
        !stuck           ? "in check"
        : attacked.any() ? "checkmated"
                         : "stalemated");
  }

 private:
  template <class... Parts>
  void add(Effect effect, std::vector<std::string> sites, const Parts&... words) {
    events_.push_back({effect, mover_, std::move(sites), cat(words...)});
  }

  std::string name(int square) const { return variant_.grid.name(square); }
  const std::string& noun(Piece piece) const { return variant_.pieces[piece].name; }

  std::string a_piece(Kind kind) const { return with_article(variant_.pieces[kind].name); }

  void carry(const Position& before, Move move) {
    const std::string from = name(origin(move));
    const std::string to = name(target(move));
    const Piece piece = before.board[origin(move)];
    if (const int square = victim_square(before, move); square != no_square) {
      add(Effect::remove, {name(square)}, who_, " captures the ", noun(before.board[square]),
          " on ", name(square), action_of(move) == Action::en_passant ? " en passant" : "");
    }
    add(Effect::move, {from, to}, who_, " moves the ", noun(piece), " from ", from, " to ", to);
    if (action_of(move) == Action::promote) {
      add(Effect::convert, {to}, "The ", noun(piece), " promotes to ", a_piece(new_kind(move)));
    } else if (action_of(move) == Action::demote) {
      add(Effect::convert, {to}, "The ", noun(piece), " turns back into ",
          a_piece(variant_[piece].promotion.back));
    }
  }

  // What a capture does beyond its victim.
  void aftermath(const Position& before, Move move, const Position& after) {
    const int to = target(move);
    const Piece capturer = before.board[origin(move)];
    std::vector<std::string> sites;
    std::vector<std::string> victims;
    for (const int square : variant_.neighbours[to] | Squares::of(to)) {
      const Piece piece = square == to ? capturer : before.board[square];
      const bool was_moved =
          square == origin(move) || (square != to && square == victim_square(before, move));
      if (piece == no_piece || was_moved || after.board[square] != no_piece) continue;
      sites.push_back(name(square));
      victims.push_back(cat("the ", variant_.pieces.full_name(piece), " on ", sites.back()));
    }
    if (variant_.captures_explode && !sites.empty()) {
      add(Effect::remove, sites, "The explosion destroys ", listed(victims, "and"));
    }
    if (variant_[capturer].petrifies && after.walls.has(to)) {
      add(Effect::convert, {name(to)}, "The ", noun(capturer), " turns into a wall");
    }
  }

  void castling(const Position& before, Move move) {
    const int from = origin(move);
    const int to = variant_.landing(move);
    const int partner = target(move);
    const int beside = variant_.rook_target(from, partner);
    if (from == to) {
      add(Effect::say, {name(from)}, who_, " castles: the ", noun(before.board[from]), " stays on ",
          name(from));
    } else {
      add(Effect::move, {name(from), name(to)}, who_, " castles: the ", noun(before.board[from]),
          " goes from ", name(from), " to ", name(to));
    }
    if (partner == beside) return;
    add(Effect::move, {name(partner), name(beside)}, "The ", noun(before.board[partner]),
        " goes from ", name(partner), " to ", name(beside));
  }

  const Variant& variant_;
  Side mover_;
  const char* who_;
  Events& events_;
};

}  // namespace

void tell_move(const Referee& referee, const Position& before, Move move, Events& events) {
  const Side side = before.status.side;
  Teller teller(referee.variant(), is_outcome(move) ? !side : side, events);
  const Position after = referee.after(before, move);
  if (is_outcome(move)) {
    teller.outcome(before, move);
  } else {
    const Position moved = referee.before_effect(before, move);
    const int square = referee.variant().landing(move);
    teller.move(before, move, moved);
    if ((before.power_ups.squares() - after.power_ups.squares()).has(square))
      teller.power_up(moved, square);
  }
  teller.check(referee, after);
}

}  // namespace parlor::chess
