#include "cli/results.hpp"

#include "os/console.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"

namespace parlor::host {

std::optional<Sprt> sprt_of(const Invocation& call) {
  return call.has("sprt") ? std::optional(Sprt::parse(*call.text("sprt"))) : std::nullopt;
}

void put_to_test(Tally& tally, const Sprt& test) {
  if (!tally.heading.field.empty() || tally.players.size() != 2 || tally.sides.count() != 2)
    throw Error(Code::bad_argument, "--sprt compares two players in a game of two sides");
  tally.heading.test = test;
}

bool is_test_over(const Tally& tally) {
  constexpr std::uint64_t most_forfeits = 20;  // such games would never decide it
  return tally.is_decided() || tally.forfeits >= most_forfeits;
}

int print_results(const Invocation& call, std::span<const Tally> tallies) {
  if (const Tally& first = tallies.front(); first.heading.field.empty()) {
    print(call.has("json") ? summary_json(first) : summary_text(first));
  } else {
    print(call.has("json") ? standings_json(tallies) : standings_text(tallies));
  }
  return std::ranges::all_of(tallies, [](const Tally& tally) { return tally.forfeits == 0; }) ? 0
                                                                                              : 1;
}

}  // namespace parlor::host
