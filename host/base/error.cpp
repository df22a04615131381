#include "base/error.hpp"

#include <array>

namespace parlor::host {

std::string_view name_of(Code code) {
  static constexpr std::array<std::string_view, 13> names{
      "unknown-command", "bad-argument", "no-game",
      "unknown-variant", "bad-option",   "illegal-move",
      "bad-position",    "game-over",    "io",
      "too-large",       "unsupported",  "plugin-fault",
      "secret"};
  return names.at(static_cast<std::size_t>(code));
}

}  // namespace parlor::host
