// Options within options: dotted keys, ranges, alternatives, and the merged file. The game is
// tests/fixtures/rally.cpp.
#include <nlohmann/json.hpp>

#include "plugin/squares.hpp"
#include "session/requests.hpp"
#include "support/random_options.hpp"
#include "support/sanitized.hpp"
#include "variant/json.hpp"
#include "variant/merged_file.hpp"
#include "variant/merging.hpp"
#include "variant/shortening.hpp"
#include "variant/yaml.hpp"
#include "variant_files.hpp"

namespace parlor::host {
namespace {

using testing::HasSubstr;

class NestedOptions : public VariantFile {
 protected:
  NestedOptions() {
    box.write("base.yaml",
              "game: rally\n"
              "rules:\n"
              "  cars:\n"
              "    fox: {name: Fox, pace: 4}\n"
              "    owl: {rests: {at: mud, turns: 2}}\n"
              "  zones: {mud: [a1, b1]}\n");
  }

  // In short, for a file that extends base.yaml with these lines.
  std::string value(const std::string& option, const std::string& rules,
                    const std::vector<std::string>& overrides = {}) {
    const VariantPtr variant = load("extends: base\nrules:\n" + rules, overrides);
    const auto declared =
        std::ranges::find(variant->module().about().options, option, &Option::name);
    return to_flow_yaml(without_defaults(variant->options[option], *declared));
  }
};

TEST_F(NestedOptions, ADottedKeyChangesOneEntryAndAPlainKeyAll) {
  const std::string owl = "owl: {rests: {at: mud, turns: 2}}";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"  cars.fox.pace: 5", "{fox: {name: Fox, pace: 5}, " + owl + "}"},
      {"  cars.fox: {pace: 5}", "{fox: {pace: 5}, " + owl + "}"},
      {"  cars.fox.pace: null", "{fox: {name: Fox}, " + owl + "}"},
      {"  cars.fox: null", "{" + owl + "}"},
      {"  cars.fox: ~\n  cars.+elk.pace: 2", "{" + owl + ", +elk: {pace: 2}}"},
      {"  cars.fox: null\n  cars.owl.rests.turns: 3", "{owl: {rests: {at: mud, turns: 3}}}"},
      {"  cars.owl: null\n  cars.fox.rests.at: mud",
       "{fox: {name: Fox, pace: 4, rests: {at: mud}}}"},
      {"  cars: {elk: {}}", "{elk: {}}"},
      {"  cars.elk.pace: 3\n  cars: {elk: {name: Elk}}", "{elk: {name: Elk, pace: 3}}"},
      {"  cars: null", "{hare: {name: Hare, pace: 2}, tortoise: {name: Tortoise}}"},
      {"  cars: null\n  cars.hare: null", "{tortoise: {name: Tortoise}}"},
  };
  for (const auto& [rules, cars] : cases) EXPECT_EQ(value("cars", rules), cars) << rules;
}

TEST_F(NestedOptions, AnOverrideComesLastAndAPlainOneVoidsTheDottedKeysBeforeIt) {
  EXPECT_EQ(value("zones", "  zones.ice: [c1]", {"Zones.Ice=[d1]", "cars={}", "zones.mud=null"}),
            "{ice: [c1], Ice: [d1]}");
  EXPECT_EQ(value("zones", "  zones.ice: [c1]", {"zones={mud: []}"}), "{mud: []}");
  EXPECT_EQ(faults("extends: base", {"cars.fox.pace=0"}),
            "cars.fox.pace: expected a whole number from 1 to 9, not '0'");
}

TEST_F(NestedOptions, ASweepReachesANestedKey) {
  const auto sweep = [&](const std::string& values) {
    return box.parlor({"balance", "base.yaml", "--games", "2", "--player", "random", "--stronger",
                       "random", "--sweep", "cars.fox.pace=" + values});
  };
  EXPECT_THAT(sweep("2,7").out, AllOf(HasSubstr("cars.fox.pace=2"), HasSubstr("cars.fox.pace=7")));
  EXPECT_THAT(sweep("2,70").err, HasSubstr("cars.fox.pace: expected a whole number"));
}

TEST_F(NestedOptions, ARangeIsTheRectangleBetweenTwoCorners) {
  EXPECT_EQ(value("zones", "  zones.mud: [a1-c1, h4, E3 - d2]"),
            "{mud: [a1, b1, c1, h4, d2, e2, d3, e3]}");
  EXPECT_THAT(with_ranges({"a1", "b1", "c1", "h4", "d2", "e2", "d3", "e3", "d4"}),
              testing::ElementsAre("a1", "b1", "c1", "h4", "d2-e3", "d4"));
}

TEST_F(NestedOptions, AValueIsTheFirstAlternativeThatItFits) {
  EXPECT_EQ(load("game: rally\nrules: {pole: 2}")->options["pole"], Value(2));
  EXPECT_EQ(load("game: rally\nrules: {pole: Last}")->options["pole"], Value("last"));
  EXPECT_EQ(value("zones", "  zones.mud: {ranks: [2]}"), "{mud: {ranks: [2]}}");
}

TEST_F(NestedOptions, EachFaultHasTheLineOfItsOwnKeyOrValue) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"cars.fox.pace: 10", "3:18: cars.fox.pace: expected a whole number from 1 to 9, not '10'"},
      {"cars.fox.pace:", "3:3: cars.fox.pace: expected a whole number from 1 to 9, not nothing"},
      {"cars.fox.pase: 1", "3:12: cars.fox: unknown key 'pase'; did you mean 'pace'?"},
      {"carz.fox.pace: 1", "3:3: unknown option 'carz'; did you mean 'cars'?"},
      {"cars.fix: null", "3:8: cars: there is no 'fix' to remove; did you mean 'fox'?"},
      {"laps.first: 1",
       "3:3: laps: a dotted key cannot reach into the value '3'; give all of laps"},
      {"zones.mud.0: c1",
       "3:9: zones.mud: a dotted key cannot reach into a list; give all of zones.mud"},
      {"pole: lats",
       "3:9: pole: expected first or last, or else a whole number from 1 to 2, not 'lats'; did you "
       "mean 'last'?"},
      {"cars.owl.rests:\n    at: mud\n    turns: 0",
       "5:12: cars.owl.rests.turns: expected a whole number from 1 to 9, not '0'"},
      {"cars.owl.rests.at: bog", "3:22: cars.owl.rests.at: there is no zone bog"},
      {"zones.mud:\n    ranks:\n      - 1\n      - 5",
       "6:9: zones.mud.ranks.1: the course has 4 ranks"},
      {"zones.mud: [a1-h1, a5]",
       "3:22: zones.mud.1: a5 is off the board; the squares are a1 to h4"},
      {"zones.mud: [a1, g2-i2]",
       "3:19: zones.mud.1: i2 is off the board; the squares are a1 to h4"},
      {"flags:\n    - {at: a1}\n    - {at: a1-b1}",
       "5:12: flags.1.at: expected a square such as c3, not 'a1-b1'"},
  };
  for (const auto& [rules, fault] : cases)
    EXPECT_EQ(faults("extends: base\nrules:\n  " + rules + "\n"), "v.yaml:" + fault);
}

TEST_F(NestedOptions, ARangeFarOffTheBoardIsOneFault) {
  EXPECT_EQ(faults("extends: base\nrules:\n  zones.mud: [a1-z26]"),
            "v.yaml:3:15: zones.mud.0: i1 is off the board; the squares are a1 to h4");
}

TEST_F(NestedOptions, RemovingWhatTheParentNeedsNamesBothLines) {
  EXPECT_THAT(faults("extends: base\nrules:\n  laps: 2\n  zones.mud: null"),
              AllOf(HasSubstr("base.yaml:5:23: cars.owl.rests.at: there is no zone mud"),
                    HasSubstr("v.yaml:4:3: zones.mud: this does not fit the cars of base.yaml"),
                    Not(HasSubstr("v.yaml:3"))));
}

TEST_F(NestedOptions, RangesAndDotsCountAgainstTheLimits) {
  const std::vector<std::string> ranges(200, "a1-z26");
  EXPECT_THAT(faults(cat("game: rally\nrules: {zones.all: [", join(ranges, ", "), "]}")),
              HasSubstr("ranges make more than the limit of 100000"));
  EXPECT_THAT(faults(cat("game: rally\nrules: {cars.", join(std::vector(40, 'a'), "."), ": 1}")),
              HasSubstr("deeper than the limit of 32"));
}

TEST_F(NestedOptions, ARecordListsEachSquareOfARange) {
  EXPECT_EQ(to_json(*load("game: rally\nrules: {zones.mud: [a1-d1]}"))["rules"]["zones"].dump(),
            R"({"mud":["a1","b1","c1","d1"]})");
}

TEST_F(NestedOptions, TheRequestThatNamesAVariantGivesItAgain) {
  const std::string request = new_request(*load("game: rally\nrules: {cars.hare: null}"), 0);
  EXPECT_THAT(request, HasSubstr("cars.hare=null"));
  test::Pipe pipe;
  pipe.ok(request + " zones.Mud=[a1-b1]");
  pipe.ok("save " + (box.path() / "game.json").string());
  const Json rules = Json::parse(box.read("game.json"))["variant"]["rules"];
  EXPECT_FALSE(rules["cars"].contains("hare"));
  EXPECT_EQ(rules["zones"].dump(), R"({"Mud":["a1","b1"]})");
}

TEST_F(NestedOptions, TheDifferenceOfAnyTwoVariantsTurnsOneIntoTheOther) {
  const Module& rally = test::library().module("rally");
  for (int seed = 0; seed < (test::is_sanitized ? 10 : 1000); ++seed) {
    test::RandomOptions random(rally, seed);
    const Value before = random.fresh();
    const Value after = random.near(before);
    Draft draft{.rules = node_from(before)};
    Value keys = Value::map();
    add_missing_keys(keys, draft, after, rally);
    const std::string text = to_yaml_entry("rules", keys);
    Problems problems;
    add_keys(draft.rules, parse_yaml(text, "", problems).find("rules")->items);
    ASSERT_EQ(to_flow_yaml(typed_options(draft, rally, problems)), to_flow_yaml(after))
        << to_flow_yaml(before) << '\n'
        << text;
    ASSERT_TRUE(problems.empty()) << problems.front().text();
  }
}

TEST_F(NestedOptions, TheMergedFileSaysWhereEachValueCameFrom) {
  box.write("v.yaml",
            "extends: base\nrules:\n  cars.fox.pace: 5\n  cars.owl: null\n  zones.ice: [a2-h2]\n"
            "play: {on_illegal: lose}\n");
  EXPECT_EQ(box.parlor({"describe", "v.yaml", "--yaml", "--set", "pole=2"}).out,
            R"(# v, merged from
#   v.yaml
#   base.yaml
game: rally                                     # base.yaml:1
description: Drive the last lap                 # default
rules:
  laps: 3                                       # default
  cars:
    fox:
      name: Fox                                 # base.yaml:4
      pace: 5                                   # v.yaml:3
  # cars.owl is removed by v.yaml:4
  zones:
    mud: [a1, b1]                               # base.yaml:6
    ice: [a2-h2]                                # v.yaml:5
  pole: 2                                       # --set
play:
  on_illegal: lose                              # v.yaml:6
)");
}

TEST_F(VariantFile, TheMergedFileOfEachShippedVariantReadsTheSame) {
  for (const std::string& name : test::shipped_variants()) {
    const Draft draft = test::library().draft(name);
    const VariantPtr original = test::library().build(draft);
    const VariantPtr again = load(merged_file_text(draft, *original));
    EXPECT_EQ(again->options, original->options) << name;
    EXPECT_EQ(again->position, original->position) << name;
    EXPECT_EQ(again->reward_keys, original->reward_keys) << name;
  }
}

}  // namespace
}  // namespace parlor::host
