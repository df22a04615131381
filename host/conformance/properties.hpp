// The promises that every game must keep, tested on seeded random games.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/session.hpp"
#include "variant/library.hpp"

namespace parlor::host {

// Where a check stands, so that a crash or a hang there can be shown again.
struct Trail {
  std::vector<std::string> moves{};     // from the start, with chance=manual
  std::vector<std::string> requests{};  // that show what is being tested, after those moves
  std::string promise{};
};

struct Breach {
  Trail trail;
  std::string detail;
};

struct PropertyRun {
  std::uint64_t seed = 0;
  // Text, views and secrets are tested at every step of a short game, and spread over a long one.
  // With 0, the game is only played, saved and loaded.
  int closer_looks = 40;
  std::function<void(const Trail&)> on_progress{};
};

// Plays one game, and returns the first broken promise.
std::optional<Breach> test_game(const Library& library, const VariantPtr& variant,
                                const PropertyRun& run);

}  // namespace parlor::host
