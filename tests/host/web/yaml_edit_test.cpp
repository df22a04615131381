// A file that a person wrote keeps its comments and its layout when values in it change.
#include "web/editing/yaml_edit.hpp"

#include <gmock/gmock.h>

#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

Value read_value(std::string_view text) {
  Problems problems;
  return value_of(parse_yaml(text, "", problems));
}

TEST(YamlEdit, ChangesOnlyTheLinesOfWhatChanged) {
  const struct {
    const char* text;
    const char* wanted;
    const char* edited;
  } cases[] = {
      {"a: 1   # one\n\n# two\nb: 'x # y' # z\n", "{a: 1, b: 3}",
       "a: 1   # one\n\n# two\nb: 3 # z\n"},
      {"a: it's # one\n", "{a: 2}", "a: 2 # one\n"},
      {"r:\n    a: 1\n# last\np: 2", "{r: {a: 1, b: [x, y]}, p: 2}",
       "r:\n    a: 1\n    b: [x, y]\n# last\np: 2\n"},
      {"g: 1\nr:\n  a: 1  # why\n", "{g: 1}", "g: 1\n# why\n"},
      {"g: 1\nr: 2\n", "{g: 1, d: new, r: 2}", "g: 1\nd: new\nr: 2\n"},
      {"r:\n  a: 1\n  b: 2  # two\n", "{r: {z: 1, b: 2}}", "r:\n  z: 1\n  b: 2  # two\n"},
      {"r: {a: 1, b: 2, c: 3}\n", "{r: {a: 1, z: 2, c: 3}}", "r: {a: 1, z: 2, c: 3}\n"},
      {"g: 1\nr:  # soon\n", "{g: 1, r: {a: 1}}", "g: 1\nr:  # soon\n  a: 1\n"},
      {"r: {a: 1, b: 2}  # flow\n", "{r: {a: 1, b: 3}}", "r: {a: 1, b: 3}  # flow\n"},
      {"l:\n- a  # one\n- b  # two\nm: 1\n", "{l: [a, c], m: 1}",
       "l:\n- a  # one\n# two\n- c\nm: 1\n"},
      {"l: [\n  a,  # one\n  b\n]\nm: 1\n", "{l: [a], m: 1}", "# one\nl: [a]\nm: 1\n"},
      {"r:\n  b: |  # map\n      #.\n      ..\n  # next\n  c: 1\n", R"({r: {b: "#.\n.*\n", c: 1}})",
       "r:\n  b: |  # map\n      #.\n      .*\n  # next\n  c: 1\n"},
      {"\xEF\xBB\xBF# é\r\na: 1\r\n", "{a: 2}", "\xEF\xBB\xBF# é\r\na: 2\r\n"},
      {"---\na: 1\n...\n", "{a: 1, b: 2}", "---\na: 1\nb: 2\n...\n"},
      {"a: &x [p]  # both\nb: *x\n", "{a: [q], b: [p]}", "# both\na: [q]\nb: [p]\n"},
      {"{a: 1}  # all\n", "{a: 2}", "# all\na: 2\n"},
  };
  for (const auto& [text, wanted, edited] : cases)
    EXPECT_EQ(edited_yaml(text, read_value(text), read_value(wanted)), edited) << text;
}

}  // namespace
}  // namespace parlor::host
