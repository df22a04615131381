#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <bitset>
#include <set>

#include "parlor/bits.hpp"
#include "parlor/detail/key_line.hpp"
#include "parlor/grid.hpp"
#include "parlor/random.hpp"
#include "parlor/standings.hpp"
#include "parlor/value.hpp"

namespace parlor {
namespace {

template <int Words>
std::bitset<Words * 64> model_of(const Bits<Words>& bits) {
  std::bitset<Words * 64> model;
  for (const int square : bits) model.set(square);
  return model;
}

template <int Words>
void behaves_like_a_bitset(const std::vector<std::uint16_t>& left,
                           const std::vector<std::uint16_t>& right, std::uint8_t shift) {
  Bits<Words> a;
  Bits<Words> b;
  std::bitset<Words * 64> x;
  std::bitset<Words * 64> y;
  for (const int square : left) a.add(square % a.capacity), x.set(square % a.capacity);
  for (const int square : right) b.toggle(square % a.capacity), y.flip(square % a.capacity);
  RC_ASSERT(model_of(a & b) == (x & y) && model_of(a | b) == (x | y) &&
            model_of(a - b) == (x & ~y));
  RC_ASSERT(model_of(a << shift % 64) == x << shift % 64 &&
            model_of(a >> shift % 64) == x >> shift % 64);
  RC_ASSERT(a.count() == static_cast<int>(x.count()));
  int index = 0;
  for (const int square : a) RC_ASSERT(a.nth(index++) == square);
  if (a.any()) RC_ASSERT(a.first() == a.nth(0) && a.last() == a.nth(index - 1));
}

TEST(Bits, BehaveLikeABitsetInOneWordAndInMany) {
  EXPECT_TRUE(rc::check(behaves_like_a_bitset<1>));
  EXPECT_TRUE(rc::check(behaves_like_a_bitset<11>));
}

TEST(Random, IsSplitMix64) {
  // The published first outputs for the state 0, which is also what the seed 0 mixes to.
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
  EXPECT_EQ(random.next(), 0x06C45D188009454F);
}

TEST(Grid, NamesRoundTripAndRanksRunEitherWay) {
  const Grid grid(26, 26, RankOne::top, 32);
  for (const int square : grid.squares()) EXPECT_EQ(grid.parse(grid.name(square)), square);
  EXPECT_EQ(grid.name(grid.squares().front()), "a1");
  EXPECT_EQ(Grid(8, 8).name(Grid(8, 8).squares().front()), "a8");
  EXPECT_EQ(grid.parse("Z26"), grid.square({25, 25}));
  EXPECT_FALSE(grid.step(grid.parse("z1"), {1, 0}));
}

TEST(Grid, RefusesWhatIsNoSquareOfIt) {
  for (const char* text : {"", "a", "a0", "a01", "a-1", "i1", "a9", "1a", "a1 ", "a99999999999"}) {
    EXPECT_THROW(Grid(8, 8).parse(text), Refusal) << text;
  }
}

TEST(Standings, TiedSeatsShareARankAndTheNextIsSkipped) {
  const Standings standings = Standings::by_score({3, 5, 5, 1});
  EXPECT_EQ(std::vector(standings.ranks.begin(), standings.ranks.begin() + 4),
            (std::vector{3, 1, 1, 4}));
}

TEST(Value, SettingAKeyKeepsItsPlaceAndNothingRemovesIt) {
  Value map = Value::map().set("a", 1).set("b", 2).set("a", "one");
  EXPECT_EQ(map.items().front().text(), "one");
  EXPECT_EQ(map.set("a", {}), Value::map().set("b", 2));
}

TEST(KeyLine, CountsEarlierEqualKeysAlongTheLine) {
  EXPECT_TRUE(rc::check([](const std::vector<std::uint8_t>& actions) {
    detail::KeyLine line;
    std::vector<std::uint64_t> model;
    for (const std::uint8_t action : actions) {
      if (action % 4 == 0 && !model.empty()) {
        line.pop();
        model.pop_back();
        continue;
      }
      const std::uint64_t key = 4096 * (action % 5);  // all in one chain
      RC_ASSERT(line.push(key) == std::count(model.begin(), model.end(), key));
      model.push_back(key);
    }
  }));
}

}  // namespace
}  // namespace parlor
