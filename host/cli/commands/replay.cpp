#include "terminal/replay.hpp"

#include "cli/commands.hpp"
#include "cli/past_game.hpp"

namespace parlor::host {
namespace {

int run_replay(const Invocation& call) try {
  const Library library = call.library();
  Prompt prompt;
  replay(past_game(call, library, prompt), prompt);
  return 0;
} catch (const InputEnded&) {
  return 0;
}

}  // namespace

Command replay_command() {
  return {.name = "replay",
          .operands = "[FILE]",
          .most_operands = 1,
          .summary = "step through a saved game",
          .details =
              "FILE is a record of Parlor's, a file in a format that a game reads, or an id from "
              "`parlor saves`. Without it, the finished games are offered, the latest first. Enter "
              "shows the "
              "next move, b the one before, s the start, e the end and a number that move; q "
              "quits. Without a "
              "terminal, every position is printed in turn.",
          .flags = {reader_flag, game_number_flag},
          .run = run_replay};
}

}  // namespace parlor::host
