#include "plugin/from_abi.hpp"

#include <span>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "plugin/declarations.hpp"

namespace parlor::host {
namespace {

template <class Item>
std::span<const Item> items_of(const Item* optional, std::uint32_t count) {
  return {optional, optional == nullptr ? 0 : count};
}

void check_declaration(const Option& option, const std::string& path, std::size_t depth) {
  using Type = Option::Type;
  const auto require = [&](bool holds, const char* complaint) {
    if (!holds) throw Error(Code::plugin_fault, "the option ", quote(path), ' ', complaint);
  };
  require(option.type >= Type::integer && option.type <= Type::one_of, "has an unknown type");
  require(option.flags == 0 || depth == 0, "has flags, which only a top-level option may have");
  require(option.minimum <= option.maximum, "has a minimum above its maximum");
  if (option.type == Type::list || option.type == Type::map) {
    require(option.children.size() == 1, "does not give the one type of its items");
  }
  if (option.type == Type::choice) require(!option.children.empty(), "has no choices");
  if (option.type == Type::one_of) require(!option.children.empty(), "has no alternatives");
}

Option option_from(const parlor_option& source, const std::string& above, std::size_t depth);

std::vector<Option> fields_from(std::span<const parlor_option> sources, const std::string& above,
                                std::size_t depth) {
  std::vector<Option> fields;
  for (const parlor_option& source : sources) {
    Option field = option_from(source, above, depth);
    const auto same_name = [&](const Option& other) { return other.name == field.name; };
    if (!is_identifier(field.name) || field.name != lower(field.name) ||
        std::any_of(fields.begin(), fields.end(), same_name)) {
      throw Error(Code::plugin_fault, "the option ", quote(above + field.name),
                  " needs a name of its own, of small letters, digits, '-' and '_'");
    }
    fields.push_back(std::move(field));
  }
  return fields;
}

Option option_from(const parlor_option& source, const std::string& above, std::size_t depth) {
  if (depth > limits::nesting) throw Error(Code::plugin_fault, "its options nest without end");
  Option option{.name = text_of(source.name),
                .help = shown(source.help),
                .type = static_cast<Option::Type>(source.type),
                .flags = source.flags,
                .minimum = source.minimum,
                .maximum = source.maximum};
  const std::string path = above + option.name;
  const std::span children = items_of(source.children, source.child_count);
  if (option.type == Option::Type::record) {
    option.children = fields_from(children, path + '.', depth + 1);
  } else {
    for (const parlor_option& child : children) {
      option.children.push_back(option.type == Option::Type::choice
                                    ? Option{.name = text_of(child.name)}
                                    : option_from(child, path, depth + 1));
    }
  }
  check_declaration(option, path, depth);
  if (source.default_value != nullptr)
    option.default_value = spelt_out_default(Value::from_abi(*source.default_value), option);
  return option;
}

}  // namespace

std::vector<Option> options_from(const parlor_option* options, std::uint32_t count) {
  return fields_from(items_of(options, count), "", 0);
}

std::vector<Seat> seats_from(const parlor_seat* seats, std::uint32_t count) {
  std::vector<Seat> result;
  for (const parlor_seat& seat : items_of(seats, count)) {
    result.push_back({text_of(seat.name), seat.colour & 0xFFFFFF, seat.symbol});
  }
  return result;
}

Dialect dialect_from(const parlor_dialect& dialect) {
  return {text_of(dialect.protocol),
          shown(dialect.game),
          {text_of(dialect.seats[0]), text_of(dialect.seats[1])},
          text_of(dialect.pass),
          text_of(dialect.size_option)};
}

Outline outline_from(const parlor_outline& outline, const About& about) {
  const auto has = [&](std::uint32_t flags) { return (outline.flags & flags) != 0; };
  const auto own_or = [](const char* own, const std::string& usual) {
    return text_of(own).empty() ? usual : printable_lines(own);
  };
  std::vector<Dialect> dialects;
  for (const parlor_rules_dialect& source : items_of(outline.dialects, outline.dialect_count)) {
    Dialect& dialect = dialects.emplace_back(dialect_from(source.dialect));
    for (const parlor_engine_option& option : items_of(source.options, source.option_count)) {
      dialect.options.emplace_back(shown(option.name), shown(option.value));
    }
  }
  std::vector<Seat> seats = seats_from(outline.seats, outline.seat_count);
  for (std::size_t seat = 0; outline.teams != nullptr && seat < seats.size(); ++seat)
    seats[seat].team = text_of(outline.teams[seat]);
  return {.seats = std::move(seats),
          .max_moves = static_cast<int>(std::min<std::uint32_t>(outline.max_moves, INT32_MAX / 2)),
          .chance = has(PARLOR_HAS_CHANCE),
          .secrets = has(PARLOR_HAS_SECRETS | PARLOR_HAS_SEAT_SECRETS),
          .seat_secrets = has(PARLOR_HAS_SEAT_SECRETS),
          .full_score = outline.full_score,
          .seeded_start = has(PARLOR_HAS_SEEDED_START),
          .how_to_play = own_or(outline.how_to_play, about.how_to_play),
          .notation = own_or(outline.notation, about.notation),
          .dialects = dialects.empty() ? about.dialects : dialects,
          .lasting_secrets = has(PARLOR_HAS_LASTING_SECRETS),
          .evaluates = !has(PARLOR_LACKS_EVALUATION),
          .adjudicates = !has(PARLOR_LACKS_REPETITION)};
}

}  // namespace parlor::host
