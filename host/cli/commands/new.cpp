#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/scaffold.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

int run_new(const Invocation& call) {
  const std::string& name = call.operands().front();
  if (call.has("yaml")) {
    if (call.has("kind"))
      throw Error(Code::bad_argument, "--kind is for games in C++, not for --yaml");
    const fs::path file = write_yaml_scaffold(name, call.text("dir").value_or("."));
    print(cat("Wrote a working game to ", printable(file.string()),
              ", and a test beside it. Play it:\n\n  parlor play ", shell_word(file), '\n'));
    return 0;
  }
  const fs::path project = write_scaffold(name, lower(call.text("kind").value_or("grid")),
                                          call.text("dir").value_or("."), call.library());
  const std::string build = shell_word(project / "build");
  print(cat("Wrote a working game to ", printable(project.string()),
            ". Build it and play:\n\n  cmake -S ", shell_word(project), " -B ", build,
            " && cmake --build ", build, "\n  parlor play ", name, " --plugin-dir ", build, '\n'));
  return 0;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "NAME",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "write the project of a new game",
          .details =
              "It is a working game in one file, with a variant, a golden file and a README, in "
              "DIR/NAME. With --yaml it is DIR/NAME.yaml and a golden file. Nothing is "
              "ever overwritten.",
          .flags = {{"kind", Flag::Takes::one, "KIND",
                     "what to start from: grid (five in a line; the default), cards (Crazy Eights) "
                     "or dice (Pig)"},
                    {"yaml", Flag::Takes::nothing, "",
                     "write its rules in YAML, which needs no compiler"},
                    {"dir", Flag::Takes::one, "DIR", "where to put its folder (default: here)"}},
          .run = run_new};
}

}  // namespace parlor::host
