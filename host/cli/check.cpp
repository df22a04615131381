#include "cli/commands.hpp"
#include "os/console.hpp"
namespace parlor::host {
namespace {
int run(const Invocation& call) {
  const Library library = call.library();
  for (const std::string& target : call.operands()) library.load(target);
  return 0;
}
}  // namespace
Command check_command() {
  return {.name = "check",
          .operands = "TARGET...",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .summary = "check variant files",
          .run = run};
}
}  // namespace parlor::host
