#include "variant/parameters.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlor::host {

const Option* parameter_holder(const Module& module) {
  for (const Option& option : module.about().options) {
    if (option.is(PARLOR_OPTION_PARAMETERS)) return &option;
  }
  return nullptr;
}

std::vector<Option> parameters_of(const Value& options, const Module& module) {
  std::vector<Option> all;
  const Option* holder = parameter_holder(module);
  if (holder == nullptr) return all;
  for (const Value& entry : options[holder->name].items()) {
    const auto limit = [&](const char* field, int otherwise) {
      return entry[field].present() ? entry[field].integer() : otherwise;
    };
    const Value& help = entry["help"];
    all.push_back(option(entry.key(),
                         help.present() ? printable(help.text()) : capitalised(entry.key()),
                         type::integer(limit("minimum", -type::max_parameter),
                                       limit("maximum", type::max_parameter)))
                      .defaults_to(entry.kind() == Value::Kind::map ? entry["value"] : entry)
                      .main());
  }
  return all;
}

std::vector<Option> main_settings(const Value& options, const Module& module) {
  std::vector<Option> all;
  for (const Option& option : module.about().options) {
    if (option.is(PARLOR_OPTION_MAIN))
      all.push_back(Option(option).defaults_to(options[option.name]));
  }
  std::ranges::move(parameters_of(options, module), std::back_inserter(all));
  return all;
}

}  // namespace parlor::host
