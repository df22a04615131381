// The one exception of the host. Its code is the protocol's, and decides the exit status.
#pragma once

#include <stdexcept>
#include <string_view>

#include "parlor/text.hpp"

namespace parlor::host {

enum class Code {
  unknown_command,
  bad_argument,
  no_game,
  unknown_variant,
  bad_option,
  illegal_move,
  bad_position,
  game_over,
  io,
  too_large,
  unsupported,
  plugin_fault,
  secret,
};

std::string_view name_of(Code code);

class Error : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Error(Code code, const Parts&... message)
      : std::runtime_error(cat(message...)), code_(code) {}

  Code code() const { return code_; }

 private:
  Code code_;
};

// A refusal in a game's own words, where all others are in the host's.
class GameRefusal : public Error {
 public:
  using Error::Error;
};

}  // namespace parlor::host
