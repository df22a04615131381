// What the settings of a player mean: "depth=4,mb=16".
#pragma once

#include "search/task.hpp"
#include "session/who.hpp"

namespace parlor::host {

class Settings {
 public:
  // Refuses a key that is not `known`. One that ends in '.' stands for all that start with it.
  Settings(const Who& who, const std::vector<std::string>& known);

  std::optional<std::string> text(std::string_view key) const;
  std::optional<std::uint64_t> number(std::string_view key, std::uint64_t minimum,
                                      std::uint64_t maximum) const;

  // From depth, ms, and nodes or sims. `fallback` serves if none is set.
  Budget budget(const Budget& fallback) const;
  // That budget, and the memory and threads from mb and threads.
  Means means(const Budget& fallback) const;
  // Those whose keys start with the prefix, without it.
  Who::Settings below(std::string_view prefix) const;

 private:
  Who::Settings values_;
};

}  // namespace parlor::host
