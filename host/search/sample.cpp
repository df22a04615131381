#include "search/sample.hpp"

#include <algorithm>

#include "search/mcts.hpp"

namespace parlor::host {

Sample sample_of(const Rules& rules) {
  constexpr int games = 4;
  Random random(1);
  Moves moves;
  State state;
  LineOfPlay line(rules);
  long steps = 0;
  long choices = 0;
  long outcomes = 0;
  constexpr std::size_t many_openings = 20'000;
  long opening_moves = 0;
  std::vector<Traits> traits;
  bool has_forcing_moves = false;
  bool has_promises = false;
  for (int game = 0; game < games; ++game) {
    state = rules.start(0);
    rules.redraw(state, no_seat, random.next());  // options may have placed the secrets
    std::size_t openings = 1;
    for (std::uint32_t length = 0; length < longest_playout; ++length, ++steps) {
      const Actor actor = rules.turn(state, moves);
      if (actor.is_over()) break;
      choices += static_cast<long>(moves.size());
      outcomes += actor.is_chance() ? 1 : 0;
      if (openings < many_openings) {
        openings *= moves.size();
        opening_moves += actor.is_seat() ? 1 : 0;
      }
      if (actor.is_seat() && !has_forcing_moves) {
        traits.resize(moves.size());
        rules.traits(state, moves.all(), traits.data());
        has_forcing_moves = std::any_of(traits.begin(), traits.end(), is_forcing);
        has_promises =
            has_promises || std::ranges::count(traits, 0, &Traits::promise) < std::ssize(traits);
      }
      line.play(state, moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
      line.shrink_to(0);  // repetitions would cut the sample short
    }
  }
  steps = std::max(steps, 1L);
  return {static_cast<int>(steps / games),
          static_cast<int>(choices / steps),
          static_cast<int>(100 * outcomes / steps),
          static_cast<int>((opening_moves + games - 1) / games),
          static_cast<int>(state.size()),
          has_forcing_moves,
          has_promises,
          rules.outline().seat_secrets && rules.key(rules.start(0)) != rules.key(rules.start(1))};
}

}  // namespace parlor::host
