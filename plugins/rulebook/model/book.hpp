// A rule book as it is compiled: tables and sets of sites, made once for each seat.
#pragma once

#include <array>
#include <cstdint>
#include <parlor/about.hpp>
#include <string>
#include <vector>

#include "model/board.hpp"

namespace rulebook {

inline constexpr int most_seats = 4;
inline constexpr int most_pieces = 8;
inline constexpr int most_rules = 24;  // of moves, of effects, and of endings
inline constexpr int most_in_hand = 255;
inline constexpr int most_moves_without_repetition = 4096;  // of a turn, where no board may repeat
inline constexpr int wall = most_pieces;  // it is placed like a piece, but is nobody's
inline constexpr int nobody = -1;

// A bit for each of the moves, the effects, the pieces or the seats.
using Mask = std::uint32_t;

constexpr bool has(Mask mask, int index) { return ((mask >> index) & 1) != 0; }
constexpr Mask bit(int index) { return Mask{1} << index; }

struct Range {
  static constexpr int endless = 30'000;

  int least = 1;
  int most = endless;

  constexpr bool has(int number) const { return number >= least && number <= most; }
  friend bool operator==(Range, Range) = default;
};

// Some sites, which may depend on the position.
struct Region {
  enum class Kind : std::uint8_t {
    fixed,
    empty,
    seats,   // the pieces of those in `members`
    pieces,  // those of the kinds in `members`
    walls,
    moved,
    origin,
    either,  // the sites of any part
    both,    // those of all parts
    except,
    next_to,
    seen_from,
    lined,
    flanked,     // the parts are what is flanked, and what closes the line
    surrounded,  // the parts are the groups and, if there is a second, what must surround them
  };

  Kind kind = Kind::fixed;
  Sites sites{};
  Mask members = 0;
  Range length{};  // of a line, or of what is flanked
  Headings along{};
  std::vector<Region> parts{};
};

// One thing that is true or false of a seat.
struct Test {
  enum class Kind : std::uint8_t {
    count,  // of the sites of a region
    left,   // the same, and what is in hand
    line,
    connect,  // the first region joins so many of the others
    one_group,
    hand,
    score,
    turn,
    die,
    quiet,
    passes,
    repeats,
    applied,  // the effect in `members`
    no_move,
  };

  Kind kind = Kind::count;
  Range range{};
  Mask members = 0;
  bool is_new = false;  // only a line or a group of the piece that has just moved counts
  Headings along{};
  // A count of the pieces that have reached a goal also has those pieces and that goal.
  std::vector<Region> regions{};
};

// It holds if all of its tests do.
using Condition = std::vector<Test>;

struct Guard {
  Condition when{};
  Condition unless{};  // empty for none
};

enum class Capture : std::uint8_t { none, may, must };
enum class Priority : std::uint8_t { forced, usual, last_resort };

struct MoveRule {
  enum class Kind : std::uint8_t { place, fall, remove, leap, slide, hop, push };
  enum class Length : std::uint8_t { fixed, pieces_in_line, die, farthest };

  Kind kind = Kind::place;
  Mask pieces = 0;            // none if the seat never makes this move
  bool picks_pieces = false;  // not all of the seat's pieces may make it
  bool is_plain = false;      // it has no guard
  Region from{};
  Region to{};    // what it may land on is taken into account
  Region over{};  // what a slide passes besides empty sites, or what a hop goes over
  Headings headings{};
  std::vector<Sites> reach{};  // of each site, on an empty board
  std::vector<Sites>
      lines{};  // for each axis, the line through each site, if its pieces are counted
  Range distance{1, 1};
  Length length = Length::fixed;
  Capture capture = Capture::none;
  Range pushed{};       // the pieces that it shoves
  Range pushed_own{0};  // the seat's own, which come first
  Range pushed_enemy{0};
  bool pushes_in_order = false;  // those two count

  Guard guard{};
  Condition must{};  // of the position after it
  Condition never{};
  bool is_safe_beside_empty = false;  // `never` cannot hold if it lands beside an empty site

  Priority priority = Priority::usual;
  bool takes_longest = false;
  bool is_chain = false;
  bool may_break_chain = false;
  bool is_straight = false;
  bool lifts_late = false;
  bool is_optional = false;  // as a follow-up

  Mask followers = 0;  // the moves that may come next in the same turn
  Mask effects = 0;
  Mask twins = 0;   // earlier moves that may go the same way, to the same result
  Mask rivals = 0;  // all other moves that may go the same way

  bool travels() const { return kind >= Kind::leap; }
  bool adds() const { return kind <= Kind::fall; }
};

struct EffectRule {
  enum class Kind : std::uint8_t { capture, flip, put_walls, score, extra_turn };

  Kind kind = Kind::capture;
  Region region{};
  int points = 0;
  Guard guard{};
};

enum class Outcome : std::uint8_t { win, lose, draw };

struct Ending {
  enum class Award : std::uint8_t { subject, seat, more_pieces, fewer_pieces, higher_score };

  Outcome outcome = Outcome::draw;
  Award award = Award::subject;
  int seat = nobody;  // to which it goes
  bool is_for_seat = true;
  Condition condition{};
  bool is_for_mover = false;  // no move can make it true of another seat
  bool needs_no_move = false;
  bool needs_history = false;
};

struct Promotion {
  int from = 0;
  int to = 0;
  Region zone{};
};

// The rules as they are for one seat.
struct Role {
  std::vector<MoveRule> moves;
  std::array<Mask, 3> openers{};  // the moves that may begin a turn, by priority
  std::vector<EffectRule> effects;
  std::vector<Ending> endings;
  std::vector<Promotion> promotions;
  Region counted;  // for the score
  int bonus = 0;
  Mask pieces = 0;  // the kinds that it may have
};

struct Piece {
  std::string name;
  char letter = '?';
  std::string glyph;
  int value = 100;
  bool shows_letter = false;  // also as the first kind of its seat
};

// Where a captured piece goes.
enum class Spoils : std::uint8_t { none, kept, returned };

enum class Passing : std::uint8_t { never, always, when_stuck };

// What a move, an effect or an ending is called, and what it says.
struct Article {
  std::string name;
  std::string words;
};

// A named region that does not change, as it is for one seat.
struct Landmark {
  std::string name;
  int seat = 0;
  Sites sites;
};

struct Start {
  std::array<std::array<Sites, most_pieces>, most_seats> pieces{};
  Sites walls;
  std::array<std::array<std::uint8_t, most_pieces>, most_seats> hands{};
};

struct Book {
  Board board;
  std::vector<parlor::Seat> seats;
  std::vector<Piece> pieces;
  std::vector<Role> roles;
  Start start;

  int seat_count = 0;
  int kind_planes = 0;  // the bits that tell the pieces apart
  Mask from_hand = 0;   // the pieces that are placed from a hand, and not from an endless supply
  Mask resets_quiet_moves = 0;  // the pieces whose moves are not quiet
  Spoils spoils = Spoils::none;
  Passing passing = Passing::never;
  std::vector<int> swap_image;                       // of each site; empty without the swap rule
  std::vector<std::pair<int, std::uint32_t>> rolls;  // each total of the dice, and its weight
  bool forbids_repetition = false;
  int draws_go_to = nobody;
  bool has_scoring = false;
  int points_per_capture = 0;

  // What follows from the rules above.
  int counted_turns = 0;  // no rule tells later turns apart
  bool counts_quiet_moves = false;
  bool counts_passes = false;
  bool counts_repeats = false;
  bool remembers_last_move = false;  // from one turn to the next
  bool only_adds = false;            // no piece ever moves, changes or goes
  bool keeps_moved_piece = false;    // no effect can take the piece that has just moved
  bool tells_seats_apart = false;    // a rule names a seat
  int counting_ending = -1;  // the first that goes to the seat with more or less of something
  int max_moves = 0;
  long turn_cost = 1;   // roughly, the steps that a turn may take
  int most_chains = 0;  // the hops that a search for the longest chain may try

  std::vector<Article> moves;
  std::vector<Article> effects;
  std::vector<Article> endings;
  std::vector<std::string> reasons;  // of the endings
  std::vector<Landmark> landmarks;
  std::string how_to_play;
};

// The kind that a seat's symbol stands for by itself.
inline int first_piece(const Book& book, int seat) {
  return std::countr_zero(book.roles[seat].pieces);
}

// What a piece becomes when it changes to a seat, which may have none of its kind.
inline int kind_for(const Book& book, int seat, int kind) {
  return has(book.roles[seat].pieces, kind) ? kind : first_piece(book, seat);
}

}  // namespace rulebook
