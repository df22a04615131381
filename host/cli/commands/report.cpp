#include "base/log.hpp"
#include "cli/commands.hpp"
#include "match/match_file.hpp"
#include "os/console.hpp"
#include "report/page.hpp"
#include "report/summary.hpp"

namespace parlor::host {
namespace {

int run_report(const Invocation& call) {
  const Loss loss = Page::replacing_only(summary_kind);
  const std::optional<fs::path> page = call.report_file("html", loss);
  std::optional<Tally> tally;
  std::uint64_t repeated = 0;
  const auto take = [&](const MatchHeading& match, const GameResult& game) {
    if (!tally) tally.emplace(match);
    require_same_match(match, tally->heading);
    tally->heading.games = std::max(tally->heading.games, match.games);
    repeated += tally->add(game) ? 0 : 1;
  };
  for (const std::string& file : call.operands()) {
    if (read_results(file, take))
      log::warn(cat("the last line of ", file, " is cut off, and does not count"));
  }
  if (!tally)
    throw Error(Code::bad_argument, "there is no finished game in ", join(call.operands(), ", "));
  if (repeated > 0) log::warn(cat("games that were given again count once (", repeated, ")"));
  if (const std::string missing = missing_games(*tally); !missing.empty())
    log::warn("missing: " + missing);
  if (page) write_file(*page, summary_html(*tally), loss);
  print(call.has("json") ? summary_json(*tally) : summary_text(*tally));
  return tally->forfeits == 0 ? 0 : 1;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .operands = "FILE...",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .summary = "merge and summarise the results of a match",
          .details =
              "The files come from `match --out`. No game counts twice, and those that are missing "
              "are named.",
          .outlives_reader = true,
          .flags = {html_flag, json_flag},
          .run = run_report};
}

}  // namespace parlor::host
