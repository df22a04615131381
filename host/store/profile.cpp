#include "store/profile.hpp"

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {

std::string Profile::symbols() const {
  constexpr std::string_view from_the_start = "RGBY";
  constexpr std::string_view one_a_level = "#@!%$0JQKA";
  return cat(from_the_start, one_a_level.substr(0, level() - 1));
}

void check_profile_name(std::string_view name) {
  if (trim(name).empty()) throw Error(Code::bad_argument, "a profile needs a name");
  if (!is_utf8(name)) {
    throw Error(Code::bad_argument, "the name ", quote(name), " is not UTF-8");
  }
  check_name_length(name);
}

bool is_same_name(std::string_view one, std::string_view other) {
  return folded(one) == folded(other);
}

}  // namespace parlor::host
