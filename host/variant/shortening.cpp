#include "variant/shortening.hpp"

#include <algorithm>

#include "base/squares.hpp"
#include "plugin/declarations.hpp"
#include "variant/convert.hpp"

namespace parlor::host {
namespace {

const Option& declaration_of(const Value& value, const Option& option) {
  if (option.type != Option::Type::one_of) return option;
  return alternative_for(node_from(value), option);
}

Value respelt(const Value& value, const Option& declared, bool keeps_defaults) {
  if (value.items().empty()) return value;
  const Option& option = declaration_of(value, declared);
  const bool is_list = value.kind() == Value::Kind::list;
  Value brief = is_list ? Value::list() : Value::map();
  if (is_list && is_list_of_squares(option)) {
    std::vector<std::string> squares;
    for (const Value& item : value.items()) squares.push_back(item.text());
    for (std::string& item : with_ranges(squares)) brief.push(std::move(item));
    return brief;
  }
  for (const Value& item : value.items()) {
    const Option* part = part_of(option, item.key());
    if (part == nullptr) return value;
    if (!keeps_defaults && option.type == Option::Type::record && item == part->default_value)
      continue;
    Value inner = respelt(item, *part, keeps_defaults);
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

void add_below(Value& keys, const std::string& key, const Option& declared, const Value& before,
               const Value& after) {
  if (before == after) return;
  const Option& option = declaration_of(after, declared);
  const bool is_in_parts = before.kind() == Value::Kind::map && after.kind() == Value::Kind::map &&
                           &declaration_of(before, declared) == &option &&
                           (option.type == Option::Type::record || keeps_order(before, after)) &&
                           has_common_part(before, after, option);
  if (!is_in_parts) {
    keys.set(key, after.present() ? shortened(after, declared) : removal());
    return;
  }
  for (const Value& old : before.items()) {
    if (!after[old.key()].present()) keys.set(cat(key, '.', old.key()), removal());
  }
  for (const Value& item : after.items()) {
    if (const Option* part = part_of(option, item.key()))
      add_below(keys, cat(key, '.', item.key()), *part, before[item.key()], item);
  }
}

}  // namespace

Value with_ranges(const Value& value, const Option& option) { return respelt(value, option, true); }

Value shortened(const Value& value, const Option& option) { return respelt(value, option, false); }

void add_differences(Value& keys, const Option& option, const Value& before, const Value& after) {
  add_below(keys, option.name, option, before, after);
}

}  // namespace parlor::host
