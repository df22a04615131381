#include "cli/commands.hpp"
#include "os/console.hpp"
#include "store/store_json.hpp"
#include "terminal/reports.hpp"

namespace parlor::host {
namespace {

// A variant's leaderboard, or else the one of that name, which outlives the variant's file.
Leaderboard find_leaderboard(const std::string& name, const Library& library, const Store& store) {
  try {
    const Rewards rewards = library.load(name)->rewards;
    return store.leaderboard(rewards.table, rewards.ranking);
  } catch (const Error& error) {
    if (error.code() != Code::unknown_variant) throw;
    for (Leaderboard& board : store.leaderboards()) {
      if (board.name == name) return std::move(board);
    }
    throw;
  }
}

int run_leaderboard(const Invocation& call) {
  const Library library = call.library();
  const Store store(library.folders().data);
  if (!call.operands().empty()) {
    const Leaderboard board = find_leaderboard(call.operands().front(), library, store);
    print(call.has("json") ? json_text_of(board) : leaderboard_text(board));
    return 0;
  }
  const std::vector<Leaderboard> boards = store.leaderboards();
  std::vector<std::string> texts;
  texts.reserve(boards.size());
  for (const Leaderboard& board : boards) texts.push_back(leaderboard_text(board));
  if (texts.empty()) texts.emplace_back("No profile has won a game yet.\n");
  print(call.has("json") ? json_text_of(boards) : join(texts, "\n"));
  return 0;
}

}  // namespace

Command leaderboard_command() {
  return {.name = "leaderboard",
          .operands = "[VARIANT]",
          .most_operands = 1,
          .summary = "show who is best at a variant, or at each",
          .details =
              "The variant's `rewards` say whether wins count, a winner's best share of the board, "
              "or the best score, as in a puzzle.",
          .flags = {json_flag},
          .run = run_leaderboard};
}

}  // namespace parlor::host
