#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "variant/importing.hpp"
#include "variant/listing.hpp"

namespace parlor::host {
namespace {

const Module& importer_of(const fs::path& file, const Library& library) {
  std::vector<std::string> readers;
  std::vector<std::string> offers;
  for (const Listing::Game& game : probe_games(library).games) {
    const Module& module = library.module(game.name);
    if (!module.has_importer()) continue;
    const std::string suffix = "." + lower(module.about().import_suffix);
    offers.push_back(cat(game.name, " reads ", suffix));
    if (lower(file.extension().string()) == suffix) readers.push_back(game.name);
  }
  if (readers.size() == 1) return library.module(readers.front());
  if (!readers.empty())
    throw Error(Code::bad_argument, listed(readers, "and"), " read such files; choose with --for");
  throw Error(
      Code::unsupported, "no game imports a file like ", quote(file.filename().string()),
      offers.empty() ? "" : cat("; ", listed(offers, "and"), ", and --for gives a game any file"));
}

int run_import(const Invocation& call) {
  const fs::path source = call.operands().front();
  const fs::path folder = call.text("out").value_or("");
  if (folder.empty()) throw Error(Code::bad_argument, "usage: parlor import FILE --out FOLDER");
  const Library library = call.library();
  const auto game = call.text("for");
  const Module& module = game ? library.module(*game) : importer_of(source, library);
  int written = 0;
  int skipped = 0;
  import_variants(source, folder, module, library, [&](const ImportedSection& section) {
    ++(section.file.empty() ? skipped : written);
    const std::string line = section.file.empty()
                                 ? cat(source.string(), ':', section.line, ": skipped ",
                                       quote(section.name), ": ", section.fault)
                                 : cat("wrote ", section.file.string());
    print(printable(cat(line, section.note.empty() ? "" : "; ", section.note)) + '\n');
  });
  print(cat("Imported ", written, " of ", counted(written + skipped, "variant"), " into ",
            printable(folder.string()), skipped == 0 ? "" : cat("; ", skipped, " skipped"), ".\n"));
  return skipped == 0 ? 0 : 1;
}

}  // namespace

Command import_command() {
  return {
      .name = "import",
      .operands = "FILE --out FOLDER",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "turn another program's file of variants into variant files",
      .details =
          "The file's suffix picks the game. Each section becomes NAME.yaml, which extends its "
          "parent. A section that cannot be played exactly is skipped and named; the others "
          "are still written, and the exit status is 1. It replaces only files that it wrote "
          "itself, and that have not been changed since.",
      .outlives_reader = true,
      .flags = {{"out", Flag::Takes::one, "FOLDER", "where the files go; it is made if need be"},
                {"for", Flag::Takes::one, "GAME",
                 "the game that reads the file, whatever its suffix"}},
      .run = run_import};
}

}  // namespace parlor::host
