// Whole games of Spades against a referee who knows only the names of the cards.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "parlor/random.hpp"
#include "parlor/text.hpp"
#include "support/pipe.hpp"

namespace parlor::test {
namespace {

using Names = std::vector<std::string>;

class Referee {
 public:
  explicit Referee(int seed) : random_(seed) {
    pipe.ok(cat("new spades seed=", seed));
    pipe.ok("as referee");
  }

  void play_a_deal(int first) {
    std::array<Names, 4> hands;
    const nlohmann::json view = nlohmann::json::parse(pipe.ok("view"));
    for (const auto& token : view.at("tokens"))
      hands.at(token.at("seat")).push_back(token.at("id"));
    std::array<int, 4> bids{};
    for (int turn = 0; turn < 4; ++turn) {
      const int bid = bids[(first + turn) % 4] = static_cast<int>(random_.below(4));
      pipe.ok(cat("play ", bid));
    }
    std::array<int, 4> won{};
    is_broken_ = false;
    for (int trick = 0, leader = first; trick < 13; ++trick)
      ++won[leader = play_a_trick(hands, leader)];
    for (const int team : {0, 1}) score(team, bids, won);
  }

  Pipe pipe;
  std::array<int, 2> scores{};
  int penalties = 0;

 private:
  int play_a_trick(std::array<Names, 4>& hands, int leader) {
    Names trick;
    std::size_t best = 0;
    for (int turn = 0; turn < 4; ++turn) {
      Names& hand = hands[(leader + turn) % 4];
      Names legal = hand;
      std::erase_if(legal, [&](const std::string& card) {
        return turn == 0 ? card[1] == 'S' && !is_broken_ : card[1] != trick[0][1];
      });
      if (legal.empty()) legal = hand;
      EXPECT_THAT(pipe.words("moves"), testing::UnorderedElementsAreArray(legal));
      const std::string card = trick.emplace_back(legal[random_.below(legal.size())]);
      pipe.ok("play " + card);
      std::erase(hand, card);
      is_broken_ = is_broken_ || card[1] == 'S';
      constexpr std::string_view ranks = "23456789TJQKA";
      if (card[1] == trick[best][1] ? ranks.find(card[0]) > ranks.find(trick[best][0])
                                    : card[1] == 'S')
        best = turn;
    }
    return static_cast<int>(leader + best) % 4;
  }

  void score(int team, const std::array<int, 4>& bids, const std::array<int, 4>& won) {
    const int contract = bids[team] + bids[team + 2];
    int towards = 0;
    for (const int seat : {team, team + 2}) {
      if (bids[seat] > 0) {
        towards += won[seat];
      } else {
        scores[team] += won[seat] == 0 ? 100 : -100;
        add_bags(team, won[seat]);
      }
    }
    scores[team] += towards < contract ? -10 * contract : 10 * contract;
    add_bags(team, towards - contract);
  }

  void add_bags(int team, int count) {
    for (; count > 0; --count) {
      ++scores[team];
      if (++bags_[team] % 10 != 0) continue;
      scores[team] -= 100;
      ++penalties;
    }
  }

  Random random_;
  std::array<int, 2> bags_{};
  bool is_broken_ = false;
};

TEST(Spades, IsPlayedAndScoredAsARefereeWould) {
  int penalties = 0;
  for (int seed = 0; seed < 15 && !HasFailure(); ++seed) {
    Referee referee(seed);
    const auto& [ours, theirs] = referee.scores;
    for (int deal = 0;
         ours == theirs || (std::min(ours, theirs) > -200 && std::max(ours, theirs) < 500);
         ++deal) {
      referee.play_a_deal(deal % 4);
      ASSERT_EQ(referee.pipe.ok("score"),
                cat("south ", ours, " west ", theirs, " north ", ours, " east ", theirs));
    }
    EXPECT_THAT(
        referee.pipe.ok("status"),
        testing::StartsWith(ours > theirs ? "over winner north-south" : "over winner east-west"));
    penalties += referee.penalties;
  }
  EXPECT_GT(penalties, 0);
}

}  // namespace
}  // namespace parlor::test
