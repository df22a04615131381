// The program at its edges: streams, records and the command line. tests/golden/protocol has the
// requests themselves.
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "os/console.hpp"
#include "os/line_reader.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view replies = "=\n\n= a2 b1 c4 d3\n\n";

TEST(Pipe, StreamsAsPeopleSaveThemGetTheSameReplies) {
  for (const std::string& input :
       {std::string("new reversi size=4\nmoves"),
        std::string("\xEF\xBB\xBF# note\r\n\r\n  NEW\tReversi  SIZE=4 \r\nMoves\r\n")}) {
    const Outcome outcome = Sandbox().parlor({"pipe"}, input);
    EXPECT_EQ(outcome.out, replies);
    EXPECT_EQ(outcome.status, 0);
  }
}

TEST(Pipe, EachReplyComesBeforeTheNextRequest) {
  const Sandbox box;
  host::Child child(box.launch({program(), "pipe", "reversi"}));
  host::LineReader lines(child.output.get(), 1000);
  host::write_all(child.input.get(), "status\n");
  EXPECT_EQ(lines.next().value().text, "= turn black");
}

TEST(Pipe, ABinaryFileGetsOnlyCleanErrors) {
  const Outcome outcome =
      Sandbox().parlor({"pipe"}, host::read_bytes(program(), 1 << 30).substr(0, 300'000));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(host::printable_lines(outcome.out), outcome.out);
  for (const std::string_view line : host::lines_of(outcome.out))
    ASSERT_TRUE(line.empty() || line.starts_with("? ")) << line;
}

TEST(Pipe, ALineBeyondTheLimitCostsOneReply) {
  const Outcome outcome =
      Sandbox().parlor({"pipe", "reversi"}, std::string(5 << 20, 'x') + "\nstatus\n");
  EXPECT_EQ(outcome.out,
            "? too-large: the request is longer than the limit of 1 MiB\n\n= turn black\n\n");
}

TEST(Pipe, AClosedStdoutEndsItQuietly) {
  const Outcome outcome = Sandbox().run(
      {"bash", "-c", R"(yes board | "$0" pipe reversi | head -1; echo "${PIPESTATUS[1]}")",
       program()});
  EXPECT_EQ(outcome.out, "=\n0\n");
  EXPECT_EQ(outcome.err, "");
}

TEST(Pipe, StrictStopsAtTheFirstFailureAndLogsStayOffStdout) {
  const Outcome outcome = Sandbox().parlor({"pipe", "reversi", "--strict", "--log-level", "debug"},
                                           "play a1\nstatus\n");
  EXPECT_EQ(outcome.out, "? illegal-move: a1 flips no disc\n\n");
  EXPECT_THAT(outcome.err, HasSubstr("reversi.so"));
  EXPECT_EQ(outcome.status, 1);
}

TEST(Records, OpenAfterTheVariantFileHasGone) {
  const Sandbox box;
  box.write("mine.yaml", "game: reversi\nrules: {size: 4}");
  box.parlor({"pipe", "mine.yaml"}, "play a2\nresign\nsave é 1.json\n");
  fs::remove(box.path() / "mine.yaml");
  EXPECT_EQ(box.parlor({"pipe"}, "load \"é 1.json\"\nstatus\nhistory\n").out,
            "=\n\n= over winner black (white resigned)\n\n= a2\n\n");
}

TEST(Records, ADamagedOneIsRefusedWithItsCauseAndTheGameStands) {
  const Sandbox box;
  box.parlor({"pipe", "reversi"}, "play d3 c3\nsave good.json\n");
  const std::string good = box.read("good.json");
  const auto with = [&](std::string_view from, std::string_view to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {good.substr(0, 100), "not JSON"},
      {with("\"format\": 1", "\"format\": 2"), "reads format 1"},
      {with("turn black", "turn white"),
       "stored with `turn white`, but today's rules give `turn black`"},
      {with("\"seed\": \"0\"", "\"id\": null, \"seed\": \"0\""), "(/id)"},
      {with("\"c3\"", "\"c\xE9\""), "iconv"},
      {with("\"c3\"", "\"a1\""), "move 2: a1 flips no disc"},
      {with("\"c3\"", "7"), "(/moves/1)"},
      {with("\"game\": \"reversi\"", "\"game\": \"../reversi\""), "there is no game"},
      {std::string(100'000, '['), "nested deeper"},
      {std::string(17 << 20, ' '), "limit of 16 MiB"}};
  for (const auto& [text, cause] : cases) {
    box.write("bad.json", text);
    const std::string out = box.parlor({"pipe", "ataxx"}, "load bad.json\nstatus\n").out;
    EXPECT_THAT(out, testing::AllOf(StartsWith("? "), HasSubstr(cause),
                                    testing::EndsWith("= turn blue\n\n")));
  }
}

TEST(Folders, ANewDataFolderIsForItsOwnerAlone) {
  const Sandbox box;
  box.parlor({"play", "reversi"}, "d3\n");
  EXPECT_EQ(fs::status(box.path() / "home/.local/share/parlor").permissions(),
            fs::perms::owner_all);
}

TEST(CommandLine, EachCommandsHelpExplainsAllItsFlags) {
  const Sandbox box;
  const std::string completion = box.parlor({"help", "--bash"}).out;
  int flags = 0;
  for (const std::string_view line : split(completion, '\n')) {
    if (line.find(" flags='--") == std::string_view::npos) continue;
    const std::string command(trim(line.substr(0, line.find(')'))));
    const std::string help = box.parlor({command, "--help"}).out;
    for (const std::string_view flag : words(split(line, '\'').at(1))) {
      EXPECT_THAT(help, testing::ContainsRegex(cat("\n  ", flag, " .*[a-z]"))) << command;
      ++flags;
    }
  }
  EXPECT_GT(flags, 100);
}

TEST(CommandLine, AWrongCallNamesItsCauseWithStatusTwo) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"lisst"}, "did you mean 'list'"},
      {{"list", "--jso"}, "did you mean '--json'"},
      {{"describe", "reversi", "extra"}, "one argument too many"},
      {{"perft", "reversi"}, "usage: parlor perft VARIANT DEPTH"},
      {{"perft", "reversi", "2", "--threads=-1"}, "from 1 to 1024"},
      {{"perft", "reversi", "2", "--set", "size"}, "KEY=VALUE"},
      {{"perft", "reversi", "2", "--position", "XO"}, "position"},
      {{"describe", "revers"}, "did you mean 'reversi'"},
      {{"list", "--log-level", "loud"}, "no log level"},
      {{"list", "--plugin-dir", "nowhere"}, "no folder"},
      {{"pipe", "chess", "--config-dir", "nowhere"}, "no folder"}};
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = Sandbox().parlor(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST(CommandLine, PerftIsTheSameOnAnyThreadsAndAtEveryProcessorLevel) {
  const std::vector<std::array<std::string, 3>> cases{{"reversi", "8", "390216"},
                                                      {"ataxx-tournament", "5", "4752668"},
                                                      {"chess", "5", "4865609"},
                                                      {"capablanca", "4", "805128"},
                                                      {"ludo-duel", "7", "150646"}};
  for (const char* level : {"x86-64", "x86-64-v3", "x86-64-v4"}) {
    Sandbox box;
    box.environment["PARLOR_CPU_LEVEL"] = level;
    if (box.parlor({"perft", "reversi", "1"}).err.find("this processor runs") != std::string::npos)
      continue;
    for (const auto& [variant, depth, count] : cases) {
      for (const char* threads : {"1", "3"})
        EXPECT_EQ(box.parlor({"perft", variant, depth, "--threads", threads}).out, count + '\n')
            << level;
    }
    // Whole games reach what a shallow perft does not, and the bots use the evaluations too.
    for (const char* variant : {"reversi", "reversi-26", "othello-bomb-10", "ludo", "camel-chess",
                                "ataxx-obstacles", "power-chess", "chess"}) {
      const std::vector<std::string> match{"match",  variant,   "--player", "easy",  "--player",
                                           "random", "--games", "4",        "--json"};
      EXPECT_EQ(box.parlor(match).out, Sandbox().parlor(match).out) << variant << " at " << level;
    }
  }
}

TEST(Pipe, AnotherEncodingIsNamedAndNotGuessedAt) {
  EXPECT_THAT(Sandbox().parlor({"pipe"}, "new \xCA\xE0\xF0\n").out,
              StartsWith("? bad-argument: this is not UTF-8"));
}

TEST(CommandLine, AReaderThatLeavesChangesNoVerdictAndCostsNoFile) {
  const Sandbox box;
  box.write("a.golden", "> new reversi\n=\n> status\n= wrong\n");
  box.write("bad.yaml", "game: nothing");
  for (const auto& [command, status] : {std::pair{"test --junit r.xml", 1},
                                        {"check bad.yaml", 1},
                                        {"pipe --strict <<<help", 1},
                                        {"balance reversi-4 --games 4 --html b.html", 0}}) {
    // The reader has gone before the command starts.
    EXPECT_EQ(box.shell(cat("exec 3> >(true); wait $!; parlor ", command, " >&3")).status, status)
        << command;
  }
  EXPECT_THAT(box.read("r.xml"), HasSubstr("failures=\"1\""));
  EXPECT_THAT(box.read("b.html"), HasSubstr("<svg"));
}

}  // namespace
}  // namespace parlor::test
