// The bitboard engine against a slow model that walks the board and tries each move, on variants
// that no outside program can play.
#include <gmock/gmock.h>

#include <set>

#include "engine/engine.hpp"
#include "engine/traits.hpp"
#include "model/reach.hpp"
#include "support.hpp"
#include "text/fen.hpp"
#include "text/notation.hpp"

namespace parlor::chess {
namespace {

using Pairs = std::set<std::pair<int, int>>;

// The origins and targets of all legal moves but castling.
Pairs moves_by_trial(const Variant& variant, const Position& position) {
  const Side us = position.status.side;
  Pairs moves;
  for (const int from : variant.squares) {
    if (!position.holds(from, us)) continue;
    for (const int to : variant.squares) {
      const bool en_passant =
          kind_of(position.board[from]) == pawn && to == position.status.en_passant;
      const bool capture = en_passant || position.board[to] != no_piece;
      if (position.holds(to, us) || !reach(variant, position, from, to, capture).open()) continue;
      Position after = position;
      after.board[to] = std::exchange(after.board[from], no_piece);
      if (en_passant) after.board[variant.ahead(to, !us)] = no_piece;
      if (!in_check(variant, after, us)) moves.emplace(from, to);
    }
  }
  return moves;
}

// Riders whose lines cross, so that checks and pins overlap.
Value random_options(Random& random, int width, int height) {
  constexpr std::array terms{"NN", "CC",  "DD", "AA", "R2", "B3", "mRcB", "fhN", "ZZ", "cDD",
                             "mQ", "lNN", "W",  "HH", "R",  "B",  "frB",  "N2",  "cF"};
  Placement placement{.grid = Grid(width, height)};
  placement.cells.fill(empty_cell);
  const auto anywhere = [&]() -> char& { return placement.cells[random.below(width * height)]; };
  for (int n = 0; n < width * height / 48 + 1; ++n) {
    for (const char cell : std::string_view("xyzXYZrRqBnN**")) anywhere() = cell;
  }
  for (int file = 0; file < width; file += 2) {
    placement.cells[placement.grid.square({file, 1})] = 'P';
    placement.cells[placement.grid.square({width - 1 - file, height - 2})] = 'p';
  }
  // Pawns that start anywhere may step twice onto their last rank, but not beyond it.
  anywhere() = 'P';
  anywhere() = 'p';
  anywhere() = 'k';
  anywhere() = 'K';
  Value options = options_with(diagram(placement));
  for (const char* letter : {"x", "y", "z"}) {
    const std::string first = terms[random.below(terms.size())];
    options = with_piece(options, letter, cat(first, "mc", terms[random.below(terms.size())]));
  }
  return options.set("random_power_ups", random.below(4));
}

void expect_sound(const Referee& referee, const Position& position,
                  const std::vector<Move>& moves) {
  const Variant& variant = referee.variant();
  const std::string fen = write_fen(variant, position, true);
  ASSERT_EQ(write_fen(variant, parse_fen(variant, fen, 1), true), fen);
  ASSERT_EQ(std::set(moves.begin(), moves.end()).size(), moves.size()) << fen;
  if (position.status.pending != Power::none) return;
  Pairs listed;
  for (const Move move : moves) {
    if (action_of(move) != Action::castle) listed.emplace(origin(move), target(move));
  }
  ASSERT_EQ(listed, moves_by_trial(variant, position)) << fen;
}

template <int Words>
void compare_with_model(int width, int height, int games) {
  Random random(mix(width, height));
  while (games > 0) {
    Faults faults;
    Variant drawn = read_variant(random_options(random, width, height), faults);
    if (faults.any()) continue;  // such as a king in check
    --games;
    const Engine<Words> engine(std::move(drawn));
    Position position = engine.variant().start;
    deal(engine.variant(), position, random.next());
    for (int ply = 0; ply < 40; ++ply) {
      const std::vector<Move> moves = engine.moves(position);
      ASSERT_NO_FATAL_FAILURE(expect_sound(engine, position, moves));
      if (moves.empty()) break;
      const Move move = moves[random.below(moves.size())];
      ASSERT_EQ(read_move(engine, position, uci_name(engine.variant(), move)), move);
      ASSERT_EQ(read_move(engine, position, san_name(engine, position, move)), move);
      position = engine.after(position, move);
    }
  }
}

TEST(ChessEngine, AgreesWithTheModelInOneWord) {
  compare_with_model<1>(8, 8, 60);
  compare_with_model<1>(4, 5, 60);
  compare_with_model<1>(13, 4, 10);
  compare_with_model<1>(4, 13, 10);
}

TEST(ChessEngine, AgreesWithTheModelInFourWords) {
  compare_with_model<4>(9, 7, 20);
  compare_with_model<4>(12, 12, 5);
  compare_with_model<4>(16, 16, 2);
}

class OrthodoxChess : public testing::Test {
 protected:
  State<1> state(std::string_view fen) const {
    return engine_.pack(parse_fen(engine_.variant(), fen, 0));
  }
  int value(std::string_view fen) const {
    return evaluation_.for_white(engine_.attacks(), state(fen));
  }
  MoveTraits traits(std::string_view fen, std::string_view move) const {
    return move_traits(engine_.variant(), engine_.attacks(), evaluation_, state(fen),
                       read_move(engine_, Engine<1>::unpack(state(fen)), move));
  }
  std::uint64_t key(std::string_view fen) const { return engine_.key(state(fen)); }

 private:
  Engine<1> engine_{variant_of(options_with())};
  Evaluation<1> evaluation_{engine_.variant()};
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
