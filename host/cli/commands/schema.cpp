#include "variant/schema.hpp"

#include "cli/commands.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

int run_schema(const Invocation& call) {
  const Library library = call.library();
  Listing listing = with_variants(probe_games(library), library);
  if (!call.operands().empty()) {
    const std::string& wanted = call.operands().front();
    const std::string& name =
        library.module(library.find_module(wanted) ? wanted : library.draft(wanted).game).name();
    std::erase_if(listing.games, [&](const Listing::Game& game) { return game.name != name; });
  }
  if (listing.games.empty()) throw Error(Code::unknown_variant, "there is no game to describe");
  print(schema_text(listing, library) + '\n');
  return 0;
}

}  // namespace

Command schema_command() {
  return {.name = "schema",
          .operands = "[VARIANT]",
          .most_operands = 1,
          .summary = "print a JSON Schema of variant files, for your editor",
          .details =
              "Save it as parlor.schema.json, and start a variant with the line "
              "`# yaml-language-server: $schema=parlor.schema.json`. The editor then completes "
              "and checks the file as you type. With VARIANT, the schema is for its game alone.",
          .run = run_schema};
}

}  // namespace parlor::host
