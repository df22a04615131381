#include "review/appraiser.hpp"

#include "base/text.hpp"
#include "model/odds.hpp"
#include "players/levels.hpp"
#include "players/models.hpp"

namespace parlor::host {
namespace {

double chances_in(const Thought& thought) {
  if (thought.plies_to_end != 0) return thought.plies_to_end > 0 ? 1 : 0;
  return share_of_lead(static_cast<float>(thought.value));
}

}  // namespace

Who judge_for(const Variant& variant, const std::optional<Who>& chosen) {
  if (chosen && chosen->method() != "search" && chosen->method() != "mcts")
    throw Error(Code::bad_argument, "only search and mcts can judge, not ", quote(chosen->name()));
  if (chosen) return with_own_model(*chosen);
  // An evaluation tells how a seat stands against its best rival, and not which rank it will get.
  const bool needs_ranks = variant.rules->sides().count() > 2 && !own_model(variant).model;
  return with_own_model(needs_ranks ? Who("mcts:leaf=playout") : analyst_for(variant));
}

Appraiser::Appraiser(const Variant& variant, const std::optional<Who>& judge)
    : who_(judge_for(variant, judge)), bot_(make_player(who_, variant)) {}

std::optional<Thought> Appraiser::think(const Session& before, Control control) {
  std::optional<Thought> last;
  control.wants_value = true;
  control.report = [&](const Thought& thought) { last = thought; };
  bot_->choose(before, control);
  if (control.stop != nullptr && *control.stop) return std::nullopt;
  if (last) return last;
  // The time was too short even for the first depth.
  control.budget = Budget{.depth = 1};
  bot_->choose(before, control);
  return last;
}

std::optional<Appraisal> Appraiser::appraise(const Session& before, Move move,
                                             std::optional<Milliseconds> time,
                                             const std::atomic<bool>* stop) {
  const bool is_sampled = who_.method() == "mcts";
  Control control{.stop = stop};
  if (time) control.budget = Budget{.time = std::max(*time / 2, Milliseconds(1))};
  std::optional<Thought> best = think(before, control);
  if (!best) return std::nullopt;
  std::vector<Move> line = best->line;

  std::optional<Thought> played = best;
  if (line.front() != move) {
    // Each move must be looked at as closely as the other. A tree search has spent more on its
    // favourite, and picked it partly for its lucky simulations, so that is valued anew.
    if (is_sampled) {
      control.only = {line.front()};
      best = think(before, control);
    } else {
      control.limit.depth = best->depth;
    }
    control.only = {move};
    played = think(before, control);
    if (!best || !played) return std::nullopt;
  }
  Appraisal found{chances_in(*best), chances_in(*played), {}, played->value};
  if (found.loss() > 0) found.better = std::move(line);
  found.best = std::max(found.best, found.played);
  return found;
}

}  // namespace parlor::host
