// A game's history, as far as its rules may ask about it.
#pragma once

#include <cstdint>

#include "parlor/abi/repetition.h"

namespace parlor {

// What `adjudicate` learns of the states before this one that had its key.
struct Repetition {
  int count = 0;
  // How many moves ago the first of them was, or 0. Where a search takes a cycle to go on for ever,
  // it is the length of that cycle.
  int plies = 0;
  parlor_history history{};

  // Whether any state of the game so far had that key.
  bool has_occurred(std::uint64_t key) const {
    return history.has_key != nullptr && history.has_key(history.context, key) != 0;
  }
};

}  // namespace parlor
