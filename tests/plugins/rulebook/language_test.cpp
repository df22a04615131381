// The words that no shipped rule book uses.
#include "book.hpp"
#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

using testing::StartsWith;

TEST(Language, OneSeatPlaysAPuzzle) {
  Book pegs(R"(
seats: [player]
board: {square: 7, directions: orthogonal, gaps: [a1-b2, f1-g2, a6-b7, f6-g7]}
start: {piece: {except: centre}}
moves: {hop: {hop: any, over: own, capture: must}}
endings: {one-is-left: {win: {left: 1}}, stuck: {lose: no-move}})");
  expect_perft({{pegs.file, "", {4, 12, 60, 400, 2960, 24600}}});
  pegs.ok("setup 3/3/7/2pp3/7/3/3 p");
  pegs.ok("play c4e4");
  EXPECT_EQ(pegs.status(), "over solved (one is left)");
  pegs.ok("setup p2/3/7/2pp3/7/3/3 p");
  pegs.ok("play c4e4");
  EXPECT_EQ(pegs.status(), "over failed (stuck)");
}

TEST(Language, AmongThreeASeatThatLosesIsOut) {
  Book book(R"(
seats: [red, green, blue]
board: {square: 4}
moves: {put: {place: board}}
endings: {pair: {lose: {line: 2}}, full: {draw: full-board}})");
  book.ok("play a1 d4 a4 a2");
  EXPECT_EQ(book.status(), "turn green");
  book.ok("play d1 c2");
  EXPECT_EQ(book.status(), "turn green");
  book.ok("play d3");
  EXPECT_EQ(book.status(), "over winner blue (pair)");
  EXPECT_EQ(book.ok("ranks"), "red 3 green 2 blue 1");
}

TEST(Language, AmongThreeASeatWhoseEveryMoveWouldRepeatIsOut) {
  Book book(R"(
seats: [red, green, blue]
board: {rectangle: [6, 1]}
start: {red: a1, green: c1, blue: e1}
regions: {pen: {red: a1-b1, green: c1-d1, blue: e1-f1}}
moves: {go: {step: any, to: pen}}
repetition: forbidden
endings: {stuck: {lose: no-move}})");
  // Blue's way back would bring the start about.
  book.ok("play a1b1 c1d1 e1f1 b1a1 d1c1");
  EXPECT_EQ(book.status(), "turn red");
  EXPECT_EQ(book.position(), "r1g2b r out=0,0,1");
}

TEST(Language, OnePieceMayHaveAnyNumberOfMovesThatWouldRepeat) {
  Book book(R"(
seats: [a]
board: {square: 4}
start: {a: a1}
moves: {go: {fly: board}}
repetition: forbidden
endings: {everywhere: {win: no-move}})");
  book.ok("play a1b1 b1c1 c1d1 d1a2 a2b2 b2c2 c2d2 d2a3 a3b3 b3c3 c3d3 d3a4 a4b4 b4c4");
  EXPECT_EQ(book.moves(), "c4d4");
  const std::string position = book.position();
  book.ok("play c4d4");
  EXPECT_EQ(book.status(), "over solved (everywhere)");
  book.ok("setup " + position);
  EXPECT_EQ(book.position(), position);
  EXPECT_EQ(book.moves(), "c4d4");
}

TEST(Language, AnyNumberOfPlacementsMayRepeatTheBoard) {
  Book go(R"(
board: {square: 9, directions: orthogonal}
moves: {put: {place: board}}
effects: {capture: {capture: {surrounded: enemy}}, suicide: {capture: {surrounded: own}}}
passing: true
repetition: forbidden
seats: [black, white]
endings: {done: {win: two-passes, goes_to: more-pieces}})");
  std::string sixteen_eyes = "wwwwwwwww";
  for (int row = 0; row < 4; ++row) sixteen_eyes += "/w1w1w1w1w/wwwwwwwww";
  go.ok("setup " + sixteen_eyes + " w");
  go.ok("play pass");
  EXPECT_EQ(go.status(), "turn black");
  EXPECT_EQ(go.moves(), "pass");
}

TEST(Language, FourSeatsFaceFourWays) {
  Book book(R"(
seats: [red, green, blue, yellow]
board: {square: 5}
start: {piece: {red: c1, green: a3, blue: c5, yellow: e3}}
moves: {go: {step: forward}}
endings: {stuck: {lose: no-move}})");
  book.ok("play c1c2 a3b3 c5c4 e3d3 c2c3");
  // The three others are blocked in turn.
  EXPECT_EQ(book.status(), "over winner red (stuck)");
}

TEST(Language, DiceDriveARaceAlongATrack) {
  Book book(R"(
board:
  points: {home: [0, 0], one: [1, 0], two: [2, 1], three: [3, 1], goal: [4, 0]}
  lines: [[home, one, two, three, goal]]
dice: {faces: [0, 1], count: 2}
hands: {start: 1}
moves:
  enter: {place: home, when: {die: 2}}
  run: {step: onward, distance: die, over: board, capture: may}
effects: {again: {extra_turn: true, when: {die: 2}}}
passing: when-stuck
endings: {home: {win: {reach: goal}}, stuck: {draw: no-move}})");
  EXPECT_EQ(book.status(), "chance white");
  const auto variant = library().load(book.file);
  host::Moves rolls;
  variant->rules->turn(variant->rules->start(0), rolls);
  EXPECT_THAT(variant->rules->weights(variant->rules->start(0), rolls.all()),
              testing::ElementsAre(1, 2, 1));
  book.ok("play 1");
  EXPECT_EQ(book.moves(), "pass");
  book.ok("play pass 2 home 2");
  EXPECT_EQ(book.moves(), "home-two");
  book.ok("play home-two 2 two-goal");
  EXPECT_EQ(book.status(), "over winner black (home)");
}

TEST(Language, HandsHoldSeveralKindsAndCaptures) {
  Book book(R"(
board: {square: 3}
pieces: [rock, scout]
hands: {start: {rock: 1, scout: 1}, captures: kept}
moves:
  put: {place: first-rank}
  jump: {piece: scout, leap: [1, 2], capture: may}
endings: {stuck: {lose: no-move}})");
  EXPECT_EQ(book.moves(), "R@a1 R@b1 R@c1 S@a1 S@b1 S@c1");
  EXPECT_THAT(book.ask("play a1"), testing::HasSubstr("write R@a1 or S@a1"));
  book.ok("play S@a1 R@b3 a1b3");
  EXPECT_EQ(book.position(), "1wS1/3/3 b hands=2/0,0/1");
}

TEST(Language, TwoRulesThatGoOneWayGiveOneMoveUnlessTheirResultsDiffer) {
  const std::string rules = R"(
board: {rectangle: [3, 1]}
start: {white: a1}
moves: {walk: {step: right}, run: {slide: right}}
endings: {stuck: {lose: no-move}}
)";
  EXPECT_EQ(Book(rules).moves(), "a1b1 a1c1");
  Book book(rules + "effects: {trail: {wall: origin, after: run}}");
  EXPECT_EQ(book.moves(), "a1b1/run a1b1/walk a1c1");
  book.ok("play a1b1/run");
  EXPECT_EQ(book.position(), "#w1 b");
}

TEST(Language, AChainWithoutCapturesNeverComesBack) {
  Book book(R"(
board: {square: 3, directions: orthogonal}
start: |
  . b .
  b . b
  w b .
moves: {hop: {hop: any, chain: must}}
endings: {stuck: {lose: no-move}})");
  book.ok("play a1c1 c1c3 c3a3");
  EXPECT_EQ(book.position(), "wb1/b1b/1b1 b");
}

TEST(Language, AMoveMayDependOnTheLastOne) {
  Book book(R"(
board: {square: 3}
moves:
  open: {place: corners, when: {none: moved}}
  follow: {place: {next_to: moved, along: orthogonal}}
effects: {edge: {score: 2, when: {some: {in: moved, files: c}}}}
endings: {stuck: {win: no-move, goes_to: higher-score}})");
  book.ok("play c1");
  EXPECT_EQ(book.moves(), "b1 c2");
  EXPECT_EQ(book.position(), "3/3/2w b points=2,0 moved=c1");
}

TEST(Language, EndingsAreTriedInOrderAndForTheMoverFirst) {
  const std::string rules = R"(
board: {rectangle: [3, 1]}
start: {white: a1, black: c1}
moves: {go: {step: sideways}}
)";
  const auto end_of = [&](const std::string& endings) {
    Book book(rules + endings);
    book.ok("play a1b1");
    return book.status();
  };
  EXPECT_EQ(end_of("endings: {stuck: {lose: no-move}, time: {draw: {turn: 1}}}"),
            "over winner white (stuck)");
  EXPECT_EQ(end_of("endings: {time: {draw: {turn: 1}}, stuck: {lose: no-move}}"),
            "over draw (time)");
  EXPECT_EQ(end_of("endings: {touch: {lose: {some: {in: own, next_to: enemy}}}}"),
            "over winner black (touch)");
  EXPECT_EQ(end_of("endings: {time: {draw: {turn: 9}}}"), "over draw (no move)");
}

TEST(Language, ARowIsPushedAndOnlyEnemiesFallOff) {
  Book book(R"(
board: {rectangle: [5, 2], directions: orthogonal}
start: 1wwbb/1wwwb
moves:
  shove: {step: sideways, push: {own: 1-2, enemy: 1}}
  shift: {step: sideways, push: {own: 1-2}}
scoring: {captures: 1}
endings: {stuck: {lose: no-move}})");
  EXPECT_EQ(book.moves(), "b1c1 c1b1 c1d1 c2b2 d1c1");
  EXPECT_THAT(book.ok("play b1c1"), testing::HasSubstr("White pushes e1 off the board"));
  EXPECT_EQ(book.position(), "1wwbb/2www b points=1,0");
}

TEST(Language, AFollowUpMayKeepItsDirectionAndAWallMayMove) {
  Book book(R"(
board: {square: 4}
start: {white: [a1, b1], wall: a4}
moves:
  lead: {step: any, from: a1}
  follow: {step: any, after: lead, straight: true, from: {next_to: origin, except: moved}}
  roll: {slide: orthogonal, piece: wall, distance: farthest, after: follow}
endings: {stuck: {lose: no-move}})");
  book.ok("play a1a2");
  EXPECT_EQ(book.moves(), "b1b2");
  book.ok("play b1b2");
  EXPECT_EQ(book.moves(), "a4a3 a4d4");
}

TEST(Language, OnlyEnemiesAreBootyAndAPieceTakesAKindOfItsNewSeat) {
  const auto after_blast = [](const std::string& more) {
    Book book(R"(
board: {square: 3}
pieces: {man: {}, king: {seat: black}}
start: {white: a1, king: c3, wall: a3}
moves: {put: {place: board, piece: man}}
scoring: {captures: 1}
endings: {stuck: {lose: no-move}}
)" + more);
    book.ok("play b2");
    return book.position();
  };
  const std::string blast = "effects: {blast: {capture: {next_to: moved}}}\n";
  EXPECT_EQ(after_blast(blast + "hands: {start: 1, captures: kept}"),
            "3/1w1/3 b hands=1/0,1/0 points=1,0");
  EXPECT_EQ(after_blast(blast + "hands: {start: 1, captures: returned}"),
            "3/1w1/3 b hands=1/0,1/1 points=1,0");
  EXPECT_EQ(after_blast("effects: {charm: {flip: {next_to: moved}}}"), "#1w/1w1/w2 b");
}

TEST(Language, HexagonsHaveSixSidesAndTwoWaysForward) {
  Book book(R"(
board: {hexagon: 2}
start: {white: centre}
moves: {go: {step: forward}, put: {place: [bottom-left-edge]}}
endings: {three: {win: {connect: [top-edge, top-left-edge, bottom-left-edge, bottom-edge], count: 3}}})");
  EXPECT_EQ(book.moves(), "a2 a3 b2b1 b2c1");
  book.ok("play a3 a2 b2b1");
  EXPECT_THAT(book.status(), StartsWith("over draw"));
  book.ok("setup w1/1w1/2 w");
  book.ok("play a2");
  EXPECT_EQ(book.status(), "over winner white (three)");
}

}  // namespace
}  // namespace parlor::test
