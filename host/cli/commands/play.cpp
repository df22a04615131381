#include <unistd.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "cli/web_program.hpp"
#include "os/line_reader.hpp"
#include "terminal/terminal.hpp"

namespace parlor::host {
namespace {

int converse(const Invocation& call) {
  for (const char* flag :
       {"player", "symbol", "resume", "mode", "pause", "set", "position", "watch", "clock"}) {
    if (call.has(flag)) throw Error(Code::bad_argument, "--classic does not go with --", flag);
  }
  if (call.operands().empty()) throw Error(Code::bad_argument, "--classic needs a variant");
  const Module& module = call.variant(call.library())->module();
  LineReader input(STDIN_FILENO, limits::request_line);
  const auto read_line = [&]() -> std::optional<std::string> {
    const auto line = input.next();
    if (line && line->too_long)
      throw Error(Code::too_large, "a line is longer than the limit of 1 MiB");
    return line ? std::optional(line->text) : std::nullopt;
  };
  module.converse(read_line, print);
  return 0;
}

int run_play(const Invocation& call) {
  if (call.has("classic")) return converse(call);
  const std::string mode = lower(call.text("mode").value_or("console"));
  if (mode == "graphic" || mode == "mixed") exec_web_program("play", call);
  if (mode != "console") {
    throw Error(Code::bad_argument, "--mode is console, graphic or mixed, not ", quote(mode));
  }
  const Library library = call.library();
  Prompt prompt;
  try {
    return play_games(call, library, open_game(call, library, prompt), prompt);
  } catch (const InputEnded&) {
    return 0;
  }
}

}  // namespace

Command play_command() {
  using Takes = Flag::Takes;
  return {
      .name = "play",
      .operands = "[VARIANT]",
      .most_operands = 1,
      .summary = "play a game against bots or other people",
      .details =
          "Without a VARIANT it offers the unfinished games and the variants, and asks for the "
          "main options and the players. The game is saved after every move. With input piped, "
          "nothing is asked, dice roll by themselves, and --seed fixes the output.\n"
          "WHO is human, human:NAME for a profile, easy, medium, hard, or any other player that "
          "`parlor match --help` lists. Seats that are not named get `easy` (a partner gets "
          "`medium`), but the first of them "
          "is yours if no person is named. Where the number of seats is an option, two or more "
          "players set it.",
      .takes_variant = true,
      .flags = {{"player", Takes::many, "WHO",
                 "human, human:NAME or a bot for the next seat, or SEAT=WHO"},
                {"symbol", Takes::many, "CHAR", "marks the tokens of the next seat, or SEAT=CHAR"},
                {"clock", Takes::one, "TIME",
                 "minutes for each seat and seconds for each move, as in 5+3; or none"},
                {"resume", Takes::one_or_nothing, "FILE",
                 "go on with an unfinished game, or a file"},
                {"game", Takes::one, "N", "which of that file's games, from 1"},
                {"mode", Takes::one, "MODE",
                 "console (default), graphic (a browser) or mixed (both)"},
                {"pause", Takes::one, "MS", "the least time between moves of bots (default: 450)"},
                watch_flag,
                port_flag,
                no_open_flag,
                {"classic", Takes::nothing, "", "run the game's own dialogue"}},
      .run = run_play};
}

}  // namespace parlor::host
