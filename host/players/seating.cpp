#include "players/seating.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "players/player.hpp"
#include "variant/judging.hpp"

namespace parlor::host {
namespace {

// The SEAT of SEAT=WHO, or nothing. An '=' after a ':' belongs to a setting.
std::string_view seat_part(std::string_view player) {
  const std::size_t equals = player.find('=');
  return equals < player.find(':') ? player.substr(0, equals) : std::string_view();
}

template <class Find>
std::vector<int> places_of(const std::vector<std::string>& players, const char* kind, Find find) {
  std::vector<int> seats(players.size(), no_seat);
  const auto is_taken = [&](int seat) {
    return std::find(seats.begin(), seats.end(), seat) != seats.end();
  };
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (seat_part(players[i]).empty()) continue;
    const int seat = find(seat_part(players[i]));
    if (is_taken(seat))
      throw Error(Code::bad_argument, "two players name the ", kind, ' ',
                  lower(seat_part(players[i])));
    seats[i] = seat;
  }
  int next = 0;
  for (int& seat : seats) {
    while (is_taken(next)) ++next;
    if (seat == no_seat) seat = next;
  }
  return seats;
}

}  // namespace

std::string_view without_seat(std::string_view player) {
  return seat_part(player).empty() ? player : player.substr(player.find('=') + 1);
}

std::vector<int> seats_of(const std::vector<std::string>& players, const Rules& rules) {
  if (std::ssize(players) > rules.seat_count()) {
    throw Error(Code::bad_argument, "there are ", players.size(), " players for ",
                counted(rules.seat_count(), "seat"));
  }
  return places_of(players, "seat", [&](std::string_view name) { return rules.find_seat(name); });
}

std::vector<int> teams_of(const std::vector<std::string>& players, const Rules& rules) {
  const Sides& sides = rules.sides();
  return places_of(players, "team", [&](std::string_view name) {
    for (int side = 0; side < sides.count(); ++side) {
      if (sides.name(side) == lower(name)) return side;
    }
    return sides.of(rules.find_seat(name));
  });
}

std::vector<std::optional<std::string>> by_seat(const std::vector<std::string>& values,
                                                const Rules& rules) {
  std::vector<std::optional<std::string>> given(rules.seat_count());
  const std::vector<int> seats = seats_of(values, rules);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != "-") given[seats[i]] = without_seat(values[i]);
  }
  return given;
}

std::vector<Who> seat_players(const std::vector<std::string>& players, const Rules& rules) {
  const auto named = by_seat(players, rules);
  bool has_person = std::ranges::any_of(
      named, [](const auto& given) { return given && Who(*given).is_person(); });
  std::vector<Who> seated;
  seated.reserve(named.size());
  for (const auto& given : named)
    seated.emplace_back(given ? *given : std::exchange(has_person, true) ? "easy" : "human");
  // A careless partner would spoil a person's game.
  for (int seat = 0; seat < rules.seat_count(); ++seat) {
    for (int other = 0; !named[seat] && other < rules.seat_count(); ++other) {
      if (!seated[seat].is_person() && seated[other].is_person() &&
          rules.sides().of(other) == rules.sides().of(seat))
        seated[seat] = default_bot;
    }
  }
  return seated;
}

void fit_seat_count(Draft& draft, const Module& module, const std::vector<std::string>& players,
                    const std::vector<std::string>& overrides) {
  for (const Option& option : module.about().options) {
    const auto sets_it = [&](const std::string& text) {
      return lower(text).starts_with(option.name + '=');
    };
    if (!option.is(PARLOR_OPTION_SEATS) || players.size() < 2 ||
        std::any_of(overrides.begin(), overrides.end(), sets_it)) {
      continue;
    }
    // Teams have their seats, and the players may be meant one for each team.
    if (const auto rules = judge_options(draft, module).rules; rules && rules->sides().has_teams())
      return;
    if (std::ssize(players) < option.minimum || std::ssize(players) > option.maximum) {
      throw Error(Code::bad_argument, module.name(), " is for ", option.minimum, " to ",
                  option.maximum, " players, not ", players.size());
    }
    draft.set(option.name, players.size());
  }
}

}  // namespace parlor::host
