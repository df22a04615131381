// Four words of a bitboard, seen as one vector. Only a processor with AVX2 gains by it.
#pragma once

#include <cstdint>

namespace parlor::detail {

#ifdef __AVX2__
inline constexpr bool has_quads = true;
#else
inline constexpr bool has_quads = false;
#endif

struct [[gnu::may_alias, gnu::packed]] Quad {
  using Lanes [[gnu::vector_size(32)]] = std::uint64_t;

  Lanes lanes;

  [[gnu::always_inline]] bool any() const {
#ifdef __AVX2__
    // The built-in spares every game the time that <immintrin.h> takes to compile.
    using Signed [[gnu::vector_size(32)]] = long long;
    const auto all = reinterpret_cast<Signed>(lanes);
    return __builtin_ia32_ptestz256(all, all) == 0;
#else
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
#endif
  }

  [[gnu::always_inline]] void set_only(int square) {
    const auto at = static_cast<std::uint64_t>(square);
    lanes = reinterpret_cast<Lanes>(Lanes{0, 1, 2, 3} == at / 64) & (std::uint64_t{1} << (at % 64));
  }

  // Shifts by 0 to 63 squares.
  [[gnu::always_inline]] void set_raised(const Quad& from, int by) {
    const Lanes all = from.lanes;
    lanes = (all << by) | ((Lanes{0, all[0], all[1], all[2]} >> 1) >> (63 - by));
  }
  [[gnu::always_inline]] void set_lowered(const Quad& from, int by) {
    const Lanes all = from.lanes;
    lanes = (all >> by) | ((Lanes{all[1], all[2], all[3], 0} << 1) << (63 - by));
  }
};

}  // namespace parlor::detail
