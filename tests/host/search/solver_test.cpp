// `solve` against searches that remember nothing, or nothing that depends on the way.
#include <gmock/gmock.h>

#include <map>

#include "players/searcher.hpp"
#include "solver/solver.hpp"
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
  // Every other position is solved on two threads.
  const Means means{.threads = 1 + static_cast<int>(session.steps().size() % 2)};
  const Solution solution = solve(root_of(session), session.moves().all(), means);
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

// The first seat's lead, by plain alpha-beta.
int plain_lead(const Rules& rules, const State& state, int alpha = -100, int beta = 100) {
  Moves moves;
  const Actor actor = rules.turn(state, moves);
  if (actor.is_over()) return rules.standings(state).lead_of_first();
  for (const Move* move = moves.begin(); move != moves.end() && alpha < beta; ++move) {
    State next = state;
    rules.play(next, *move);
    const int lead = plain_lead(rules, next, alpha, beta);
    actor.seat == 0 ? alpha = std::max(alpha, lead) : beta = std::min(beta, lead);
  }
  return actor.seat == 0 ? alpha : beta;
}

TEST(Solver, FindsTheExactLeadAndTheFirstMoveThatKeepsIt) {
  for (const auto& [option, empty] : {std::pair("size=8", 13),
                                      {"size=6", 12},
                                      {"size=10", 10},
                                      {"goal=fewest", 10},
                                      {"empty_squares=winner", 10},
                                      {"obstacles=[b2, c7, h4]", 11}}) {
    const VariantPtr variant = test::library().load("reversi", {option});
    const Rules& rules = *variant->rules;
    for (int seed = 0; seed < 4; ++seed) {
      Session session(variant, seed);
      while (!session.is_over() &&
             std::ssize(session.steps()) < rules.outline().full_score - 4 - empty)
        session.play(make_player("random", *variant)->choose(session, {}));
      if (session.is_over()) continue;
      const int lead = plain_lead(rules, session.state());
      const Solution found =
          solve(root_of(session), session.moves().all(), {.threads = 1 + (seed % 2)}, true);
      EXPECT_EQ(value_for_first(found.winner) * *found.lead, lead) << option << ' ' << seed;
      const auto keeps_lead = [&](Move move) {
        State next = session.state();
        rules.play(next, move);
        return plain_lead(rules, next, lead - 1, lead + 1) == lead;
      };
      EXPECT_EQ(found.move, *std::ranges::find_if(session.moves(), keeps_lead))
          << option << ' ' << seed;
    }
  }
}

TEST(Solver, IsRightOnSeveralThreads) {
  test::Pipe pipe;
  pipe.ok("new reversi-4");
  EXPECT_EQ(pipe.ok("solve lead=true threads=3"), pipe.ok("solve lead=true"));
  pipe.ok("new chess position=\"6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w\"");
  EXPECT_EQ(pipe.ok("solve threads=3"), "winner white move b1b8");
}

// Position 40 of the Fédération Française d'Othello's test suite, with its published solution.
TEST(Solver, AgreesWithAPublishedEndgame) {
  test::Pipe pipe;
  pipe.ok("new reversi");
  pipe.ok("setup O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X");
  EXPECT_EQ(pipe.ok("solve lead=true threads=2"), "winner black move a2 lead 38");
  EXPECT_THAT(pipe.ask("solve lead=true nodes=1000"), testing::HasSubstr("not solved within"));
  pipe.ok("new ataxx");
  EXPECT_THAT(pipe.ask("solve lead=true"), testing::HasSubstr("most_moves_left"));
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
