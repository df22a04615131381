// Other programs as players: real engines, Parlor itself in each protocol, and scripts that
// misbehave.
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "parlor/text.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;

Outcome match(const Sandbox& box, const std::string& variant, const std::string& engine,
              const char* games = "2") {
  return box.parlor({"match", variant, "--player", engine, "--player", "random", "--games", games,
                     "--threads", "1", "--json"});
}

std::string first_wins(const Outcome& outcome) {
  const std::size_t at = outcome.out.find("\"wins\": ");
  return at == std::string::npos ? outcome.err : outcome.out.substr(at + 8, 1) + outcome.err;
}

TEST(OutsideEngine, DebiansEnginesBeatRandom) {
  const Sandbox box;
  EXPECT_EQ(first_wins(match(box, "chess", "uci:/usr/games/stockfish,depth=4")), "2");
  EXPECT_EQ(first_wins(match(box, "los-alamos", "uci:/usr/games/fairy-stockfish,depth=5")), "2");
  EXPECT_EQ(first_wins(match(box, "reversi", "gtp:/usr/games/gtp-rhino", "4")), "4");
}

TEST(OutsideEngine, ParlorPlaysWholeGamesInEachProtocol) {
  for (const auto& [protocol, variant] : {std::pair{"uci", "chess"},
                                          {"uai", "ataxx-tournament"},
                                          {"ugi", "reversi"},
                                          {"gtp", "reversi"}}) {
    const std::string engine =
        cat(protocol, ":\"", program().string(), "\" engine ", variant, " --player medium");
    EXPECT_EQ(first_wins(match(Sandbox(), variant, engine)), "2") << protocol;
  }
}

bool is_running(pid_t id) {
  try {
    return host::read_bytes(cat("/proc/", id, "/stat"), 10'000).find(") Z") == std::string::npos;
  } catch (const host::Error&) {
    return false;
  }
}

TEST(OutsideEngine, OneThatMisbehavesForfeitsWithTheCauseAndLeavesNoProcess) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"sleep 1000", "did not answer within"},
      {"kill $!; exit 3", "exited with status 3"},
      {"yes info string x", "flooded its pipe"},
      {"yes x >&2", "flooded its pipe"},
      {"echo bestmove e2e9", "made the illegal move 'e2e9'"}};
  for (const auto& [on_go, cause] : cases) {
    const Sandbox box;
    box.write("engine.sh",
              cat("sleep 1000 & echo $$ $! >>pids\nwhile read -r word _; do case $word in\n",
                  "uci) echo uciok;; isready) echo readyok;; go) ", on_go, ";; esac; done\n"));
    const Outcome outcome = match(
        box, "chess", cat("uci:sh engine.sh,timeout=", on_go.starts_with("sleep") ? 300 : 100'000));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out,
                testing::AllOf(HasSubstr("\"forfeits\": 2"), HasSubstr("\"elo\": null")));
    EXPECT_THAT(outcome.err, HasSubstr("game 2: black forfeits: the engine " + cause));
    const std::string pids = box.read("pids");
    for (const std::string_view pid : words(pids)) {
      // The kernel takes a moment to carry out a kill.
      for (int tries = 0; tries < 500 && is_running(*parse_integer(pid)); ++tries)
        std::this_thread::sleep_for(host::Milliseconds(10));
      EXPECT_FALSE(is_running(*parse_integer(pid))) << on_go;
    }
  }
}

TEST(OutsideEngine, KillingTheMatchLeavesNoChildOfAnEngine) {
  const Sandbox box;
  box.write("engine.sh",
            "while read -r word _; do case $word in uci) echo uciok;; isready) echo readyok;; go) "
            "sleep 1000 & echo $! >pid; kill -9 $PPID;; esac; done");
  match(box, "chess", "uci:sh engine.sh");
  const pid_t child = *parse_integer(trim(box.read("pid")));
  for (int tries = 0; tries < 500 && is_running(child); ++tries)
    std::this_thread::sleep_for(host::Milliseconds(10));
  EXPECT_FALSE(is_running(child));
}

TEST(OutsideEngine, ForfeitsGiveNoVerdictOnBalance) {
  const Sandbox box;
  box.write("engine.sh",
            "while read -r word _; do case $word in uci) echo uciok;; isready) echo readyok;; go) "
            "exit;; esac; done");
  const Outcome outcome = box.parlor({"balance", "chess", "--player", "uci:sh engine.sh"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("there is no verdict"));
}

TEST(OutsideEngine, GetsItsOptionsInItsOwnSpelling) {
  const Sandbox box;
  const auto dialogue = [&](const char* variant, const std::string& options) {
    return box
        .parlor({"play", variant, "--player", "human", "--player",
                 "uci:/usr/games/fairy-stockfish," + options, "--log-level", "debug"})
        .err;
  };
  EXPECT_THAT(
      dialogue("chess", "option.uci_elo=1350,option.syzygypath="),
      testing::AllOf(HasSubstr("name UCI_LimitStrength value true"),
                     HasSubstr("name UCI_Elo value 1350"), HasSubstr("name SyzygyPath value\n")));
  EXPECT_THAT(dialogue("capablanca", "option.UCI_Variant=Capablanca"),
              HasSubstr("name UCI_Variant value capablanca"));
  box.write("v.ini", "[plain:chess]\n");
  EXPECT_THAT(dialogue("chess", "option.UCI_Variant=plain,option.VariantPath=v.ini"),
              HasSubstr("name UCI_Variant value plain"));
}

TEST(OutsideEngine, MustAgreeOnTheRulesBeforeAMatch) {
  const Sandbox box;
  box.write("mini.yaml", "game: chess\nrules: {board: rnbqk/ppppp/5/PPPPP/RNBQK}");
  box.write("slow.yaml", "game: chess\nrules: {double_step: false}");
  for (const auto& [variant, engine] :
       {std::pair{"mini.yaml", "uci:/usr/games/fairy-stockfish"},
        {"slow.yaml", "uci:/usr/games/stockfish"},
        {"chess", "uci:/usr/games/fairy-stockfish,option.UCI_Variant=crazyhouse"},
        {"reversi-obstacles", "gtp:/usr/games/gtp-rhino"}}) {
    const Outcome outcome = match(box, variant, engine);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("the rules of")) << variant;
  }
}

TEST(OutsideEngine, OneThatCannotPlayGivesTheCauseAndNoResult) {
  const std::vector<std::array<std::string, 3>> cases{
      {"chess", "uci:nowhere", "cannot start 'nowhere': no such file"},
      {"chess", "uci:true", "exited with status 0 when greeted"},
      {"chess", "uci:/usr/games/stockfish,option.Speed=9", "has no option 'Speed'"},
      {"chess", "uci:/usr/games/stockfish,option.UCI_Elo=100", "takes 1350 to 2850 for 'UCI_Elo'"},
      {"chess", "uci:/usr/games/stockfish,option.Ponder=yes", "takes true or false"},
      {"chess", "uci:/usr/games/fairy-stockfish,option.UCI_Variant=none", "losalamos"},
      {"chess", "uci:\"a,b\",ms=1", "cannot start 'a,b'"},
      {"reversi-4", "gtp:/usr/games/gtp-rhino", "board of size 4"}};
  for (const auto& [variant, engine, cause] : cases) {
    const Outcome outcome = match(Sandbox(), variant, engine);
    EXPECT_NE(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace parlor::test
