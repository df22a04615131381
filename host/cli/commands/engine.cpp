#include "protocol/engine.hpp"

#include <unistd.h>

#include <mutex>

#include "base/limits.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "os/line_reader.hpp"

namespace parlor::host {
namespace {

int run_engine(const Invocation& call) {
  std::mutex mutex;
  const auto write = [&mutex](std::string_view lines) {
    const std::lock_guard lock(mutex);
    print(lines);
  };
  const Library library = call.library();
  const EngineSetup setup{
      library, call.variant(library), call.seed(),
      call.has("player") ? std::optional(Who(lower(*call.text("player")))) : std::nullopt, write};
  // What no protocol can play is refused before anyone waits for an answer.
  const Vocabulary any(EngineProtocol::ugi, *setup.variant);
  setup.make_bot(*setup.variant);

  std::unique_ptr<Engine> engine;
  LineReader input(STDIN_FILENO, limits::request_line);
  while (const auto line = input.next()) {
    if (!engine && (trim(line->text).empty() || trim(line->text).starts_with('#'))) continue;
    if (!engine && trim(line->text) == "quit") return 0;
    if (!engine) engine = make_engine(line->text, setup);
    if (!engine->hear(line->too_long ? "too-long" : line->text)) return 0;
  }
  if (engine) engine->finish();
  return 0;
}

}  // namespace

Command engine_command() {
  return {
      .name = "engine",
      .operands = "VARIANT",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "be an engine for another program: UCI, UAI, UGI or GTP",
      .details =
          "The first line tells the protocol: uci, uai, ugi, or else GTP. UGI serves every game of "
          "two seats "
          "without chance or secrets.",
      .takes_variant = true,
      .flags = {{"player", Flag::Takes::one, "WHO",
                 "the bot, with its own budget (default: the best search that the clock allows)"}},
      .run = run_engine};
}

}  // namespace parlor::host
