// One of two sets of rules that are held against each other. It answers the text protocol.
#pragma once

#include <memory>

#include "base/clock.hpp"
#include "golden/matching.hpp"
#include "recording/subject.hpp"
#include "session/who.hpp"

namespace parlor::host {

class Side {
 public:
  virtual ~Side() = default;

  // Starts a game with manual chance, seen by the referee, and sends these requests after it.
  virtual void begin(std::uint64_t seed, const std::vector<std::string>& requests) = 0;
  virtual void send(const std::vector<std::string>& requests) = 0;
  // One reply for each request that was sent last. A crash or a hang is a plugin-fault.
  virtual std::vector<Lines> receive() = 0;

  // For one that knows nothing but the moves, the deepest perft that it can count.
  virtual std::optional<int> deepest_count() const { return std::nullopt; }
};

// A Parlor of its own, which gets these arguments after `pipe`.
std::unique_ptr<Side> make_module_side(std::vector<std::string> arguments, Subject subject,
                                       Milliseconds patience);

// An outside engine, which is asked for the moves of that variant.
std::unique_ptr<Side> make_engine_side(const Who& who, const Library& library,
                                       const Subject& subject);

}  // namespace parlor::host
