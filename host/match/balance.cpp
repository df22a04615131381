#include "match/balance.hpp"

#include <algorithm>

namespace parlor::host {

Estimate Balance::choices() const {
  const Estimate tenths = even.tenths_of_choices.mean(even.doubt());
  return {tenths.value / 10, tenths.low / 10, tenths.high / 10};
}

std::size_t Balance::leading_seat() const {
  return std::ranges::max_element(even.seats, {},
                                  [](const Tally::Side& side) { return side.half_points.total; }) -
         even.seats.begin();
}

Balance measure_balance(const VariantPtr& variant, std::string setting, const BalancePlan& plan,
                        const std::function<void()>& on_game) {
  const std::size_t seats = variant->rules->sides().count();
  if (seats < 2) throw Error(Code::unsupported, "a game of one seat or one team has no balance");
  std::vector<std::string> players(seats, plan.player);
  // Among equals, a rotation would only play each opening twice.
  MatchHeading even = plan_match(variant, players, plan.games, plan.seed, plan.opening);
  even.shares_openings = false;
  players.front() = plan.stronger;
  Balance balance{
      std::move(setting), Tally(even),
      Tally(plan_match(variant, players, plan.skill_games(seats), plan.seed, plan.opening))};
  for (Tally* tally : {&balance.even, &balance.skill}) {
    run_match(variant, *tally,
              {.end = tally->heading.games,
               .threads = plan.threads,
               .on_game = [&](const GameResult& game) {
                 if (game.is_forfeit)
                   throw Error(Code::plugin_fault, "there is no verdict, since in game ",
                               game.number + 1, ' ', game.result.reason);
                 on_game();
               }});
  }
  return balance;
}

}  // namespace parlor::host
