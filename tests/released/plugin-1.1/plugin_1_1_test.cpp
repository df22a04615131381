// What SDK 1.1 added, as far as no request of the protocol reaches it.
#include <gmock/gmock.h>

#include "plugin/module.hpp"
#include "plugin/rules.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

class ModuleOfSdk11 : public testing::Test {
 protected:
  const fs::path folder = build_folder() / "tests/released/today";
  const host::Module& module = host::Module::load(folder / "sweep.so");
  std::vector<Faults::Fault> faults;
  const std::shared_ptr<const host::Rules> rules = module.create(Value::map(), faults);
  host::State state = rules->start(0);
};

TEST_F(ModuleOfSdk11, HelpsTheSearch) {
  const int seat = rules->turn(state).actor.seat;
  host::State after = state;
  EXPECT_EQ(rules->step(state, 4, nullptr, false, after).moves_left, 4);
  EXPECT_TRUE(rules->make_null_move(after));
  EXPECT_EQ(rules->turn(after).actor.seat, seat);
  EXPECT_FALSE(rules->has_evaluation());
}

TEST_F(ModuleOfSdk11, ShowsItselfToLearners) {
  EXPECT_EQ(rules->feature_layout().value().extras, 21);
  std::array<std::uint64_t, 2> words{};
  rules->features(state, rules->turn(state).actor.seat, words);
  EXPECT_THAT(words, testing::ElementsAre(0b11111, 1 << 20));
  EXPECT_EQ(rules->action_count(), 6);
  std::uint32_t action = 0;
  rules->number_actions(state, std::array<Move, 1>{4}, &action);
  EXPECT_EQ(action, 5);
}

TEST_F(ModuleOfSdk11, KnowsWhoCanWinAndWhichClauseApplies) {
  const int first = rules->turn(state).actor.seat;
  for (const Move move : {0, 1}) rules->play(state, move);
  EXPECT_TRUE(rules->can_ever_win(state, first));
  for (const Move move : {2, 3}) rules->play(state, move);
  host::State end = state;
  rules->play(end, 4);
  std::array<std::uint8_t, 1> applied{};
  rules->mark_clauses(state, 4, end, applied);
  EXPECT_EQ(applied[0], 1);
  EXPECT_EQ(rules->clauses().at(0).path, "bonus");

  const auto brief =
      module.create(Value::map().set("numbers", Value::map().set("length", 2)), faults);
  state = brief->start(0);
  brief->play(state, 0);
  EXPECT_FALSE(brief->can_ever_win(state, first));
}

TEST_F(ModuleOfSdk11, KeepsNotesInItsFiles) {
  const MoveNote note{700, Lapse::blunder, -30, "oh", {4}};
  EXPECT_EQ(rules->write_file(state, {.moves = {0}, .players = {"", ""}, .notes = {note}}),
            "700?? -30 oh 0 4\n");
  EXPECT_EQ(module.read_games("a1").at(0).moves.at(0).milliseconds_left, 500);
}

TEST_F(ModuleOfSdk11, ImportsVariants) {
  Sandbox box;
  box.write("some.rows", "3 x\n");
  box.parlor({"import", "some.rows", "--out", ".", "--plugin-dir=" + folder.string()});
  EXPECT_THAT(box.read("bonus-3.yaml"), testing::HasSubstr("  bonus: 3\n"));
}

}  // namespace
}  // namespace parlor::test
