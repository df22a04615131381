#include "review/review.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "cli/past_game.hpp"
#include "os/interruption.hpp"
#include "os/progress.hpp"
#include "players/models.hpp"
#include "review/telling.hpp"
#include "session/game_file.hpp"
#include "table/snapshot.hpp"
#include "terminal/review/browser.hpp"
#include "terminal/review/report.hpp"

namespace parlor::host {
namespace {

ReviewPlan review_plan_of(const Invocation& call) {
  if (call.has("seconds") && call.has("player"))
    throw Error(Code::bad_argument, "--player has a budget of its own, so give no --seconds");
  ReviewPlan plan{.threads = call.threads()};
  if (const auto time = call.time("seconds", std::chrono::seconds(1))) plan.time = *time;
  if (call.has("player")) plan.judge = Who(*call.text("player"));
  return plan;
}

Review review_until_interrupted(const Record& record, ReviewPlan plan) {
  const Interruption interruption;
  const StatusLine status;
  plan.stop = &interruption.flag();
  plan.progress = [&](int percent) { status.show(cat("reviewing: ", percent, '%')); };
  return review_game(record, plan);
}

bool accepts_price(const Record& record, const Saves& saves, Prompt& prompt) {
  const Snapshot game{.record = record};
  bool earns = false;
  for (int seat = 0; seat < std::ssize(record.players); ++seat) earns |= game.earns_rewards(seat);
  if (!earns || record.session.is_over() || record.id.empty() ||
      !is_file(saves.unfinished_file(record.id)))
    return true;
  const std::string price = "This game is not over. After a review, it earns nothing.";
  if (!prompt.is_interactive()) print_notices({price});
  return prompt.confirm(price + " Go on?", !prompt.is_interactive());
}

int run_review(const Invocation& call) try {
  const Library library = call.library();
  const ReviewPlan plan = review_plan_of(call);
  const std::optional<fs::path> exported = call.report_file("export", never_replace);
  std::optional<Prompt> prompt(std::in_place);
  const Record record = past_game(call, library, *prompt);
  const Variant& variant = record.session.variant();
  if (exported) {
    require_room_for_notes(record);
    require_game_file(*exported, variant.module());
  }
  const Saves saves(library.folders().data);
  if (!accepts_price(record, saves, *prompt)) return 0;
  saves.note_help(record);
  if (prompt->has_screen() && !exported && !call.has("json")) {
    browse_review(record, plan, *prompt, {library, pause_of(call, true)});
    return 0;
  }

  prompt.reset();  // gives the terminal back, with its Ctrl-C
  print_notices(model_notices({judge_for(variant, plan.judge).text()}, variant));
  const Review review = review_until_interrupted(record, plan);
  if (exported) write_file(*exported, annotated_text(record, review), never_replace);
  print(call.has("json") ? review_json_text(record.session, review) : review_text(record, review));
  return 0;
} catch (const InputEnded&) {
  return 0;
}

}  // namespace

Command review_command() {
  using Takes = Flag::Takes;
  return {.name = "review",
          .operands = "[FILE]",
          .most_operands = 1,
          .summary = "find where a game was won and lost",
          .details =
              "FILE is as for `parlor replay`. It draws the chances of winning, and shows the "
              "moves that lost most, each with a better one. In a terminal you can try again "
              "at each mistake, or play on from any position. Stopped early, it tells what "
              "it has found so far.",
          .flags = {reader_flag,
                    game_number_flag,
                    {"seconds", Takes::one, "N", "how long to think about the game (default: 10)"},
                    {"player", Takes::one, "WHO",
                     "the judge, with a budget for each move, as in search:depth=12"},
                    {"export", Takes::one, "FILE",
                     "write the game with its notes to a new file, such as PGN"},
                    threads_flag,
                    json_flag},
          .run = run_review};
}

}  // namespace parlor::host
