// One game of a bot against itself. It is a function of the model, the seed and the game's number.
#pragma once

#include "model/model.hpp"
#include "search/sample.hpp"
#include "train/examples.hpp"

namespace parlor::host {

struct SelfPlayed {
  std::uint64_t number;
  Session game;
  std::vector<Opinion> opinions;  // one for each step
};

struct SelfPlay {
  VariantPtr variant;
  Sample sample;
  ModelPtr model;  // null before anything is learnt
  std::uint64_t seed;
  std::uint64_t nodes;  // for each move

  SelfPlayed play(std::uint64_t number) const;
};

}  // namespace parlor::host
