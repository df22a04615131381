#include "match/tally.hpp"

namespace parlor::host {

std::optional<std::string> MatchHeading::difference_from(const MatchHeading& other) const {
  if (variant != other.variant || seats != other.seats || teams != other.teams) return "variant";
  if (split(fingerprint, '-').front() != split(other.fingerprint, '-').front())
    return "set of options";
  if (fingerprint != other.fingerprint) return "version of the rules";
  if (players != other.players || field != other.field || first_seats != other.first_seats)
    return "list of players";
  if (seed != other.seed) return "seed";
  if (opening != other.opening) return "opening";
  if (models != other.models) return "model";
  if (book != other.book) return "book";
  if (clock != other.clock) return "clock";
  if (resign != other.resign) return "rule for resigning";
  return std::nullopt;
}

Sides MatchHeading::sides() const {
  std::vector<Seat> all;
  all.reserve(seats.size());
  for (const std::string& seat : seats)
    all.push_back({.name = seat, .team = teams.empty() ? "" : teams.at(all.size())});
  return Sides(all);
}

bool NumberSet::contains(std::uint64_t number) const {
  const auto above = ends_.upper_bound(number);
  return above != ends_.begin() && number < std::prev(above)->second;
}

void NumberSet::add(std::uint64_t number) {
  if (contains(number)) return;
  std::uint64_t end = number + 1;
  if (const auto next = ends_.extract(end)) end = next.mapped();
  const auto above = ends_.upper_bound(number);
  const bool extends_one = above != ends_.begin() && std::prev(above)->second == number;
  ends_[extends_one ? std::prev(above)->first : number] = end;
}

std::vector<std::pair<std::uint64_t, std::uint64_t>> NumberSet::gaps(std::uint64_t first,
                                                                     std::uint64_t end) const {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> found;
  for (const auto& [start, stop] : ends_) {
    if (first < std::min(start, end)) found.emplace_back(first, std::min(start, end) - 1);
    first = std::max(first, stop);
  }
  if (first < end) found.emplace_back(first, end - 1);
  return found;
}

Tally::Tally(MatchHeading match)
    : heading(std::move(match)),
      sides(heading.sides()),
      players(heading.players.size()),
      seats(heading.seats.size()) {}

bool Tally::add(const GameResult& game) {
  if (numbers.contains(game.number)) return false;
  numbers.add(game.number);
  ++games;
  const Result& result = game.result;
  // An engine's own words could make a new reason in every game.
  ++reasons[game.is_forfeit ? result.reason.substr(0, result.reason.find(" '")) : result.reason];
  if (game.is_forfeit) {
    ++forfeits;
    for (std::size_t player = 0; player < players.size(); ++player) {
      const int seat = heading.seat_of(player, game.number);
      if (sides.place_of(result.ranks, seat) < sides.count()) continue;
      ++players[player].forfeits;
      ++seats[seat].forfeits;
    }
    return true;
  }

  const std::string course = cat(game.moves, '\n', join(result.ranks, " "));
  variety.add(hash_bytes(course.data(), course.size()));
  const int winner = sides.winner(result.ranks);
  drawn += winner == no_seat && !sides.is_puzzle() ? 1 : 0;
  for (std::size_t player = 0; player < players.size(); ++player) {
    const int seat = heading.seat_of(player, game.number);
    for (Side* side : {&players[player], &seats[seat]}) {
      ++(winner == sides.of(seat)  ? side->wins
         : result.ranks[seat] == 1 ? side->draws
                                   : side->losses);
      side->half_points.add(sides.half_points_of(result.ranks, seat));
      side->points += result.scores[seat];
    }
  }
  if (players.size() == 2 && sides.count() == 2) {
    const int points = sides.half_points_of(result.ranks, heading.seat_of(0, game.number));
    if (const auto [first, is_new] = unpaired.emplace(game.number / 2, points); !is_new) {
      ++pairs.at(first->second + points);
      unpaired.erase(first);
    }
  }
  turns.add(game.turns);
  tenths_of_choices.add(((10 * game.choices) + (game.turns / 2)) /
                        std::max<std::uint64_t>(game.turns, 1));
  ++lengths[game.turns];
  return true;
}

}  // namespace parlor::host
