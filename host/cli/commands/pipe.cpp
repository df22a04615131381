#include <unistd.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "os/crash.hpp"
#include "os/line_reader.hpp"
#include "protocol/protocol.hpp"
#include "table/saves.hpp"

namespace parlor::host {
namespace {

int run_pipe(const Invocation& call) {
  const Library library = call.library();
  Protocol protocol(library,
                    [&](const Record& copy) { Saves(library.folders().data).note_copy(copy); });
  if (!call.operands().empty()) {
    protocol.start(call.variant(library), call.seed());
  } else if (call.has("set") || call.has("position") || call.has("seed")) {
    throw Error(Code::bad_argument,
                "--set, --position and --seed need a variant; `new` takes its own");
  }
  answer_crashes_on_stdout();
  LineReader input(STDIN_FILENO, limits::request_line);
  std::optional<LineReader::Line> line;
  const CrashNote note([&] { return cat("in the request ", quote(line->text), '\n'); });
  while ((line = input.next())) {
    const std::optional<Reply> reply =
        line->too_long
            ? failure(Error(Code::too_large, "the request is longer than the limit of 1 MiB"))
            : protocol.answer(line->text);
    if (!reply) continue;
    try {
      print(reply->text);
    } catch (const OutputClosed&) {
      return call.has("strict") ? 1 : 0;  // the other requests are not known to succeed
    }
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
          .run = run_pipe};
}

}  // namespace parlor::host
