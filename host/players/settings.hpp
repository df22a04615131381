// The settings of a player: what follows the colon in "search:depth=4,mb=16".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "players/player.hpp"

namespace parlor::host {

class Settings {
 public:
  // Refuses a key that is not `known`. One that ends in '.' stands for all that start with it.
  Settings(std::string_view player, std::string_view text, const std::vector<std::string>& known);

  std::optional<std::string> text(std::string_view key) const;
  std::optional<std::uint64_t> number(std::string_view key, std::uint64_t minimum,
                                      std::uint64_t maximum) const;

  // From depth, ms, and nodes or sims. `fallback` serves if none is set.
  Budget budget(const Budget& fallback) const;

  // From mb.
  std::size_t memory() const;

  const std::vector<std::pair<std::string, std::string>>& all() const { return values_; }

 private:
  std::vector<std::pair<std::string, std::string>> values_;
};

}  // namespace parlor::host
