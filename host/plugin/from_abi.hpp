// Turns what a module says of itself into the SDK's types.
#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "parlor/abi.h"
#include "parlor/about.hpp"

namespace parlor::host {

inline std::string text_of(const char* optional) { return optional == nullptr ? "" : optional; }

// What front ends show is made safe here, once.
inline std::string shown(const char* optional) { return printable(text_of(optional)); }

// They point into `texts`.
inline std::vector<const char*> c_strings(const std::vector<std::string>& texts) {
  std::vector<const char*> pointers;
  pointers.reserve(texts.size());
  for (const std::string& text : texts) pointers.push_back(text.c_str());
  return pointers;
}

// Throws a plugin-fault for a declaration that cannot be used.
std::vector<Option> options_from(const parlor_option* options, std::uint32_t count);

std::vector<Seat> seats_from(const parlor_seat* seats, std::uint32_t count);

Dialect dialect_from(const parlor_dialect& dialect);

// With what the module says for all of its rules where these say nothing of their own.
Outline outline_from(const parlor_outline& outline, const About& about);

}  // namespace parlor::host
