#include "variant/description.hpp"

#include <algorithm>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "variant/convert.hpp"
#include "variant/parameters.hpp"
#include "variant/shortening.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t width = 80;

std::string section(std::string_view title, std::string_view body) {
  return trim(body).empty() ? "" : cat('\n', title, '\n', wrap(body, width, "  "));
}

using Explained = std::vector<std::pair<std::string, std::string>>;

// The fields of the records within an option, however deep. A long list of them that has been
// given before is only referred to.
std::string fields_text(const Option& option, const std::string& path, const std::string& indent,
                        Explained& explained) {
  std::string text;
  if (option.type != Option::Type::record) {
    for (const Option& child : option.children) text += fields_text(child, path, indent, explained);
    return text;
  }
  const auto line_of = [](const Option& field) {
    return cat(field.name, ": ", field.help, " (", expectation(field), ")");
  };
  std::string all;
  for (const Option& field : option.children) all += line_of(field);
  const auto earlier = std::ranges::find(explained, all, &Explained::value_type::first);
  if (earlier != explained.end() && option.children.size() > 2)
    return wrap(cat("Its keys are those of ", earlier->second, '.'), width, indent);
  explained.emplace_back(all, path);
  for (const Option& field : option.children) {
    text += wrap(line_of(field), width, indent);
    text += fields_text(field, cat(path, '.', field.name), indent + "  ", explained);
  }
  return text;
}

std::string value_text(const Option& option, const Value& value) {
  if (option.is(PARLOR_OPTION_SECRET)) return " (secret)\n";
  if (!value.present()) return " (not set)\n";
  std::string block;
  if (value.text().find('\n') != std::string::npos) {
    for (const auto line : lines_of(value.text())) block += cat("    ", printable(line), '\n');
    return " |\n" + block;
  }
  for (const Value& spelling : {with_ranges(value, option), shortened(value, option)}) {
    block = to_flow_yaml(spelling);
    if (option.name.size() + block.size() + 4 <= width) break;
    if (spelling.kind() != Value::Kind::map || spelling != shortened(value, option)) continue;
    block = "\n";
    for (const Value& entry : spelling.items()) block += to_yaml_entry(entry.key(), entry, 4);
    return printable_lines(block);
  }
  return cat(' ', printable(block), '\n');
}

}  // namespace

std::string rules_text(const Variant& variant) {
  const Outline& outline = variant.rules->outline();
  return cat(section("How to play", outline.how_to_play),
             section("In this variant", variant.rules->describe()),
             section("Notation", outline.notation));
}

std::string description_text(const Variant& variant) {
  const About& about = variant.module().about();
  std::vector<std::string> seats;
  for (const Seat& seat : variant.rules->outline().seats) {
    seats.push_back(
        cat(seat.name, " (", seat.symbol, seat.team.empty() ? "" : ", for ", seat.team, ")"));
  }
  std::string text = wrap(printable(cat(variant.name, ": ", variant.description)), width);
  text += wrap(cat("Game: ", about.name, ". Seats: ", listed(seats, "and"), "."), width);
  if (!about.bots.empty()) text += cat("Its own bots: ", listed(about.bots, "and"), ".\n");
  text += rules_text(variant);
  text += section("Starting position", printable(variant.position));
  if (!about.options.empty()) text += "\nOptions\n";
  Explained explained;
  const auto entry = [&](const Option& option, const Value& value) {
    return cat("  ", option.name, ':', value_text(option, value),
               wrap(cat(option.help, " (", expectation(option), ")"), width, "      "),
               fields_text(option, option.name, "        ", explained));
  };
  for (const Option& parameter : parameters_of(variant.options, variant.module()))
    text += entry(parameter, parameter.default_value);
  // Where variants name their own settings, the game's options are a whole language.
  const bool is_brief = parameter_holder(variant.module()) != nullptr && variant.name != about.name;
  for (const Option& option : about.options) {
    const Value& value = variant.options[option.name];
    if (!is_brief) {
      text += entry(option, value);
    } else if (value.present() && !option.is(PARLOR_OPTION_PARAMETERS)) {
      text += cat("  ", option.name, ':', value_text(option, value));
    }
  }
  return is_brief ? cat(text, "\n`describe ", about.name, "` explains each key.\n") : text;
}

}  // namespace parlor::host
