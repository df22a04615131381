#include "variant/shortening.hpp"

#include <algorithm>

#include "plugin/declarations.hpp"
#include "plugin/squares.hpp"
#include "variant/convert.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

const Option& declaration_of(const Value& value, const Option& option) {
  // Only a one_of needs the value as a tree, which is dear to make.
  return alternative_for(option.type == Option::Type::one_of ? node_from(value) : Node(), option);
}

struct Spelling {
  bool has_ranges;
  bool has_defaults;
};

Value respelt(const Value& value, const Option& declared, Spelling spelling) {
  if (value.items().empty()) return value;
  const Option& option = declaration_of(value, declared);
  const bool is_list = value.kind() == Value::Kind::list;
  Value brief = is_list ? Value::list() : Value::map();
  if (is_list && is_list_of_squares(option) && spelling.has_ranges) {
    std::vector<std::string> squares;
    for (const Value& item : value.items()) squares.push_back(item.text());
    for (std::string& item : with_ranges(squares)) brief.push(std::move(item));
    return brief;
  }
  for (const Value& item : value.items()) {
    const Option* part = part_of(option, item.key());
    if (part == nullptr) return value;
    if (!spelling.has_defaults && option.type == Option::Type::record &&
        item == part->default_value)
      continue;
    Value inner = respelt(item, *part, spelling);
    is_list ? brief.push(std::move(inner)) : brief.set(item.key(), std::move(inner));
  }
  // Without its defaults, a record might be taken for another alternative.
  return &declaration_of(brief, declared) == &option ? brief : value;
}

// Dotted keys leave the entries that stay in their order, and put new ones last.
bool keeps_order(const Value& before, const Value& after) {
  auto next = after.items().begin();
  return std::ranges::all_of(before.items(), [&](const Value& old) {
    return !after[old.key()].present() || (next++)->key() == old.key();
  });
}

// Dotted keys pay if something that would have to be repeated stays as it was.
bool has_common_part(const Value& before, const Value& after, const Option& option) {
  return std::ranges::any_of(after.items(), [&](const Value& item) {
    const Option* part = part_of(option, item.key());
    const Value& old = before[item.key()];
    if (part == nullptr) return false;
    if (item == old) return option.type == Option::Type::map || item != part->default_value;
    return item.kind() == Value::Kind::map && old.kind() == Value::Kind::map &&
           has_common_part(old, item, declaration_of(item, *part));
  });
}

std::size_t length_in_a_file(const Value& keys) {
  constexpr std::size_t for_each_line = 5;
  std::size_t length = 0;
  for (const Value& item : keys.items())
    length += for_each_line + item.key().size() + to_flow_yaml(item).size();
  return length;
}

Value keys_below(const std::string& key, const Option& declared, const Value& before,
                 const Value& after) {
  Value whole = Value::map();
  if (before == after) return whole;
  whole.set(key, after.present() ? shortened(after, declared) : removal());
  if (before.kind() != Value::Kind::map || after.kind() != Value::Kind::map) return whole;
  const Option& option = declaration_of(after, declared);
  if (&declaration_of(before, declared) != &option ||
      (option.type == Option::Type::map && !keeps_order(before, after)))
    return whole;

  Value parts = Value::map();
  for (const Value& old : before.items()) {
    if (!after[old.key()].present()) parts.set(cat(key, '.', old.key()), removal());
  }
  for (const Value& item : after.items()) {
    const Option* part = part_of(option, item.key());
    if (part == nullptr || !is_map_key(item.key())) return whole;
    const Value inner = keys_below(cat(key, '.', item.key()), *part, before[item.key()], item);
    for (const Value& one : inner.items()) parts.set(one.key(), one);
  }
  const std::size_t count = parts.items().size();
  const bool is_one_change = count == 1 && !shortened(before, declared).items().empty();
  const bool is_shorter = count <= 2 || length_in_a_file(parts) <= length_in_a_file(whole);
  return is_one_change || (is_shorter && has_common_part(before, after, option)) ? parts : whole;
}

}  // namespace

Value with_ranges(const Value& value, const Option& option) {
  return respelt(value, option, {.has_ranges = true, .has_defaults = true});
}

Value shortened(const Value& value, const Option& option) {
  return respelt(value, option, {.has_ranges = true, .has_defaults = false});
}

Value without_defaults(const Value& value, const Option& option) {
  return respelt(value, option, {.has_ranges = false, .has_defaults = false});
}

void add_differences(Value& keys, const Option& option, const Value& before, const Value& after) {
  const Value added = keys_below(option.name, option, before, after);
  for (const Value& one : added.items()) keys.set(one.key(), one);
}

}  // namespace parlor::host
