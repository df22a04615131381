// An outside engine gives up its game, or loses it by misbehaving. The message says how.
#pragma once

#include <stdexcept>
#include <string>

namespace parlor::host {

class Forfeit : public std::runtime_error {
 public:
  explicit Forfeit(const std::string& deed, bool is_failure = true)
      : std::runtime_error(deed), is_failure_(is_failure) {}

  // A resignation is a result of the game. A failure says nothing of how well anybody played.
  bool is_failure() const { return is_failure_; }

 private:
  bool is_failure_;
};

}  // namespace parlor::host
