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
void put_to_test(Tally& tally, const Sprt& test);

// Whether more games would add nothing to the tally's test.
bool is_test_over(const Tally& tally);

// Of one match, or of a round robin. Returns the exit status.
int print_results(const Invocation& call, std::span<const Tally> tallies);

}  // namespace parlor::host
