#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/results.hpp"
#include "match/match_file.hpp"
#include "os/console.hpp"
#include "report/page.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"

namespace parlor::host {
namespace {

int run_report(const Invocation& call) {
  const Loss loss = Page::replacing_only(summary_kind);
  const std::optional<fs::path> page = call.report_file("html", loss);
  const std::optional<Sprt> test = sprt_of(call);
  std::vector<Tally> tallies;  // in the order of their pairings
  std::uint64_t repeated = 0;
  std::map<std::uint64_t, GameResult> in_order;  // for a test
  std::uint64_t latest_game = 0;
  const auto take = [&](const MatchHeading& match, const GameResult& game) {
    if (!tallies.empty()) {
      // The matches of one round robin differ only in who plays.
      MatchHeading alike = tallies.front().heading;
      if (!alike.field.empty()) alike.players = match.players;
      require_same_match(match, alike);
    }
    auto tally = std::ranges::lower_bound(tallies, match.pairing, {},
                                          [](const Tally& one) { return one.heading.pairing; });
    if (tally == tallies.end() || tally->heading.pairing != match.pairing)
      tally = tallies.emplace(tally, match);
    tally->heading.games = std::max(tally->heading.games, match.games);
    // A match may have gone on under another test, or under none.
    if (game.number >= latest_game) {
      latest_game = game.number;
      tally->heading.test = match.test;
    }
    repeated += tally->add(game) ? 0 : 1;
    if (test) in_order.emplace(game.number, game);
  };
  for (const std::string& file : call.operands()) {
    if (read_results(file, take))
      log::warn(cat("the last line of ", file, " is cut off, and does not count"));
  }
  if (tallies.empty())
    throw Error(Code::bad_argument, "there is no finished game in ", join(call.operands(), ", "));
  if (repeated > 0) log::warn(cat("games that were given again count once (", repeated, ")"));
  // A test ends at the game at which `match` would have ended it.
  if (test) {
    Tally& tally = tallies.front() = Tally(tallies.front().heading);
    put_to_test(tally, *test);
    for (auto game = in_order.begin(); game != in_order.end() && !is_test_over(tally); ++game)
      tally.add(game->second);
  }
  const bool is_one_match = tallies.front().heading.field.empty();
  if (const std::string missing = missing_games(tallies.front());
      !missing.empty() && is_one_match && !tallies.front().heading.test)
    log::warn("missing: " + missing);
  if (page)
    write_file(*page, is_one_match ? summary_html(tallies.front()) : standings_html(tallies), loss);
  return print_results(call, tallies);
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
          .flags = {sprt_flag, html_flag, json_flag},
          .run = run_report};
}

}  // namespace parlor::host
