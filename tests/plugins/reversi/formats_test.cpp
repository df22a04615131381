// Reversi's transcripts, its classic dialogue on bad input, and its editor.
#include <gmock/gmock.h>

#include "support/game_checks.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Each game's moves, with spaces between them.
std::vector<std::string> games_in(const std::string& text) {
  std::vector<std::string> games;
  for (std::size_t count = 1; games.size() < count;) {
    ReadGame game;
    std::tie(game, count) = library().module("reversi").read_file(text, games.size() + 1);
    std::vector<std::string> moves;
    moves.reserve(game.moves.size());
    for (const auto& move : game.moves) moves.push_back(move.text);
    games.push_back(game.fault.empty() ? join(moves, " ") : game.fault);
  }
  return games;
}

TEST(Transcripts, AreReadInEverySpelling) {
  for (const char* text : {"f5d6c3", "F5D6C3\r\n", "  f5 D6,\tc3\n\n", "f5-d6-c3 33-31",
                           "f5d6c3PAPA", "f5!\u00A0d6 -- c3", "1. f5 d6 2. c3", "1. f5 d6\n2. c3\n",
                           "1) F5\n2) D6\n3) C3", "# a comment\nf5d6c3", "f5d6\nc3", "f5\nd6\nc3\n",
                           "[Event \"Open\"]\n[Result \"33-31\"]\n1. F5 D6\n2. C3 *\n"}) {
    EXPECT_THAT(games_in(text), ElementsAre("f5 d6 c3")) << text;
  }
}

TEST(Transcripts, HoldSeveralGames) {
  EXPECT_THAT(games_in("f5d6\nd3\n1. c4 e3\n2. f6\n1. e6\n"),
              ElementsAre("f5 d6", "d3", "c4 e3 f6", "e6"));
  EXPECT_THAT(games_in("f5\nd6\nc3\nd3\nf5\nf6\n"), ElementsAre("f5 d6 c3 d3", "f5 f6"));
}

TEST(Transcripts, AreRefusedWithTheLine) {
  EXPECT_THAT(games_in("f5d6\nf5 oops"),
              ElementsAre("f5 d6", HasSubstr("line 2: expected a move")));
  EXPECT_THAT(games_in("f99999999999"), ElementsAre(HasSubstr("line 1")));
  EXPECT_THAT([] { games_in("\n# nothing\n"); },
              ThrowsMessage<std::exception>(HasSubstr("holds no game")));
}

TEST(Transcripts, BringAGameBack) {
  const std::vector<std::array<std::string, 3>> cases{
      {"reversi", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3", "d3c3b3b2f5a3a1c1e3\n"},
      {"reversi size=4 obstacles=[a1]", "b1 c1", "#----OX--XO----- X b1c1\n"},
  };
  for (const auto& [variant, moves, text] : cases) {
    const Sandbox sandbox;
    const std::string file = cat('"', (sandbox.path() / "game.txt").string(), '"');
    Pipe writer;
    writer.ok(cat("new ", variant));
    writer.ok(cat("play ", moves));
    writer.ok(cat("save ", file));
    EXPECT_EQ(sandbox.read("game.txt"), text);

    Pipe reader;
    reader.ok(cat("load ", file));
    EXPECT_EQ(reader.ok("history"), moves);
    EXPECT_EQ(reader.ok("position"), writer.ok("position"));
  }
}

// Everything that the dialogue writes for these lines.
std::string converse(std::vector<std::string> lines) {
  std::string out;
  std::size_t next = 0;
  library().module("reversi").converse(
      [&] { return next < lines.size() ? std::optional(lines[next++]) : std::nullopt; },
      [&](std::string_view text) { out += text; });
  return out;
}

TEST(ClassicDialogue, RefusesABadDimensionOrColour) {
  for (const char* size : {"3", "27", "-8", "eight", "99999999999"}) {
    EXPECT_THAT([=] { converse({size}); }, ThrowsMessage<std::exception>(HasSubstr("4 to 26")));
  }
  EXPECT_THAT([] { converse({"4", "X"}); }, ThrowsMessage<std::exception>(HasSubstr("B or W")));
}

TEST(ClassicDialogue, GivesTheGameToTheComputerOnAnIllegalMove) {
  for (const char* move : {"aa", "bb", "ae", "a2", "baa"}) {
    EXPECT_THAT(converse({"4", "W", move}),
                testing::EndsWith("(RowCol): Invalid move.\nW player wins.\n"));
  }
}

TEST(ClassicDialogue, IgnoresCaseAndSpacing) {
  EXPECT_EQ(converse({"", " 4 w\r", "", "BA", "zz"}), converse({"4", "W", "ba", "zz"}));
}

TEST(ReversiEditor, PaintsAndErasesObstacles) {
  Editor editor("reversi", Value::map().set("size", 6));
  editor.use("obstacle", "a1");
  editor.use("obstacle", "b2");
  editor.use("obstacle", "a1");
  EXPECT_EQ(editor.options["obstacles"], Value::list({"a1", "b2"}));
  EXPECT_THAT(editor.sites_of("obstacle"), ElementsAre("a1", "b2"));
  editor.use("erase", "a1");
  editor.use("erase", "b2");
  EXPECT_FALSE(editor.options["obstacles"].present());
  EXPECT_THAT([&] { editor.use("obstacle", "c3"); },
              ThrowsMessage<std::exception>(HasSubstr("c3 is taken")));
}

TEST(ReversiEditor, KeepsEveryObstacleOnASmallerBoard) {
  Editor editor("reversi",
                Value::map().set("size", 6).set("obstacles", Value::list({"a1", "b2", "f6"})));
  editor.use("smaller");
  EXPECT_EQ(editor.options["size"], Value(5));
  // The starting discs now take b2.
  EXPECT_EQ(editor.options["obstacles"], Value::list({"a1", "e5", "a2"}));
  editor.use("smaller");
  EXPECT_THAT([&] { editor.use("smaller"); },
              ThrowsMessage<std::exception>(HasSubstr("as small as it can be")));
}

TEST(ReversiEditor, MendsOptionsThatMakeNoGame) {
  Editor editor("reversi", Value::map().set("size", 4).set("obstacles", Value::list({"b2", "z9"})));
  EXPECT_THAT(editor.sites_of("obstacle"), ElementsAre("b2"));
  editor.use("erase", "b2");
  EXPECT_EQ(editor.options["obstacles"], Value::list({"z9"}));
}

}  // namespace
}  // namespace parlor::test
