#include "session/requests.hpp"

#include "base/text.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {

std::string new_request(std::string_view variant, const std::vector<std::string>& settings,
                        std::uint64_t seed) {
  std::string request = "new " + as_argument(variant);
  for (const std::string& setting : settings) {
    const std::size_t value = setting.find('=') + 1;
    request += cat(' ', setting.substr(0, value), as_argument(setting.substr(value)));
  }
  return seed == 0 ? request : cat(request, " seed=", seed);
}

std::string new_request(const Variant& variant, std::uint64_t seed) {
  std::vector<std::string> settings;
  const Value changed = variant.changed_keys();
  for (const Value& option : changed.items())
    settings.push_back(cat(option.key(), '=', to_flow_yaml(option)));
  if (!variant.position.empty()) settings.push_back("position=" + variant.position);
  if (variant.rules->outline().chance) settings.emplace_back("chance=manual");
  return new_request(variant.module().name(), settings, seed);
}

}  // namespace parlor::host
