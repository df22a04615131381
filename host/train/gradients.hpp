// The inner loops of learning. Each is written once, over eight numbers at a time, and compiled as
// a vector kernel and as its portable twin. Both round alike, so every machine learns the same.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace parlor::host {

// As many numbers as a kernel keeps in registers.
struct alignas(64) Strip {
  static constexpr int size = 64;
  std::array<float, size> at{};
};

struct AdamStep {
  float rate;
  float keep;  // of each weight, so that those which nothing needs fade
};

// A row is `strips` strips long, and `rows` are the places at which some begin.
struct GradientKernels {
  // Adds up those rows, clamps the sums to 0 to 1, and returns the weighted total of their squares.
  float (*forward)(const Strip* weights, std::span<const std::uint32_t> rows, const Strip* head,
                   std::span<Strip> sums);
  // Adds what an error in that total means for the head and for each of the rows.
  void (*backward)(float error, std::span<const Strip> sums, const Strip* head, Strip* head_slopes,
                   std::span<const std::uint32_t> rows, Strip* slopes);
  // Moves a row's weights by Adam, and clears its slopes.
  void (*descend)(AdamStep step, std::span<Strip> weights, Strip* slopes, Strip* drifts,
                  Strip* spreads);
};

const GradientKernels& portable_gradient_kernels();
// The fastest that this processor can run.
const GradientKernels& best_gradient_kernels();

}  // namespace parlor::host
