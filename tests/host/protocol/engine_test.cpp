// `parlor engine`, as other programs drive it.
#include <gmock/gmock.h>

#include "os/console.hpp"
#include "os/line_reader.hpp"
#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;

std::string talk(const std::string& variant, std::string_view input) {
  return Sandbox().parlor({"engine", variant}, input).out;
}

TEST(Engine, UciFindsAMateAndReportsIt) {
  const std::string out =
      talk("chess", "uci\nisready\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 4\n");
  EXPECT_THAT(out,
              ContainsRegex(
                  "^id name Parlor.*\nuciok\nreadyok\n.*score mate 1 .*pv a1a8\nbestmove a1a8\n$"));
}

TEST(Engine, AnswersIsreadyDuringASearchAndMovesOnlyAfterStop) {
  const Sandbox box;
  host::Child child(box.launch({program(), "engine", "chess"}));
  host::LineReader lines(child.output.get(), 10'000);
  const auto until = [&](std::string_view start) {
    std::string seen;
    for (std::string line; !line.starts_with(start); seen += line) line = lines.next().value().text;
    return seen;
  };
  host::write_all(child.input.get(), "uci\nposition startpos\ngo infinite\n");
  until("info depth 2");
  host::write_all(child.input.get(), "isready\n");
  EXPECT_THAT(until("readyok"), testing::Not(HasSubstr("bestmove")));
  host::write_all(child.input.get(), "stop\n");
  EXPECT_THAT(until("bestmove"), ContainsRegex("bestmove [a-h][12][a-h][34]"));
}

TEST(Engine, SearchesOnlyTheMovesThatItIsGiven) {
  const std::string input =
      "uci\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo searchmoves a1a2 a1b1 nodes 2000\n";
  for (const char* who : {"search", "mcts", "random"}) {
    EXPECT_THAT(Sandbox().parlor({"engine", "chess", "--player", who}, input).out,
                ContainsRegex("bestmove a1(a2|b1)\n$"))
        << who;
  }
}

TEST(Engine, EveryLimitShortensTheBudgetOfANamedBot) {
  for (const char* go : {"uci\ngo depth 2\n", "uci\ngo nodes 100\n"}) {
    EXPECT_THAT(Sandbox().parlor({"engine", "chess", "--player", "hard"}, go).out,
                testing::AllOf(HasSubstr("bestmove"), testing::Not(HasSubstr("depth 4"))));
  }
}

TEST(Engine, WaitsForStopEvenWithoutAMove) {
  EXPECT_THAT(
      talk("chess",
           "uci\nposition startpos moves f2f3 e7e5 g2g4 d8h4\ngo infinite\nisready\nstop\n"),
      EndsWith("readyok\nbestmove 0000\n"));
}

TEST(Engine, DoesWithoutAGreeting) {
  EXPECT_THAT(talk("chess", "xboard\nprotover 2\nuci\n"), EndsWith("uciok\n"));
  EXPECT_THAT(talk("ataxx", "isready\nuai\n"), ContainsRegex("^readyok\n.*uaiok\n$"));
  EXPECT_THAT(talk("reversi", "position startpos\ngo depth 1\n"), HasSubstr("bestmove"));
}

TEST(Engine, SearchesOnAfterAPonderhit) {
  EXPECT_THAT(talk("chess", "uci\ngo ponder depth 7\nponderhit\n"),
              ContainsRegex("info depth 7 [^\n]*\nbestmove"));
}

TEST(Engine, PlaysOnPastARepetitionThatTheBoardDidNotClaim) {
  EXPECT_THAT(talk("chess",
                   "uci\nposition startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4\ngo "
                   "wtime -5 btime 200\n"),
              ContainsRegex("bestmove [a-h][78][a-h][56]\n$"));
}

TEST(Engine, MovesFromAPositionThatIsAlreadyDrawn) {
  for (const char* fen : {"4k3/8/8/8/8/8/8/R3K3 w - - 100 80", "4k3/8/8/8/8/8/8/N3K3 w - - 0 1"}) {
    EXPECT_THAT(talk("chess", cat("uci\nposition fen ", fen, "\ngo depth 1\n")),
                ContainsRegex("bestmove [ae]1..\n$"));
  }
}

TEST(Engine, TheLastLineThatItReportsBeginsWithItsMove) {
  std::string input = "uci\nsetoption name Ponder value true\n";
  constexpr int searches = 60;
  for (int i = 1; i <= searches; ++i) input += cat("go nodes ", 200 + (i * 67), '\n');
  const std::string out = talk("chess", input);
  std::vector<std::string_view> line;
  int answers = 0;
  for (const std::string_view said : split(out, '\n')) {
    if (said.starts_with("info")) line = words(said.substr(said.find(" pv ") + 4));
    if (!said.starts_with("bestmove")) continue;
    ++answers;
    EXPECT_EQ(said, cat("bestmove ", line.at(0), line.size() > 1 ? cat(" ponder ", line[1]) : ""));
  }
  EXPECT_EQ(answers, searches);
}

TEST(Engine, ARefusedPositionGivesNoMoveForTheOldOne) {
  EXPECT_THAT(talk("chess", "uci\njoho position startpos moves e2e5\ngo depth 1\n"),
              ContainsRegex("info string illegal-move.*\nbestmove 0000\n$"));
}

TEST(Engine, UaiWritesAPassAsZeros) {
  EXPECT_THAT(
      talk("ataxx-tournament",
           "uai\nposition fen 7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1\ngo btime 1000 wtime 1000\n"),
      EndsWith("bestmove 0000\n"));
}

TEST(Engine, UgiAnswersQueries) {
  EXPECT_THAT(
      talk("reversi",
           "ugi\nposition startpos moves d3\nquery p1turn\nquery result\n"
           "position startpos moves e6 f4 e3 f6 g5 d6 e7 f5 c5\nquery gameover\nquery result\n"),
      EndsWith("ugiok\nresponse false\nresponse none\nresponse true\nresponse p1win\n"));
}

TEST(Engine, GtpKeepsIdsSkipsColumnIAndUsesTheStandardFailures) {
  EXPECT_EQ(talk("reversi",
                 "1 protocol_version # two\nboardsize 3\nboardsize 18\nplay b J8\nplay black "
                 "H9\nplay w A1\nplay\nundo\nundo\nundo\n9 fly\n"),
            "=1 2\n\n? unacceptable size\n\n= \n\n= \n\n? illegal move\n\n? illegal move\n\n? "
            "syntax error\n\n= \n\n? cannot undo\n\n? cannot undo\n\n?9 unknown command\n\n");
}

TEST(Engine, GtpTellsWhatIsMalformedFromWhatIsIllegal) {
  EXPECT_EQ(talk("reversi", "komi 6.5\nkomi none\nplay b I3\nplay b 33\nplay red D3\nplay b Z9\n"),
            "= \n\n? syntax error\n\n? syntax error\n\n? syntax error\n\n? syntax error\n\n"
            "? illegal move\n\n");
}

TEST(Engine, RefusesAGameThatTheProtocolCannotCarry) {
  EXPECT_THAT(Sandbox().parlor({"engine", "ludo"}).err, HasSubstr("two seats"));
  EXPECT_THAT(Sandbox().parlor({"engine", "reversi"}, "uci\n").err, HasSubstr("use gtp or ugi"));
}

TEST(Engine, OffersItsVariantAndTheOthersOfItsGame) {
  const std::string out = talk("capablanca",
                               "uci\nsetoption name UCI_Variant value losalamos\nposition startpos "
                               "moves a2a3\ngo depth 1\n");
  EXPECT_THAT(
      out,
      ContainsRegex(
          "UCI_Variant type combo default capablanca [^\n]*var capablanca [^\n]*var losalamos"));
  EXPECT_THAT(out, ContainsRegex("bestmove [a-f][56][a-f]4"));
}

TEST(Engine, GtpTakesAShortPassOnlyWhereOneIsLegal) {
  EXPECT_EQ(talk("reversi", "play b PA\n"), "? illegal move\n\n");
  EXPECT_THAT(talk("reversi",
                   "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b "
                   "a1\nplay w c1\nplay b PA\n"),
              testing::Not(HasSubstr("?")));
}

}  // namespace
}  // namespace parlor::test
