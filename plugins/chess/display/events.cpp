// Tells of the move, then of the power-up that it fires, then of check.
#include "display/events.hpp"

#include "model/power_ups.hpp"
#include "model/reach.hpp"

namespace parlor::chess {
namespace {

class Teller {
 public:
  Teller(const Variant& variant, Side mover, Events& events)
      : variant_(variant), mover_(mover), who_(side_name(mover)), events_(events) {}

  void move(const Position& before, Move move) {
    const std::string from = name(origin(move));
    const std::string to = name(target(move));
    if (action_of(move) == Action::castle) return castling(before, move);
    if (const int square = victim_square(variant_, before, move); square != no_square) {
      add(Effect::remove, {name(square)}, who_, " captures the ", noun(before.board[square]),
          " on ", name(square), action_of(move) == Action::en_passant ? " en passant" : "");
    }
    add(Effect::move, {from, to}, who_, " moves the ", noun(before.board[origin(move)]), " from ",
        from, " to ", to);
    if (action_of(move) == Action::promote) {
      add(Effect::convert, {to}, "The pawn promotes to ", with_article(new_kind(move)));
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
    const bool checked = in_check(variant_, after, !mover_);
    const bool stuck = referee.moves(after).empty();
    if (!checked && !stuck) return;
    add(Effect::say, {name(after.king_square(!mover_))}, side_name(!mover_), " is ",
        !stuck    ? "in check"
        : checked ? "checkmated"
                  : "stalemated");
  }

 private:
  template <class... Parts>
  void add(Effect effect, std::vector<std::string> sites, const Parts&... words) {
    events_.push_back({effect, mover_, std::move(sites), cat(words...)});
  }

  std::string name(int square) const { return variant_.grid.name(square); }
  const std::string& noun(Piece piece) const { return variant_.pieces[piece].name; }

  std::string with_article(Kind kind) const {
    const std::string& word = variant_.pieces[kind].name;
    return cat(std::string_view("aeiou").find(lower(word[0])) == std::string::npos ? "a " : "an ",
               word);
  }

  void castling(const Position& before, Move move) {
    const bool right = target(move) > origin(move);
    const int partner = castling_rook(variant_, before, origin(move), right);
    const int beside = target(move) + (right ? -1 : 1);
    add(Effect::move, {name(origin(move)), name(target(move))}, who_,
        " castles: the king goes from ", name(origin(move)), " to ", name(target(move)));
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
  if (is_outcome(move)) {
    teller.outcome(before, move);
  } else {
    teller.move(before, move);
    if (before.power_ups.squares().has(target(move))) {
      teller.power_up(referee.before_effect(before, move), target(move));
    }
  }
  teller.check(referee, referee.after(before, move));
}

}  // namespace parlor::chess
