// What the evaluation and the keys make of positions.
#include <gmock/gmock.h>

#include "engine/engine.hpp"
#include "rules.hpp"
#include "support.hpp"

namespace parlor::chess {
namespace {

class OrthodoxChess : public testing::Test {
 protected:
  State<1> state(std::string_view fen) const {
    return engine_.pack(parse_fen(engine_.variant(), fen, 0));
  }
  int value(std::string_view fen) const { return engine_.evaluate(state(fen), white); }
  MoveTraits traits(std::string_view fen, std::string_view move) const {
    return engine_.traits(state(fen), engine_.parse_move(state(fen), move));
  }
  std::uint64_t key(std::string_view fen) const { return engine_.key(state(fen)); }

 private:
  Rules<OrthodoxEngine<1>> engine_{variant_of(options_with())};
};

TEST_F(OrthodoxChess, EvaluationTreatsBothSidesAlike) {
  EXPECT_EQ(value("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq"),
            -value("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ"));
}

TEST_F(OrthodoxChess, EvaluationCornersALoneKing) {
  EXPECT_GT(value("k7/8/1K6/8/8/8/8/6R1 w"), value("8/8/8/3k4/8/3K4/8/6R1 w"));
  EXPECT_GT(value("8/8/8/3k4/8/3K4/8/6R1 w"), value("8/8/8/3k4/8/8/8/K5R1 w"));
}

TEST_F(OrthodoxChess, EvaluationKnowsThatTwoKnightsDoNotWin) {
  EXPECT_LT(value("8/8/8/3k4/8/3K4/8/5NN1 w"), 150);
  EXPECT_GT(value("8/8/8/3k4/8/3K4/8/5BN1 w"), 600);
}

TEST_F(OrthodoxChess, CapturesPromiseByVictimThenAttacker) {
  const char* fen = "6k1/8/2p5/1p1r3p/2P5/8/8/3QK3 w";
  EXPECT_GT(traits(fen, "cxd5").promise, traits(fen, "cxb5").promise);
  EXPECT_GT(traits(fen, "cxb5").promise, 0);
  EXPECT_LT(traits(fen, "Qxd5").promise, 0);
  EXPECT_TRUE(traits(fen, "Qxd5").forcing);
  EXPECT_FALSE(traits(fen, "c5").forcing);
}

TEST_F(OrthodoxChess, ABatteryMakesACaptureSound) {
  EXPECT_LT(traits("3r2k1/8/8/3n4/8/8/3R4/4K3 w", "Rxd5").promise, 0);
  EXPECT_GT(traits("3r2k1/8/8/3n4/8/8/3R4/3RK3 w", "Rxd5").promise, 0);
}

TEST_F(OrthodoxChess, KeysTellRightsApartButNotClocks) {
  const std::uint64_t plain = key("r3k3/8/8/3pP3/8/8/8/4K3 w - - 0 1");
  EXPECT_EQ(key("r3k3/8/8/3pP3/8/8/8/4K3 w - - 7 30"), plain);
  EXPECT_NE(key("r3k3/8/8/3pP3/8/8/8/4K3 b - - 0 1"), plain);
  EXPECT_NE(key("r3k3/8/8/3pP3/8/8/8/4K3 w q - 0 1"), plain);
  EXPECT_NE(key("r3k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"), plain);
}

}  // namespace
}  // namespace parlor::chess
