// Who plays against whom. A side is a team, or a seat that plays alone.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "parlor/about.hpp"

namespace parlor::host {

class Sides {
 public:
  // They are numbered in the order of their first seats.
  explicit Sides(const std::vector<Seat>& seats);

  int count() const { return static_cast<int>(names_.size()); }
  int of(int seat) const { return side_of_[seat]; }
  int first_seat(int side) const { return first_seats_[side]; }
  const std::string& name(int side) const { return names_.at(side); }

  bool has_teams() const { return names_.size() < side_of_.size(); }
  // With no rival, a game is solved or failed.
  bool is_puzzle() const { return count() == 1; }
  // Two seats against each other.
  bool is_duel() const { return count() == 2 && !has_teams(); }

  // In what follows, `ranks` are those of the seats.

  // The side that is first alone or has solved the puzzle, or else no_seat.
  int winner(std::span<const int> ranks) const;
  // One more than the number of sides ahead of that seat's; 2 in a puzzle that is not solved.
  int place_of(std::span<const int> ranks, int seat) const;
  // Two for each side that ranks behind the seat's and one for each that ties, or two for solving.
  int half_points_of(std::span<const int> ranks, int seat) const {
    if (is_puzzle()) return ranks[seat] == 1 ? 2 : 0;
    int half_points = -1;  // it ties with itself
    for (const int other : first_seats_)
      half_points += ranks[other] > ranks[seat] ? 2 : ranks[other] == ranks[seat] ? 1 : 0;
    return half_points;
  }
  int most_half_points() const { return 2 * std::max(count() - 1, 1); }

  // Ranks that seat's side behind all others.
  void put_last(std::span<int> ranks, int seat) const;

 private:
  std::vector<std::string> names_;
  std::vector<int> first_seats_;
  std::vector<int> side_of_;
};

}  // namespace parlor::host
