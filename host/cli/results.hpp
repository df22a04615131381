// What `match` and `report` share: the sequential test, and printing the result.
#pragma once

#include "cli/command.hpp"
#include "match/tally.hpp"

namespace parlor::host {

inline constexpr Flag sprt_flag{"sprt", Flag::Takes::one, "ELO0,ELO1",
                                "test whether the first player is ELO1 ahead rather than ELO0; a "
                                "match stops once that is known"};

std::optional<Sprt> sprt_of(const Invocation& call);

// Refuses a test of anything but two players.
void check_test(const std::optional<Sprt>& test, std::span<const Tally> tallies);

// Whether more games would add nothing to the test.
bool is_over(const Sprt& test, const Tally& tally);

// Of one match, or of a round robin. Returns the exit status.
int print_results(const Invocation& call, std::span<Tally> tallies,
                  const std::optional<Sprt>& test);

}  // namespace parlor::host
