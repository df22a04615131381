// Wedges, tiles, lines and hands, and moves of many picks. The game is tests/fixtures/pocket.cpp.
#include <gmock/gmock.h>

#include <regex>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "keyboard.hpp"
#include "terminal/drawing/board.hpp"

namespace parlor::host {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Pieces : testing::Test {
  Pieces() {
    box.environment["PARLOR_PLUGIN_PATH"] = test::build_folder() / "tests/fixtures";
    box.environment["LC_ALL"] = "C.UTF-8";
    box.environment["COLORTERM"] = "truecolor";
  }

  static std::vector<std::string> call(const std::string& position, std::vector<std::string> more) {
    more.insert(more.begin(), {"play", "pocket", "--player", "human", "--player", "human",
                               "--position", position});
    return more;
  }

  std::string piped(const std::string& position, std::string_view input,
                    const std::vector<std::string>& more = {}) const {
    return box.parlor(call(position, more), input).out;
  }

  static std::string without_colours(const std::string& text) {
    return std::regex_replace(text, std::regex("\x1b\\[[0-9;]*m"), "");
  }

  test::Sandbox box;
};

TEST_F(Pieces, AHandLiesOnItsSeatsSideAndTurnsWithTheBoard) {
  const std::string out = piped("Q..........p[PP+P~] w", "flip\n");
  EXPECT_THAT(out, HasSubstr("B holds nothing\n"
                             "4  .  .  p\n3  .  .  .\n2  .  .  .\n1 +P  .  .\n   a  b  c\n"
                             "W holds P*2 +P\n"));
  EXPECT_THAT(out, HasSubstr("W holds P*2 +P\n"
                             "1  .  . +P\n2  .  .  .\n3  .  .  .\n4  p  .  .\n   c  b  a\n"
                             "B holds nothing\n"));
}

TEST_F(Pieces, PlainTextDrawsTheLinesThatTilesStandOn) {
  EXPECT_THAT(piped("P..........p[] w", "", {"--set", "look=tile"}),
              HasSubstr("4     .-----------p   \n"
                        "      |           |   \n"
                        "      |           |   \n"
                        "3     +-----.-----+   \n"
                        "      | \\   |   / |   \n"
                        "      |   \\ | /   |   \n"
                        "2     +-----X-----+   \n"
                        "      |   / | \\   |   \n"
                        "      | /   |   \\ |   \n"
                        "1     P-----'-----'   \n"));
}

TEST_F(Pieces, APointThatMayBePlayedDoesNotLookLikeAStone) {
  const std::string out =
      box.parlor({"play", "go-9", "--set", "size=3", "--player", "human", "--color", "always"}).out;
  EXPECT_THAT(out, AllOf(HasSubstr("·"), Not(HasSubstr("●"))));
}

TEST_F(Pieces, AWedgePointsAtItsOpponentAndBearsItsInk) {
  const std::string out = piped("Q..........p[] w", "flip\n", {"--color", "always"});
  EXPECT_THAT(out, HasSubstr("38;2;192;24;24;48;2;251;235;196mと"));
  // The point is a whole row of two columns, and the base is half a row.
  const std::string plain = without_colours(out);
  const std::vector<std::string_view> lines = lines_of(plain);
  const auto is_tokin = [](std::string_view line) { return line.find("と") != line.npos; };
  const auto upright = std::ranges::find_if(lines, is_tokin);
  const auto turned = std::find_if(upright + 1, lines.end(), is_tokin);
  ASSERT_NE(turned, lines.end());
  EXPECT_EQ(trim(upright[-1]), "▄  ▄");
  EXPECT_EQ(trim(upright[1]), "▄▄▄▄");
  EXPECT_EQ(trim(turned[-1]), "▄▄▄▄");
  EXPECT_EQ(trim(turned[1]), "▄  ▄");
}

TEST_F(Pieces, LettersStandForWideGlyphsOnRequestAndOnAConsole) {
  const std::string out = piped("Q..........p[] w", "letters\n", {"--color", "always"});
  EXPECT_THAT(out.substr(out.find("letters")), AllOf(HasSubstr("+P"), Not(HasSubstr("と"))));
  box.environment["TERM"] = "linux";
  EXPECT_THAT(piped("Q..........p[] w", "", {"--color", "always"}),
              AllOf(HasSubstr("+P"), Not(HasSubstr("と"))));
}

TEST_F(Pieces, RowsStayAlignedWhereWideCharactersOverlap) {
  Picture picture(6, 1);
  picture.write(0, 0, {{"楚河界"}});
  picture.write(1, 0, {{"歩"}});
  picture.write(5, 0, {{"x"}});
  EXPECT_EQ(without_colours(picture.lines().at(0)), " 歩  x");
}

TEST_F(Pieces, AMoveIsTypedWholeOrPickByPick) {
  for (const auto& [input, move] : std::vector<std::pair<std::string, std::string>>{
           {"+P@b2,b2c1", "+P@b2,b2c1"},
           {"p\nb2\nc1", "P@b2,b2c1"},
           {"tokin\nb2,c1", "+P@b2,b2c1"},
           {"+p@b2\nc1", "+P@b2,b2c1"},
           {"a3\nb3\na3", "a3b3,b3a3"},
           {"a3a4\npromote\na3", "a3a4+,a4a3"},
           {"a3a4\nstay\nc4\nb1", "a3a4,a4b1"},  // c4 is taken, and the picks so far stay
           {"a3b3\nback\na3a2\nb3", "a3a2,a2b3"},
           {"pass", "a1a1"}}) {
    EXPECT_THAT(piped("*.....P....p[P+P~] w", input + '\n', {"--set", "duck=true"}),
                HasSubstr(cat("White plays ", move, '\n')))
        << input;
  }
}

TEST_F(Pieces, ALetterAndASquareAloneDropNothing) {
  EXPECT_THAT(piped("P..........p[P] w", "Pb2\n"),
              AllOf(HasSubstr("Refused"), Not(HasSubstr("White plays"))));
  EXPECT_THAT(piped("P..........p[P] w", "P b2\n"), HasSubstr("White plays P@b2\n"));
}

// The game is tests/fixtures/walls.cpp.
TEST_F(Pieces, SixtyPlacesAreNamedWithoutNumbersAndEnterTakesNone) {
  test::Keyboard keys(box, {"play", "walls", "--player", "human", "--player", "human"});
  keys.await("white> ");
  keys.type("a1d4\r");
  keys.await("With a1, d4, then a place:");
  EXPECT_THAT(keys.await("white> "), AllOf(HasSubstr(" a1 b1 c1 "), Not(HasSubstr("1)"))));
  keys.type("\rh8\r");
  keys.await("h8 is not on offer");
  keys.type("a1\r");
  keys.await("White plays a1d4,a1");
}

TEST_F(Pieces, TheRestOfAMoveIsPickedOnTheBoardAsItWillBe) {
  test::Keyboard keys(box, call("*.....P....p[] w", {"--set", "duck=true", "--color", "never"}));
  keys.await("white> ");
  keys.type("a3b3\r");
  keys.await("a3b3");
  EXPECT_THAT(keys.await("white> "), AllOf(HasSubstr("3 . P ."), HasSubstr("With a3, b3, then")));
  keys.type("back\r");
  keys.await("back");
  EXPECT_THAT(keys.await("white> "), HasSubstr("3 P . ."));
}

TEST_F(Pieces, TheMenuFoldsACollectionAndFindsWhatIsInIt) {
  for (int i = 100; i < 230; ++i)
    box.write(cat("v/many/p", i, ".yaml"), cat("game: pocket\ndescription: Number ", i, '\n'));
  box.environment["PARLOR_CONFIG_PATH"] = box.path() / "v";
  test::Keyboard keys(box, {});
  keys.await("Number or name");
  keys.type("list\r");
  keys.await("What shall we play?");
  EXPECT_THAT(keys.await("Number or name"),
              AllOf(HasSubstr("and 130 more"), Not(HasSubstr("p100"))));
  keys.type("list pocket\r");
  EXPECT_THAT(keys.await("p229"), HasSubstr(" pocket p100 p101 "));
  keys.await("Number or name");
  keys.type("number 177\r");
  keys.await("Number or name [p177]");
  keys.type("\r");
  keys.await("Who plays white?");
}

}  // namespace
}  // namespace parlor::host
