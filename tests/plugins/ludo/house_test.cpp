// Ludo's house rules in random mixes against a plain twin, and the bots' sense of them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "model.hpp"
#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

std::vector<std::string> random_house(Random& random) {
  const std::vector<std::pair<const char*, std::vector<const char*>>> options{
      {"enter_on", {"[6]", "[1, 6]", "[5]", "[1, 2, 3, 4, 5, 6]"}},
      {"move_each_roll", {"false", "true"}},
      {"three_sixes", {"lose-turn", "send-back", "roll-on"}},
      {"bonus_roll", {"[]", "[capture]", "[home]", "[capture, home]"}},
      {"safe", {"[0, 8]", "[]", "[0]", "[3, 11, 12]"}},
      {"blockades", {"false", "true"}},
      {"capture_first", {"false", "true"}},
      {"finish", {"exact", "bounce", "any"}}};
  std::vector<std::string> settings;
  settings.reserve(options.size());
  for (const auto& [name, values] : options) {
    settings.push_back(cat(name, '=', any_of(values, random)));
  }
  return settings;
}

// Plays one random game on both, and adds the rules that came into play to `seen`.
void expect_the_models_game(const std::vector<std::string>& settings, Random& random,
                            std::set<std::string>& seen) {
  SCOPED_TRACE(join(settings, " "));
  const auto variant = library().load("ludo", settings);
  const host::Rules& rules = *variant->rules;
  const Viewer viewer = rules.referee();
  LudoModel model(variant->options);
  host::State state = rules.start(0);
  host::Moves moves;
  for (int step = 0; !rules.turn(state, moves).is_over(); ++step) {
    ASSERT_LT(step, 20'000) << "the game does not end";
    const std::string position = model.position();
    std::vector<std::string> names;
    for (const Move move : moves.all()) names.push_back(rules.name_move(state, move, viewer));
    ASSERT_EQ(names, model.moves()) << position;
    if (step % 8 == 0) {
      ASSERT_EQ(rules.key(rules.parse_position(position, 0)), rules.key(state)) << position;
    }
    const std::uint32_t chosen = random.below(static_cast<std::uint32_t>(names.size()));
    rules.play(state, moves[chosen]);
    model.play(names[chosen]);
    ASSERT_EQ(rules.position(state, viewer), model.position()) << position << ", " << names[chosen];
  }
  EXPECT_TRUE(model.is_over());
  seen.merge(model.seen);
}

TEST(LudoHouseRules, PlayAsTheModelDoes) {
  Random random(1);
  std::set<std::string> seen;
  for (int game = 0; game < (is_sanitized ? 3 : 80) && !HasFailure(); ++game) {
    // The defaults have a fast path of their own.
    auto settings = game % 10 == 0 ? std::vector<std::string>{} : random_house(random);
    const bool has_teams = game % 10 == 1;
    settings.push_back(cat("players=", has_teams ? 4 : 2 + random.below(3)));
    if (has_teams) settings.emplace_back("teams=true");
    settings.push_back(cat("tokens=", 1 + random.below(is_sanitized ? 2 : 4)));
    expect_the_models_game(settings, random, seen);
  }
  if (is_sanitized) return;
  EXPECT_THAT(seen, testing::UnorderedElementsAre("any", "barred", "bounce", "capture",
                                                  "end of lap", "home", "lose-turn",
                                                  "lose-turn late", "partner spared", "roll-on",
                                                  "roll-on late", "send-back", "send-back late"));
}

TEST(LudoHouseRules, ChangeWhatTheEvaluationPrefers) {
  // The option, and two positions of which it makes the first better for Red, against the defaults.
  const std::vector<std::array<std::string, 3>> cases{
      {"safe=[5]", "31,b,b/2,b,b", "34,b,b/2,b,b"},
      {"blockades=true", "32,30,30/2,b,b", "31,33,33/2,b,b"},
      {"finish=any", "55,b,b/b,b,b", "51,b,b/b,b,b"},
      {"enter_on=[1, 6]", "b,b,b/b,b,b", "0,b,b/b,b,b"},
      // Green's token passes its closed lane, and so threatens the squares beyond.
      {"capture_first=true", "20,b,b/49,b,b", "27,b,b/49,b,b"},
  };
  for (const auto& row : cases) {
    const auto preference = [&](const std::vector<std::string>& settings) {
      const auto variant = library().load("ludo-duel", settings);
      const host::Rules& rules = *variant->rules;
      return rules.evaluate(rules.parse_position(row[1] + " green -", 0), 0) -
             rules.evaluate(rules.parse_position(row[2] + " green -", 0), 0);
    };
    EXPECT_GT(preference({"tokens=3", row[0]}), preference({"tokens=3"})) << row[0];
  }
}

TEST(LudoHouseRules, LeadBotsToTheCaptureThatOpensTheirLane) {
  // Green's token has hardly started, and the capture leaves Red's token in front of two others.
  Pipe pipe;
  pipe.ok("new ludo-duel tokens=3 capture_first=true seed=1");
  pipe.ok("setup 25,44,b/2,0,0 red 3");
  EXPECT_EQ(pipe.ok("hint medium"), "1:3");
  pipe.ok("new ludo-duel tokens=3 seed=1");
  pipe.ok("setup 25,44,b/2,0,0 red 3");
  EXPECT_EQ(pipe.ok("hint medium"), "2:3");
}

TEST(LudoHouseRules, AreTaught) {
  const std::vector<std::array<std::string, 3>> cases{
      {"ludo", "finish=exact", "one of the eight safe ones"},
      {"ludo", "three_sixes=roll-on", "Three sixes are spent before you roll on."},
      {"ludo", "enter_on=[1, 2, 3, 4, 5, 6]", "any roll may instead bring a token"},
      {"ludo", "safe=[1]", "The safe squares are those 1 step after an entry square."},
      {"ludo-online", "bonus_roll=[home]", "If you bring a token home, you roll again."},
      {"ludo-online", "safe=[]", "on any square of the track"},
      {"ludo-online", "finish=bounce", "bounces back"},
      {"ludo-online", "three_sixes=lose-turn", "ends the turn without a move."},
      {"ludo-online", "three_sixes=roll-on", "however many come in a row"},
  };
  for (const auto& [variant, setting, words] : cases) {
    EXPECT_THAT(library().load(variant, {setting})->rules->outline().how_to_play,
                testing::HasSubstr(words));
  }
}

TEST(LudoHouseRules, MarkTheView) {
  Pipe pipe;
  pipe.ok("new ludo-indian players=2 tokens=2 blockades=true safe=[3] chance=manual");
  pipe.ok("setup 5,5*/b,b red 66+");
  const nlohmann::json view = nlohmann::json::parse(pipe.ok("view"));
  std::map<std::string, std::vector<std::string>> marked;
  for (const auto& site : view.at("sites")) {
    if (site.contains("mark")) marked[site.at("mark").at("label")].push_back(site.at("name"));
  }
  EXPECT_THAT(marked["safe square"], testing::ElementsAre("t3", "t16", "t29", "t42"));
  EXPECT_THAT(marked["blockade"], testing::ElementsAre("t5"));
  EXPECT_THAT(marked["closed until a capture"], testing::ElementsAre("green-lane1"));
  EXPECT_EQ(view.at("panels").at(0).at("text"), "after two sixes");
}

TEST(LudoHouseRules, HandleMangledInput) {
  expect_mangled_input_to_be_handled("ludo-indian blockades=true chance=manual");
}

}  // namespace
}  // namespace parlor::test
