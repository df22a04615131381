// The inner loop of a network, as a plain function and as its vector twin.
#pragma once

#include <span>

#include "model/network.hpp"

namespace parlor::host {

struct RowChange {
  const Block* row;
  std::int32_t signs;  // twice 1 or twice -1, in 16 bits each

  static constexpr std::int32_t adds = 0x1'0001;
  static constexpr std::int32_t takes = -1;
};

// Applies the changes to the sums, and returns the weighted total of their clamped squares.
using LayerKernel = std::int64_t (*)(std::span<Block> sums, std::span<const RowChange> changes,
                                     const Block* weights);

std::int64_t portable_layer(std::span<Block> sums, std::span<const RowChange> changes,
                            const Block* weights);

// The fastest that this processor can run.
LayerKernel best_layer_kernel();

}  // namespace parlor::host
