#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "os/console.hpp"
#include "variant/description.hpp"
#include "variant/json.hpp"

namespace parlor::host {
namespace {

int run_describe(const Invocation& call) {
  const VariantPtr variant = call.variant(call.library());
  print(call.has("json") ? json_text(description_json(*variant), 2) + '\n'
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
          .flags = {json_flag},
          .run = run_describe};
}

}  // namespace parlor::host
