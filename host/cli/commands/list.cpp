#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "variant/json.hpp"

namespace parlor::host {
namespace {

int run_list(const Invocation& call) {
  const Library library = call.library();
  const std::string query = join(call.operands(), " ");
  bool is_found = false;
  if (call.has("names")) {
    for (const std::string& name : library.names()) {
      if (!has_words(name, query)) continue;
      print(name + '\n');
      is_found = true;
    }
  } else {
    const Listing listing = list_all(library, query);
    print(call.has("json") ? listing_json_text(listing) + '\n' : listing.text());
    is_found = !listing.games.empty() || !listing.skipped.empty();
  }
  if (is_found || query.empty()) return 0;
  print_error(
      cat("parlor: no variant matches ", quote(query), suggestion(query, library.names()), '\n'));
  return 1;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "[WORD]...",
          .most_operands = Command::any_number,
          .summary = "show the games and their variants",
          .details =
              "With words, it shows the variants that have each of them in their name, their "
              "description or their game's name, and exits with 1 if there is none.\n"
              "It also names each module or variant file that cannot be used, with the cause.",
          .flags = {json_flag,
                    {"names", Flag::Takes::nothing, "",
                     "print only the names, without opening any file"}},
          .run = run_list};
}

}  // namespace parlor::host
