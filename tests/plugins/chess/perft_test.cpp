// Counts of move sequences, against those of Stockfish 15.1 and Fairy-Stockfish.
#include <gmock/gmock.h>

#include <parlor/text.hpp>

#include "support/pipe.hpp"
#include "support/sanitized.hpp"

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
  const Counts& counts = GetParam();
  // The sanitizers make the deepest counts take minutes.
  const std::size_t most_digits = !is_sanitized ? 9 : is_of_large_family(counts.variant) ? 4 : 7;
  Pipe pipe;
  pipe.ok(cat("new ", counts.variant));
  if (counts.position != nullptr) pipe.ok(cat("setup ", counts.position));
  int depth = 0;
  for (const std::string_view count : words(counts.by_depth)) {
    if (count.size() > most_digits) break;
    EXPECT_EQ(pipe.ok(cat("perft ", ++depth)), count);
  }
}

constexpr std::array<Counts, 29> outside_figures{{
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
    {"Crazyhouse", "crazyhouse", nullptr, "20 400 8902 197281 4888832"},
    {"CrazyhouseDrops", "crazyhouse", "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - - 0 1",
     "301 75353 15634852"},
    {"Atomic", "atomic", nullptr, "20 400 8902 197326 4864979"},
    {"AtomicMiddlegame", "atomic",
     "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq - 0 1", "40 1238 45237 1434825"},
    {"Antichess", "antichess", nullptr, "20 400 8067 153299 2732672"},
    {"Horde", "horde", nullptr, "8 128 1274 23310 265223 5396554"},
    {"Hill", "kingofthehill", "rnb2b1r/ppp2ppp/3k4/8/1PKp1pn1/3Pq3/PBP1P2P/RN1Q1B1R w - - 4 12",
     "21 943 19003 808163"},
    {"ThreeChecks", "3check", "7r/1p4p1/pk3p2/RN6/8/P5Pp/3p1P1P/4R1K1 w - - 1+3 1 39",
     "25 547 12407 243848"},
    {"RacingKings", "racingkings", "6r1/2K5/5k2/8/3R4/8/8/8 w - - 0 1", "17 322 5493 86041"},
    {"Chess960", "chess960", "rbbknnqr/pppppppp/8/8/8/8/PPPPPPPP/RK4QR w HAha - 0 1",
     "22 440 10056 226585 5395679"},
    {"Shogi", "shogi", nullptr, "30 900 25470 719731 19861490"},
    {"Minishogi", "minishogi", nullptr, "14 181 2512 35401 533203 8276188"},
    {"Xiangqi", "xiangqi", nullptr, "44 1920 79666 3290240"},
    {"XiangqiMiddlegame", "xiangqi",
     "1rbaka2R/5r3/6n2/2p1p1p2/4P1bP1/PpC3Bc1/1nPR2P2/2N2AN2/1c2K1p2/2BAC4 w - - 0 1",
     "49 2265 100326 4485547"},
    {"Makruk", "makruk", nullptr, "23 529 12012 273026"},
    {"Shatranj", "shatranj", nullptr, "16 256 4176 68122 1164248"},
    {"Seirawan", "seirawan",
     "reb1k2r/ppppqppp/2nb1n2/4p3/4P3/N1P2N2/PB1PQPPP/RE2KBHR[h] b KQkqc - 3 7",
     "35 876 30174 890467"},
    {"Seirawan960", "seirawan castling.chess960=true",
     "qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNKRN[HEhe] w ABCDEFGHabcdefgh - 0 1", "26 676 21170"},
    {"Grand", "grand", nullptr, "65 4225 259514"},
    {"Berolina", "berolina", nullptr, "30 900 28328 882717"},
    {"Spartan", "spartan", "k6k/hh2Q2h/8/8/8/8/8/4K3 w - - 0 1", "26 226 6130 61559"},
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
