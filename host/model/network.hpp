// A learned evaluation. Each input that is on adds its row to a layer of sums; the value is a
// weighted total of their squares, plus a part of the game's own evaluation. All is in integers, so
// every machine agrees, and the sums can follow a search by the rows that change.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "parlor/abi/features.h"

namespace parlor::host {

// As many sums as the vector kernel keeps in registers.
struct alignas(64) Block {
  static constexpr int size = 128;
  std::array<std::int16_t, size> at{};
};

struct Network {
  static constexpr int one = 255;       // a sum counts from 0 up to this
  static constexpr int heaviest = 127;  // of a head's weights, so that a product fits 16 bits
  static constexpr int scale_shift = 32;
  static constexpr int most_scale = 1 << 24;
  static constexpr int trust_shift = 10;
  static constexpr int most_blocks = 8;

  // What is weighed anew in each stage of the game.
  struct Head {
    std::vector<Block> weights;
    std::int32_t scale = 0;  // of their total
    std::int32_t bias = 0;
    std::int32_t trust = 0;  // in the game's own evaluation
  };

  std::size_t blocks() const { return biases.size(); }

  std::vector<Block> biases;
  std::vector<std::uint32_t> inputs;  // those that have a row, in rising order
  std::vector<Block> rows;
  std::array<Head, PARLOR_STAGES> heads;
};

}  // namespace parlor::host
