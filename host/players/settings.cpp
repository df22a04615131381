#include "players/settings.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace parlor::host {

Settings::Settings(const Who& who, const std::vector<std::string>& known)
    : values_(who.settings()) {
  for (const auto& [key, value] : values_) {
    const auto fits = [written = lower(key)](const std::string& name) {
      return name.ends_with('.') ? written.starts_with(name) : written == name;
    };
    if (std::ranges::any_of(known, fits)) continue;
    throw Error(Code::bad_argument, who.method(), " has no setting ", quote(key),
                known.empty() ? "; it takes none" : "; it takes " + listed(known, "and"));
  }
}

std::optional<std::string> Settings::text(std::string_view key) const {
  for (const auto& [name, value] : values_) {
    if (lower(name) == key) return value;
  }
  return std::nullopt;
}

Who::Settings Settings::below(std::string_view prefix) const {
  Who::Settings found;
  for (const auto& [name, value] : values_) {
    if (lower(name).starts_with(prefix)) found.emplace_back(name.substr(prefix.size()), value);
  }
  return found;
}

std::optional<std::uint64_t> Settings::number(std::string_view key, std::uint64_t minimum,
                                              std::uint64_t maximum) const {
  const auto found = text(key);
  return found ? std::optional(parse_number(*found, key, minimum, maximum)) : std::nullopt;
}

Budget Settings::budget(const Budget& fallback) const {
  constexpr std::uint64_t most_nodes = 1'000'000'000'000;
  constexpr std::uint64_t one_day = 86'400'000;
  Budget budget{.nodes =
                    text("sims") ? number("sims", 1, 1 << 24) : number("nodes", 1, most_nodes)};
  if (const auto depth = number("depth", 1, 120)) budget.depth = static_cast<int>(*depth);
  if (const auto time = number("ms", 1, one_day)) budget.time = Milliseconds(*time);
  return budget.depth || budget.nodes || budget.time ? budget : fallback;
}

Means Settings::means(const Budget& fallback) const {
  const auto megabytes = number("mb", 1, 1 << 16);
  return {budget(fallback), megabytes ? *megabytes * limits::mebibyte * 3 / 4 : default_bot_memory,
          static_cast<int>(number("threads", 1, most_threads).value_or(1))};
}

}  // namespace parlor::host
