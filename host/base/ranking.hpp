// What a leaderboard ranks by.
#pragma once

#include <array>
#include <cstdint>

namespace parlor::host {

// The profile database holds these numbers.
enum class Ranking : std::uint8_t {
  wins = 0,
  share = 1,  // the best share of the board in a win
  score = 2,  // the best score; one that won comes before all that did not
};

inline constexpr std::array ranking_names{"wins", "share", "score"};

inline const char* name_of(Ranking ranking) {
  return ranking_names.at(static_cast<std::size_t>(ranking));
}

}  // namespace parlor::host
