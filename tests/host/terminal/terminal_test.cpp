// Plays as a person would, through a pseudo-terminal and through a pipe.
#include "terminal/terminal.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <list>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "keyboard.hpp"

namespace parlor::host {
namespace {

using test::Keyboard;
using testing::HasSubstr;
using testing::Not;

struct TerminalTest : testing::Test {
  test::Sandbox sandbox;
  fs::path data = sandbox.path() / "data";
  fs::path fixtures = test::build_folder() / "tests/fixtures";

  TerminalTest() { sandbox.environment["PARLOR_DATA_DIR"] = data; }

  Record latest_save() const {
    return load_record(Saves(data).unfinished().at(0).file,
                       Library(Folders::find({.plugins = {fixtures}})))
        .record;
  }
};

// The first seat is Ada's, who types the first legal move of the save until the game is over.
TEST_F(TerminalTest, PlaysEachGameToTheEnd) {
  int played = 0;
  for (const auto& [variant, option] :
       std::vector<std::pair<std::string, std::string>>{{"reversi", "size=6"},
                                                        {"othello-bomb", "size=6"},
                                                        {"ataxx", "size=5"},
                                                        {"ludo", "tokens=1"},
                                                        {"chess", "double_step=true"}}) {
    SCOPED_TRACE(variant);
    Keyboard keys(sandbox, {"play", variant, "--set", option, "--seed", "1", "--pause", "0",
                            "--player", "human:Ada", "--player", "easy"});
    for (std::size_t met = 0;
         (met = keys.await_any({"Play again?", "Create it?", "Symbol for", "to roll> ", "[Jblack> ",
                                "[Jblue> ", "[Jred> ", "[Jwhite> "})) > 0;) {
      keys.type(met > 3 ? latest_save().session.named_moves().front().first + '\r' : "\r");
    }
    keys.type("n\r");
    EXPECT_EQ(keys.finish(), 0);
    EXPECT_EQ(Store(data).profile("Ada")->played, ++played);
  }
}

TEST_F(TerminalTest, EveryVariantButTheLargestFits80By24) {
  for (const fs::path& file : fs::recursive_directory_iterator(test::source_folder() / "configs")) {
    if (file.extension() != ".yaml" || file.stem() == "reversi-26") continue;
    Keyboard keys(sandbox, {"play", file.stem(), "--player", "human"});
    keys.await("\x1b[H");
    const std::string screen = keys.await("\x1b[J");
    EXPECT_LT(lines_of(screen).size(), 25) << file;
    for (const auto line : lines_of(screen))
      EXPECT_LE(display_width(line.substr(0, line.find('\x1b'))), 80) << file;
  }
}

TEST_F(TerminalTest, LeadsFromTheBareCommandIntoAGame) {
  Keyboard keys(sandbox, {});
  for (const auto& [question, answer] :
       std::vector<std::pair<std::string, std::string>>{{"Number or name", "reversi"},
                                                        {"[8] ", "99"},
                                                        {"[8] ", "4"},
                                                        {"Who plays black?", "Zoë O'Neil"},
                                                        {"Create it?", ""},
                                                        {"Who plays white?", ""},
                                                        {"Symbol for", "#"},
                                                        {"Symbol for", "y"},
                                                        {"Clock", "soon"},
                                                        {"Clock", ""}}) {
    keys.await(question);
    keys.type(answer + '\r');
  }
  EXPECT_THAT(keys.await("black> "),
              testing::AllOf(HasSubstr("Zoë O'Neil"), HasSubstr("▐Y▌"), HasSubstr("a2 b1 c4 d3")));
}

TEST_F(TerminalTest, TheClockTicksWhileAMoveIsHalfTyped) {
  Keyboard keys(sandbox,
                {"play", "chess", "--clock", "60", "--player", "human", "--player", "human"});
  keys.await("white> ");
  keys.type("e2");
  keys.await("e2");
  EXPECT_THAT(keys.await("white> \0338"), Not(HasSubstr("\x1b[J")));
  keys.type("e4\r");
  keys.await("black> ");
  EXPECT_LT(latest_save().clock->left(0), std::chrono::minutes(60));
}

TEST_F(TerminalTest, ASignalGivesTheRunningClockNoTimeBack) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    fs::remove_all(data);
    Keyboard keys(sandbox,
                  {"play", "chess", "--clock", "30", "--player", "human", "--player", "human"});
    keys.await_any({"29:58", "29:57", "29:56", "29:55"});
    keys.send(signal);
    EXPECT_EQ(keys.finish(), 128 + signal);
    EXPECT_LE(clock_face(latest_save().clock->left(0)), "29:58") << signal;
  }
}

TEST_F(TerminalTest, AsksBeforeAReviewCostsTheRewardsAndCtrlCEndsOnlyItsThinking) {
  sandbox.shell("echo e4 | parlor play chess --player human:Ada --player human");
  const std::string id = latest_save().id;
  for (const bool agrees : {false, true}) {
    Keyboard keys(sandbox, {"review", id, "--player", "search:depth=60"});
    keys.await("it earns nothing. Go on?");
    keys.type(agrees ? "y\r" : "\r");
    if (agrees) {
      keys.await("Reviewing");
      keys.type("\3");
      keys.await("review> ");
      keys.type("q\r");
    }
    EXPECT_EQ(keys.finish(), 0);
    EXPECT_EQ(latest_save().players[0].assisted, agrees);
  }
  Keyboard(sandbox, {"play", "--resume", id}).await("black> ");
}

TEST_F(TerminalTest, OffersAReviewWithSecondTries) {
  Keyboard keys(sandbox, {"play", "tic-tac-toe", "--player", "human", "--player", "human"});
  keys.await("x> ");
  keys.type("a1\rb1\rb2\rc3\ra3\ra2\rc1\r");
  for (const auto& [shown, typed] :
       std::vector<std::pair<std::string, std::string>>{{"r to review this game] ", "r"},
                                                        {"review> ", "r"},
                                                        {"Find a better move for o", "b1"},
                                                        {"is the move that was played", "b2"},
                                                        {"b2 is the best move", ""},
                                                        {"You found a better move at 1 of 1", ""},
                                                        {"b1 was a blunder", "t"},
                                                        {"o> ", "b2"},
                                                        {"Turn 4", "quit"},
                                                        {"move 1> ", "3"},
                                                        {"3. a3 leaves", "1"},
                                                        {"1. b1 was a blunder", "q"},
                                                        {"Play again?", ""}}) {
    keys.await(shown);
    keys.type(typed + '\r');
  }
  EXPECT_EQ(keys.finish(), 0);
  EXPECT_TRUE(latest_save().is_practice);
}

TEST_F(TerminalTest, CompletesRefusesAndWarnsBeforeAnUndo) {
  Store(data).enrol("Ada");
  Keyboard keys(sandbox, {"play", "chess", "--player", "human:Ada", "--player", "random"});
  keys.await("white> ");
  keys.type("e2e5\r");
  keys.await("Refused: ");
  keys.type("g1f\t\r");
  keys.await("Turn 3");
  keys.type("undo\r");
  keys.await("earns Ada nothing. Go on?");
  keys.type("\r");
  keys.await("Turn 1");
}

TEST_F(TerminalTest, ResumesWithTheSameDiceHoweverItEnded) {
  const auto roll = [](Keyboard& keys) {
    keys.await("to roll> ");
    keys.type("\r");
  };
  const std::vector<std::string> call{"play",  "ludo-duel", "--player", "human",   "--player",
                                      "human", "--seed",    "3",        "--pause", "0"};
  for (const int signal : {SIGKILL, SIGINT, SIGHUP}) {
    fs::remove_all(data);
    Keyboard first(sandbox, call);
    roll(first);
    first.await("> ");
    const Record before = latest_save();
    ASSERT_TRUE(before.session.actor().is_chance());
    if (signal == SIGKILL) first.send(SIGKILL);
    if (signal == SIGINT) first.type("\3");
    if (signal == SIGHUP) first.hang_up();
    first.finish();
    EXPECT_TRUE(signal == SIGHUP || first.becomes_sane());

    Keyboard second(sandbox, {"play", "--resume"});
    roll(second);
    second.await("> ");
    const Record after = latest_save();
    EXPECT_EQ(after.id, before.id);
    EXPECT_EQ(after.session.steps().at(before.session.steps().size()).move, before.session.draw());
  }
}

TEST_F(TerminalTest, CountsTwentyGamesThatEndAtOnce) {
  Store(data).enrol("Ada");
  std::list<Keyboard> all;
  for (int i = 0; i < 20; ++i) {
    all.emplace_back(sandbox, std::vector<std::string>{"play", "chess", "--player", "human",
                                                       "--player", "human:Ada"});
  }
  for (Keyboard& keys : all) keys.await("white> ");
  for (Keyboard& keys : all) keys.type("resign\ry\r");
  for (Keyboard& keys : all) EXPECT_THAT(keys.await("Play again?"), HasSubstr("Ada earns 2 XP"));
  const Profile ada = Store(data).profile("Ada").value();
  EXPECT_EQ(std::tuple(ada.played, ada.won, ada.xp), std::tuple(20, 20, 40));
  EXPECT_THAT(sandbox.parlor({"leaderboard", "chess", "--json"}).out, HasSubstr(R"("wins":20)"));
}

TEST_F(TerminalTest, KeepsWhatWasTypedWhenAnotherThreadMoves) {
  const fs::path signal_file = sandbox.path() / "move-now";
  Keyboard keys([&] {
    Prompt prompt;
    const Library library(Folders::find({}));
    Table table({new_game(library.load("chess"), 0, {{"human"}, {"human"}})},
                {.data_folder = data});
    const std::jthread page([&] {
      while (!is_file(signal_file)) std::this_thread::sleep_for(Milliseconds(5));
      table.submit(table.snapshot()->asker(), "e4");
    });
    play_in_terminal(table, prompt, {library});
  });
  keys.await("white> ");
  keys.type("e7");
  keys.await("e7");
  sandbox.write(signal_file, "");
  keys.await("black> e7");
  keys.type("e5\r");
  keys.await("Turn 3");
}

TEST_F(TerminalTest, PipedPlayIsPlainAndRepeats) {
  const auto run = [&] {
    return sandbox.parlor({"play", "ataxx", "--seed", "5"}, "1 1 2 2\nzz\nresign\n");
  };
  const test::Outcome outcome = run();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("Turn 3"), HasSubstr("Refused: "),
                                          HasSubstr("blue resigned"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(run().out, outcome.out);
  EXPECT_THAT(sandbox.parlor({"replay", entries_of(data / "finished").at(0)}).out,
              testing::AllOf(HasSubstr("Turn 1"), HasSubstr("blue resigned")));
}

TEST_F(TerminalTest, FollowsTheVariantOnQuittingAndOnIllegalMoves) {
  const std::string name = "human:\x1b[2JAda";
  EXPECT_THAT(
      sandbox.parlor({"play", "othello-bomb", "--player", name, "--player", "human"}, "d3\nquit\n")
          .out,
      testing::AllOf(HasSubstr("wins: counted as it stood"), HasSubstr("Ada earns nothing"),
                     Not(HasSubstr("\x1b"))));
  EXPECT_THAT(Store(data).leaderboards(), testing::IsEmpty());
  sandbox.write("strict.yaml", "game: reversi\nplay: {on_illegal: lose}\n");
  EXPECT_THAT(sandbox.parlor({"play", "strict.yaml"}, "a1\n").out,
              HasSubstr("White (easy) wins: black made an illegal move"));
  EXPECT_THAT(sandbox.parlor({"play", "strict.yaml"}, "hlep\nwhat now?\n").out,
              testing::AllOf(HasSubstr("did you mean 'help'"), Not(HasSubstr("wins"))));
}

TEST_F(TerminalTest, AsksBeforeQuittingEndsAGameAndBeforeAFileIsLost) {
  sandbox.write("notes.txt", "mine");
  Keyboard keys(sandbox, {"play", "othello-bomb"});
  for (const auto& [question, answer] :
       std::vector<std::pair<std::string, std::string>>{{"black> ", "quit"},
                                                        {"Quitting ends the game", ""},
                                                        {"black> ", "save notes.txt"},
                                                        {"all the same?", ""},
                                                        {"black> ", "save notes.txt"}}) {
    keys.await(question);
    keys.type(answer + '\r');
  }
  keys.await("all the same?");
  EXPECT_EQ(sandbox.read("notes.txt"), "mine");
  keys.type("y\r");
  keys.await("Saved to");
  EXPECT_THAT(sandbox.read("notes.txt"), HasSubstr("othello-bomb"));
}

TEST_F(TerminalTest, TheNextPersonCannotRecallWhatTheLastOneTyped) {
  Keyboard keys(sandbox, {"play", "cards", "--plugin-dir", fixtures, "--player", "human",
                          "--player", "human"});
  keys.await("Pass the keyboard to North");
  keys.type("\r");
  keys.await("north> ");
  const std::string card = latest_save().session.named_moves().front().first;
  keys.type(card + '\r');
  keys.await("Pass the keyboard to South");
  keys.type("\x1b[A\r");
  const std::string at_handover = keys.await("south> ");
  keys.type("\x1b[Azz\r");
  EXPECT_THAT(at_handover + keys.await("Refused"), Not(HasSubstr(card)));
}

TEST_F(TerminalTest, AGameThatIsNotSavedIsAFailure) {
  sandbox.write("data", "a file where the folder should be");
  for (const char* input : {"d3\n", "d3\nquit\n", "resign\n"})
    EXPECT_EQ(sandbox.parlor({"play", "reversi"}, input).status, 1) << input;
}

TEST_F(TerminalTest, TheHintToResumeNamesTheModulesFolder) {
  const std::string folder = test::build_folder() / "examples/modules";
  EXPECT_THAT(sandbox.parlor({"play", "hex", "--plugin-dir", folder}).out,
              HasSubstr("`parlor play --resume --plugin-dir " + shell_word(folder) + '`'));
}

void converse(Keyboard& keys, const std::vector<std::pair<std::string, std::string>>& dialogue) {
  for (const auto& [question, answer] : dialogue) {
    keys.await(question);
    keys.type(answer + '\r');
  }
}

TEST_F(TerminalTest, ShowsChessInSanWithItsHistoryAndPosition) {
  const std::string out = sandbox
                              .parlor({"play", "chess", "--player", "human", "--player", "human"},
                                      "e4\nd5\nmoves\nhistory\nposition\nhint\n")
                              .out;
  EXPECT_THAT(out, testing::AllOf(HasSubstr("Nf3"), HasSubstr("exd5"), Not(HasSubstr("g1f3")),
                                  HasSubstr("1. e4 d5\n"), HasSubstr("/8/3p4/4P3/8/"),
                                  Not(testing::ContainsRegex("Hint: [a-h][1-8][a-h]"))));
}

TEST_F(TerminalTest, TellsAllThatAMoveSetOffAfterABotsAnswer) {
  Keyboard keys(sandbox, {"play", "power-chess", "--player", "human", "--player", "random",
                          "--seed", "1", "--pause", "0"});
  converse(keys, {{"Turn 1", "l2l4"}, {"Turn 3", "l4l5"}, {"Turn 5", "l5l6"}, {"Turn 7", ""}});
  converse(keys, {{"More in `history`", "history"}});
  keys.await("3. l6");
  keys.await("White sets off no jumpers on l6");
}

TEST_F(TerminalTest, TurnsTheBoardForBlackAndOnRequest) {
  Keyboard keys(sandbox, {"play", "chess", "--color", "never", "--player", "black=human"});
  EXPECT_THAT(keys.await("black> "), HasSubstr("h g f e d c b a"));
  keys.type("flip\r");
  keys.await("a b c d e f g h");
}

TEST_F(TerminalTest, PagesTheRulesFromTheirStart) {
  Keyboard keys(sandbox, {"play", "power-chess"});
  converse(keys, {{"white> ", "rules"}});
  keys.await("How to play");
  EXPECT_LT(lines_of(keys.await("Enter for more")).size(), 24);
  keys.type("\r");
  EXPECT_THAT(keys.await("⊘ (~) No jumpers"), Not(HasSubstr("Options")));
}

TEST_F(TerminalTest, AsksBeforeAResignationAndAsksTheOtherForADraw) {
  Keyboard keys(sandbox, {"play", "chess", "--player", "human", "--player", "human"});
  converse(keys, {{"white> ", "resign"},
                  {"rank White last?", ""},
                  {"white> ", "draw"},
                  {"Black, do you agree", "n"},
                  {"Black plays on", "draw"},
                  {"do you agree", "y"}});
  keys.await("Draw: agreed");
}

TEST_F(TerminalTest, TheMenuAnswersRequestsAndNearMisses) {
  Keyboard keys(sandbox, {});
  const std::string menu = keys.await("Number or name");
  EXPECT_LE(lines_of(menu).size(), 24);
  EXPECT_THAT(menu, testing::AllOf(HasSubstr("1)  ataxx"), HasSubstr("draughts")));
  keys.type("help\r");
  converse(
      keys,
      {{"`quit` leaves", "list"}, {"What shall we play?", "othello"}, {"[othello-bomb] ", "quit"}});
  EXPECT_EQ(keys.finish(), 0);
}

TEST_F(TerminalTest, WatchReplaysTheGameWhenItsVariantIsSaved) {
  sandbox.write("mine.yaml", "extends: reversi\n");
  Keyboard keys(sandbox,
                {"play", "./mine.yaml", "--watch", "--player", "human", "--player", "human"});
  keys.await("[Jblack> ");
  keys.type("d3\r");
  keys.await("[Jwhite> ");
  sandbox.write("mine.yaml", "extends: reversi\nrules: {obstacles: [d3]}\n");
  keys.await("move 1 of 1, d3, no longer fits");
  sandbox.write("mine.yaml",
                "extends: reversi\nrules: {obstacles: [d3, c4, f5, e6, e3, f4, c5, d6]}\n");
  keys.await("Still watching");
  sandbox.write("mine.yaml", "extends: reversi\n");
  keys.await("all moves so far still fit");
  keys.await("[Jwhite> ");
  keys.type("quit\r");
  EXPECT_EQ(keys.finish(), 0);
}

TEST_F(TerminalTest, WatchOutlivesAFaultOfTheModule) {
  sandbox.write("mine.yaml", "game: faulty\nrules: {fault: throw}\n");
  Keyboard keys(sandbox, {"play", "./mine.yaml", "--watch", "--player", "human", "--player",
                          "human", "--plugin-dir", fixtures});
  keys.await("[Jodd> ");
  keys.type("1\r");
  keys.await("[Jeven> ");
  keys.type("2\r");
  keys.await("out of cheese");
  keys.await("Waiting for mended rules");
  sandbox.write("mine.yaml", "game: faulty\nrules: {fualt: none}\n");
  keys.await("the old rules stay");
  sandbox.write("mine.yaml", "game: faulty\n");
  keys.await("all moves so far still fit");
  keys.await("[Jeven> ");
  keys.type("2\r");
  keys.await("[Jodd> ");
  keys.type("quit\r");
  EXPECT_EQ(keys.finish(), 0);
}

TEST_F(TerminalTest, OffersTheLatestFinishedGameAndRemovesSaves) {
  for (const char* variant : {"reversi", "ataxx"}) {
    sandbox.parlor({"play", variant}, "resign\n");
    if (const auto games = Saves(data).finished(); games.size() == 1)
      fs::last_write_time(games[0].file, games[0].written - std::chrono::hours(1));
  }
  EXPECT_THAT(sandbox.parlor({"replay"}).out, HasSubstr("blue resigned"));
  const std::string id = Saves(data).finished().at(0).id;
  EXPECT_THAT(sandbox.parlor({"saves"}).out, HasSubstr(id + "  ataxx"));
  EXPECT_EQ(sandbox.parlor({"saves", "--remove", id, "--remove", "none"}).status, 2);
  EXPECT_EQ(sandbox.parlor({"saves", "--remove", id}).status, 0);
  EXPECT_THAT(sandbox.parlor({"replay"}).out, HasSubstr("black resigned"));
}

TEST_F(TerminalTest, RenamesAProfileAndAsksBeforeRemovingIt) {
  Store(data).enrol("Ada");
  EXPECT_EQ(sandbox.parlor({"profile", "ada", "--rename", "Eve"}).status, 0);
  for (const char* answer : {"", "y"}) {
    EXPECT_TRUE(Store(data).profile("Eve"));
    Keyboard keys(sandbox, {"profile", "Eve", "--remove"});
    converse(keys, {{"for good", answer}});
    keys.finish();
  }
  EXPECT_THAT(Store(data).profiles(), testing::IsEmpty());
}

}  // namespace
}  // namespace parlor::host
