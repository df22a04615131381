#include "terminal/replay.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "session/saving.hpp"
#include "terminal/questions.hpp"

namespace parlor::host {
namespace {

// A file, or else one of the saves: by its id, or from a menu of those that are finished.
fs::path file_to_replay(const Invocation& call, const Saves& saves, Prompt& prompt) {
  if (!call.operands().empty()) {
    const std::string& name = call.operands().front();
    return is_identifier(name) && !is_file(name) ? saves.find(name) : fs::path(name);
  }
  const std::vector<SavedGame> games = saves.finished();
  if (games.empty()) throw Error(Code::bad_argument, "no game is finished yet; name a file");
  return ask_save(prompt, "Finished games", games, false).value().file;
}

int run_replay(const Invocation& call) try {
  const Library library = call.library();
  const auto variant = call.text("variant");
  const Import import{.variant = variant ? library.load(*variant) : nullptr,
                      .number = call.number("game", 1).value_or(1),
                      .insists = true};
  Prompt prompt;
  const fs::path file = file_to_replay(call, Saves(library.folders().data), prompt);
  const auto [record, games, bytes] = load_record(file, library, import);
  if (games > 1 && !call.has("game")) {
    print_error(cat("parlor: this is the first of ", games, " games; --game N shows another\n"));
  }
  replay(record, prompt);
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
          .flags = {{"variant", Flag::Takes::one, "VARIANT", "the variant that reads the file"},
                    {"game", Flag::Takes::one, "N", "which of the file's games, from 1"}},
          .run = run_replay};
}

}  // namespace parlor::host
