#include "cli/commands.hpp"
#include "golden/recorder.hpp"
#include "os/console.hpp"
#include "session/requests.hpp"

namespace parlor::host {
namespace {

int run_record(const Invocation& call) {
  const Library library = call.library();
  call.variant(library);  // so that a fault is told as any other command tells it
  std::vector<std::string> settings = call.all("set");
  if (const auto position = call.text("position")) settings.push_back("position=" + *position);
  print(record_random_game(library, new_request(call.operands()[0], settings, call.seed()),
                           call.seed()));
  return 0;
}

}  // namespace

Command record_command() {
  return {
      .name = "record",
      .operands = "VARIANT",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "print a golden file of a seeded random game",
      .details = "It has some refused requests in it. Save it as NAME.golden for `parlor test`.",
      .takes_variant = true,
      .run = run_record};
}

}  // namespace parlor::host
