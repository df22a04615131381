// A variant's file after an editor has changed its draft.
#pragma once

#include <optional>
#include <string>

#include "variant/variant.hpp"

namespace parlor::host {

struct Revision {
  std::string text;                          // of the file
  Draft parent;                              // what the file inherits
  Draft filed;                               // what it says
  Draft edited;                              // what it is to say
  std::optional<std::string> description{};  // its new one; empty for none
};

// Only the keys that must change do.
std::string revised_text(const Revision& revision, const Module& module);

}  // namespace parlor::host
