#include "explore/scene.hpp"

#include <algorithm>
#include <bit>

namespace parlor::host {
namespace {

class Pruner {
 public:
  Pruner(Scene scene, const SceneTest& test) : scene_(std::move(scene)), test_(test) {}

  Scene pruned() {
    for (std::size_t before = SIZE_MAX; size() < before;) {
      before = size();
      for (std::size_t run = std::bit_floor(before); run > 0; run = run > 4 ? run / 2 : run - 1)
        drop_runs(run);
      drop_pairs();
    }
    return scene_;
  }

 private:
  std::size_t size() const { return scene_.steps.size(); }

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
    Scene shorter = scene_;
    if (other != 0) shorter.steps.erase(shorter.steps.begin() + static_cast<std::ptrdiff_t>(other));
    const auto start = shorter.steps.begin() + static_cast<std::ptrdiff_t>(first);
    shorter.steps.erase(start, start + static_cast<std::ptrdiff_t>(count));
    if (!test_.shows(shorter)) return false;
    scene_ = std::move(shorter);
    return true;
  }

  Scene scene_;
  const SceneTest& test_;
  int trials_left_ = 1500;
};

// What depends on history, such as a repetition, needs more of the last steps.
std::optional<Scene> from_late_position(const Scene& scene, const SceneTest& test) {
  for (std::size_t kept = 0; kept < scene.steps.size(); kept = kept < 2 ? kept + 1 : 2 * kept) {
    const auto split = scene.steps.end() - static_cast<std::ptrdiff_t>(kept);
    const auto position =
        test.position_after({scene.seed, scene.position, {scene.steps.begin(), split}});
    if (!position) break;
    const Scene late{scene.seed, position, {split, scene.steps.end()}, scene.request};
    if (test.shows(late)) return Pruner(late, test).pruned();
  }
  return std::nullopt;
}

}  // namespace

std::size_t Scene::length() const {
  std::size_t letters = position.value_or("").size() + request.size();
  for (const std::string& step : steps) letters += step.size() + 1;
  return letters;
}

Scene shrunk(const Scene& scene, const SceneTest& test) {
  Scene played = Pruner(scene, test).pruned();
  const std::optional<Scene> late = from_late_position(played, test);
  return late && late->length() < played.length() ? *late : played;
}

}  // namespace parlor::host
