// Is a variant fair, and does skill matter in it? Evidence from games between bots.
#pragma once

#include "lab/match.hpp"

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

  Estimate wins_of(std::size_t seat) const { return proportion(even.seats[seat].wins, even.games); }
  Estimate draws() const { return proportion(even.drawn, even.games); }
  Estimate choices() const;
  Estimate skill_score() const { return skill.score_of(skill.players.front()); }

  // What it all means, a sentence each.
  std::vector<std::string> findings() const;
};

Balance measure_balance(const VariantPtr& variant, std::string setting, const BalancePlan& plan,
                        const std::function<void()>& on_game);

struct BalanceReport {
  std::string variant;
  BalancePlan plan;
  std::vector<Balance> settings;

  std::string text() const;
  std::string json() const;
  std::string html() const;
};

}  // namespace parlor::host
