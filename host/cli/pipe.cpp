#include <unistd.h>

#include "cli/commands.hpp"
#include "os/console.hpp"
#include "os/crash.hpp"
#include "os/limits.hpp"
#include "os/line_reader.hpp"
#include "protocol/protocol.hpp"

namespace parlor::host {
namespace {

int run(const Invocation& call) {
  const Library library = call.library();
  Protocol protocol(library);
  if (!call.operands().empty()) {
    protocol.start(call.variant(library), call.seed());
  } else if (call.has("set") || call.has("position") || call.has("seed")) {
    throw Error(Code::bad_argument,
                "--set, --position and --seed need a variant; `new` takes its own");
  }
  answer_crashes_on_stdout();
  LineReader input(STDIN_FILENO, limits::request_line);
  while (const auto line = input.next()) {
    const std::optional<Reply> reply =
        line->too_long
            ? failure(Error(Code::too_large, "the request is longer than the limit of 1 MiB"))
            : protocol.answer(line->text);
    if (!reply) continue;
    print(reply->text);
    if (reply->failed && call.has("strict")) return 1;
    if (protocol.has_quit()) break;
  }
  return 0;
}

}  // namespace

Command pipe_command() {
  return {.name = "pipe",
          .operands = "[VARIANT]",
          .most_operands = 1,
          .summary = "speak the text protocol on stdin and stdout",
          .details =
              "Each request is a line and gets one reply, which ends with an empty line. The "
              "request `help` "
              "lists them all. With a VARIANT, a game of it has already begun.",
          .takes_variant = true,
          .flags = {{"strict", Flag::Takes::nothing, "",
                     "exit with status 1 at the first request that fails"}},
          .run = run};
}

}  // namespace parlor::host
