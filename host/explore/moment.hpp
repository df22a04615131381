// A moment of a game, by the way that leads to it, and how to find a shorter way.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor::host {

struct Moment {
  std::uint64_t seed = 0;
  std::optional<std::string> position{};  // in place of the variant's start
  std::vector<std::string> steps{};       // moves and outcomes
  std::string request{};                  // what is asked there, if anything

  // How much there is to read.
  std::size_t length() const;
};

struct MomentTest {
  // Whether a moment, which may be illegal, still shows what the first one did.
  std::function<bool(const Moment&)> shows;
  // The position after a moment's steps, if the game can write it down.
  std::function<std::optional<std::string>(const Moment&)> position_after;
};

// Leaves out steps, and starts from a position where that is much shorter.
Moment shrunk(const Moment& moment, const MomentTest& test);

}  // namespace parlor::host
