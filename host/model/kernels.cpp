#include "model/kernels.hpp"

#include <algorithm>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace parlor::host {

std::int64_t portable_layer(std::span<Block> sums, std::span<const RowChange> changes,
                            const Block* weights) {
  std::int64_t total = 0;
  for (std::size_t block = 0; block < sums.size(); ++block) {
    Block next = sums[block];
    for (const RowChange& change : changes) {
      const auto sign = static_cast<std::int16_t>(change.signs);
      for (int i = 0; i < Block::size; ++i)
        next.at[i] = static_cast<std::int16_t>(next.at[i] + (sign * change.row[block].at[i]));
    }
    std::int32_t part = 0;
    for (int i = 0; i < Block::size; ++i) {
      const auto sum = std::clamp<std::int16_t>(next.at[i], 0, Network::one);
      part += static_cast<std::int16_t>(sum * weights[block].at[i]) * sum;
    }
    sums[block] = next;
    total += part;
  }
  return total;
}

#ifdef __x86_64__
namespace {

[[gnu::target("avx2")]] std::int64_t avx2_layer(std::span<Block> sums,
                                                std::span<const RowChange> changes,
                                                const Block* weights) {
  constexpr int vectors = sizeof(Block) / sizeof(__m256i);
  std::int64_t total = 0;
  for (std::size_t block = 0; block < sums.size(); ++block) {
    auto* const stored = reinterpret_cast<__m256i*>(&sums[block]);
    __m256i next[vectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops the alignment
#pragma GCC unroll 8
    for (int i = 0; i < vectors; ++i) next[i] = stored[i];
    for (const RowChange& change : changes) {
      const auto* const row = reinterpret_cast<const __m256i*>(change.row + block);
      const __m256i signs = _mm256_set1_epi32(change.signs);
#pragma GCC unroll 8
      for (int i = 0; i < vectors; ++i)
        next[i] = _mm256_add_epi16(next[i], _mm256_mullo_epi16(signs, row[i]));
    }
    const auto* const factors = reinterpret_cast<const __m256i*>(weights + block);
    __m256i parts = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (int i = 0; i < vectors; ++i) {
      stored[i] = next[i];
      const __m256i sum = _mm256_min_epi16(_mm256_max_epi16(next[i], _mm256_setzero_si256()),
                                           _mm256_set1_epi16(Network::one));
      parts = _mm256_add_epi32(parts, _mm256_madd_epi16(_mm256_mullo_epi16(sum, factors[i]), sum));
    }
    __m128i part = _mm_add_epi32(_mm256_castsi256_si128(parts), _mm256_extracti128_si256(parts, 1));
    part = _mm_add_epi32(part, _mm_shuffle_epi32(part, 0b01'00'11'10));
    total += _mm_cvtsi128_si32(_mm_add_epi32(part, _mm_shuffle_epi32(part, 0b10'11'00'01)));
  }
  return total;
}

}  // namespace
#endif

LayerKernel best_layer_kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return avx2_layer;
#endif
  return portable_layer;
}

}  // namespace parlor::host
