#include "train/gradients.hpp"

#include <cmath>

namespace parlor::host {
namespace {

using Eight [[gnu::vector_size(32), gnu::may_alias]] = float;
constexpr int eights = Strip::size / 8;

[[gnu::always_inline]] inline Eight* eights_of(Strip& strip) {
  return reinterpret_cast<Eight*>(&strip);
}
[[gnu::always_inline]] inline const Eight* eights_of(const Strip& strip) {
  return reinterpret_cast<const Eight*>(&strip);
}

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops a vector's attributes

[[gnu::always_inline]] inline float forward(const Strip* weights,
                                            std::span<const std::uint32_t> rows, const Strip* head,
                                            std::span<Strip> sums) {
  const Eight zero{};
  const Eight one = zero + 1;
  Eight total{};
  for (std::size_t strip = 0; strip < sums.size(); ++strip) {
    Eight sum[eights]{};
    for (const std::uint32_t row : rows) {
#pragma GCC unroll 8
      for (int i = 0; i < eights; ++i) sum[i] += eights_of(weights[row + strip])[i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < eights; ++i) {
      Eight clamped = sum[i] > zero ? sum[i] : zero;
      clamped = clamped < one ? clamped : one;
      eights_of(sums[strip])[i] = clamped;
      total += clamped * clamped * eights_of(head[strip])[i];
    }
  }
  return ((total[0] + total[4]) + (total[1] + total[5])) +
         ((total[2] + total[6]) + (total[3] + total[7]));
}

[[gnu::always_inline]] inline void backward(float error, std::span<const Strip> sums,
                                            const Strip* head, Strip* head_slopes,
                                            std::span<const std::uint32_t> rows, Strip* slopes) {
  const Eight zero{};
  for (std::size_t strip = 0; strip < sums.size(); ++strip) {
    Eight slope[eights];
#pragma GCC unroll 8
    for (int i = 0; i < eights; ++i) {
      const Eight sum = eights_of(sums[strip])[i];
      eights_of(head_slopes[strip])[i] += error * sum * sum;
      slope[i] = sum < 1 ? 2 * error * sum * eights_of(head[strip])[i] : zero;
    }
    for (const std::uint32_t row : rows) {
#pragma GCC unroll 8
      for (int i = 0; i < eights; ++i) eights_of(slopes[row + strip])[i] += slope[i];
    }
  }
}

// NOLINTEND(modernize-avoid-c-arrays)

[[gnu::always_inline]] inline void descend(AdamStep step, std::span<Strip> weights, Strip* slopes,
                                           Strip* drifts, Strip* spreads) {
  constexpr float tiny = 1e-12F;    // keeps all clear of subnormal numbers, which are slow
  constexpr float inertia = 0.01F;  // a rare input moves less than a common one
  for (std::size_t strip = 0; strip < weights.size(); ++strip) {
    for (int i = 0; i < eights; ++i) {
      const Eight slope = eights_of(slopes[strip])[i] + tiny;
      Eight& drift = eights_of(drifts[strip])[i];
      Eight& spread = eights_of(spreads[strip])[i];
      drift += 0.1F * (slope - drift);
      spread += 0.005F * ((slope * slope) - spread);
      Eight root;
      for (int lane = 0; lane < 8; ++lane) root[lane] = std::sqrt(spread[lane]);
      Eight& weight = eights_of(weights[strip])[i];
      weight = (step.keep * weight) - (step.rate * drift / (root + inertia));
    }
    slopes[strip] = {};
  }
}

#ifdef __x86_64__
template <auto Kernel, class... Arguments>
[[gnu::target("avx2")]] auto with_avx2(Arguments... arguments) {
  return Kernel(arguments...);
}
#endif

template <auto Kernel, class... Arguments>
auto portably(Arguments... arguments) {
  return Kernel(arguments...);
}

}  // namespace

const GradientKernels& portable_gradient_kernels() {
  static const GradientKernels kernels{portably<forward>, portably<backward>, portably<descend>};
  return kernels;
}

const GradientKernels& best_gradient_kernels() {
#ifdef __x86_64__
  static const GradientKernels kernels{with_avx2<forward>, with_avx2<backward>, with_avx2<descend>};
  if (__builtin_cpu_supports("avx2")) return kernels;
#endif
  return portable_gradient_kernels();
}

}  // namespace parlor::host
