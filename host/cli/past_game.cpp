#include "cli/past_game.hpp"

#include "base/text.hpp"
#include "session/saving.hpp"
#include "terminal/questions.hpp"

namespace parlor::host {
namespace {

fs::path file_of_past_game(const Invocation& call, const Saves& saves, Prompt& prompt) {
  if (!call.operands().empty()) return file_of_game(call.operands().front(), saves);
  const std::vector<SavedGame> games = saves.finished();
  if (games.empty()) throw Error(Code::bad_argument, "no game is finished yet; name a file");
  return ask_save(prompt, "Finished games", games, false).value().file;
}

}  // namespace

fs::path file_of_game(const std::string& name, const Saves& saves) {
  return is_identifier(name) && !is_file(name) ? saves.find(name) : fs::path(name);
}

Record past_game(const Invocation& call, const Library& library, Prompt& prompt) {
  const auto variant = call.text("variant");
  const Import import{.variant = variant ? library.load(*variant) : nullptr,
                      .number = call.number("game", 1).value_or(1),
                      .insists = true};
  const fs::path file = file_of_past_game(call, Saves(library.folders().data), prompt);
  auto [record, games, bytes] = load_record(file, library, import);
  if (games > 1 && !call.has("game"))
    print_error(cat("parlor: this is the first of ", games, " games; --game N shows another\n"));
  return std::move(record);
}

}  // namespace parlor::host
