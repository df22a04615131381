#include "train/examples.hpp"

#include "model/odds.hpp"
#include "search/shares.hpp"
#include "search/values.hpp"

namespace parlor::host {
namespace {

// By side. Where the game was broken off, nothing is known yet.
using Outlook = std::array<std::optional<float>, max_seats>;

Outlook outlook_at_end(const Session& game) {
  Outlook outlook{};
  if (!game.is_over()) return outlook;
  const Rules& rules = game.rules();
  const Standings standings = rules.standings(game.state());
  const Shares shares = shares_by_rank(rules, standings);
  for (int side = 0; side < rules.sides().count(); ++side)
    outlook[side] = shares[rules.sides().first_seat(side)];
  if (rules.sides().is_duel() && rules.outline().full_score > 0) {
    const Grading grading(rules.outline().full_score);
    outlook[0] = share_of_lead(static_cast<float>(grading.value_of(standings.lead_of_first())));
    outlook[1] = 1 - *outlook[0];
  }
  return outlook;
}

// A search never asks the evaluation about a position that is in the middle of an exchange.
bool is_calm(const Session& game, std::size_t step, const Opinion& opinion) {
  const auto& [actor, move, turn, time_left] = game.steps()[step];
  Traits traits{};
  if (actor.is_seat()) game.rules().traits(game.state_before(step), {&move, 1}, &traits);
  return !actor.threatened && (!is_forcing(traits) || opinion.is_random);
}

// The model gets the state as the seat might imagine it, and so no secret.
void add_example(Examples& examples, const Rules& rules, const Senses& senses, State state,
                 int seat, float share, std::uint64_t deal) {
  rules.redraw(state, seat, deal);
  thread_local std::vector<std::uint64_t> words;
  words.resize(senses.word_count());
  const int stage = senses.read(rules, state, seat, words);
  const std::size_t first = examples.features.size();
  for (std::size_t word = 0; word < words.size(); ++word) {
    Bits<1>{words[word]}.for_each([&](int bit) { examples.features.push_back((64 * word) + bit); });
  }
  examples.all.push_back(
      {static_cast<std::uint32_t>(first),
       static_cast<std::uint16_t>(
           std::min<std::size_t>(examples.features.size() - first, UINT16_MAX)),
       static_cast<std::uint8_t>(seat), static_cast<std::uint8_t>(stage),
       rules.has_evaluation() ? static_cast<float>(rules.evaluate(state, seat)) : 0, share});
}

}  // namespace

void Examples::append(const Examples& others) {
  for (One one : others.all) {
    one.first += static_cast<std::uint32_t>(features.size());
    all.push_back(one);
  }
  features.insert(features.end(), others.features.begin(), others.features.end());
}

// It goes backwards, and blends each search's value into what came of the game afterwards:
// TD(lambda). What follows a random move says nothing about the position before it.
Examples examples_of(const Session& game, std::span<const Opinion> opinions, const Senses& senses,
                     bool has_many_rolls) {
  const Rules& rules = game.rules();
  const Sides& sides = rules.sides();
  // Where dice decide much, what came later is mostly noise.
  const float freshness = has_many_rolls ? 0.4F : 0.15F;
  Outlook outlook = outlook_at_end(game);
  Random random(game.seed());
  Examples examples;
  for (std::size_t step = opinions.size(); step-- > 0;) {
    const Opinion& opinion = opinions[step];
    int seat = game.steps()[step].actor.seat;
    const int side = sides.of(seat);
    if (opinion.is_random && !opinion.value) break;  // the opening
    if (opinion.value) {
      const float now = share_of_lead(static_cast<float>(*opinion.value));
      const bool stands_alone = opinion.is_random || !outlook[side] || is_decisive(*opinion.value);
      outlook[side] = stands_alone ? now : (freshness * now) + ((1 - freshness) * *outlook[side]);
      if (sides.count() == 2) outlook[1 - side] = 1 - *outlook[side];
    }
    // Among more than two sides, a bot asks about each of them.
    if (sides.count() > 2) seat = sides.first_seat(static_cast<int>(random.below(sides.count())));
    const std::optional<float> share = outlook[sides.of(seat)];
    if (share && (has_many_rolls || is_calm(game, step, opinion)))
      add_example(examples, rules, senses, game.state_before(step), seat, *share, random.next());
  }
  return examples;
}

}  // namespace parlor::host
