// Saving and loading in a game's own format.
#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(GameFiles, AGamesOwnFormatHasLimitsToo) {
  const Sandbox box;
  for (const auto& [file, piece, limit] :
       {std::array<std::string, 3>{"a.pgn", "[A \"\"]", "1000 tags"},
        {"b.txt", "f5", "676 moves"},
        {"c.pgn", "Nf3 ", "100000 moves"}}) {
    std::string text;
    for (int i = 0; i <= 100'000; ++i) text += piece;
    box.write(file, text);
    EXPECT_THAT(box.parlor({"pipe"}, "load " + file).out, HasSubstr("at most " + limit));
  }
}

TEST(GameFiles, AFileOfManyGamesGivesTheOneThatIsAskedFor) {
  const Sandbox box;
  std::string text;
  for (int i = 0; i < 200'000; ++i) text += i == 150'000 ? "d3c3\n" : "f5\n";
  box.write("many.txt", text);
  EXPECT_EQ(box.parlor({"pipe"}, "load many.txt game=150001\nhistory\n").out,
            "= game 150001 of 200000\n\n= d3 c3\n\n");
}

TEST(GameFiles, APgnGameGoesOnPastADrawThatNobodyClaimed) {
  const Sandbox box;
  const std::string twice_around = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 ";
  for (const auto& [end, status] : {std::pair{"e4 *", "turn black"},
                                    {"*", "turn white"},
                                    {"1/2-1/2", "over draw (threefold repetition)"},
                                    {"0-1", "over winner black (by the result in the file)"}}) {
    box.write("game.pgn", twice_around + end);
    EXPECT_EQ(
        box.parlor({"pipe"}, "load game.pgn\nsave game.json replace=true\nload game.json\nstatus\n")
            .out,
        cat("=\n\n=\n\n=\n\n= ", status, "\n\n"));
    EXPECT_EQ(box.parlor({"replay", "game.pgn"}).status, 0);
  }
}

TEST(GameFiles, APgnGameIsReadByTheVariantThatItNames) {
  const Sandbox box;
  box.parlor({"pipe", "capablanca"}, "play j2j4\nsave own.pgn\n");
  box.write("spelt.pgn", "[Variant \"Los Alamos\"] 1. a3 *");
  box.write("usual.pgn", "[Variant \"Standard\"] 1. e4 *");
  box.write("unknown.pgn", "[Variant \"Bughouse\"] 1. e4 *");
  const auto loaded = [&](const std::string& file) {
    return box.parlor({"pipe", "chess"}, "load " + file + "\nposition\n").out;
  };
  EXPECT_THAT(loaded("own.pgn"), HasSubstr("/9P/10/PPPPPPPPP1/"));
  EXPECT_THAT(loaded("spelt.pgn"), HasSubstr("/P5/1PPPPP/"));
  EXPECT_THAT(loaded("usual.pgn"), HasSubstr("/4P3/8/PPPP1PPP/"));
  EXPECT_THAT(loaded("unknown.pgn"),
              StartsWith("? unknown-variant: unknown.pgn: the game is of the variant 'Bughouse'"));
  EXPECT_EQ(box.parlor({"replay", "unknown.pgn"}).status, 2);
  EXPECT_EQ(box.parlor({"replay", "unknown.pgn", "--variant", "chess"}).status, 0);
}

TEST(GameFiles, AFinishedGameFromElsewhereEarnsNothing) {
  const Sandbox box;
  box.write("game.pgn", "[White \"Left\"] [Black \"Right\"] 1. e4 1-0");
  EXPECT_THAT(box.parlor({"play", "--resume", "game.pgn"}).out, HasSubstr("White (Left) wins"));
  EXPECT_EQ(box.parlor({"profile", "--json"}).out, "[]\n");
}

TEST(GameFiles, CarryTheirRulesToAFreshProcess) {
  const Sandbox box;
  box.parlor({"pipe"},
             "new chess double_step=false\nplay e3 e6\nsave a.pgn\nnew chess\nsave b.pgn\n");
  EXPECT_THAT(box.read("b.pgn"), Not(HasSubstr("ParlorRules")));
  EXPECT_THAT(box.parlor({"pipe"}, "load a.pgn\nhistory\nplay a2a4\nsave c.pgn\n").out,
              HasSubstr("= e2e3 e7e6\n\n? illegal-move"));
  EXPECT_EQ(box.read("c.pgn"), box.read("a.pgn"));
}

TEST(GameFiles, OpenWhenTheirVariantFileIsGone) {
  const Sandbox box;
  box.write("tiny.yaml",
            "game: chess\nrules:\n  board: |\n    k..z\n    .*..\n    ....\n    Z..K\n"
            "  pieces: {z: {name: \"odd \\\"Zéd\\\"\", betza: W}}\n");
  box.parlor({"pipe", "tiny.yaml"}, "play a1a2\nsave a.pgn\n");
  box.write("tiny.yaml", "");
  EXPECT_THAT(box.parlor({"pipe"}, "load a.pgn\nplay d4c4\n").out,
              HasSubstr("moves the odd \"Zéd\" from d4 to c4"));
}

TEST(GameFiles, NameAFaultInTheirRules) {
  const Sandbox box;
  box.write("a.pgn", "[ParlorRules \"{double_stop: false}\"]\n1. e4 *\n");
  EXPECT_THAT(box.parlor({"pipe"}, "load a.pgn\n").out,
              testing::AllOf(HasSubstr("the tag ParlorRules"), HasSubstr("double_stop")));
}

TEST(GameFiles, ANamedVariantOverrulesTheSuffix) {
  const Sandbox box;
  box.write("a.pgn", "[Event \"Open\"]\n1. F5 D6\n");
  EXPECT_NE(box.parlor({"replay", "a.pgn"}).status, 0);
  EXPECT_THAT(box.parlor({"replay", "a.pgn", "--variant", "reversi"}).out, HasSubstr("d6"));
}

TEST(GameFiles, AnyOfTheirGamesCanBePlayedOnAndEarnsNothing) {
  const Sandbox box;
  box.write("two.pgn", "1. e4 *\n\n[White \"Ada\"]\n[Black \"Ben\"]\n1. f3 e5 2. g4 *\n");
  const std::string out = box.parlor({"play", "--resume", "two.pgn", "--game", "2"}, "Qh4\n").out;
  EXPECT_THAT(out, HasSubstr("Ben earns nothing"));
  EXPECT_THAT(out, Not(HasSubstr("XP")));
}

TEST(GameFiles, TheTerminalTakesAPathAsPeopleTypeIt) {
  Sandbox box;
  box.environment["HOME"] = (box.path() / "me").string();
  box.write("me/keep", "");
  box.parlor({"play", "chess", "--player", "human", "--player", "human"},
             "e4\nsave '~/my game.pgn'\n");
  EXPECT_THAT(box.read("me/my game.pgn"), HasSubstr("1. e4 *"));
}

TEST(GameFiles, TheVariantThatIsOpenDoesNotChangeTheirRules) {
  const Sandbox box;
  box.write("usual.pgn", "1. e4 *");
  box.write("bughouse.pgn", "[Variant \"Bughouse\"] 1. e4 *");
  box.write("usual.txt", "f5");
  box.write("club.yaml", "extends: chess");
  EXPECT_THAT(box.parlor({"pipe", "capablanca"}, "load usual.pgn\nposition\n").out,
              HasSubstr("= rnbqkbnr/"));
  EXPECT_THAT(box.parlor({"pipe"}, "load usual.pgn variant=capablanca\nposition\n").out,
              HasSubstr("/10/"));
  EXPECT_THAT(box.parlor({"pipe", "reversi-obstacles"}, "load usual.txt\nposition\n").out,
              Not(HasSubstr("#")));
  EXPECT_THAT(box.parlor({"pipe", "club.yaml"}, "load bughouse.pgn\n").out,
              StartsWith("? unknown-variant"));
}

TEST(GameFiles, OneBadGameIsNamedAndTheOthersAreRead) {
  const Sandbox box;
  box.write("a.pgn", "[Event \"1\"]\n1. e4 *\n[Event \"2\"]\n1. d4 {cut\n[Event \"3\"]\n1. c4 *\n");
  box.write("a.txt", "f5d6\nd3c3 what\nc4e3\n");
  for (const std::string file : {"a.pgn", "a.txt"}) {
    EXPECT_THAT(box.parlor({"pipe"}, cat("load ", file, "\nload ", file, " game=2\nload ", file,
                                         " game=3\nhistory\n"))
                    .out,
                testing::ContainsRegex("^= game 1 of 3\n\n\\? bad-argument: a....: game 2 of 3: "
                                       "line [24]: .*= game 3 of 3\n\n= c[24]"));
  }
}

TEST(GameFiles, APassIsReadOnlyWhereItIsLegal) {
  const Sandbox box;
  box.write("wrong.txt", "f5d6c3PAd3");
  box.write("right.txt", "d3c3b3b2f5a3a1c1PAe3");
  EXPECT_THAT(box.parlor({"pipe"}, "load wrong.txt\nload right.txt\nundo 2\nplay PA\n").out,
              testing::ContainsRegex("^\\? illegal-move[^?]*passes"));
}

TEST(GameFiles, PgnHasTodaysDateAndNamesThatOthersKnowAndMayKnow) {
  const Sandbox box;
  box.parlor({"play", "los-alamos", "--player", "human", "--player",
              "uci:/usr/games/fairy-stockfish,depth=1"},
             "save a.pgn\n");
  EXPECT_THAT(box.read("a.pgn"), testing::AllOf(testing::ContainsRegex("Date \"2[0-9]{3}\\."),
                                                HasSubstr("[Variant \"losalamos\"]"),
                                                HasSubstr("[Black \"fairy-stockfish\"]")));
  EXPECT_THAT(box.parlor({"pipe"}, "load a.pgn\ndescribe\n").out, HasSubstr("los-alamos: "));
}

}  // namespace
}  // namespace parlor::test
