#include "variant/description.hpp"

#include "base/layout.hpp"
#include "base/text.hpp"
#include "variant/convert.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t width = 80;

std::string section(std::string_view title, std::string_view body) {
  return trim(body).empty() ? "" : cat('\n', title, '\n', wrap(body, width, "  "));
}

// The fields of the records within an option, however deep.
std::string fields_text(const Option& option, const std::string& indent) {
  if (option.type == Option::Type::list || option.type == Option::Type::map) {
    return fields_text(option.children[0], indent);
  }
  std::string text;
  if (option.type != Option::Type::record) return text;
  for (const Option& field : option.children) {
    text += wrap(cat(field.name, ": ", field.help, " (", expectation(field), ")"), width, indent);
    text += fields_text(field, indent + "  ");
  }
  return text;
}

std::string value_text(const Option& option, const Value& value) {
  if (option.is(PARLOR_OPTION_SECRET)) return "(secret)";
  if (!value.present()) return "(not set)";
  if (value.text().find('\n') == std::string::npos) return printable(to_flow_yaml(value));
  std::string block = "|";
  for (const auto line : lines_of(value.text())) block += cat("\n    ", printable(line));
  return block;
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
    seats.push_back(cat(seat.name, " (", seat.symbol, ")"));
  }
  std::string text = wrap(printable(cat(variant.name, ": ", variant.description)), width);
  text += wrap(cat("Game: ", about.name, ". Seats: ", listed(seats, "and"), "."), width);
  if (!about.bots.empty()) text += cat("Its own bots: ", listed(about.bots, "and"), ".\n");
  text += rules_text(variant);
  text += section("Starting position", printable(variant.position));
  if (!about.options.empty()) text += "\nOptions\n";
  for (const Option& option : about.options) {
    text += cat("  ", option.name, ": ", value_text(option, variant.options[option.name]), '\n',
                wrap(cat(option.help, " (", expectation(option), ")"), width, "      "),
                fields_text(option, "        "));
  }
  return text;
}

}  // namespace parlor::host
