#include "variant/merged_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "plugin/declarations.hpp"
#include "variant/convert.hpp"
#include "variant/merging.hpp"
#include "variant/shortening.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

class MergedFile {
 public:
  MergedFile(const Draft& draft, const Variant& variant) : draft_(draft), variant_(variant) {}

  std::string text() const {
    std::string text =
        cat("# ", printable(variant_.name), draft_.files.empty() ? "\n" : ", merged from\n");
    for (const fs::path& file : draft_.files) text += cat("#   ", printable(file.string()), '\n');
    text += to_yaml_entry("game", variant_.module().name(), 0, origin(draft_.game_place, ""));
    text += to_yaml_entry("description", variant_.description, 0,
                          origin(draft_.description_place, "default"));
    text += rules();
    if (!variant_.position.empty()) {
      text += to_yaml_entry("position", variant_.position, 0,
                            origin(draft_.position.key_place, "--position"));
    }
    return text + host_keys("play", variant_.play_keys, draft_.play) +
           host_keys("rewards", variant_.reward_keys, draft_.rewards);
  }

 private:
  std::string origin(const Place& place, const char* otherwise) const {
    if (!place.file) return otherwise;
    const fs::path name = fs::path(*place.file).filename();
    const bool has_namesake = std::ranges::count(draft_.files, name, &fs::path::filename) > 1;
    return cat(has_namesake ? *place.file : name.string(), ':', place.line);
  }

  std::string origin(const Node* node) const {
    return node == nullptr || node->is_default ? "default" : origin(node->key_place, "--set");
  }

  // Without the fields that have their defaults because nobody gave them.
  static Value as_given(const Value& value, const Node* node, const Option& declared) {
    if (node == nullptr || node->is_default || node->kind != Node::Kind::map)
      return shortened(value, declared);
    const Option& option = alternative_for(*node, declared);
    Value given = Value::map();
    for (const Value& item : value.items()) {
      const Node* inner = node->find(item.key());
      const Option& part = *part_of(option, item.key());
      const bool is_unsaid = option.type == Option::Type::record && item == part.default_value &&
                             (inner == nullptr || inner->is_default);
      if (!is_unsaid) given.set(item.key(), as_given(item, inner, part));
    }
    return given;
  }

  bool is_all_from(const std::string& source, const Value& value, const Node* node) const {
    if (value.kind() != Value::Kind::map || value.items().empty()) return origin(node) == source;
    return std::ranges::all_of(value.items(), [&](const Value& item) {
      return is_all_from(source, item, node == nullptr ? node : node->find(item.key()));
    });
  }

  std::string entry(std::string_view key, const Value& value, const Node* node,
                    std::size_t indent) const {
    const bool has_parts = value.kind() == Value::Kind::map && !value.items().empty();
    if (!has_parts ||
        (is_all_from(origin(node), value, node) && is_short_entry(key, value, indent)))
      return to_yaml_entry(key, value, indent, origin(node));
    std::string text = to_yaml_heading(key, indent);
    for (const Value& item : value.items())
      text += entry(item.key(), item, node == nullptr ? node : node->find(item.key()), indent + 2);
    return text;
  }

  // What is gone has no line to carry its comment.
  std::string removals(const Option& option) const {
    std::string text;
    for (const Node& key : draft_.rules.items) {
      if (!key.is_removal() || option_of(key.key) != option.name) continue;
      const Value* value = &variant_.options;
      for (const std::string_view step : split(key.key, '.')) value = &(*value)[step];
      if (!value->present())
        text += cat("  # ", printable(cat(key.key, " is removed by ", origin(&key))), '\n');
    }
    return text;
  }

  std::string rules() const {
    Problems none;
    const Node merged = merged_rules(draft_.rules, variant_.module(), none);
    std::string text;
    for (const Option& option : variant_.module().about().options) {
      const Node* node = merged.find(option.name);
      if (const Value& value = variant_.options[option.name]; value.present())
        text += entry(option.name, as_given(value, node, option), node, 2);
      text += removals(option);
    }
    return text.empty() ? "" : to_yaml_heading("rules", 0) + text;
  }

  std::string host_keys(const char* name, const Value& keys, const Node& written) const {
    std::string text = keys.items().empty() ? "" : to_yaml_heading(name, 0);
    for (const Value& item : keys.items())
      text += entry(item.key(), item, written.find(item.key()), 2);
    return text;
  }

  const Draft& draft_;
  const Variant& variant_;
};

}  // namespace

std::string merged_file_text(const Draft& draft, const Variant& variant) {
  return MergedFile(draft, variant).text();
}

}  // namespace parlor::host
