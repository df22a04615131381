#include "players/seating.hpp"

#include <algorithm>

#include "os/text.hpp"

namespace parlor::host {
namespace {

// The SEAT of SEAT=WHO, or nothing. An '=' after a ':' belongs to a setting.
std::string_view seat_part(std::string_view player) {
  const std::size_t equals = player.find('=');
  return equals < player.find(':') ? player.substr(0, equals) : std::string_view();
}

}  // namespace

bool is_human(std::string_view who) { return lower(who.substr(0, who.find(':'))) == "human"; }

std::vector<std::string> seat_players(const std::vector<std::string>& players, const Rules& rules) {
  const std::size_t seats = rules.seat_count();
  if (players.size() > seats) {
    throw Error(Code::bad_argument, "there are ", players.size(), " players for ",
                counted(rules.seat_count(), "seat"));
  }
  std::vector<std::string> seated(seats, players.empty() ? "easy" : "human");
  seated.front() = "human";
  std::vector<bool> taken(seats);
  for (const std::string& player : players) {
    if (seat_part(player).empty()) continue;
    const int seat = rules.find_seat(seat_part(player));
    if (taken[seat])
      throw Error(Code::bad_argument, "two players name the seat ", rules.seat_name(seat));
    taken[seat] = true;
    seated[seat] = player.substr(player.find('=') + 1);
  }
  for (const std::string& player : players) {
    if (!seat_part(player).empty()) continue;
    const auto free = std::find(taken.begin(), taken.end(), false);
    *free = true;
    seated[free - taken.begin()] = player;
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
    if (std::ssize(players) < option.minimum || std::ssize(players) > option.maximum) {
      throw Error(Code::bad_argument, module.name(), " is for ", option.minimum, " to ",
                  option.maximum, " players, not ", players.size());
    }
    draft.set(option.name, players.size());
  }
}

}  // namespace parlor::host
