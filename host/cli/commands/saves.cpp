#include "table/saves.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "terminal/reports.hpp"

namespace parlor::host {
namespace {

int run_saves(const Invocation& call) {
  const Saves saves(call.library().folders().data);
  // A misspelt id removes none of the others.
  for (const std::string& id : call.all("remove")) saves.find(id);
  for (const std::string& id : call.all("remove")) {
    saves.remove(id);
    print(cat("Removed ", id, ".\n"));
  }
  if (call.has("remove")) return 0;

  std::vector<std::string> faults;
  print(saves_text("Unfinished games", saves.unfinished(&faults)) + '\n');
  print(saves_text("Finished games", saves.finished(&faults)));
  for (const std::string& fault : faults)
    print_error(cat("parlor: warning: ", printable(fault), '\n'));
  return 0;
}

}  // namespace

Command saves_command() {
  return {.name = "saves",
          .summary = "list the saved games, or remove some",
          .details =
              "The latest come first, each with its id. `parlor replay ID` shows one. What a game "
              "has earned stays when it is removed.",
          .flags = {{"remove", Flag::Takes::many, "ID", "delete that game's save"}},
          .run = run_saves};
}

}  // namespace parlor::host
