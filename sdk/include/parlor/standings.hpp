// The rank and the score of every seat, in a finished game or as it stands.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>

namespace parlor {

inline constexpr int max_seats = 8;

struct Standings {
  std::array<int, max_seats> ranks{};  // one more than the number of seats ahead
  std::array<int, max_seats> scores{};
  const char* reason = "";  // why the game ended; it must outlive the call, as a literal does

  // Of two seats: the gap between their scores, from 1 to 20,000, with the sign of the first's
  // result.
  constexpr int lead_of_first() const {
    const long apart = long{scores[0]} - scores[1];
    const int gap = static_cast<int>(std::clamp(apart < 0 ? -apart : apart, 1L, 20'000L));
    return ranks[0] == ranks[1] ? 0 : ranks[0] < ranks[1] ? gap : -gap;
  }

  // Ranks the seats by their scores, highest first.
  static constexpr Standings by_score(std::span<const int> scores, const char* reason = "") {
    Standings standings{.reason = reason};
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
      standings.scores.at(seat) = scores[seat];
      standings.ranks[seat] = 1;
      for (const int other : scores) standings.ranks[seat] += other > scores[seat] ? 1 : 0;
    }
    return standings;
  }
  static constexpr Standings by_score(std::initializer_list<int> scores, const char* reason = "") {
    return by_score(std::span(scores.begin(), scores.size()), reason);
  }

  // One seat first with a score of 1, and all others second.
  static constexpr Standings win(int seat, const char* reason) {
    Standings standings{.reason = reason};
    standings.ranks.fill(2);
    standings.ranks.at(seat) = standings.scores.at(seat) = 1;
    return standings;
  }

  // All seats level; also right for a game that has no leader until it ends.
  static constexpr Standings draw(const char* reason = "") {
    Standings standings{.reason = reason};
    standings.ranks.fill(1);
    return standings;
  }

  // For one seat or one team. While the game goes on, it is not solved.
  static constexpr Standings puzzle(bool is_solved, int score, const char* reason) {
    Standings standings{.reason = reason};
    standings.ranks.fill(is_solved ? 1 : 2);
    standings.scores.fill(score);
    return standings;
  }
};

}  // namespace parlor
