#include "search/perft.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "session/session.hpp"

namespace parlor::host {
namespace {

int run_perft(const Invocation& call) {
  const auto depth =
      static_cast<int>(parse_number(call.operands()[1], "the depth", 0, limits::perft_depth));
  const int threads = call.threads();
  Session session(call.variant(call.library()), call.seed());
  session.overrule_adjudication();
  std::uint64_t total = depth == 0 ? 1 : 0;
  if (depth > 0) {
    const std::span<const Move> moves = session.moves().all();
    const auto counts = (call.has("turns") ? divide_by_turns : divide)(
        session.rules(), session.state(), moves, depth, threads);
    for (const auto& [name, move] : session.named_moves()) {
      const std::uint64_t count = counts[std::ranges::find(moves, move) - moves.begin()];
      if (call.has("divide")) print(cat(name, ' ', count, '\n'));
      total += count;
    }
  }
  print(cat(total, '\n'));
  return 0;
}

}  // namespace

Command perft_command() {
  return {.name = "perft",
          .operands = "VARIANT DEPTH",
          .fewest_operands = 2,
          .most_operands = 2,
          .summary = "count the sequences of DEPTH moves",
          .details =
              "A pass and a chance outcome are moves, and a game that ends sooner counts nothing. "
              "Rules that "
              "need a game's history, such as repetition, are ignored. The last line is the count.",
          .takes_variant = true,
          .flags = {{"divide", Flag::Takes::nothing, "", "first print the count under each move"},
                    {"turns", Flag::Takes::nothing, "",
                     "count whole turns, each all the moves that one seat makes in a row"},
                    threads_flag},
          .run = run_perft};
}

}  // namespace parlor::host
