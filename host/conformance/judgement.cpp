#include "conformance/judgement.hpp"

#include <cmath>
#include <deque>

#include "plugin/line.hpp"
#include "search/mcts.hpp"

namespace parlor::host {
namespace {

// For the winner against the last seat, summed over the turns before the end; 0 for a draw. Several
// turns are taken, since the seat that has just moved often looks better.
long lead_of_winner(const Rules& rules, State state, Random& random) {
  const std::size_t looks = 2 * static_cast<std::size_t>(rules.seat_count());
  // One deal of the secrets may turn every game round at its end.
  rules.redraw(state, no_seat, random.next());
  std::deque<State> last;
  Moves moves;
  LineOfPlay line(rules);
  for (std::uint32_t length = 0; !rules.turn(state, moves).is_over(); ++length) {
    if (length == longest_playout) return 0;
    last.push_back(state);
    if (last.size() > looks) last.pop_front();
    line.play(state, moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
  }
  const Standings end = rules.standings(state);
  const auto [best, worst] =
      std::minmax_element(end.ranks.begin(), end.ranks.begin() + rules.seat_count());
  long lead = 0;
  for (const State& before : last) {
    lead += rules.evaluate(before, static_cast<int>(best - end.ranks.begin())) -
            rules.evaluate(before, static_cast<int>(worst - end.ranks.begin()));
  }
  return *best == *worst ? 0 : lead;
}

}  // namespace

std::optional<std::string> flaw_in_evaluation(const Rules& rules, const State& start) {
  constexpr int games = 300;
  Random random(1);
  int right = 0;
  int wrong = 0;
  for (int game = 0; game < games && rules.has_evaluation(); ++game) {
    const long lead = lead_of_winner(rules, start, random);
    right += lead > 0 ? 1 : 0;
    wrong += lead < 0 ? 1 : 0;
  }
  // Luck does not reach four standard deviations.
  if (wrong - right <= 4 * std::sqrt(wrong + right)) return std::nullopt;
  // An evaluation may be blind to a secret, such as a trap that undoes the seat which looks better.
  if (rules.outline().secrets && wrong < 3 * right) return std::nullopt;
  return cat("just before the end of random games, `evaluate` favoured the loser ", wrong,
             " times and the winner ", right, " times; is its sign turned?");
}

}  // namespace parlor::host
