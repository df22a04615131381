// What a person has earned, over all games.
#pragma once

#include <string>
#include <string_view>

namespace parlor::host {

inline constexpr int xp_per_level = 10;

struct Profile {
  std::string name{};
  int xp = 0;
  int played = 0;
  int won = 0;           // first place alone
  std::string symbol{};  // the one last chosen; empty for the seat's own

  int level() const { return (xp / xp_per_level) + 1; }
  double win_percentage() const { return played == 0 ? 0 : 100.0 * won / played; }
  // One character each, in the order of their unlocking.
  std::string symbols() const;
};

// Refuses a name that is empty, too long or no UTF-8. Any other is text, to be shown `printable`.
void check_profile_name(std::string_view name);

// Names that differ only in the case of their letters are one name.
bool is_same_name(std::string_view one, std::string_view other);

}  // namespace parlor::host
