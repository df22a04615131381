// Is a variant fair, and does skill matter in it? Evidence from games between bots.
#pragma once

#include "match/match.hpp"

namespace parlor::host {

struct BalancePlan {
  std::string player;          // in every seat of the games that judge fairness
  std::string stronger;        // against that player, in the games that judge skill
  std::uint64_t games;         // of the first kind
  std::optional<int> opening;  // as plan_match takes it
  std::uint64_t seed;
  int threads;

  // A quarter as many, in whole rotations.
  std::uint64_t skill_games(std::uint64_t seats) const {
    return (games + (4 * seats) - 1) / (4 * seats) * seats;
  }
};

struct Balance {
  std::string setting;  // such as "bombs=6"; the variant's name if there is no sweep
  Tally even;
  Tally skill;  // the stronger player is its first

  Estimate wins_of(std::size_t seat) const { return even.share_of_games(even.seats[seat].wins); }
  Estimate draws() const { return even.share_of_games(even.drawn); }
  Estimate choices() const;
  Estimate skill_score(double tail = Doubt().tail) const {
    return skill.score_of(skill.players.front(), tail);
  }
  // The seat whose score is highest, and that score.
  std::size_t leading_seat() const;
  Estimate leading_score(double tail = Doubt().tail) const {
    return even.score_of(even.seats[leading_seat()], tail);
  }
};

// An engine that forfeits is an error, since its games would say nothing of the rules.
Balance measure_balance(const VariantPtr& variant, std::string setting, const BalancePlan& plan,
                        const std::function<void()>& on_game);

}  // namespace parlor::host
