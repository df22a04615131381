#include "engine/positions.hpp"

#include "engine/standings.hpp"

namespace rulebook {

Position position_of(const Start& start) {
  Position position;
  for (int seat = 0; seat < most_seats; ++seat) {
    for (int kind = 0; kind < most_pieces; ++kind)
      position.put(start.pieces[seat][kind], seat, kind);
  }
  position.put(start.walls, nobody, wall);
  position.hands = start.hands;
  return position;
}

std::vector<Move> legal_moves(const Book& book, const Position& position) {
  std::vector<Move> room(std::min(book.max_moves, 256));
  for (;;) {
    parlor::MoveList moves(room);
    turn(book, position, moves);
    const bool fits = !moves.overflowed();
    room.resize(moves.size());
    if (fits) return room;
  }
}

std::vector<Action> rivals_of(const Book& book, const Position& position, Action action) {
  const MoveRule& rule = rule_of(book, position, action.rule);
  // Mostly no other rule even goes that way, which is quicker to find than the legal moves.
  Mask offered = 0;
  for (const Priority priority : {Priority::forced, Priority::usual, Priority::last_resort})
    offered |= candidates(book, position, priority);
  Mask suspects = 0;
  for (Mask rest = active(book, position, rule.rivals & offered); rest != 0; rest &= rest - 1) {
    const int other = std::countr_zero(rest);
    const bool is_twin =
        has(rule.twins, other) || has(rule_of(book, position, other).twins, action.rule);
    if (!rule.travels() ||
        (!is_twin && targets_of(book, position, other, action.from).has(action.to)))
      suspects |= bit(other);
  }
  std::vector<Action> rivals;
  for (const Move move : suspects == 0 ? std::vector<Move>() : legal_moves(book, position)) {
    const Action other = Action::of(move);
    if (has(suspects, other.rule) &&
        (!rule.travels() || (other.from == action.from && other.to == action.to)))
      rivals.push_back(other);
  }
  return rivals;
}

bool has_follow_up(const Book& book, Position position) {
  position.banned_count = 0;  // they are found after the turn is known to go on
  return can_act(book, position);
}

Mask play_move(const Book& book, Position& position, Move move) {
  return play(book, position, move);
}

void judge_anew(const Book& book, Position& position) {
  const std::uint8_t next = position.seat;
  Position before = position;
  before.seat = static_cast<std::uint8_t>(seat_before(book, position, next));
  before.die = not_rolled;
  judge(book, before);
  position.ending = before.ending;
  position.subject = before.subject;
  position.out = before.out;
  if (position.out[next] != 0)
    position.seat = static_cast<std::uint8_t>(seat_after(book, position, next));
  judge_next_seat(book, position);
}

Position concluded(const Book& book, Position position) {
  conclude_if_stuck(book, position);
  return position;
}

parlor::Standings standings_of(const Book& book, const Position& position) {
  return standings(book, position);
}

}  // namespace rulebook
