#include "players/settings.hpp"

#include <algorithm>

#include "os/limits.hpp"
#include "os/text.hpp"

namespace parlor::host {

Settings::Settings(std::string_view player, std::string_view text,
                   const std::vector<std::string>& known) {
  if (text.empty()) return;
  for (const std::string_view setting : split(text, ',')) {
    const std::size_t equals = setting.find('=');
    const std::string_view written = trim(setting.substr(0, equals));
    const auto key = std::find_if(known.begin(), known.end(), [&](const std::string& name) {
      return name.ends_with('.') ? lower(written).starts_with(name) : lower(written) == name;
    });
    if (key == known.end()) {
      throw Error(Code::bad_argument, player, " has no setting ", quote(written),
                  known.empty() ? "; it takes none" : "; it takes " + listed(known, "and"));
    }
    if (equals == std::string_view::npos)
      throw Error(Code::bad_argument, "write ", quote(written), " as KEY=VALUE");
    const std::string name = cat(*key, written.substr(key->size()));
    if (this->text(name)) throw Error(Code::bad_argument, quote(name), " is set twice");
    values_.emplace_back(name, trim(setting.substr(equals + 1)));
    if (values_.size() > limits::name)
      throw Error(Code::too_large, "more than the limit of ", limits::name, " settings");
  }
}

std::optional<std::string> Settings::text(std::string_view key) const {
  for (const auto& [name, value] : values_) {
    if (name == key) return value;
  }
  return std::nullopt;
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

std::size_t Settings::memory() const {
  const auto megabytes = number("mb", 1, 1 << 16);
  return megabytes ? *megabytes * limits::mebibyte * 3 / 4 : default_bot_memory;
}

}  // namespace parlor::host
