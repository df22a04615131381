// The rule books that ship, against published counts and the finer points of each game's rules.
#include <set>

#include "book.hpp"
#include "conformance/properties.hpp"
#include "plugin/line.hpp"
#include "search/perft.hpp"
#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

TEST(RuleBooks, GiveThePublishedCountsOfWholeTurns) {
  const std::vector<std::pair<std::string, std::vector<std::uint64_t>>> rows{
      {"tic-tac-toe", {9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872}},
      {"four-in-a-row", {7, 49, 343, 2401, 16807, 117649, 823536}},
      {"draughts", {7, 49, 302, 1469, 7361, 36768, 179740, 845931}},
      {"international-draughts", {9, 81, 658, 4265, 27117, 167140}},
      {"breakthrough", {22, 484, 11132, 256036}},
      {"amazons", {2176}},
      {"clobber", {49, 0, 80063}},  // none is published for two turns
      {"lines-of-action", {36, 1244, 44952}},
      {"nine-mens-morris", {24, 552, 12144, 255024, 5140800}},
  };
  for (const auto& [name, counts] : rows) {
    const host::VariantPtr variant = library().load(name);
    const host::State start = variant->rules->start(0);
    host::Moves moves;
    variant->rules->turn(start, moves);
    for (int depth = 1; depth <= std::ssize(counts); ++depth) {
      if (counts[depth - 1] == 0 || (is_sanitized && counts[depth - 1] > 3000)) continue;
      std::uint64_t total = 0;
      for (const std::uint64_t count :
           divide_by_turns(*variant->rules, start, moves.all(), depth, 1))
        total += count;
      EXPECT_EQ(total, counts[depth - 1]) << name << " at " << depth;
    }
  }
}

// The games that can be played on from a state, with the rules that need their history.
std::uint64_t count_games(const host::Rules& rules, const host::State& state,
                          host::LineOfPlay& line) {
  host::Moves moves;
  if (rules.turn(state, moves).is_over()) return 1;
  std::uint64_t games = 0;
  for (const Move move : moves) {
    host::State next = state;
    const std::size_t length = line.length();
    line.play(next, move);
    games += count_games(rules, next, line);
    line.shrink_to(length);
  }
  return games;
}

std::uint64_t count_games(const std::string& name, const std::vector<std::string>& settings) {
  const host::VariantPtr variant = library().load(name, settings);
  host::State start = variant->rules->start(0);
  host::LineOfPlay line(*variant->rules);
  line.enter(start);
  return count_games(*variant->rules, start, line);
}

TEST(RuleBooks, TicTacToeHasItsNumberOfGamesAndIsADraw) {
  if (is_sanitized) GTEST_SKIP() << "too slow";
  EXPECT_EQ(count_games("tic-tac-toe", {}), 255'168);
  Pipe pipe;
  pipe.ok("new tic-tac-toe");
  EXPECT_THAT(pipe.ok("solve"), HasSubstr("draw"));
}

// The figures are Tromp and Farnebäck's, whose rules allow suicide.
TEST(RuleBooks, GoHasThePublishedNumbersOfGamesUnderSuperko) {
  const auto games_on = [](int length) {
    return count_games(
        "go-9", {cat("size=", length), "board={rectangle: [size, 1], directions: orthogonal}",
                 "moves.put={place: board}", "effects.suicide={capture: {surrounded: own}}"});
  };
  EXPECT_EQ(games_on(2), 9);
  EXPECT_EQ(games_on(3), 907);
}

TEST(RuleBooks, GoHasThePublishedNumbersOfLegalPositions) {
  for (const auto& [size, expected] : {std::pair(2, 57U), std::pair(3, 12'675U)}) {
    if (is_sanitized && size > 2) continue;
    const host::VariantPtr variant = library().load("go-9", {cat("size=", size)});
    const host::Rules& rules = *variant->rules;
    std::set<std::string> boards;
    std::set<std::uint64_t> seen;
    for (std::vector<host::State> open{rules.start(0)}; !open.empty();) {
      const host::State state = open.back();
      open.pop_back();
      boards.emplace(words(rules.position(state, rules.viewer())).front());
      host::Moves moves;
      rules.turn(state, moves);
      for (const Move move : moves) {
        host::State next = state;
        rules.play(next, move);
        if (seen.insert(rules.key(next)).second) open.push_back(next);
      }
    }
    EXPECT_EQ(boards.size(), expected);
  }
}

// The games in `books` were chosen after the language was made, to try whether it is general.
TEST(RuleBooks, OfOtherGamesKeepThePromises) {
  const fs::path books = source_folder() / "tests/plugins/rulebook/books";
  for (const char* name : {"abalone", "dots-and-boxes", "jungle", "neutron", "ur"}) {
    const auto breach = test_game(library(), library().load((books / cat(name, ".yaml")).string()),
                                  {.seed = 1, .closer_looks = is_sanitized ? 1 : 5});
    EXPECT_FALSE(breach) << name << ": " << breach->trail.promise << ": " << breach->detail;
  }
  expect_perft({{(books / "jungle.yaml").string(), "", {24, 576, 12240, 260099}}});

  // Abalone's first turn can lead to 44 positions.
  const host::VariantPtr abalone = library().load((books / "abalone.yaml").string());
  const host::Rules& rules = *abalone->rules;
  std::set<std::uint64_t> positions;
  host::Moves moves;
  for (std::vector<host::State> open{rules.start(0)}; !open.empty();) {
    const host::State state = open.back();
    open.pop_back();
    if (rules.turn(state, moves).seat == 1) {
      positions.insert(rules.key(state));
      continue;
    }
    for (const Move move : moves) rules.play(open.emplace_back(state), move);
  }
  EXPECT_EQ(positions.size(), 44);
}

struct Case {
  const char* what;
  const char* variant;
  const char* position;  // or empty for the start
  const char* moves;
  const char* request;
  const char* reply;
};

TEST(RuleBooks, KeepTheFinerPointsOfTheirGames) {
  const std::vector<Case> cases{
      {"six do not win", "gomoku size=7", "7/7/7/7/7/wwww1w1/bbb1bb1 b", "d1", "status",
       "= turn white"},
      {"five do", "gomoku size=7", "7/7/7/7/7/wwww3/bbb1b2 b", "d1", "status",
       "= over winner black (a line)"},
      {"the first stone is in the centre", "pente", "", "", "moves", "= j10"},
      {"a pair is captured, and three are not", "pente size=7", "7/7/w6/b6/b6/b6/1bbw3 w", "a1",
       "position", "= 7/7/w6/b6/b6/b6/w2w3 b points=2,0"},
      {"a pair may move in between", "pente size=7", "7/7/7/7/7/7/wb1w3 b", "c1", "position",
       "= 7/7/7/7/7/7/wbbw3 w"},
      {"three lose", "yavalath", "", "a5 e1 b5 g1 c5", "status",
       "= over winner black (three in a line)"},
      {"four win though they hold three", "yavalath", "", "a5 e1 b5 g1 d5 i1 c5", "status",
       "= over winner white (four in a line)"},
      {"the swap mirrors", "hex-11 size=3", "", "b1 swap", "position", "= 3/b2/3 r turns=0,1"},
      {"a position may be won already", "hex-11 size=3", "r2/r2/rbb r", "", "status",
       "= over winner red (two sides are joined)"},
      {"the openings", "konane", "", "", "moves", "= a1 d4 e5 h8"},
      {"the answers", "konane", "", "d4", "moves", "= c4 d3 d5 e4"},
      {"a chain goes straight, or stops", "konane size=6", "6/6/6/6/2w3/bw1w2 b", "a1c1", "moves",
       "= c1e1 stop"},
      {"an arrow may go back", "amazons", "10/10/10/10/10/10/10/9b/###7/w1#7 w", "a1b1", "moves",
       "= a1"},
      {"as far as the line has pieces, and not over an enemy", "lines-of-action",
       "8/8/8/8/ww6/8/8/b1w2b2 b", "", "moves", "= a1a3 a1b2 f1c1 f1e2 f1f2 f1g2"},
      {"a corner is hostile", "brandubh", "7/7/7/2a4/5dK1/7/1d5 a", "c4c1", "position",
       "= 7/7/7/7/5dK1/7/2a4 d"},
      {"two do not take the king on its throne", "brandubh", "7/7/7/2adK3/7/7/4a2 a", "e1e4",
       "status", "= turn defenders"},
      {"four do", "brandubh", "7/1d5/3a3/2adK3/3a3/7/4a2 a", "e1e4", "status",
       "= over winner attackers (the king is taken)"},
      {"two take it elsewhere", "brandubh", "7/1adK4/7/7/5d1/7/3a3 a", "d1d3 f3f2 d3d6", "status",
       "= over winner attackers (the king is taken)"},
      {"a man in a mill is safe", "nine-mens-morris", "", "a1 b2 d1 d2 a4 f2 a4 a7 g7 g1", "moves",
       "= g7"},
      {"unless all are", "nine-mens-morris", "3/3/3/w5/3/bbb/ww1 w hands=3,3", "g1", "moves",
       "= b2 d2 f2"},
      {"three men fly", "nine-mens-morris", "bbb/b2/3/w5/3/3/ww1 w hands=0,0", "a4g1", "moves",
       "= b6"},
      {"a man that is crowned stops", "draughts", "8/2w1w3/1b6/8/8/8/8/8 b", "b6d8", "position",
       "= 3bK4/4w3/8/8/8/8/8/8 w"},
      {"any capture will do", "draughts", "8/8/8/8/3w4/8/1w3w2/b5b1 b", "", "moves", "= a1c3 g1e3"},
      {"the longest must be taken", "international-draughts",
       "10/10/10/10/10/10/3b6/10/1b5b2/w7w1 w", "", "moves", "= a1c3"},
      {"a man that passes the far rank stays one", "international-draughts",
       "10/2b1b5/1w8/10/10/10/10/10/10/b9 w", "b8d10 d10f8", "position",
       "= 10/10/5w4/10/10/10/10/10/10/b9 b"},
      {"no piece is hopped twice", "international-draughts", "1b8/10/10/10/10/10/3b6/10/10/wK9 w",
       "a1f6", "status", "= turn black"},
      {"the fox may stop", "fox-and-geese", "3/3/3g3/7/3g3/gfg/ggg f", "d2d4", "moves",
       "= d4d6 stop"},
      {"a jump passes a gap", "hexxagon", "5/6/7/3r3/8/7/7/6/b4 r", "", "perft 1", "= 15"},
      {"a ko is not retaken at once", "go-9 size=4", "4/1bw1/bw1w/1bw1 b", "c2", "play b2",
       "? illegal-move: that would repeat an earlier position"},
      {"but later", "go-9 size=4", "4/1bw1/bw1w/1bw1 b", "c2 a4 d4 b2", "status", "= turn black"},
      {"no suicide", "go-9 size=3", "3/b2/1b1 w", "", "moves", "= a3 b2 b3 c1 c2 c3 pass"},
      {"area and komi", "go-9 size=5 komi=0", "1bw2/1bw2/1bw2/1bw2/1bw2 b", "pass pass", "score",
       "= black 10 white 15"},
      {"a tie goes to white", "go-9 size=2 komi=0", "", "pass pass", "status",
       "= over winner white (two passes)"},
  };
  for (const auto& [what, variant, position, moves, request, reply] : cases) {
    SCOPED_TRACE(cat(variant, ": ", what));
    Pipe pipe;
    pipe.ok(cat("new ", variant));
    if (*position != 0) pipe.ok(cat("setup ", position));
    if (*moves != 0) pipe.ok(cat("play ", moves));
    EXPECT_EQ(pipe.ask(request), reply);
  }
}

TEST(RuleBooks, SayWhyAMoveIsRefused) {
  const std::vector<std::array<const char*, 4>> cases{
      {"draughts", "", "a4b5", "there is no piece on a4"},
      {"draughts", "", "b6a5", "the man on b6 belongs to white"},
      {"draughts", "", "a3a4",
       "the man on a3 cannot go to a4: move a man one step diagonally forward"},
      {"draughts", "c3d4 f6e5", "a3b4", "another move is forced, such as d4f6"},
      {"draughts", "", "a3", "name where a piece stands and where it goes"},
      {"draughts", "", "a3z9", "off the board"},
      {"amazons", "d1d5", "g1g2", "this turn is not over"},
      {"four-in-a-row height=4", "a a a a", "a", "nothing can be dropped into a"},
      {"nine-mens-morris", "a1 g7", "a1d1", "if you have no piece in hand"},
      {"hexxagon", "", "e4", "e4 is a gap"},
      {"gomoku", "", "pass", "this game has no passing"},
      {"hex-11", "", "swap", "only the second seat may swap"},
  };
  for (const auto& [variant, moves, wrong, reason] : cases) {
    Pipe pipe;
    pipe.ok(cat("new ", variant));
    if (*moves != 0) pipe.ok(cat("play ", moves));
    EXPECT_THAT(pipe.ask(cat("play ", wrong)), HasSubstr(reason)) << variant << ' ' << wrong;
  }
}

TEST(RuleBooks, ALeadOfOnePointAtTheStartIsNoWin) {
  const auto breach = test_game(library(), library().load("go-9", {"size=2", "komi=1"}),
                                {.seed = 1, .closer_looks = 1});
  EXPECT_FALSE(breach) << breach->detail;
}

TEST(RuleBooks, HandleMangledPositionsAndMoves) {
  for (const char* name : {"nine-mens-morris", "international-draughts", "go-9 size=3"})
    expect_mangled_input_to_be_handled(name);
}

}  // namespace
}  // namespace parlor::test
