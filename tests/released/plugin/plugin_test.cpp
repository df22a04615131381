// The extensions of a released module that no request of the protocol reaches.
#include <gmock/gmock.h>

#include "plugin/module.hpp"
#include "support/program.hpp"

namespace parlor::test {
namespace {

class ReleasedModule : public testing::Test {
 protected:
  const fs::path folder = build_folder() / "tests/released/today";

  Outcome parlor(std::vector<std::string> arguments, std::string_view input) const {
    arguments.push_back("--plugin-dir=" + folder.string());
    return box.parlor(arguments, input);
  }

  Sandbox box;
};

TEST_F(ReleasedModule, KeepsItsDialogue) {
  EXPECT_EQ(parlor({"play", "race", "--classic"}, "2\n3\n").out, "0> 2> 5> ");
}

TEST_F(ReleasedModule, KeepsItsDialect) {
  EXPECT_THAT(parlor({"engine", "race"}, "uai\ngo depth 5\n").out,
              testing::EndsWith("bestmove 2\n"));
}

TEST_F(ReleasedModule, WritesItsFiles) {
  parlor({"pipe", "race"}, "play 1 2\nsave game.race\n");
  EXPECT_EQ(box.read("game.race"), "race 1 2\n");
}

TEST_F(ReleasedModule, KeepsItsEditor) {
  const host::Module& module = host::Module::load(folder / "race.so");
  Value options = Value::map().set("size", 4);
  for (const auto& [name, value] : module.paint(options, {"board", "obstacle", "b1"})) {
    options.set(name, value);
  }
  const Canvas canvas = module.canvases(options).at(0);
  EXPECT_EQ(canvas.tools.at(0).label, "Obstacle");
  EXPECT_EQ(canvas.view.tokens.at(0).site, "b1");
}

}  // namespace
}  // namespace parlor::test
