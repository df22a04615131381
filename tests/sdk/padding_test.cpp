#include <gtest/gtest.h>

#include <cstring>

#include "parlor/detail/padding.hpp"

namespace parlor::detail {
namespace {

TEST(Padding, NoMemberIsClearedAfterALongArrayOfStructs) {
  struct Pair {
    std::array<std::uint64_t, 2> words;
  };
  struct Padded {
    char seat;
    std::array<Pair, 9> pairs;
    char flag;
    short count;
    std::array<unsigned char, 128> board;
  } state{};
  std::memset(&state, 0xFF, sizeof state);
  clear_padding(state);
  EXPECT_EQ(std::ranges::count(state.board, 0xFF), 128);
  for (const Pair& pair : state.pairs) EXPECT_EQ(pair.words[0] & pair.words[1], UINT64_MAX);
#if __has_builtin(__builtin_clear_padding)
  const auto* const bytes = reinterpret_cast<const unsigned char*>(&state);
  EXPECT_EQ(std::count(bytes, bytes + sizeof state, 0), 7 + 1 + 4);
#endif
}

}  // namespace
}  // namespace parlor::detail
