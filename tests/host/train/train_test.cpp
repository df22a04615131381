// `parlor train`, and the bots that use what it makes.
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "match/match.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"
#include "train/trainer.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

using test::Outcome;
using test::Sandbox;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string small_game = "extends: hex-11\nrules: {size: 5}\n";

Training training_of(const Sandbox& box, const fs::path& file) {
  return ModelFile::read(box.path() / file).training;
}

TEST(Training, DoesNotDependOnTheThreads) {
  const auto model_on = [](int threads) {
    Trainer trainer(test::library().load("reversi", {"size=4"}), {.threads = threads, .nodes = 2},
                    std::nullopt);
    trainer.play_round();
    trainer.play_round();
    return trainer.stored().bytes();
  };
  EXPECT_TRUE(model_on(1) == model_on(2));
}

// Only the first has `features`. The others are seen through their bytes.
TEST(Training, LearnsTheExamples) {
  for (const auto& [name, option] : {std::pair("hex", "size=5"),
                                     {"connect-four", "width=6"},
                                     {"kalah", "seeds=4"},
                                     {"liars-dice", "dice=3"}}) {
    const VariantPtr variant = test::library().load(name, {option});
    Trainer trainer(variant, {.threads = 2}, std::nullopt);
    for (int round = 0; round < 12; ++round) trainer.play_round();
    const Sandbox box;
    const Who model = Who("mcts:sims=40")
                          .with("model", box.write("a,b.model", trainer.stored().bytes()).string());
    Tally tally(plan_match(variant, {model.text(), "random"}, 200, 0));
    run_match(variant, tally, {.end = 200, .threads = 2});
    EXPECT_GT(tally.score_of(tally.players.front()).low, 0.75) << name;
  }
}

TEST(Train, MakesAModelThatHardBalanceAndAnalyseFind) {
  const Sandbox box;
  box.write("mine.yaml", small_game);
  const auto parlor = [&](const std::string& arguments) {
    return box.shell("parlor " + arguments + " --data-dir data");
  };
  const std::string match =
      "match mine.yaml --player hard:nodes=2000 --player easy --games 2 --out games.jsonl";
  EXPECT_EQ(parlor(match).err, "");

  const Outcome first = parlor("train mine.yaml --games 3000");
  EXPECT_THAT(first.out, AllOf(HasSubstr("%  ####"), HasSubstr("stronger: it scored"),
                               HasSubstr("now use it")))
      << first.err;
  const std::string notice = "uses the model data/models/mine.model";
  EXPECT_THAT(parlor("match mine.yaml --player hard:nodes=2000 --player easy --games 2").err,
              HasSubstr("hard " + notice));
  EXPECT_THAT(parlor("balance mine.yaml --games 4").err, HasSubstr("medium " + notice));
  EXPECT_THAT(parlor("analyse mine.yaml --player search:depth=2").err,
              HasSubstr("search " + notice));
  EXPECT_THAT(parlor("play mine.yaml --player human --player hard").err,
              HasSubstr("hard " + notice));
  EXPECT_EQ(
      parlor("match mine.yaml --player hard:nodes=2000,model=none --player medium --games 2").err,
      "");
  EXPECT_THAT(parlor(match).err, HasSubstr("with another model"));
  EXPECT_THAT(parlor("analyse mine.yaml --set size=4 --player search:depth=2").err,
              AllOf(HasSubstr("does not fit"), Not(HasSubstr("uses"))));
  EXPECT_THAT(parlor("train mine.yaml --set size=4").err,
              HasSubstr("name another model with --out"));

  const std::uint64_t games = training_of(box, "data/models/mine.model").games;
  EXPECT_THAT(parlor("train mine.yaml --games 1").out,
              HasSubstr(cat("has learnt from ", games, " games")));
  const Training resumed = training_of(box, "data/models/mine.model");
  EXPECT_EQ(resumed.games, games + 1);
  EXPECT_GT(resumed.curve.back().permille, 550);
  EXPECT_THAT(resumed.commands, testing::ElementsAre(HasSubstr("train mine.yaml --games 3000 "),
                                                     HasSubstr("train mine.yaml --games 1 ")));

  ModelFile harmful = ModelFile::read(box.path() / "data/models/mine.model");
  harmful.training.curve.push_back({resumed.games, 400});
  box.write("data/models/mine.model", harmful.bytes());
  EXPECT_THAT(parlor("analyse mine.yaml --player search:depth=2").err,
              HasSubstr("lost its last trial"));
}

TEST(Train, KeepsItsWorkWhenInterruptedAndItsCommandMakesTheSameModel) {
  const Sandbox box;
  const Outcome outcome =
      box.shell(shell_word(test::program()) + R"( train tic-tac-toe --seed 3 --out first.model &
    until [[ -e first.model ]]; do sleep 0.01; done
    kill -INT $! && wait $!)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("goes on from there")) << outcome.err;
  ModelFile first = ModelFile::read(box.path() / "first.model");
  EXPECT_EQ(box.shell(first.training.commands.at(0) + " --out again.model").status, 0);
  first.training = training_of(box, "again.model");
  EXPECT_TRUE(box.read("again.model") == first.bytes());
}

TEST(Train, LearnsFromShardsWhatItWouldFromTheWhole) {
  const Sandbox box;
  box.write("mine.yaml", small_game);
  EXPECT_EQ(box.shell(R"(set -e
    for shard in 1/1 1/2 2/2; do
      parlor train mine.yaml --games 300 --out new.model --shard $shard --save-games ${shard/\//-}.jsonl
    done
    parlor train mine.yaml 1-1.jsonl --out whole.model
    parlor train mine.yaml 1-2.jsonl 2-2.jsonl 1-2.jsonl --out parts.model
    head -n 20 1-1.jsonl >short.jsonl
    sed '3s/"moves":"../"moves":"z9/' 1-1.jsonl >wrong.jsonl)")
                .status,
            0);
  ModelFile parts = ModelFile::read(box.path() / "parts.model");
  EXPECT_EQ(parts.training.games, 300);
  parts.training = training_of(box, "whole.model");
  const std::string whole = box.read("whole.model");
  EXPECT_TRUE(parts.bytes() == whole);

  for (const auto& [arguments, reason] : std::vector<std::pair<std::string, std::string>>{
           {"mine.yaml 1-2.jsonl short.jsonl --out whole.model",
            "short.jsonl is cut short: it has 19 of its 300"},
           {"mine.yaml 1-2.jsonl wrong.jsonl --out whole.model", "wrong.jsonl:3: "},
           {"mine.yaml mine.yaml --out whole.model", "no games of self-play"},
           {"gomoku 1-1.jsonl --out other.model", "does not fit 'gomoku'"},
           {"mine.yaml --out mine.yaml", "this is no model"},
           {"mine.yaml --out whole.model --width 256", "has the width 128"},
           {"mine.yaml --games 9 --shard 1/2 --save-games 1-1.jsonl", "exists already"},
           {"mine.yaml --shard 1/2 --save-games x", "needs that"},
           {"mine.yaml --minutes ten", "such as 10"}}) {
    const Outcome outcome = box.shell("parlor train " + arguments);
    EXPECT_NE(outcome.status, 0) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(reason));
  }
  EXPECT_TRUE(box.read("whole.model") == whole);
  EXPECT_EQ(box.read("mine.yaml"), small_game);
}

TEST(Train, GoesOnFromTheReleasedSamples) {
  const Sandbox box;
  const fs::path samples = test::source_folder() / "tests/released";
  fs::copy_file(samples / "model-1.model", box.path() / "old.model");
  const std::uint64_t games = training_of(box, "old.model").games;
  EXPECT_EQ(
      box.parlor({"train", "tic-tac-toe", samples / "self-play-1.jsonl", "--out", "old.model"}).err,
      "");
  EXPECT_EQ(training_of(box, "old.model").games, games + 4);
}

TEST(Train, RefusesAPuzzle) {
  EXPECT_THROW(Trainer(test::library().load("peg-solitaire"), {}, std::nullopt), Error);
}

}  // namespace
}  // namespace parlor::host
