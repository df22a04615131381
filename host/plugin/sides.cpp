#include "plugin/sides.hpp"

#include "parlor/turn.hpp"

namespace parlor::host {

Sides::Sides(const std::vector<Seat>& seats) {
  for (const Seat& seat : seats) {
    const std::string& name = seat.team.empty() ? seat.name : seat.team;
    const auto side = static_cast<int>(std::ranges::find(names_, name) - names_.begin());
    if (side == count()) {
      names_.push_back(name);
      first_seats_.push_back(static_cast<int>(side_of_.size()));
    }
    side_of_.push_back(side);
  }
}

int Sides::winner(std::span<const int> ranks) const {
  const auto is_first = [&](int seat) { return ranks[seat] == 1; };
  if (std::ranges::count_if(first_seats_, is_first) != 1) return no_seat;
  return of(*std::ranges::find_if(first_seats_, is_first));
}

int Sides::place_of(std::span<const int> ranks, int seat) const {
  if (is_puzzle()) return ranks[seat];
  const auto is_ahead = [&](int other) { return ranks[other] < ranks[seat]; };
  return 1 + static_cast<int>(std::ranges::count_if(first_seats_, is_ahead));
}

void Sides::put_last(std::span<int> ranks, int seat) const {
  const int place = ranks[seat];
  const auto members = static_cast<int>(std::ranges::count(side_of_, of(seat)));
  const int last = std::max(static_cast<int>(side_of_.size()) - members + 1, 2);
  for (int other = 0; int& rank : ranks)
    rank = of(other++) == of(seat) ? last : rank > place ? rank - members : rank;
}

}  // namespace parlor::host
