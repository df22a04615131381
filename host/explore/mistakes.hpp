// Makes up requests that a game may refuse, as people get them wrong.
#pragma once

#include <array>
#include <map>

#include "session/session.hpp"

namespace parlor::host {

class Mistakes {
 public:
  explicit Mistakes(std::uint64_t seed) : random_(seed) {}

  // Learns the moves on offer, and returns `play` requests for some that were legal a turn ago and
  // are no longer. Those meet the rules that forbid.
  std::vector<std::string> lapsed(const std::vector<std::string>& legal);

  // `play` and `setup` requests, without quotes.
  std::vector<std::string> at(const Session& session);

 private:
  const std::string& any(const std::vector<std::string>& texts);
  std::string mistyped(std::string text);

  Random random_;
  std::array<std::vector<std::string>, 2> earlier_;  // the last two lists of moves
  std::map<std::string, int> offers_;
  std::vector<std::string> moves_;
};

}  // namespace parlor::host
