// The games of a match, and their sums.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "match/sprt.hpp"
#include "match/statistics.hpp"
#include "match/variety.hpp"
#include "session/session.hpp"

namespace parlor::host {

inline constexpr std::size_t most_in_field = 32;

// All that tells one match from another, but for `games` and `test`, which may change later.
struct MatchHeading {
  std::string variant{};
  std::string fingerprint{};  // "OPTIONS-RULES": hashes of both, the latter by sample games
  std::uint64_t seed = 0;
  int opening = 0;  // random moves before the players take over
  std::vector<std::string> players{};
  std::vector<std::string> seats{};
  std::vector<int> first_seats{};  // of each player, in game 0; then they rotate
  std::uint64_t games = 0;
  // The games of one rotation have one opening, so that a lopsided one favours nobody.
  bool shares_openings = true;
  // By seat, or none. Where each player plays a whole team, the teams count as the seats.
  std::vector<std::string> teams{};
  // Each is empty unless the match has one.
  std::string book{};  // its fingerprint
  std::string clock{};
  std::string resign{};
  std::string models{};  // a hash of each player's, or "none"
  // In a round robin: all of its players, and which two of them play this match.
  std::vector<std::string> field{};
  std::array<int, 2> pairing{};
  std::optional<Sprt> test{};

  Sides sides() const;

  // What differs, as in "seed"; nothing if they are one match.
  std::optional<std::string> difference_from(const MatchHeading& other) const;
  int seat_of(std::size_t player, std::uint64_t game) const {
    return static_cast<int>((first_seats[player] + game) % seats.size());
  }
};

struct GameResult {
  std::uint64_t number = 0;  // from 0
  std::uint64_t seed = 0;
  Result result{};
  bool is_forfeit = false;    // by an engine's failure
  std::uint64_t turns = 0;    // the moves of seats, without chance
  std::uint64_t choices = 0;  // the moves on offer in those turns, added up
  std::string moves{};        // in notation
  std::string position{};     // from a book
  bool is_stopped = false;    // before the rules ended it
};

// Numbers as ranges, so that memory does not grow with the games.
class NumberSet {
 public:
  bool contains(std::uint64_t number) const;
  void add(std::uint64_t number);
  // Those from `first` up to `end` that it lacks, as ranges of first and last.
  std::vector<std::pair<std::uint64_t, std::uint64_t>> gaps(std::uint64_t first,
                                                            std::uint64_t end) const;

 private:
  std::map<std::uint64_t, std::uint64_t> ends_;  // of each range, by its first number
};

// A game that an engine's failure ended tells nothing of strength or balance. It counts among the
// forfeits and the reasons, and nowhere else.
struct Tally {
  struct Side {
    std::uint64_t wins = 0;   // first alone or with its team; a puzzle solved
    std::uint64_t draws = 0;  // first with others
    std::uint64_t losses = 0;
    std::uint64_t forfeits = 0;
    Sums half_points;
    std::int64_t points = 0;  // the game's own scores, added up
  };

  explicit Tally(MatchHeading match);

  // False for a game that it already has.
  bool add(const GameResult& game);

  // The share of its rivals that a side outranked, with half for a tie.
  Estimate score_of(const Side& side, double tail = Doubt().tail) const {
    return side.half_points.share(sides.most_half_points(), doubt(tail));
  }
  Estimate share_of_games(std::uint64_t count) const {
    return proportion(count, played_out(), doubt());
  }
  Estimate length(double tail = Doubt().tail) const { return turns.mean(doubt(tail)); }
  Doubt doubt(double tail = Doubt().tail) const { return {tail, variety.repeats()}; }
  // Repeated games are no new evidence here either.
  double log_ratio(const Sprt& test) const { return test.log_ratio(pairs) / variety.repeats(); }
  bool is_decided() const {
    return heading.test && Sprt::verdict(log_ratio(*heading.test)) != Sprt::Verdict::open;
  }
  // A test that is decided lacks no game.
  std::uint64_t planned() const { return is_decided() ? games : heading.games; }
  std::uint64_t played_out() const { return games - forfeits; }

  MatchHeading heading;
  Sides sides;
  NumberSet numbers;
  std::uint64_t games = 0;
  std::uint64_t forfeits = 0;
  std::uint64_t drawn = 0;
  Variety variety;
  std::vector<Side> players;
  std::vector<Side> seats;
  Sums turns;
  Sums tenths_of_choices;                          // in an average turn of each game
  std::map<std::uint64_t, std::uint64_t> lengths;  // how many games had that many turns
  std::map<std::string, std::uint64_t> reasons;
  Pairs pairs{};                          // of two players
  std::map<std::uint64_t, int> unpaired;  // the first player's half points, by the pair's number
};

}  // namespace parlor::host
