#include "cli/commands.hpp"
#include "os/console.hpp"
#include "variant/json.hpp"

namespace parlor::host {
namespace {

int run_list(const Invocation& call) {
  const Library library = call.library();
  if (call.has("names")) {
    print(join(library.names(), "\n") + '\n');
    return 0;
  }
  const Listing listing = list_all(library);
  print(call.has("json") ? listing_json_text(listing) + '\n' : listing.text());
  return 0;
}

}  // namespace

Command list_command() {
  return {
      .name = "list",
      .summary = "show the games and their variants",
      .details = "It also names each module or variant file that cannot be used, with the cause.",
      .flags = {json_flag,
                {"names", Flag::Takes::nothing, "",
                 "print only the names, without opening any file"}},
      .run = run_list};
}

}  // namespace parlor::host
