#include "cli/commands.hpp"
#include "cli/web_program.hpp"

namespace parlor::host {

Command serve_command() {
  return {.name = "serve",
          .operands = "[VARIANT]",
          .most_operands = 1,
          .summary = "play and design variants in a browser",
          .details =
              "It listens on this machine only, prints its address and runs until Ctrl-C. The "
              "address holds a token: whoever has it can play as you.",
          .takes_variant = true,
          .flags = {port_flag,
                    no_open_flag,
                    watch_flag,
                    {"pause", Flag::Takes::one, "MS",
                     "wait that long before each move of a bot (default: 450)"}},
          .run = [](const Invocation& call) -> int { exec_web_program("serve", call); }};
}

}  // namespace parlor::host
