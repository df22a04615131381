// Reviews by a judge with a fixed budget, so that no clock decides.
#include "review/review.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "players/levels.hpp"
#include "review/job.hpp"
#include "review/telling.hpp"
#include "session/game_file.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"

namespace parlor::host {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* scholars_mate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7";

Record game_of(std::string_view variant, std::string_view moves,
               const std::vector<std::string>& options = {}, std::uint64_t seed = 0) {
  Record record{Session(test::library().load(variant, options), seed)};
  for (const std::string_view move : words(moves)) record.session.play_text(move);
  return record;
}

Record random_game(std::string_view variant, const std::vector<std::string>& options = {},
                   std::uint64_t seed = 0) {
  Record record = game_of(variant, "", options, seed);
  Session& game = record.session;
  for (game.settle(); !game.is_over(); game.settle()) game.play(random_move(game, game.bot_seed()));
  return record;
}

Review judged(const Record& record, const char* judge, int threads = 1) {
  return review_game(record, {.threads = threads, .judge = Who(judge)});
}

TEST(Reviewing, FindsTheMoveThatAllowedTheMate) {
  const Record record = game_of("chess", scholars_mate);
  const Review review = judged(record, "search:depth=6");
  const ReviewedMove& last = review.moves.at(review.turning_points.back());
  EXPECT_EQ(last.step, 5);
  EXPECT_EQ(last.lapse, Lapse::blunder);
  EXPECT_EQ(last.appraisal.played, 0);
  EXPECT_THAT(comment_on(record.session, last), HasSubstr("Nf6 was a blunder"));
  EXPECT_LT(review.seats[1].accuracy, 0.7);
  EXPECT_EQ(review.curves.size(), 1);
  EXPECT_EQ(review.curves[0].points.back(), std::pair(std::size_t{7}, 1.0));

  const Session before = record.session.until(5);
  EXPECT_FALSE(retry(record.session, review, last, before.parse("a6")).is_good);
  EXPECT_TRUE(retry(record.session, review, last, last.appraisal.better.at(0)).is_good);
}

// After a corner, only the centre holds the draw. The later moves are all as good as any.
TEST(Reviewing, MarksExactlyTheLosingMoveOfASolvedGame) {
  const Record record = game_of("tic-tac-toe", "a1 b1 b2 c3 a3 a2 c1");
  for (const char* judge : {"search:depth=9", "mcts:sims=100000"}) {
    const Review review = judged(record, judge);
    ASSERT_EQ(review.turning_points.size(), 1) << judge;
    const ReviewedMove& move = review.moves[review.turning_points[0]];
    EXPECT_EQ(move.step, 1);
    EXPECT_EQ(shown_name(record.session, 1, move.appraisal.better.at(0)), "b2");
  }
}

TEST(Reviewing, TellsLuckFromError) {
  const Review lucky = judged(game_of("wager", "gamble lucky", {"faces=1"}), "search:depth=3");
  EXPECT_THAT(lucky.seats[0].lost, DoubleNear((1.0 / 2) - (1.0 / 6), 0.01));
  EXPECT_THAT(lucky.seats[0].luck.value(), DoubleNear(5.0 / 6, 0.01));

  const Review unlucky = judged(game_of("wager", "gamble unlucky", {"faces=5"}), "search:depth=3");
  EXPECT_EQ(unlucky.seats[0].lost, 0);
  EXPECT_THAT(unlucky.seats[0].luck.value(), DoubleNear(-5.0 / 6, 0.01));
  EXPECT_THAT(unlucky.seats[1].luck.value(), DoubleNear(5.0 / 6, 0.01));
}

TEST(Reviewing, JudgesAMoveOnlyByWhatItsSeatKnew) {
  // The second seat's dice differ, and with them who wins.
  const Review won = judged(game_of("liars-dice", "3 3 2x3 liar", {"dice=1"}), "mcts:sims=2000");
  const Review lost = judged(game_of("liars-dice", "3 5 2x3 liar", {"dice=1"}), "mcts:sims=2000");
  EXPECT_EQ(won.moves.at(0).appraisal.best, lost.moves.at(0).appraisal.best);
  EXPECT_EQ(won.moves.at(0).appraisal.played, lost.moves.at(0).appraisal.played);
  EXPECT_EQ(won.curves.size(), 2);
}

TEST(Reviewing, FindsMirroredMovesEqualWhereThereAreSecrets) {
  for (const char* move : {"b3", "c2", "d5", "e4"}) {
    const Appraisal found = judged(game_of("othello-bomb-6", move), "mcts:sims=2000,leaf=playout")
                                .moves.at(0)
                                .appraisal;
    EXPECT_THAT(found.best, DoubleNear(0.5, 0.1)) << move;
    EXPECT_THAT(found.played, DoubleNear(0.5, 0.1)) << move;
  }
}

TEST(Reviewing, KeepsTheSecretsOfAGameThatGoesOn) {
  Record record = game_of("spades", "3 3 3");
  const auto review = [&] { return judged(record, "mcts:sims=50"); };
  EXPECT_THAT(review, ThrowsMessage<Error>(HasSubstr("keeps secret until it is over")));
  record.players = {{"easy"}, {"human"}, {"easy"}, {"easy"}};
  EXPECT_THAT(review().moves, ElementsAre(testing::Field(&ReviewedMove::seat, 1)));
}

TEST(Reviewing, PlaysNoOtherMoveWhereSecretsLast) {
  for (const bool lasts : {false, true}) {
    const Record record = random_game("party", {lasts ? "lasting=true" : "lasting=false"});
    const Session& game = record.session;
    const std::size_t last = game.steps().size() - 1;
    EXPECT_EQ(with_other_move(game, last, game.steps()[last].move).is_over(), !lasts);
  }
}

TEST(Reviewing, WorksInEveryKindOfGame) {
  for (const auto& [variant, option, curves] :
       std::vector<std::tuple<std::string, std::string, std::size_t>>{{"ludo", "tokens=2", 4},
                                                                      {"othello-bomb", "size=6", 1},
                                                                      {"hex-11", "size=4", 1},
                                                                      {"spades", "goal=1", 2},
                                                                      {"goofspiel", "cards=4", 0},
                                                                      {"peg-solitaire", "", 1}}) {
    const Record record =
        random_game(variant, option.empty() ? std::vector<std::string>() : std::vector{option});
    const Review review = judged(record, "mcts:sims=100");
    EXPECT_EQ(review.curves.size(), curves) << variant;
    EXPECT_EQ(review_json(record.session, review)["moves"].size(), review.moves.size());
    for (const ReviewedMove& move : review.moves) {
      EXPECT_GE(move.appraisal.loss(), 0);
      EXPECT_EQ(move.appraisal.better.empty(), move.appraisal.loss() == 0) << variant;
    }
  }
}

TEST(Reviewing, DoesNotDependOnTheThreads) {
  const Record record = random_game("reversi-4");
  EXPECT_EQ(review_json(record.session, judged(record, "search:depth=2")),
            review_json(record.session, judged(record, "search:depth=2", 3)));
}

TEST(Reviewing, TellsWhatItHasFoundWhenItIsStopped) {
  const Record record = random_game("reversi-4");
  std::atomic<bool> stop = false;
  const Review review = review_game(record, {.judge = Who("search:depth=1"),
                                             .stop = &stop,
                                             .progress = [&](int /*percent*/) { stop = true; }});
  EXPECT_EQ(review.moves.size(), 1);
  EXPECT_GT(review.unjudged, 0);

  ReviewJob job(game_of("chess", "e4 e5"), {.threads = 2, .judge = Who("mcts:ms=600000")});
  job.stop();
  EXPECT_EQ(job.result().unjudged, 2);
}

TEST(Reviewing, WritesPgnThatOthersReadAndReplacesNoFile) {
  const test::Sandbox box;
  box.write("game.pgn", "1. e4 { [%clk 0:04:58.5] } e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
  const std::string line = "parlor review game.pgn --player search:depth=4 --export notes.pgn";
  EXPECT_THAT(box.shell(line).out, HasSubstr("3. Nf6 was a blunder"));
  const std::string notes = join(words(box.read("notes.pgn")), " ");
  EXPECT_THAT(notes, testing::ContainsRegex(
                         R"(3\.\.\. Nf6 \$4 \{ \[%eval 50\.00\] Nf6 was .*\} \( 3\.\.\. )"));
  EXPECT_THAT(notes, HasSubstr("[%clk 0:04:58.5]"));
  const test::Outcome read = box.shell("/usr/games/pgn-extract -s -C -N -V --notags notes.pgn");
  EXPECT_EQ(trim(read.out), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
  EXPECT_EQ(read.err, "");
  EXPECT_THAT(box.shell(line).err, HasSubstr("notes.pgn was left alone"));
  EXPECT_THAT(box.shell(line + ".json").err, HasSubstr("ends in .pgn"));
  box.write("game.txt", "f5d6");
  EXPECT_THAT(box.shell("parlor review game.txt --export notes.txt").err,
              HasSubstr("cannot hold notes"));
}

}  // namespace
}  // namespace parlor::host
