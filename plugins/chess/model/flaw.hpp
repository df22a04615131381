// What is wrong with a text, and at which of its bytes.
#pragma once

#include <string>
#include <vector>

#include "parlor/text.hpp"

namespace parlor::chess {

struct Flaw {
  int offset;
  std::string message;
};
using Flaws = std::vector<Flaw>;

// A character of the user's, fit to stand in a message.
inline std::string quoted(char c) {
  return c >= ' ' && c <= '~' ? cat('\'', c, '\'') : "a character that is not plain ASCII";
}

}  // namespace parlor::chess
