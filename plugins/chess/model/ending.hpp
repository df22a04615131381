// One way in which a game ends: a condition that is true of one side, and what that side gets.
#pragma once

#include <string>
#include <vector>

#include "model/piece.hpp"

namespace parlor::chess {

// In the order in which they are tried.
enum class Condition : std::uint8_t {
  // These show on the board after a move.
  left,
  reach,
  checks,
  // These are true of a side that has no move.
  mate,
  no_move,
  // These end a game that could go on.
  two_passes,
  perpetual_check,
  perpetual_chase,
  repeats,
  quiet_moves,
  counting,
  dead_position,
};

enum class Outcome : std::uint8_t { win, lose, draw };
enum class Award : std::uint8_t { subject, white, black, fewer_pieces, more_pieces };

// A count that holds for a bare king against at least these pieces.
struct BareKingCount {
  std::vector<Kind> against;
  int moves;
};

struct Ending {
  std::string name{};
  std::string reason{};  // as a result gives it
  Condition condition = Condition::mate;
  Outcome outcome = Outcome::draw;
  Award award = Award::subject;
  int number = 0;             // of pieces, checks, occurrences or moves
  std::vector<Kind> kinds{};  // empty for all pieces

  int against = 0;  // `left`: the other side has at least so many
  bool reply = false;

  Region region{};  // `reach`
  bool safe = false;
  bool hold = false;
  bool blocked = false;

  int most_checks = 0;  // `quiet_moves`: more checks do not count as moves; 0 for no limit
  std::vector<BareKingCount> bare_king{};
};

}  // namespace parlor::chess
