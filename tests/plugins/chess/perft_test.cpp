// Counts of move sequences, against those of Stockfish 15.1 and Fairy-Stockfish.
#include <gmock/gmock.h>

#include <parlor/text.hpp>

#include "support/pipe.hpp"

namespace parlor::test {
namespace {

struct Counts {
  const char* name;
  const char* variant;
  const char* position;
  const char* by_depth;
};

class ChessPerft : public testing::TestWithParam<Counts> {};

TEST_P(ChessPerft, MatchesTheOutsideFigures) {
#ifdef __SANITIZE_ADDRESS__
  constexpr std::size_t most_digits = 7;  // the sanitizers make the deepest counts take minutes
#else
  constexpr std::size_t most_digits = 9;
#endif
  const Counts& counts = GetParam();
  Pipe pipe;
  pipe.ok(cat("new ", counts.variant));
  if (counts.position != nullptr) pipe.ok(cat("setup ", counts.position));
  int depth = 0;
  for (const std::string_view count : words(counts.by_depth)) {
    if (count.size() > most_digits) break;
    EXPECT_EQ(pipe.ok(cat("perft ", ++depth)), count);
  }
}

constexpr std::array<Counts, 8> outside_figures{{
    {"Start", "chess", nullptr, "20 400 8902 197281 4865609 119060324"},
    {"Middlegame", "chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
     "48 2039 97862 4085603 193690690"},
    {"RookEnding", "chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
     "14 191 2812 43238 674624 11030083"},
    {"Promotions", "chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
     "6 264 9467 422333 15833292"},
    {"KnightOnF2", "chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
     "44 1486 62379 2103487 89941194"},
    {"Camel", "camel-chess", nullptr, "28 784 23268 689224 21675409"},
    {"LosAlamos", "los-alamos", nullptr, "10 100 1212 14332 191846 2549164"},
    {"Capablanca", "capablanca", nullptr, "28 784 25228 805128 28741319"},
}};

INSTANTIATE_TEST_SUITE_P(Table, ChessPerft, testing::ValuesIn(outside_figures),
                         [](const auto& row) { return row.param.name; });

TEST(ChessMoves, LongListsFit) {
  Pipe pipe;
  pipe.ok("new chess");
  pipe.ok("setup QQQQQQnk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
  EXPECT_EQ(words(pipe.ok("moves")).size(), 263);

  std::string board = "QQQQQQQQQQQQQQnk/Q12Qpp/Q13QQ/";
  for (int rank = 0; rank < 12; ++rank) board += "Q14Q/";
  pipe.ok(cat("new chess board=", board, "KQQQQQQQQQQQQQQQ"));
  const std::size_t listed = words(pipe.ok("moves")).size();
  EXPECT_GT(listed, 1500);
  EXPECT_EQ(pipe.ok("perft 1"), cat(listed));
}

}  // namespace
}  // namespace parlor::test
