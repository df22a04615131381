#include "learning/actions.hpp"

#include <bit>

namespace parlor::host {
namespace {

constexpr const char* remedy =
    "give it `action_count` and `action_number`, or in C the extension " PARLOR_ACTIONS;

// Above the highest move of some random games, which are the same on every machine. Unless the
// first few of them had that move already, others may have a higher one, so it leaves room.
std::uint32_t bound_of_moves(const Rules& rules) {
  constexpr int games = 256;
  constexpr int longest = 400;
  constexpr Move highest_small_move = 65'535;
  Random random(1);
  Moves moves;
  Move highest = 0;
  int found_in = 0;
  for (int game = 0; game < games; ++game) {
    State state = rules.start(random.next());
    for (int step = 0; step < longest; ++step) {
      const Actor actor = rules.turn(state, moves);
      if (actor.is_over()) break;
      if (actor.is_seat() && std::ranges::max(moves.all()) > highest) {
        highest = std::ranges::max(moves.all());
        found_in = game;
      }
      rules.play(state, moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
    }
  }
  if (highest > highest_small_move) {
    throw Error(Code::unsupported, rules.module().name(),
                " has no fixed set of actions, since its ", "moves are numbers as high as ",
                highest, "; ", remedy);
  }
  return found_in < games / 16 ? highest + 1 : std::bit_ceil(highest + 1);
}

}  // namespace

Actions::Actions(const Rules& rules) : rules_(&rules) {
  const std::optional<std::uint32_t> declared = rules.action_count();
  is_declared_ = declared.has_value();
  count_ = declared ? *declared : bound_of_moves(rules);
  if (count_ > PARLOR_MAX_ACTIONS) {
    throw Error(Code::too_large, "this variant has ", count_, " actions, and the limit is ",
                int{PARLOR_MAX_ACTIONS});
  }
}

void Actions::number(const State& state, const Moves& moves,
                     std::vector<std::uint32_t>& actions) const {
  actions.assign(moves.begin(), moves.end());
  if (is_declared_) rules_->number_actions(state, moves.all(), actions.data());
  for (const std::uint32_t action : actions) {
    if (action < count_) continue;
    const Module& module = rules_->module();
    if (is_declared_)
      throw module.fault("the action ", action, " is not below its count, ", count_);
    throw Error(Code::unsupported, module.name(), " has the move ", action,
                ", though random games had none above ", count_ - 1, "; ", remedy);
  }
}

}  // namespace parlor::host
