// What an editor writes into a file whose options nest. The game is tests/fixtures/rally.cpp.
#include "web/editing/revision.hpp"

#include <gmock/gmock.h>

#include "support/pipe.hpp"
#include "support/random_options.hpp"
#include "support/sanitized.hpp"
#include "variant/library.hpp"
#include "variant/merging.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

Draft heir_of(Draft parent, const std::string& text) {
  Problems none;
  if (const Node file = parse_yaml(text, "", none); file.find("rules") != nullptr)
    add_keys(parent.rules, file.find("rules")->items);
  return parent;
}

// As the page sends them: each option whole.
std::string with_options(const Draft& parent, const std::string& text, const Value& options) {
  const Module& rally = test::library().module("rally");
  Revision revision{text, parent, heir_of(parent, text), heir_of(parent, text)};
  for (const Option& option : rally.about().options)
    revision.edited.set(option.name, options[option.name]);
  return revised_text(revision, rally);
}

TEST(Revision, AFileGivesWhatWasEditedHoweverOftenItIsSaved) {
  const Module& rally = test::library().module("rally");
  for (int seed = 0; seed < (test::is_sanitized ? 2 : 300); ++seed) {
    test::RandomOptions random(rally, seed);
    Value options = random.fresh();
    const Draft parent{.rules = node_from(options)};
    std::string text = "extends: base  # ours\n";
    for (int save = 0; save < 6; ++save) {
      options = random.near(options);
      const std::string old = std::exchange(text, with_options(parent, text, options));
      const std::string story = cat(to_flow_yaml(value_of(parent.rules)), '\n', old, text);
      Problems problems;
      ASSERT_EQ(to_flow_yaml(typed_options(heir_of(parent, text), rally, problems)),
                to_flow_yaml(options))
          << story;
      ASSERT_TRUE(problems.empty()) << problems.front().text() << '\n' << story;
      ASSERT_THAT(text, testing::StartsWith("extends: base  # ours\n"));
      ASSERT_EQ(with_options(parent, text, options), text);
    }
  }
}

}  // namespace
}  // namespace parlor::host
