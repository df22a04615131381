// One entry for each parser that Parlor wrote. A target may refuse its input with an Error; a
// plugin-fault, any other exception and a crash are findings.
#pragma once

#include <span>
#include <string_view>

namespace parlor::fuzz {

struct Target {
  std::string_view name;  // also of its folder in corpus/
  void (*parse)(std::string_view input);

  void run(std::string_view input) const;
};

std::span<const Target> targets();

// A fuzzer must see every module before it starts.
void load_modules();

}  // namespace parlor::fuzz
