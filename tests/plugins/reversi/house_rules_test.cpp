// The house rules of Reversi and Othello Bomb, against a plain model of whole games; their bots,
// files, dialects and editor.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

// A game by options drawn at random, which it plays square by square.
struct HouseModel {
  Grid grid;
  bool wraps, must_flip, seeks_fewest, counts_empty;
  std::string opening;
  std::string squares;
  std::string first_squares;
  std::map<int, std::string> bombs;
  std::string request;
  char mover = 'X';

  HouseModel(Random& random, int longest, bool has_bombs) {
    const int width = 4 + static_cast<int>(random.below(longest - 3));
    grid = Grid(width, 4 + static_cast<int>(random.below(longest - 3)), RankOne::top);
    wraps = random.below(3) == 0;
    must_flip = random.below(6) > 0;
    seeks_fewest = random.below(2) == 0;
    counts_empty = random.below(2) == 0;
    opening = any_of<std::string>({"diagonal", "parallel", "free"}, random);
    const auto flag = [](bool is_set) { return is_set ? "true" : "false"; };
    request = cat("new ", has_bombs ? "othello-bomb" : "reversi", " wrap=", flag(wraps),
                  " must_flip=", flag(must_flip), " goal=", seeks_fewest ? "fewest" : "most",
                  " empty_squares=", counts_empty ? "winner" : "nobody", " opening=", opening);
    lay_start(random);
    if (has_bombs) lay_bombs(random);
  }

  std::vector<int> middle() const {
    const int first = grid.square({(grid.width() / 2) - 1, (grid.height() / 2) - 1});
    return {first, first + 1, first + grid.width(), first + grid.width() + 1};
  }

  void lay_start(Random& random) {
    squares.assign(grid.area(), '-');
    if (random.below(2) == 0) {
      request += cat(" width=", grid.width(), " height=", grid.height());
    } else {
      squares[1 + random.below(grid.width() - 2)] = '#';
      request += " board=";
      for (int rank = 0; rank < grid.height(); ++rank)
        request += cat('/', squares.substr(rank * grid.width(), grid.width()));
    }
    const std::string discs = opening == "free" ? "----" : opening == "parallel" ? "OOXX" : "OXXO";
    for (int i = 0; i < 4; ++i) squares[middle()[i]] = discs[i];
    const std::vector<int> corners{0, grid.area() - 1, grid.width() - 1,
                                   grid.area() - grid.width()};
    const int handicap = static_cast<int>(random.below(5));
    for (int i = 0; i < handicap; ++i) squares[corners[i]] = 'X';
    request += cat(" handicap=", handicap);
    first_squares = squares;
  }

  void lay_bombs(Random& random) {
    std::vector<std::string> lists;
    for (const char* kind : {"evil", "silly", "nice"}) {
      const int square = static_cast<int>(random.below(grid.area()));
      const bool is_laid = squares[square] == '-' && bombs.emplace(square, kind).second;
      lists.push_back(cat(kind, ": [", is_laid ? grid.name(square) : "", ']'));
    }
    request += cat(" place=\"{", join(lists, ", "), "}\"");
  }

  static char other(char disc) { return disc == 'X' ? 'O' : disc == 'O' ? 'X' : disc; }

  std::optional<int> next(int square, Coordinates step) const {
    if (!wraps) return grid.step(square, step);
    return grid.square({(grid.file(square) + step.file + grid.width()) % grid.width(),
                        (grid.rank(square) + step.rank + grid.height()) % grid.height()});
  }

  std::vector<int> flips(int square, char own) const {
    std::vector<int> all;
    for (const Coordinates line : line_steps) {
      for (const Coordinates step : {line, -line}) {
        std::vector<int> run;
        auto at = next(square, step);
        for (; at && squares[*at] == other(own); at = next(*at, step)) run.push_back(*at);
        if (at && squares[*at] == own) all.insert(all.end(), run.begin(), run.end());
      }
    }
    return all;
  }

  std::vector<std::string> moves(char own) const {
    std::vector<std::string> in_middle;
    std::vector<std::string> usual;
    bool is_opening = opening == "free";
    const std::vector<int> four = middle();
    for (const int square : grid.squares()) {
      const bool is_middle = std::ranges::count(four, square) > 0;
      if (squares[square] != '-') {
        is_opening = is_opening && (is_middle || first_squares[square] != '-');
        continue;
      }
      if (is_middle) in_middle.push_back(grid.name(square));
      if (!must_flip || !flips(square, own).empty()) usual.push_back(grid.name(square));
    }
    return is_opening && !in_middle.empty() ? in_middle : usual;
  }

  void place(int square) {
    for (const int disc : flips(square, mover)) squares[disc] = mover;
    squares[square] = mover;
    const std::string bomb = bombs[square];
    bombs.erase(square);
    for (const int at : grid.squares()) {
      const bool is_in_line =
          grid.file(at) == grid.file(square) || grid.rank(at) == grid.rank(square);
      if (bomb == "evil" && is_in_line && squares[at] != '#') squares[at] = '-';
      if (bomb == "silly") squares[at] = other(squares[at]);
    }
    if (bomb != "nice") mover = other(mover);
  }

  std::string score() const {
    auto blacks = std::ranges::count(squares, 'X');
    auto whites = std::ranges::count(squares, 'O');
    const auto empty = counts_empty ? std::ranges::count(squares, '-') : 0;
    if (blacks == whites)
      return cat("black ", blacks + (empty / 2), " white ", whites + (empty / 2));
    (blacks > whites ? blacks : whites) += empty;
    return cat("black ", blacks, " white ", whites);
  }

  std::string status() const {
    const auto lead = std::ranges::count(squares, 'X') - std::ranges::count(squares, 'O');
    if (lead == 0) return "over draw";
    return (lead < 0) == seeks_fewest ? "over winner black" : "over winner white";
  }
};

void expect_game_of(HouseModel model, Random& random) {
  SCOPED_TRACE(model.request);
  Pipe pipe;
  pipe.ok(model.request);
  while (!model.moves('X').empty() || !model.moves('O').empty()) {
    std::vector<std::string> moves = model.moves(model.mover);
    if (moves.empty()) moves = {"pass"};
    std::ranges::sort(moves);
    ASSERT_EQ(pipe.words("moves"), moves) << model.squares;
    const std::string move = any_of(moves, random);
    pipe.ok("play " + move);
    if (move == "pass") {
      model.mover = HouseModel::other(model.mover);
    } else {
      model.place(model.grid.parse(move));
    }
    ASSERT_THAT(pipe.ok("position"), testing::StartsWith(cat(model.squares, ' ', model.mover)));
  }
  EXPECT_THAT(pipe.ok("status"), testing::StartsWith(model.status()));
  EXPECT_EQ(pipe.ok("score"), model.score());
}

TEST(ReversiHouseRules, PlayWholeGamesAsTheModelDoes) {
  for (int seed = 0; seed < (is_sanitized ? 8 : 100); ++seed) {
    Random random(seed);
    const int longest = seed % 50 > 47 ? 26 : seed % 4 == 0 ? 13 : 7;
    expect_game_of(HouseModel(random, longest, seed % 2 == 1), random);
  }
}

TEST(ReversiHouseRules, WrapAroundTheWidestBoard) {
  const std::string rest(3 * 26, '-');
  Pipe pipe;
  pipe.ok("new reversi-torus width=26 height=4");
  pipe.ok(cat("setup O-X", std::string(23, 'O'), rest, " X"));
  EXPECT_EQ(pipe.ok("moves"), "b1");
  pipe.ok("play b1");
  EXPECT_EQ(pipe.ok("score"), "black 26 white 0");
}

// The four squares fill in 4! orders. Diagonal or parallel, each start then has 4 moves.
TEST(ReversiHouseRules, CountTheMovesOfAFreeOpening) {
  expect_perft({{"reversi-classic", "", {4, 12, 24, 24, 96}}});
}

// Tothello solved reversed Othello on 6x6: Black wins by two discs, and this is a perfect game.
TEST(ReversiHouseRules, SolveAntiReversiAsOthersDo) {
  Pipe pipe;
  pipe.ok("new anti-reversi size=6");
  pipe.ok("play c2 b4 d5 e2 e3 c1 b1 e4 d1 d2 f2 e1 f3 f4 b3 d6 a5 a4 a3 a2");
  EXPECT_THAT(pipe.ok("solve"), HasSubstr("winner black"));
  for (const auto move : words("b5 b2 e6 c5 c6 f1 f5 e5 f6 b6 a6 a1")) {
    if (pipe.ok("moves") == "pass") pipe.ok("play pass");
    pipe.ok(cat("play ", move));
  }
  EXPECT_THAT(pipe.ok("status"), testing::StartsWith("over winner black"));
  EXPECT_EQ(pipe.ok("score"), "black 17 white 19");
}

TEST(ReversiHouseRules, HaveBotsThatPlayForTheFewestDiscs) {
  if (is_sanitized) GTEST_SKIP() << "it measures strength";
  // Neither bot sees the end of the game before its last moves.
  for (const std::string bot : {"heuristic", "search:depth=2"}) {
    int wins = 0;
    for (int seed = 0; seed < 20; ++seed) {
      Pipe pipe;
      pipe.ok(cat("new anti-reversi seed=", seed));
      for (int ply = 0; pipe.ok("status").starts_with("turn"); ++ply)
        pipe.ok(cat("go ", ply % 2 == 0 ? bot : "random"));
      wins += pipe.ok("status").starts_with("over winner black") ? 1 : 0;
    }
    EXPECT_GE(wins, 15) << bot;
  }
}

TEST(ReversiHouseRules, PlayOutAsTheyList) {
  expect_playouts_to_follow_the_lists("reversi-classic");
  expect_playouts_to_follow_the_lists("reversi-torus", {"width=5"});
}

TEST(ReversiHouseRules, AreDescribed) {
  for (const std::string game : {"reversi", "othello-bomb"}) {
    for (const auto& [setting, words] : {std::pair{"goal=fewest", "with fewer discs wins"},
                                         {"opening=free", "take turns to fill"},
                                         {"wrap=true", "wraps around"},
                                         {"handicap=3", "3 corners"},
                                         {"must_flip=false", "on any empty square"},
                                         {"empty_squares=winner", "to the winner's score"}}) {
      EXPECT_THAT(library().load(game, {setting})->rules->outline().how_to_play, HasSubstr(words));
      EXPECT_THAT(library().load(game)->rules->outline().how_to_play,
                  testing::Not(HasSubstr(words)));
    }
  }
}

TEST(ReversiHouseRules, AreOfferedInGtpOnlyWhereItCanNameThem) {
  for (const auto& [variant, count] : {std::pair{"reversi-4", 1},
                                       {"reversi-tournament", 1},
                                       {"anti-reversi", 0},
                                       {"reversi-octagon", 0}}) {
    EXPECT_EQ(library().load(variant)->rules->outline().dialects.size(), count) << variant;
  }
}

TEST(ReversiHouseRules, RankNobodyByTheShareThatTheyShouldAvoid) {
  host::Draft draft = library().draft("othello-bomb");
  EXPECT_EQ(library().build(draft)->rewards.ranking, host::Ranking::share);
  draft.set("goal=fewest");
  EXPECT_EQ(library().build(draft)->rewards.ranking, host::Ranking::wins);
}

TEST(ReversiHouseRules, StayOutOfTranscriptsThatWouldLoseThem) {
  const host::TemporaryFolder folder;
  const std::string file = (folder.path() / "game.txt").string();
  Pipe pipe;
  for (const char* variant :
       {"anti-reversi", "reversi-classic", "reversi-torus", "reversi width=6"}) {
    pipe.ok(cat("new ", variant));
    EXPECT_THAT(pipe.ask("save " + file), HasSubstr("a transcript cannot hold")) << variant;
  }
  const std::string wipeout = (folder.path() / "wipeout.txt").string();
  pipe.ok("new reversi-tournament");
  pipe.ok("play d3 c3 b3 d2 e1 d6 d7 e3 f4");
  pipe.ok("save " + wipeout);
  pipe.ok("load " + wipeout);
  EXPECT_EQ(pipe.ask("score"), "= black 64 white 0");
  pipe.ok("new reversi-octagon");
  pipe.ok("play e4");
  const std::string position = pipe.ok("position");
  pipe.ok("save " + file);
  pipe.ok("load " + file);
  EXPECT_EQ(pipe.ok("position"), position);
}

TEST(ReversiEditor, PaintsOnARectangleWithAHandicap) {
  Editor editor("reversi", Value::map().set("width", 10).set("height", 4).set("handicap", 2));
  EXPECT_EQ(editor.canvas().view.sites.size(), 40);
  EXPECT_THAT(editor.sites_of("black"), testing::UnorderedElementsAre("a1", "j4", "f2", "e3"));
  editor.use("obstacle", "j1");
  EXPECT_THAT(editor.sites_of("obstacle"), testing::ElementsAre("j1"));
  const auto refuses = [](const char* reason) {
    return testing::ThrowsMessage<std::exception>(HasSubstr(reason));
  };
  EXPECT_THAT([&] { editor.use("obstacle", "j4"); }, refuses("j4 is taken"));
  EXPECT_THAT([&] { editor.use("obstacle", "a5"); }, refuses("a5 is off the board"));
  EXPECT_THAT([&] { editor.use("larger"); }, refuses("resized in its options"));
}

}  // namespace
}  // namespace parlor::test
