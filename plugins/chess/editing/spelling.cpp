// Steps that go all ways become `leaps` and `slides`, other leaps `offsets`, and the rest `betza`.
#include "editing/spelling.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

bool goes_all_ways(const Movement& movement, Step step) {
  const std::vector<Step>& steps = movement.steps();
  for (const Coordinates way : all_ways(step.by)) {
    step.by = way;
    if (std::find(steps.begin(), steps.end(), step) == steps.end()) return false;
  }
  return true;
}

// The one that stands for all its reflections and rotations.
bool is_canonical(Coordinates by) { return by.file >= by.rank && by.rank >= 0; }

}  // namespace

Value spelled(Value entry, const Movement& movement) {
  Value leaps;
  Value slides;
  Value offsets;
  std::string betza;
  for (const Step& step : movement.steps()) {
    const bool all = goes_all_ways(movement, step);
    if (all && !is_canonical(step.by)) continue;
    const bool plain = step.moves && step.captures && step.is_simple();
    const Value vector = Value::list({step.by.file, step.by.rank});
    if (plain && step.range == 1) {
      (all ? leaps : offsets).push(vector);
    } else if (plain && step.range == unlimited && all) {
      slides.push(vector);
    } else if (const std::string term = betza_term(step, all); !term.empty()) {
      // A term without a prefix goes first: after its own atom, it would read as a rider.
      betza.insert(is_upper(term[0]) ? 0 : betza.size(), term);
    } else {
      throw Refusal(
          plain ? "a slide with steps of more than three squares goes all ways; turn symmetry on"
                : "only a plain leap or slide can have steps of more than three squares");
    }
  }
  entry.set("immobile", movement.steps().empty() ? entry["immobile"] : Value());
  entry.set("leaps", leaps).set("slides", slides).set("offsets", offsets);
  return entry.set("betza", betza.empty() ? Value() : Value(betza));
}

}  // namespace parlor::chess
