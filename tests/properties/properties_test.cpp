// The generic promises, on every variant that ships.
#include "conformance/properties.hpp"

#include <gtest/gtest.h>

#include "support/pipe.hpp"
#include "support/sanitized.hpp"

namespace parlor::host {
namespace {

class EveryVariant : public testing::TestWithParam<std::string> {};

TEST_P(EveryVariant, KeepsThePromisesInRandomGames) {
  const VariantPtr variant = test::library().load(GetParam());
  // A thousand games of each game's own variant and fewer of the others, some of them closely.
  const std::uint64_t games = test::is_sanitized                          ? 1
                              : variant->name == variant->module().name() ? 1000
                              : test::is_of_large_family(GetParam())      ? 25
                                                                          : 100;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const auto breach = test_game(
        test::library(), variant,
        {.seed = seed, .closer_looks = seed % 50 == 0 ? (test::is_sanitized ? 2 : 20) : 0});
    ASSERT_FALSE(breach) << "seed " << seed << ": " << breach->trail.promise << ": "
                         << breach->detail << "\nplay " << join(breach->trail.moves, " ");
  }
}

TEST_P(EveryVariant, RefusalsAndUndoLeaveNoTrace) {
  test::Pipe pipe;
  pipe.ok("new " + GetParam() + " seed=3");
  const auto snapshot = [&] { return pipe.ok("view") + pipe.ok("history") + pipe.ok("position"); };
  for (int turn = 0; turn < (test::is_sanitized ? 2 : 12) && pipe.ok("status").starts_with("turn");
       ++turn) {
    const std::string before = snapshot();
    const std::string move = pipe.ok("hint random");
    EXPECT_TRUE(pipe.ask("play " + move + " nonsense").starts_with('?'));
    EXPECT_TRUE(pipe.ask("setup nonsense").starts_with("? bad-position"));
    EXPECT_TRUE(pipe.ask("new " + GetParam() + " nonsense=1").starts_with("? bad-option"));
    ASSERT_EQ(snapshot(), before);
    const std::string events = pipe.ok("play " + move);
    pipe.ok("undo");
    ASSERT_EQ(snapshot(), before);
    ASSERT_EQ(pipe.ok("play " + move), events) << "the dice changed after undo";
  }
}

TEST_P(EveryVariant, ASavedGameGoesOnTheSame) {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "saved game.json").string();
  test::Pipe first;
  test::Pipe second;
  first.ok("new " + GetParam() + " seed=18446744073709551615");
  const auto goes_on = [&] { return first.ok("status").starts_with("turn"); };
  for (int turn = 0; turn < 4 && goes_on(); ++turn) first.ok("go random");
  first.ok("save " + file);
  second.ok("load " + file);
  ASSERT_TRUE(goes_on());
  for (int turn = 0; turn < 30 && goes_on(); ++turn)
    ASSERT_EQ(second.ok("go random"), first.ok("go random"));
  EXPECT_EQ(second.ok("history"), first.ok("history"));
  EXPECT_EQ(second.ok("view"), first.ok("view"));
}

INSTANTIATE_TEST_SUITE_P(Shipped, EveryVariant, testing::ValuesIn(test::shipped_variants()),
                         [](const auto& variant) {
                           std::string name = variant.param;
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace parlor::host
