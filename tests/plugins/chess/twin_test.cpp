// Each engine against its twin: the laws, applied by walking the board and trying each move.
#include <gmock/gmock.h>

#include "engine/engine.hpp"
#include "general/engine.hpp"
#include "random_variants.hpp"
#include "rules.hpp"
#include "support/sanitized.hpp"

namespace parlor::chess {
namespace {

std::vector<Move> sorted(std::vector<Move> moves) {
  std::ranges::sort(moves);
  return moves;
}

std::vector<Move> plain_moves(const Variant& variant, const Position& position) {
  std::vector<Move> room(1 << 14);
  MoveList list(room);
  const Walker eyes(variant);
  if (!position.status.verdict) PlainMoves<Walker, MoveList>(eyes, position, list).list();
  return {list.moves().begin(), list.moves().end()};
}

void expect_same_effect(const Referee& referee, const Position& position, Move move) {
  const Variant& variant = referee.variant();
  Position after = position;
  make(Walker(variant), after, move);
  finish_turn(Walker(variant), after);
  ASSERT_EQ(write_fen(variant, referee.before_effect(position, move), true),
            write_fen(variant, after, true));
}

// Two squares are either a move, or refused for a reason.
void expect_reason(const Referee& referee, const Position& position, Random& random) {
  const Variant& variant = referee.variant();
  const Squares army = Walker(variant).army(position, position.status.side);
  if (army.empty()) return;
  const int from = army.nth(static_cast<int>(random.below(army.count())));
  const Squares near =
      Walker(variant).reach(position, position.board[from], from, {}, Purpose::move);
  for (const int to : near) {
    try {
      read_move(referee, position, variant.grid.name(from) + variant.grid.name(to));
    } catch (const Refusal& refusal) {
      ASSERT_THAT(refusal.what(), testing::Not(testing::HasSubstr("the game is over")))
          << variant.grid.name(from) << variant.grid.name(to);
    }
  }
}

void expect_own_ways(const Referee& referee, const Position& position) {
  View view;
  draw_position(referee, position, false, view);
  if (view.ways.size() > 150) return;
  for (const Way& one : view.ways) {
    for (const Way& other : view.ways) {
      const bool starts_alike = one.picks.size() <= other.picks.size() &&
                                std::equal(one.picks.begin(), one.picks.end(), other.picks.begin());
      ASSERT_TRUE(one.move == other.move || !starts_alike)
          << uci_name(referee.variant(), position.status.side, one.move);
    }
  }
}

void expect_twins(const Referee& referee, const Position& position, Move move, Random& random) {
  const Variant& variant = referee.variant();
  ASSERT_EQ(read_move(referee, position, uci_name(variant, position.status.side, move)), move);
  ASSERT_EQ(read_move(referee, position, san_name(referee, position, move)), move);
  Events events;
  tell_move(referee, position, move, events);
  ASSERT_FALSE(events.empty());
  if (is_outcome(move)) return;
  expect_same_effect(referee, position, move);
  if (random.below(8) != 0) return;
  expect_reason(referee, position, random);
  expect_own_ways(referee, position);
}

void play_against_twin(const Referee& referee, Random& random) {
  const Variant& variant = referee.variant();
  ASSERT_THAT(describe_variant(variant), testing::StartsWith("The board is"));
  Position position = first_position(variant, random.next());
  for (int ply = 0; ply < 50 && !testing::Test::HasFailure(); ++ply) {
    const std::string fen = write_fen(variant, position, true);
    SCOPED_TRACE(fen);
    const std::vector<Move> moves = sorted(referee.moves(position));
    if (position.status.pending == Power::none) {
      ASSERT_EQ(moves, sorted(plain_moves(variant, position)));
    }
    if (moves.empty()) return;
    ASSERT_EQ(std::ranges::adjacent_find(moves), moves.end());
    ASSERT_NO_THROW(EXPECT_EQ(write_fen(variant, parse_fen(variant, fen, 1), true), fen));
    const Move move = moves[random.below(moves.size())];
    ASSERT_NO_THROW(expect_twins(referee, position, move, random));
    position = referee.after(position, move);
  }
}

template <class Engine>
void compare_with_twin(Value (*draw)(Random&, int, int), int width, int height, int games) {
  Random random(mix(width, height));
  if (test::is_sanitized) games /= 25;
  while (games > 0 && !testing::Test::HasFailure()) {
    Faults faults;
    const Value options = draw(random, width, height);
    Variant variant = read_variant(options, faults);
    if (faults.any()) continue;  // such as a king in check
    --games;
    ASSERT_TRUE(Engine::can_hold(variant));
    SCOPED_TRACE(describe_variant(variant));
    play_against_twin(Rules<Engine>(std::move(variant)), random);
  }
}

TEST(ChessTwins, TheOrthodoxEngineAgreesInOneWord) {
  compare_with_twin<OrthodoxEngine<1>>(random_pieces, 8, 8, 60);
  compare_with_twin<OrthodoxEngine<1>>(random_pieces, 4, 5, 60);
  compare_with_twin<OrthodoxEngine<1>>(random_pieces, 13, 4, 10);
  compare_with_twin<OrthodoxEngine<1>>(random_pieces, 4, 13, 10);
  compare_with_twin<OrthodoxEngine<1>>(random_castling, 8, 7, 60);
}

TEST(ChessTwins, TheOrthodoxEngineAgreesInFourWords) {
  compare_with_twin<OrthodoxEngine<4>>(random_pieces, 9, 7, 20);
  compare_with_twin<OrthodoxEngine<4>>(random_pieces, 12, 12, 5);
  compare_with_twin<OrthodoxEngine<4>>(random_pieces, 16, 16, 2);
}

TEST(ChessTwins, TheGeneralEngineAgreesInOneWord) {
  compare_with_twin<GeneralEngine<1>>(random_rules, 8, 8, 100);
  compare_with_twin<GeneralEngine<1>>(random_rules, 6, 6, 200);
  compare_with_twin<GeneralEngine<1>>(random_rules, 5, 4, 100);
}

TEST(ChessTwins, TheGeneralEngineAgreesInFourWords) {
  compare_with_twin<GeneralEngine<4>>(random_rules, 9, 10, 20);
  compare_with_twin<GeneralEngine<4>>(random_rules, 16, 16, 2);
}

}  // namespace
}  // namespace parlor::chess
