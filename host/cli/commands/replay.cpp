#include "terminal/replay.hpp"

#include "cli/commands.hpp"
#include "session/saving.hpp"

namespace parlor::host {
namespace {

int run_replay(const Invocation& call) {
  const Library library = call.library();
  const auto variant = call.text("variant");
  const Import import{.variant = variant ? library.load(*variant) : nullptr,
                      .number = call.number("game", 1).value_or(1),
                      .insists = true};
  const auto [record, games, bytes] = load_record(call.operands().front(), library, import);
  if (games > 1 && !call.has("game")) {
    print_error(cat("parlor: this is the first of ", games, " games; --game N shows another\n"));
  }
  Prompt prompt;
  replay(record, prompt);
  return 0;
}

}  // namespace

Command replay_command() {
  return {.name = "replay",
          .operands = "FILE",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "step through a saved game",
          .details =
              "FILE is a record of Parlor's, or in a format that a game reads. Enter shows the "
              "next move, b the one before, s the start, e the end and a number that move; q "
              "quits. Without a "
              "terminal, every position is printed in turn.",
          .flags = {{"variant", Flag::Takes::one, "VARIANT", "the variant that reads the file"},
                    {"game", Flag::Takes::one, "N", "which of the file's games, from 1"}},
          .run = run_replay};
}

}  // namespace parlor::host
