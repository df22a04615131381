#include "explore/features.hpp"

#include <bit>

#include "base/text.hpp"

namespace parlor::host {

Feature Features::option(std::string_view setting) {
  return {Feature::Sort::option, cat("the option ", setting)};
}

Feature Features::view(const Rules& rules, int seat) {
  return {Feature::Sort::view,
          cat("what ", seat == no_seat ? "the public" : rules.seat_name(seat), " sees")};
}

Feature Features::move_counts(const Session& session) {
  const std::size_t least = std::bit_floor(session.moves().size());
  return {Feature::Sort::count,
          cat("move counts with ",
              least == 1 ? "1 move" : cat(least, " to ", (2 * least) - 1, " moves"),
              session.actor().threatened ? ", under threat" : "")};
}

std::vector<Feature> Features::of_step(const Session& session, std::size_t step) {
  const Rules& rules = session.rules();
  const auto& [actor, move, turn, time_left] = session.steps()[step];
  const State& before = session.state_before(step);
  if (actor.is_chance()) {
    constexpr std::size_t most_told_apart = 12;
    if (rules.turn(before).move_count > most_told_apart)
      return {{Feature::Sort::chance, "one of many outcomes"}};
    return {{Feature::Sort::chance, "the outcome " + session.name_of(step, rules.referee())}};
  }
  std::vector<Feature> found;
  const Actor next =
      step + 1 < session.steps().size() ? session.steps()[step + 1].actor : session.actor();
  if (rules.is_pass(before, move))
    found.push_back({Feature::Sort::turn, "a pass by " + rules.seat_name(actor.seat)});
  if (next.is_seat() && next.seat == actor.seat)
    found.push_back({Feature::Sort::turn, "a double turn of " + rules.seat_name(actor.seat)});
  return found;
}

Feature Features::event(std::string_view effect, const std::string& words) {
  return {Feature::Sort::event, cat("the event ", effect, " \"", kinds_.of_event(words), '"')};
}

Feature Features::ending(const Session& session) const {
  const Result result = session.result();
  const Sides& sides = session.rules().sides();
  const int winner = sides.winner(result.ranks);
  return {Feature::Sort::ending, cat("the ending \"", kinds_.of(result.reason), "\", ",
                                     sides.is_puzzle()   ? session.verdict()
                                     : winner == no_seat ? "a draw"
                                                         : "won by " + sides.name(winner))};
}

Feature Features::refusal(std::string_view code, std::optional<std::string_view> games_words,
                          std::string_view typed) const {
  return {Feature::Sort::refusal,
          cat("the refusal ", code,
              games_words ? cat(" \"", kinds_.of(*games_words, typed), '"') : "")};
}

}  // namespace parlor::host
