#include "explore/moment.hpp"

#include <algorithm>
#include <bit>

namespace parlor::host {
namespace {

class Pruner {
 public:
  Pruner(Moment moment, const MomentTest& test) : moment_(std::move(moment)), test_(test) {}

  Moment pruned() {
    for (std::size_t before = SIZE_MAX; size() < before;) {
      before = size();
      for (std::size_t run = std::bit_floor(before); run > 0; run = run > 4 ? run / 2 : run - 1)
        drop_runs(run);
      drop_pairs();
    }
    return moment_;
  }

 private:
  std::size_t size() const { return moment_.steps.size(); }

  void drop_runs(std::size_t run) {
    for (std::size_t at = 0; at + run <= size();) {
      if (!drop(at, run)) at += run > 4 ? run / 2 : 1;
    }
  }

  // One step of each of two seats, so that they keep their turns.
  void drop_pairs() {
    constexpr std::size_t most_steps = 30;
    for (std::size_t at = 0; at < size() && size() <= most_steps; ++at) {
      for (std::size_t other = at + 3; other < size(); other += 2) drop(at, 1, other);
    }
  }

  bool drop(std::size_t first, std::size_t count, std::size_t other = 0) {
    if (--trials_left_ < 0) return false;
    Moment shorter = moment_;
    if (other != 0) shorter.steps.erase(shorter.steps.begin() + static_cast<std::ptrdiff_t>(other));
    const auto start = shorter.steps.begin() + static_cast<std::ptrdiff_t>(first);
    shorter.steps.erase(start, start + static_cast<std::ptrdiff_t>(count));
    if (!test_.shows(shorter)) return false;
    moment_ = std::move(shorter);
    return true;
  }

  Moment moment_;
  const MomentTest& test_;
  int trials_left_ = 1500;
};

// What depends on history, such as a repetition, needs more of the last steps.
std::optional<Moment> from_late_position(const Moment& moment, const MomentTest& test) {
  for (std::size_t kept = 0; kept < moment.steps.size(); kept = kept < 2 ? kept + 1 : 2 * kept) {
    const auto split = moment.steps.end() - static_cast<std::ptrdiff_t>(kept);
    const auto position =
        test.position_after({moment.seed, moment.position, {moment.steps.begin(), split}});
    if (!position) break;
    const Moment late{moment.seed, position, {split, moment.steps.end()}, moment.request};
    if (test.shows(late)) return Pruner(late, test).pruned();
  }
  return std::nullopt;
}

}  // namespace

std::size_t Moment::length() const {
  std::size_t letters = position.value_or("").size() + request.size();
  for (const std::string& step : steps) letters += step.size() + 1;
  return letters;
}

Moment shrunk(const Moment& moment, const MomentTest& test) {
  Moment played = Pruner(moment, test).pruned();
  const std::optional<Moment> late = from_late_position(played, test);
  return late && late->length() < played.length() ? *late : played;
}

}  // namespace parlor::host
