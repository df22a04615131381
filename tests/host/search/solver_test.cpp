// `solve` against searches that remember nothing, or nothing that depends on the way.
#include <gmock/gmock.h>

#include <map>

#include "players/searcher.hpp"
#include "search/solver.hpp"
#include "support/pipe.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

int value_for_first(int winner) { return winner == no_seat ? 0 : winner == 0 ? 1 : -1; }

// Plain minimax for a game without history, which remembers states by all their bytes.
int minimax(const Rules& rules, const State& state, std::map<std::uint64_t, int>& known) {
  const std::uint64_t key = hash_bytes(state.data(), state.size());
  if (const auto found = known.find(key); found != known.end()) return found->second;
  Moves moves;
  const Actor actor = rules.turn(state, moves);
  const int wanted = actor.seat == 0 ? 1 : -1;
  int best =
      actor.is_over() ? rules.standings(state).ranks[1] - rules.standings(state).ranks[0] : -wanted;
  for (const Move* move = moves.begin(); move != moves.end() && best != wanted; ++move) {
    State next = state;
    rules.play(next, *move);
    best = wanted * std::max(wanted * best, wanted * minimax(rules, next, known));
  }
  return known[key] = best;
}

// Plain alpha-beta through a session, and so with the true history: 1, 0 or -1 for the first seat.
int exhaustive(Session& session, int alpha = -1, int beta = 1) {
  if (std::map<std::uint64_t, int> known; !session.rules().has_adjudication())
    return minimax(session.rules(), session.state(), known);
  if (session.is_over()) return value_for_first(session.result().winner());
  const bool is_first = session.actor().seat == 0;
  for (const Move move : std::vector(session.moves().begin(), session.moves().end())) {
    session.play(move);
    const int value = exhaustive(session, alpha, beta);
    session.rewind(session.steps().size() - 1);
    is_first ? alpha = std::max(alpha, value) : beta = std::min(beta, value);
    if (alpha >= beta) break;
  }
  return is_first ? alpha : beta;
}

// Returns the true value.
int expect_solved(Session session) {
  const int value = exhaustive(session);
  const Solution solution = solve(root_of(session), session.moves().all(), default_solver_nodes);
  const std::string where = cat(session.start_position(), " after ", session.steps().size());
  EXPECT_EQ(value_for_first(solution.winner), value) << where;
  session.play(solution.move);
  EXPECT_EQ(exhaustive(session), value) << where << ": its move does not keep the result";
  return value;
}

// Solves each position of some random games, and counts them by value.
std::map<int, int> expect_games_solved(const VariantPtr& variant, std::uint64_t games,
                                       std::size_t skipped = 0) {
  const auto random = make_player("random", *variant);
  std::map<int, int> values;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    for (Session session(variant, seed); !session.is_over();
         session.play(random->choose(session, {}))) {
      if (session.steps().size() >= skipped) ++values[expect_solved(session)];
    }
  }
  return values;
}

TEST(Solver, IsRightWithPassesDrawsAndSeatsThatMoveTwice) {
  expect_games_solved(test::library().load("reversi", {"size=4"}), 6);
  expect_games_solved(test::library().load("five-small", {"line=3"}), 6);
  expect_games_solved(test::library().load("kalah", {"seeds=1"}), 6, 5);
}

TEST(Solver, IsRightNearTheFiftiethMove) {
  test::Pipe pipe;
  pipe.ok("new chess position=\"8/6k1/8/7K/8/8/5R2/8 w - - 93 80\"");
  EXPECT_THAT(pipe.ok("solve"), testing::StartsWith("winner white"));

  // The kings stand near each other at the edge, where mate is a few moves away.
  const VariantPtr chess = test::library().load("chess");
  std::map<int, int> values;
  Random random(1);
  for (int endings = 0; endings < 270;) {
    std::string board(64, '1');
    board[random.below(16)] = 'k';
    board[16 + random.below(16)] = 'K';
    board[32 + random.below(32)] = 'R';
    for (int row = 7; row > 0; --row) board.insert(8 * row, "/");
    for (char run = '8'; run > '1'; --run) {
      for (std::size_t at = 0; (at = board.find(std::string(run - '0', '1'))) != std::string::npos;)
        board.replace(at, run - '0', 1, run);
    }
    if (!pipe.ask(cat("setup ", board, " w")).starts_with('=')) continue;
    ++values[expect_solved(Session(chess, 0, cat(board, " w - - ", 94 + random.below(4), " 80")))];
    ++endings;
  }
  EXPECT_GT(values[1], 20);
  EXPECT_GT(values[0], 20);
}

TEST(Solver, CountsTheRepetitionsBeforeIt) {
  // White mates in two by Kg6, unless Black can then repeat a position for the third time.
  const VariantPtr chess = test::library().load("chess");
  Session session(chess, 0, "6k1/8/6K1/8/8/8/8/5R2 w - - 88 80");
  for (const std::string_view move : words("f1f2 g8h8 f2f1 h8g8 f1f2 g8h8 f2f1"))
    session.play_text(move);
  EXPECT_EQ(expect_solved(session), 0);
  EXPECT_EQ(
      expect_solved(Session(chess, 0, session.rules().position(session.state(), session.viewer()))),
      1);
}

TEST(Solver, IsRightNearAtaxxsHundredthJump) {
  const VariantPtr ataxx = test::library().load("ataxx", {"size=4"});
  for (int quiet = 94; quiet < 100; ++quiet) {
    for (const char* board : {"x-1-/----/o-o-/---o", "x-x-/----/1-o-/o---", "x-1o/-x--/o-o-/o--1"})
      expect_solved(Session(ataxx, 0, cat(board, " x ", quiet, " 60")));
  }
}

TEST(Solver, IsRightHoweverARepetitionEndsAGame) {
  for (const char* ending : {"draws", "loses", "wins"}) {
    std::map<int, int> values;
    for (int maze = 0; maze < 40; ++maze) {
      values.merge(expect_games_solved(
          test::library().load("maze", {cat("repeating=", ending), cat("maze=", maze)}), 3));
    }
    EXPECT_GE(values.size(), 2) << ending;
  }
}

}  // namespace
}  // namespace parlor::host
