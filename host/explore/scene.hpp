// A moment of a game, by the way that leads to it, and how to find a shorter way.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor::host {

struct Scene {
  std::uint64_t seed = 0;
  std::optional<std::string> position{};  // in place of the variant's start
  std::vector<std::string> steps{};       // moves and outcomes
  std::string request{};                  // what is asked there, if anything

  // How much there is to read.
  std::size_t length() const;
};

struct SceneTest {
  // Whether a scene, which may be illegal, still shows what the first one did.
  std::function<bool(const Scene&)> shows;
  // The position after a scene's steps, if the game can write it down.
  std::function<std::optional<std::string>(const Scene&)> position_after;
};

// Leaves out steps, and starts from a position where that is much shorter.
Scene shrunk(const Scene& scene, const SceneTest& test);

}  // namespace parlor::host
