#include "explore/scene.hpp"

#include <algorithm>
#include <bit>

namespace parlor::host {
namespace {

// Ever smaller runs of steps. Two seats keep their turns only if an even number goes.
Scene without_needless_steps(Scene scene, const SceneTest& test) {
  int trials_left = 1500;
  const auto drop = [&](std::size_t first, std::size_t count, std::size_t other = 0) {
    Scene shorter = scene;
    if (other != 0) shorter.steps.erase(shorter.steps.begin() + static_cast<std::ptrdiff_t>(other));
    const auto start = shorter.steps.begin() + static_cast<std::ptrdiff_t>(first);
    shorter.steps.erase(start, start + static_cast<std::ptrdiff_t>(count));
    if (--trials_left < 0 || !test.shows(shorter)) return false;
    scene = std::move(shorter);
    return true;
  };
  for (std::size_t before = SIZE_MAX; scene.steps.size() < before && trials_left > 0;) {
    before = scene.steps.size();
    for (std::size_t run = std::bit_floor(before); run > 0; run = run > 4 ? run / 2 : run - 1) {
      for (std::size_t at = 0; at + run <= scene.steps.size() && trials_left > 0;) {
        if (!drop(at, run)) at += run > 4 ? run / 2 : 1;
      }
    }
    constexpr std::size_t most_for_pairs = 30;
    for (std::size_t at = 0; at < scene.steps.size() && scene.steps.size() <= most_for_pairs;
         ++at) {
      for (std::size_t other = at + 3; other < scene.steps.size(); other += 2) drop(at, 1, other);
    }
  }
  return scene;
}

// What depends on history, such as a repetition, needs more of the last steps.
std::optional<Scene> from_late_position(const Scene& scene, const SceneTest& test) {
  for (std::size_t kept = 0; kept < scene.steps.size(); kept = kept < 2 ? kept + 1 : 2 * kept) {
    const auto split = scene.steps.end() - static_cast<std::ptrdiff_t>(kept);
    const auto position =
        test.position_after({scene.seed, scene.position, {scene.steps.begin(), split}});
    if (!position) break;
    const Scene late{scene.seed, position, {split, scene.steps.end()}, scene.request};
    if (test.shows(late)) return without_needless_steps(late, test);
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
  Scene played = without_needless_steps(scene, test);
  const std::optional<Scene> late = from_late_position(played, test);
  return late && late->length() < played.length() ? *late : played;
}

}  // namespace parlor::host
