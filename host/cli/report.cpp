#include "cli/commands.hpp"
#include "lab/match_file.hpp"
#include "lab/summary.hpp"
#include "os/console.hpp"
#include "os/log.hpp"

namespace parlor::host {
namespace {

int run(const Invocation& call) {
  const std::optional<fs::path> page = call.report_file("html", ".html");
  Reading reading;
  for (const std::string& file : call.operands()) {
    const std::uint64_t cut_before = reading.cut_lines;
    read_results(file, reading);
    if (reading.cut_lines > cut_before)
      log::warn(cat("the last line of ", file, " is cut off, and does not count"));
  }
  if (!reading.tally)
    throw Error(Code::bad_argument, "there is no finished game in ", join(call.operands(), ", "));
  if (reading.repeated > 0)
    log::warn(cat("games that were given again count once (", reading.repeated, ")"));
  if (const std::string missing = missing_games(*reading.tally); !missing.empty())
    log::warn("missing: " + missing);
  if (page) write_file(*page, summary_html(*reading.tally));
  print(call.has("json") ? summary_json(*reading.tally) : summary_text(*reading.tally));
  return 0;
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
          .flags = {html_flag, json_flag},
          .run = run};
}

}  // namespace parlor::host
