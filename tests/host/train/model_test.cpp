// A model: its kernels, what it sees of a game, and its file.
#include <gmock/gmock.h>

#include <set>

#include "model/evaluator.hpp"
#include "players/levels.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"
#include "train/trainer.hpp"
#include "variant/library.hpp"

namespace parlor::host {
namespace {

using testing::HasSubstr;

ModelFile trained(const VariantPtr& variant, int rounds, int threads = 1) {
  Trainer trainer(variant, {.threads = threads}, std::nullopt);
  for (int round = 0; round < rounds; ++round) trainer.play_round();
  trainer.conclude();
  return trainer.stored();
}

std::string refusal_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was refused";
}

TEST(Kernels, TheLayerAgreesWithItsPortableTwin) {
  Random random(1);
  const auto blocks_within = [&](std::size_t count, int limit) {
    std::vector<Block> blocks(count);
    for (Block& block : blocks) {
      for (std::int16_t& number : block.at)
        number = static_cast<std::int16_t>(static_cast<int>(random.below((2 * limit) + 1)) - limit);
    }
    return blocks;
  };
  for (int trial = 0; trial < 60; ++trial) {
    const std::size_t width = 1 + random.below(3);
    // Every other trial overflows the sums.
    const std::vector<Block> rows = blocks_within(8 * width, trial % 2 == 0 ? 200 : 32'000);
    const std::vector<Block> weights = blocks_within(width, Network::heaviest);
    std::vector<RowChange> changes(random.below(12));
    for (RowChange& change : changes)
      change = {&rows[random.below(8) * width],
                random.below(2) == 0 ? RowChange::adds : RowChange::takes};
    std::vector<Block> plain = blocks_within(width, 300);
    std::vector<Block> quick = plain;
    EXPECT_EQ(best_layer_kernel()(quick, changes, weights.data()),
              portable_layer(plain, changes, weights.data()));
    for (std::size_t block = 0; block < width; ++block) EXPECT_EQ(quick[block].at, plain[block].at);
  }
}

TEST(Learner, ForgetsNothingOfTheNetworkThatItGoesOnFrom) {
  const VariantPtr variant = test::library().load("reversi", {"size=4"});
  const Senses senses(*variant->rules);
  const Network start = trained(variant, 2).network;
  const SelfPlayed played = SelfPlay{variant, sample_of(*variant->rules), nullptr, 0, 20}.play(0);
  Learner learner(senses, 2, 1, 1);
  learner.take_over(start);
  learner.study({examples_of(played.game, played.opinions, senses, false)}, 20'000, 0);
  learner.settle(1);
  const Network end = learner.network();
  ASSERT_EQ(end.inputs, start.inputs);
  for (std::size_t row = 0; row < start.rows.size(); ++row)
    EXPECT_EQ(end.rows[row].at, start.rows[row].at);
}

TEST(Kernels, LearningAgreesWithItsPortableTwin) {
  const VariantPtr variant = test::library().load("reversi", {"size=4"});
  const Senses senses(*variant->rules);
  const SelfPlay plan{variant, sample_of(*variant->rules), nullptr, 0, 20};
  std::deque<Examples> lessons(1);
  for (int game = 0; game < 10; ++game) {
    const SelfPlayed played = plan.play(game);
    lessons.front().append(examples_of(played.game, played.opinions, senses, false));
  }
  const auto learnt_with = [&](const GradientKernels& kernels, std::size_t count) {
    Learner learner(senses, 2, 1, 1, kernels);
    learner.study(lessons, count, 0.3F);
    learner.settle(1);
    return ModelFile{.network = learner.network()}.bytes();
  };
  const std::string portable = learnt_with(portable_gradient_kernels(), 2000);
  EXPECT_TRUE(learnt_with(best_gradient_kernels(), 2000) == portable);
  EXPECT_TRUE(learnt_with(best_gradient_kernels(), 1000) != portable);
}

TEST(Evaluator, GivesTheSameValueWhateverItWasAskedBefore) {
  for (const char* name : {"reversi", "ludo", "kalah", "crazyhouse"}) {
    const VariantPtr variant = test::library().load(name);
    const ModelPtr model = trained(variant, 1).model_for(*variant, name);
    Evaluator kept(model);
    std::set<int> values;
    for (Session game(variant, 1); !game.is_over() && game.steps().size() < 150;
         game.play(random_move(game, game.bot_seed()))) {
      const int seat = static_cast<int>(game.steps().size() / 3) % game.rules().seat_count();
      const int value = kept.value(game.rules(), game.state(), seat);
      EXPECT_EQ(value, Evaluator(model).value(game.rules(), game.state(), seat)) << name;
      values.insert(value);
    }
    EXPECT_GT(values.size(), 5) << name;
  }
}

// The inputs of a state for the seat to act, under one of the symmetries.
std::set<std::uint32_t> inputs_of(const Rules& rules, const Senses& senses, const State& state,
                                  std::size_t symmetry) {
  std::vector<std::uint64_t> words(senses.word_count());
  const int seat = rules.turn(state).actor.seat;
  senses.read(rules, state, seat, words);
  std::set<std::uint32_t> inputs;
  for (std::size_t feature = 0; feature < senses.feature_count(); ++feature) {
    if (((words[feature / 64] >> (feature % 64)) & 1) != 0)
      inputs.insert(senses.input_of(feature, seat, symmetry));
  }
  return inputs;
}

// A half turn would exchange the planes of Hex's two shores, so it does not count.
TEST(Senses, KnowTheSymmetriesOfEachBoard) {
  struct Row {
    const char* variant;
    std::size_t symmetries;
    bool are_seats_alike;
  };
  for (const auto& [name, count, are_alike] : std::vector<Row>{{"reversi", 7, true},
                                                               {"ataxx", 7, true},
                                                               {"chess", 1, true},
                                                               {"shogi", 1, true},
                                                               {"torishogi", 0, true},
                                                               {"horde", 1, false},
                                                               {"racingkings", 1, false},
                                                               {"hex-11", 0, true},
                                                               {"go-9", 7, false},
                                                               {"breakthrough", 1, true},
                                                               {"yavalath", 11, true},
                                                               {"four-in-a-row", 1, true},
                                                               {"fox-and-geese", 7, false},
                                                               {"kalah", 0, false}}) {
    const FeatureLayout layout = Senses(*test::library().load(name)->rules).layout();
    EXPECT_EQ(layout.symmetries.size(), count) << name;
    EXPECT_EQ(!layout.frames.empty(), are_alike) << name;
  }
}

TEST(Senses, ASymmetryOfTheStartTurnsItsOpeningsIntoEachOther) {
  for (const char* name :
       {"reversi", "ataxx", "go-9", "breakthrough", "yavalath", "nine-mens-morris", "hexxagon"}) {
    const VariantPtr variant = test::library().load(name);
    const Rules& rules = *variant->rules;
    const Senses senses(rules);
    Session game(variant, 0);
    const auto openings = [&](std::size_t symmetry) {
      std::set<std::set<std::uint32_t>> all;
      for (const Move move : game.moves()) {
        State next = game.state();
        rules.play(next, move);
        all.insert(inputs_of(rules, senses, next, symmetry));
      }
      return all;
    };
    int tried = 0;
    for (std::size_t way = 1; way <= senses.layout().symmetries.size(); ++way) {
      if (inputs_of(rules, senses, game.state(), way) != inputs_of(rules, senses, game.state(), 0))
        continue;
      EXPECT_TRUE(openings(way) == openings(0)) << name << ' ' << way;
      ++tried;
    }
    EXPECT_GT(tried, 0) << name;
  }
}

TEST(Senses, ShowBothSidesTheSameGame) {
  const VariantPtr chess = test::library().load("crazyhouse");
  const Rules& rules = *chess->rules;
  const Senses senses(rules);
  EXPECT_EQ(
      inputs_of(rules, senses, rules.parse_position("4k3/p7/8/8/8/2N5/8/6K1[Qpp] w - - 0 1", 0), 0),
      inputs_of(rules, senses, rules.parse_position("6k1/8/2n5/8/8/8/P7/4K3[qPP] b - - 0 1", 0),
                0));
}

TEST(Examples, HoldNoSecretOfAnother) {
  const VariantPtr variant = test::library().load("liars-dice");
  const Senses senses(*variant->rules);
  const auto first_seats_example = [&](std::string_view dice) {
    Session game(variant, 0);
    for (const std::string_view die : words(dice)) game.play_text(die);
    game.play(game.named_moves().front().second);
    std::vector<Opinion> opinions(game.steps().size());
    opinions.back().value = 50;
    const Examples examples = examples_of(game, opinions, senses, true);
    return std::vector(examples.features.begin(),
                       examples.features.begin() + examples.all.at(0).count);
  };
  EXPECT_EQ(first_seats_example("1 2 2 6 6 6"), first_seats_example("1 2 2 3 4 5"));
  EXPECT_NE(first_seats_example("1 2 2 6 6 6"), first_seats_example("1 2 3 6 6 6"));
}

TEST(ModelFile, IsRefusedWithTheReason) {
  const VariantPtr variant = test::library().load("reversi", {"size=4"});
  const ModelFile stored = trained(variant, 1);
  const std::string bytes = stored.bytes();
  EXPECT_TRUE(ModelFile::parse(bytes).bytes() == bytes);

  const auto with = [&](std::string_view old, std::string_view now) {
    return std::string(bytes).replace(bytes.find(old), old.size(), now);
  };
  std::string flipped = bytes;
  flipped[bytes.size() - 999] ^= 1;
  for (const auto& [damaged, reason] : std::vector<std::pair<std::string, std::string>>{
           {"", "no model"},
           {"game: reversi", "no model"},
           {bytes.substr(0, 9), "cut short"},
           {bytes.substr(0, 100), "cut short"},
           {bytes.substr(0, bytes.size() - 1), "cut short"},
           {bytes + '\n', "damaged"},
           {flipped, "damaged"},
           {with(R"("format":1)", R"("format":2)"), "format"},
           {with(R"("width":128)", R"("width":99999)"), "width"},
           {with(R"("rows")", R"("lines")"), "rows"}})
    EXPECT_THAT(refusal_of([&] { ModelFile::parse(damaged); }), HasSubstr(reason));

  const auto misfit = [](const ModelFile& model, const VariantPtr& other) {
    return refusal_of([&] { model.model_for(*other, "m"); });
  };
  EXPECT_THAT(misfit(stored, test::library().load("ataxx")),
              HasSubstr("for the game 'reversi', not 'ataxx'"));
  EXPECT_THAT(misfit(stored, test::library().load("reversi", {"size=6"})),
              HasSubstr("'size' at '4', not '6'"));
  EXPECT_THAT(misfit(stored, test::library().load("reversi", {"size=4", "goal=fewest"})),
              HasSubstr("'goal' at the default, not 'fewest'"));
  EXPECT_THAT(
      misfit(ModelFile::parse(with(R"("rules_version":1)", R"("rules_version":7)")), variant),
      HasSubstr("version 7 of the rules"));
  EXPECT_THAT(misfit(ModelFile::parse(with(stored.fit.features, "0")), variant),
              HasSubstr("features"));
}

TEST(ModelFile, ThoseThatShipFitTheirVariantsAndWonTheirTrials) {
  const std::vector<fs::path> files = entries_of(test::source_folder() / "models");
  EXPECT_GE(files.size(), 3);
  for (const fs::path& file : files) {
    const ModelFile stored = ModelFile::read(file);
    EXPECT_NO_THROW(stored.model_for(*test::library().load(file.stem().string()), file)) << file;
    EXPECT_GT(stored.training.curve.at(stored.training.curve.size() - 1).permille, 550) << file;
  }
}

}  // namespace
}  // namespace parlor::host
