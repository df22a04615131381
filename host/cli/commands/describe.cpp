#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "os/console.hpp"
#include "variant/description.hpp"
#include "variant/json.hpp"
#include "variant/merged_file.hpp"

namespace parlor::host {
namespace {

int run_describe(const Invocation& call) {
  if (call.has("json") && call.has("yaml"))
    throw Error(Code::bad_argument, "give either --json or --yaml");
  const Library library = call.library();
  const Draft draft = call.draft(library, call.operands().front());
  const VariantPtr variant = library.build(draft);
  print(call.has("json")   ? json_text(description_json(*variant), 2) + '\n'
        : call.has("yaml") ? merged_file_text(draft, *variant)
                           : description_text(*variant));
  return 0;
}

}  // namespace

Command describe_command() {
  return {.name = "describe",
          .operands = "VARIANT",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "show how to play a variant, its notation and its options",
          .details = "VARIANT is a name that `parlor list` shows, or the path of a YAML file.",
          .takes_variant = true,
          .flags = {json_flag,
                    {"yaml", Flag::Takes::nothing, "",
                     "print the merged file, with where each value came from; it holds secret "
                     "options too"}},
          .run = run_describe};
}

}  // namespace parlor::host
