#include "cli/results.hpp"

#include "os/console.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"

namespace parlor::host {

std::optional<Sprt> sprt_of(const Invocation& call) {
  return call.has("sprt") ? std::optional(Sprt::parse(*call.text("sprt"))) : std::nullopt;
}

void check_test(const std::optional<Sprt>& test, std::span<const Tally> tallies) {
  const Tally& tally = tallies.front();
  if (test &&
      (!tally.heading.field.empty() || tally.players.size() != 2 || tally.sides.count() != 2))
    throw Error(Code::bad_argument, "--sprt compares two players in a game of two sides");
}

bool is_over(const Sprt& test, const Tally& tally) {
  constexpr std::uint64_t most_forfeits = 20;  // such games would never decide it
  return Sprt::verdict(tally.log_ratio(test)) != Sprt::Verdict::open ||
         tally.forfeits >= most_forfeits;
}

int print_results(const Invocation& call, std::span<Tally> tallies,
                  const std::optional<Sprt>& test) {
  Tally& first = tallies.front();
  // A test that is over lacks no game.
  if (test && Sprt::verdict(first.log_ratio(*test)) != Sprt::Verdict::open)
    first.heading.games = first.games;
  if (first.heading.field.empty()) {
    print(call.has("json") ? summary_json(first, test) : summary_text(first, test));
  } else {
    print(call.has("json") ? standings_json(tallies) : standings_text(tallies));
  }
  return std::ranges::all_of(tallies, [](const Tally& tally) { return tally.forfeits == 0; }) ? 0
                                                                                              : 1;
}

}  // namespace parlor::host
