#include "conformance/shortcuts.hpp"

#include <bit>
#include <set>

namespace parlor::host {
namespace {

bool lists_forcing_moves(const Rules& rules, const State& state) {
  Moves moves;
  rules.turn(state, moves);
  std::vector<Traits> traits(moves.size());
  rules.traits(state, moves.all(), traits.data());
  std::multiset<Move> forcing;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (is_forcing(traits[i])) forcing.insert(moves[i]);
  }
  rules.forcing_moves(state, moves, traits);
  return forcing == std::multiset(moves.begin(), moves.end());
}

// The first seat's lead under perfect play, by plain minimax. Nothing if a game goes on for longer
// than `left` moves, or the steps run out.
std::optional<int> plain_lead(const Rules& rules, const State& state, int left, int& steps) {
  Moves moves;
  const Actor actor = rules.turn(state, moves);
  if (actor.is_over()) return rules.standings(state).lead_of_first();
  std::optional<int> best;
  for (const Move move : moves) {
    const int cost = moves.size() == 1 && rules.is_pass(state, move) ? 0 : 1;
    if (left < cost || --steps < 0) return std::nullopt;
    State next = state;
    rules.play(next, move);
    const std::optional<int> lead = plain_lead(rules, next, left - cost, steps);
    if (!lead) return std::nullopt;
    if (!best || (actor.seat == 0 ? lead > best : lead < best)) best = lead;
  }
  return best;
}

std::optional<std::string> flaw_in_endgame(const Rules& rules, const State& state,
                                           const Arrival& at) {
  int steps = 3000;
  const std::optional<int> first = plain_lead(rules, state, at.moves_left, steps);
  if (steps < 0) return std::nullopt;
  if (!first)
    return cat("`most_moves_left` is ", at.moves_left, " after it, but a game goes on for longer");
  const int lead = at.actor.seat == 0 ? *first : -*first;
  std::uint64_t nodes = 0;
  if (rules.finish(state, lead - 1, lead + 1, nodes) == lead) return std::nullopt;
  return cat("perfect play after it ends with a lead of ", lead,
             ", which `lead_ceiling` or `finish` denies");
}

bool has_too_many_features(const Rules& rules, const Senses& senses, const State& state) {
  const int spare = static_cast<int>(senses.feature_count()) -
                    (senses.layout().planes * senses.layout().sites) - senses.layout().extras;
  std::vector<std::uint64_t> words(senses.word_count());
  for (int seat = 0; seat < rules.seat_count(); ++seat) {
    senses.read(rules, state, seat, words);
    if (spare > 0 && std::countl_zero(words.back()) < spare) return true;
  }
  return false;
}

bool has_sound_actions(const Rules& rules, const State& state) {
  const std::optional<std::uint32_t> count = rules.action_count();
  if (!count || count > PARLOR_MAX_ACTIONS) return true;
  Moves moves;
  rules.turn(state, moves);
  std::vector<std::uint32_t> actions(moves.size());
  rules.number_actions(state, moves.all(), actions.data());
  std::ranges::sort(actions);
  return actions.back() < count && std::ranges::adjacent_find(actions) == actions.end();
}

}  // namespace

std::optional<std::string> flaw_in_shortcuts(const Rules& rules, const Senses& senses,
                                             const State& state, Move move) {
  if (has_too_many_features(rules, senses, state))
    return "`features` adds more extras than `feature_layout` has room for";
  const Actor actor = rules.turn(state).actor;
  if (actor.is_seat() && !lists_forcing_moves(rules, state))
    return "`list_forcing` leaves out a forcing move, or adds one that is not legal";
  if (actor.is_seat() && !has_sound_actions(rules, state))
    return "two moves have one `action_number`, or a move's number is not below `action_count`";
  State quick = state;
  if (actor.is_seat() && !actor.threatened && rules.sides().is_duel() &&
      rules.make_null_move(quick) && rules.turn(quick).actor.seat == actor.seat)
    return "the same seat acts after `make_null_move`";

  State plain;
  const Arrival at = rules.step(state, move, nullptr, rules.has_evaluation(), quick);
  const Arrival wanted = rules.step_by_parts(state, move, nullptr, rules.has_evaluation(), plain);
  if (at.actor != wanted.actor || at.move_count != wanted.move_count || at.value != wanted.value ||
      rules.key(quick) != rules.key(plain))
    return "`step` gives another state, turn or value than `play`, `turn` and `evaluate`";
  if (at.actor.is_over() && has_too_many_features(rules, senses, quick))
    return "after it, `features` adds more extras than `feature_layout` has room for";
  for (int seat = 0; at.actor.is_over() && seat < rules.seat_count(); ++seat) {
    const bool has_won =
        rules.sides().winner(rules.standings(quick).ranks) == rules.sides().of(seat);
    if (has_won && !rules.can_ever_win(state, seat))
      return cat(rules.seat_name(seat), " wins by it, though `can_ever_win` was false");
  }
  constexpr int few = 6;
  const bool is_open =
      rules.sides().is_duel() && !rules.outline().chance && !rules.outline().secrets;
  return is_open && at.actor.is_seat() && at.has_at_most(few) ? flaw_in_endgame(rules, quick, at)
                                                              : std::nullopt;
}

}  // namespace parlor::host
