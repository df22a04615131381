#include "web/editing/option_keys.hpp"

#include <algorithm>
#include <span>

#include "plugin/squares.hpp"
#include "variant/convert.hpp"
#include "variant/merging.hpp"
#include "variant/shortening.hpp"
#include "web/editing/yaml_edit.hpp"

namespace parlor::host {
namespace {

using KeySteps = std::span<const std::string_view>;

const Value& value_at(const Value& value, KeySteps steps) {
  return steps.empty() ? value : value_at(value[steps.front()], steps.subspan(1));
}

// Only where the maps on the way are there.
Value with_value_at(Value map, KeySteps steps, const Value& value) {
  if (steps.empty()) return value;
  if (map.kind() == Value::Kind::map)
    map.set(steps.front(), with_value_at(map[steps.front()], steps.subspan(1), value));
  return map;
}

bool has_range(const Value& written) {
  return !squares_in_range(written.text()).empty() ||
         std::ranges::any_of(written.items(), has_range);
}

}  // namespace

Value written_options(const Draft& draft, const Module& module) {
  Problems ignored;
  const Node rules = merged_rules(draft.rules, module, ignored);
  Value written = Value::map();
  for (const Option& option : module.about().options) {
    if (const Node* node = rules.find(option.name))
      written.set(option.name, typed_where_it_fits(*node, option));
  }
  return written;
}

OptionKeys::OptionKeys(Value held, const Draft& parent, const Module& module)
    : held_(std::move(held)), before_(held_), after_(held_), parent_(parent), module_(module) {}

Draft OptionKeys::draft() const {
  Draft read{.rules = parent_.rules};
  add_keys(read.rules, node_from(with_changes(held_, before_, after_)).items);
  return read;
}

Value OptionKeys::options() const {
  Problems ignored;
  return typed_options(draft(), module_, ignored);
}

void OptionKeys::put(const std::string& key, const Value& value) {
  const Value old = after_;
  for (const Value& own : old.items()) {
    if (own.key() != key && is_within(own.key(), key)) after_.set(own.key(), {});
  }
  before_.set(key, held_[key]);
  after_.set(key, value);
}

void OptionKeys::replace(const Option& option, const Value& value) {
  put(option.name, shortened(value, option));
  // A patch would keep the file's order of entries, to which a game may give a meaning.
  if (value.kind() == Value::Kind::map) before_.set(option.name, removal());
}

void OptionKeys::change_own_key(const Value& own, const Option& option, const Value& was,
                                const Value& now) {
  const std::vector<std::string_view> parts = split(own.key(), '.');
  const KeySteps steps = KeySteps(parts).subspan(1);
  const bool has_holder =
      steps.empty() || value_at(now, steps.first(steps.size() - 1)).kind() == Value::Kind::map;
  if (has_holder && value_at(was, steps) == value_at(now, steps)) return;
  if (!has_holder || !value_at(now, steps).present() || own == removal()) {
    after_.set(own.key(), {});
    return;
  }
  // What a deeper key says is that key's to change.
  Value mine = now;
  for (const Value& other : held_.items()) {
    if (other.key() == own.key() || !is_within(other.key(), own.key())) continue;
    const std::vector<std::string_view> inner = split(other.key(), '.');
    const KeySteps below = KeySteps(inner).subspan(1);
    if (value_at(now, below).present()) mine = with_value_at(mine, below, value_at(was, below));
  }
  // A person who lists single squares gets no ranges.
  const auto spelt = [&](const Value& whole) {
    Value part = value_at(
        has_range(own) ? shortened(whole, option) : without_defaults(whole, option), steps);
    return part.present() ? part : value_at(whole, steps);
  };
  before_.set(own.key(), spelt(was));
  after_.set(own.key(), spelt(mine));
}

void OptionKeys::change(const Option& option, const Value& was, const Value& now) {
  if (!now.present() || now == removal()) return put(option.name, now);
  for (const Value& own : held_.items()) {
    if (option_of(own.key()) == option.name) change_own_key(own, option, was, now);
  }
  // A computed default may come out otherwise tomorrow, so no dotted key leans on one.
  const Value written = written_options(draft(), module_)[option.name];
  Value rest = Value::map();
  add_differences(rest, option, written.present() ? written : option.default_value, now);
  for (const Value& key : rest.items()) put(key.key(), key);
}

}  // namespace parlor::host
