// What the C++ layer itself does to keep a game's secrets.
#include <gtest/gtest.h>

#include <parlor/game.hpp>

namespace {

using namespace parlor;

// The first seat lays a card face down.
class FaceDown {
 public:
  struct State {
    int card = 0;
  };

  static About about() { return {.name = "face-down"}; }
  explicit FaceDown(const Value& /*options*/) {}
  Outline outline() const { return {.seats = {{"a", 1, 'A'}, {"b", 1, 'B'}}, .max_moves = 1}; }
  State start(std::uint64_t /*seed*/) const { return {}; }
  Actor turn(const State& /*state*/, MoveList& moves) const {
    moves.add(7);
    return turn_of(0);
  }
  void play(State& state, Move move) const { state.card = static_cast<int>(move); }
  Standings standings(const State& /*state*/) const { return Standings::draw(); }
  void view(const State& /*state*/, const Viewer& /*viewer*/, View& /*view*/) const {}

  std::string name_move(const State& /*state*/, Move move, const Viewer& viewer) const {
    return viewer.knows_secrets_of(0) ? cat(move) : "?";
  }
  std::string display_move(const State& /*state*/, Move move) const { return cat("the ", move); }
};

}  // namespace

PARLOR_GAME(FaceDown)

namespace {

TEST(Secrets, AMoveIsDisplayedOnlyToThoseWhoMayKnowIt) {
  const parlor_game& game = *parlor_game_entry();
  const parlor_value options{PARLOR_VALUE_MAP, 0, nullptr, "", "", 0};
  const parlor_fault_sink faults{};
  parlor_rules* rules = nullptr;
  parlor_outline outline{};
  outline.size = sizeof outline;
  parlor_error error{};
  ASSERT_EQ(game.create(&options, &faults, &rules, &outline, &error), PARLOR_OK) << error.message;

  const auto shown_to = [&](const parlor_viewer& viewer) {
    alignas(64) const FaceDown::State state;
    std::string name;
    const parlor_writer out{&name, [](void* text, const char* part, std::size_t length) {
                              static_cast<std::string*>(text)->append(part, length);
                            }};
    game.name_move(rules, &state, 7, PARLOR_NAME_DISPLAY, &viewer, &out, &error);
    return name;
  };
  EXPECT_EQ(shown_to({0, 0, "AB"}), "the 7");
  EXPECT_EQ(shown_to({1, 0, "AB"}), "?");
  EXPECT_EQ(shown_to({no_seat, 0, "AB"}), "?");
  EXPECT_EQ(shown_to({no_seat, 1, "AB"}), "the 7");
  game.destroy(rules);
}

TEST(Secrets, WhatNobodyOwnsIsHiddenFromThePublic) {
  EXPECT_FALSE(Viewer{}.knows_secrets_of(no_seat));
  EXPECT_TRUE(Viewer{.reveal = true}.knows_secrets_of(no_seat));
}

}  // namespace
