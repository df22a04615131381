#include "parlor/cards.hpp"

#include <gmock/gmock.h>

#include <map>

namespace parlor::cards {
namespace {

TEST(Cards, ReadAsTheyAreWritten) {
  for (const Card card : pack) {
    EXPECT_EQ(parse_card(name_of(card)), card);
    EXPECT_EQ(parse_card(face_of(card)), card);
    EXPECT_EQ(all_of_suit(suit_of(card)) & all_of_rank(rank_of(card)), Cards::of(card));
  }
  EXPECT_EQ(parse_card("10h"), card_of(10, hearts));
  EXPECT_EQ(label_of(parse_card("qs")), "queen of spades");
  EXPECT_THROW(parse_card("1S"), Refusal);
}

TEST(Dealer, RedrawsWithinWhatIsKnownAndWithoutLooking) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Dealer dealer(random.next());
    Cards stock = pack;
    std::array<Cards, 4> hands;
    std::array<Cards, 4> barred;
    for (int seat = 0; seat < 4; ++seat) {
      hands[seat] = dealer.deal(stock, 1 + (trial % 6));
      barred[seat] = Cards{{random.next() | random.next()}} - hands[seat];
    }
    std::array<Cards, 4> one = hands;
    dealer.redraw(one, 1, random.next(), barred);
    EXPECT_EQ(one[1], hands[1]);
    EXPECT_EQ(one[0] | one[1] | one[2] | one[3], pack - stock);
    for (int seat = 0; seat < 4; ++seat) {
      EXPECT_EQ(one[seat].count(), hands[seat].count());
      EXPECT_TRUE((one[seat] & barred[seat]).empty());
    }
    dealer.redraw(one, 1, 7, barred);
    dealer.redraw(hands, 1, 7, barred);
    EXPECT_EQ(one, hands);
  }
}

TEST(Dealer, RedrawsEachDealAsOften) {
  std::map<std::uint64_t, int> counts;
  for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
    std::array<Cards, 2> hands{Cards{{0b00011}}, Cards{{0b11100}}};
    Dealer().redraw(hands, no_seat, seed);
    ++counts[hands[0].words[0]];
  }
  EXPECT_EQ(counts.size(), 10);
  for (const auto& [hand, count] : counts) EXPECT_NEAR(count, 1000, 120);
}

}  // namespace
}  // namespace parlor::cards
