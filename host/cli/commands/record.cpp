#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/past_game.hpp"
#include "golden/suite_file.hpp"
#include "os/console.hpp"
#include "recording/recorder.hpp"
#include "recording/suite.hpp"
#include "session/saving.hpp"
#include "table/saves.hpp"

namespace parlor::host {
namespace {

void record_from_save(const Invocation& call, const Library& library, const fs::path& file) {
  if (call.has("suite") || call.has("seed") ||
      (call.operands().empty() && !call.settings().empty()))
    throw Error(Code::bad_argument,
                "--from takes the game as it was saved, without --suite, --seed or other options");
  const Import import{.variant = call.operands().empty() ? nullptr : call.variant(library),
                      .number = call.number("game", 1).value_or(1),
                      .insists = true};
  const Loaded loaded = load_record(file, library, import);
  if (loaded.games_in_file > 1 && !call.has("game"))
    print_error(cat("parlor: this is the first of ", loaded.games_in_file,
                    " games; --game N takes another\n"));
  Saves(library.folders().data).note_copy(loaded.record);
  const Session& played = loaded.record.session;
  const Folders folders = with_module_of(played.variant(), library, call.flag_folders());
  const Subject subject = subject_for(
      {call.operands().empty() ? played.variant().name : call.operands()[0], call.settings()},
      played.variant(), output_folder(), folders);
  const TestSite site(output_folder().value_or("."), folders);
  print(record_played_game(site.library(), subject, played));
}

int run_record(const Invocation& call) {
  // The variants that the new files will see have their names here too.
  const std::optional<fs::path> suite = call.text("suite");
  const std::optional<fs::path> folder = suite ? suite : output_folder();
  const Library library(
      Folders::find(folders_of_tests_in(folder.value_or("."), call.flag_folders())));
  if (const auto file = call.text("from")) {
    record_from_save(call, library, file_of_game(*file, Saves(library.folders().data)));
    return 0;
  }
  if (call.operands().empty() || call.has("game"))
    throw Error(
        Code::bad_argument,
        "usage: parlor record VARIANT [--suite FOLDER], or parlor record --from SAVE [--game N]");
  const VariantPtr variant = call.variant(library);
  const Folders folders = with_module_of(*variant, library, call.flag_folders());
  if (suite) make_folders(*suite);
  const Subject subject =
      subject_for({call.operands()[0], call.settings()}, *variant, folder, folders);
  if (!suite) {
    const TestSite site(folder.value_or("."), folders);
    print(record_random_game(site.library(), subject, call.seed()));
    return 0;
  }
  const auto [files, features, games] = record_suite(*suite, subject, folders, call.seed());
  for (const fs::path& file : files)
    print(cat("wrote ", printable(file.lexically_normal().string()), '\n'));
  print(cat(counted(static_cast<long long>(features), "feature"), " of ", printable(variant->name),
            " in ", counted(static_cast<long long>(games), "game"), "; ",
            files.empty() ? "all were pinned already" : counted(std::ssize(files), "new file"),
            '\n'));
  return 0;
}

}  // namespace

Command record_command() {
  return {.name = "record",
          .operands = "[VARIANT]",
          .most_operands = 1,
          .summary = "write golden files",
          .details =
              "With --suite, it searches many seeded games and writes one short file for each "
              "thing that the variant can do: endings, events, refusals, move counts and more. It "
              "adds only what the folder does not pin yet. Otherwise it prints one file, of a "
              "random game or a saved one.",
          .takes_variant = true,
          .outlives_reader = true,
          .flags = {{"suite", Flag::Takes::one, "FOLDER", "write a whole suite there"},
                    {"from", Flag::Takes::one, "SAVE",
                     "pin a game that was played, such as a report of a fault"},
                    {"game", Flag::Takes::one, "N", "which of that file's games, from 1"}},
          .run = run_record};
}

}  // namespace parlor::host
