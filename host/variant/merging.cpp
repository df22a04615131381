#include "variant/merging.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "plugin/declarations.hpp"
#include "plugin/squares.hpp"
#include "variant/convert.hpp"
#include "variant/parameters.hpp"

namespace parlor::host {
namespace {

bool is_dotted(const Node& entry) { return entry.key.find('.') != std::string::npos; }

void mark_as_default(Node& node) {
  node.is_default = true;
  for (Node& item : node.items) mark_as_default(item);
}

// The declaration of an entry, or nothing. Of a one_of, the first alternative that has it counts.
const Option* entry_declaration(const Option* option, std::string_view key) {
  if (option == nullptr) return nullptr;
  if (option->type != Option::Type::one_of) return part_of(*option, key);
  for (const Option& alternative : option->children) {
    if (alternative.type == Option::Type::list) continue;
    if (const Option* part = entry_declaration(&alternative, key)) return part;
  }
  return nullptr;
}

// Turns a value into the map that a dotted key needs. False if what it says would be lost.
bool open_up(Node& node, const Option* declared) {
  if (node.kind == Node::Kind::map) return true;
  Node map{.kind = Node::Kind::map, .is_default = true};
  if (declared != nullptr && node.kind != Node::Kind::null) {
    const Option& shape = alternative_for(node, *declared);
    const bool is_switch =
        shape.type == Option::Type::boolean || shape.type == Option::Type::choice;
    if (&shape != declared && !shape.name.empty() &&
        entry_declaration(declared, shape.name) != nullptr) {
      map.items.emplace_back(node).key = shape.name;
    } else if (!is_switch && (node.kind != Node::Kind::list || !node.items.empty())) {
      return false;
    }
  }
  node = std::move(map);
  return true;
}

// The entry of `map` that a step of a dotted key leads into. It is made if need be, and is a map
// unless it cannot be one.
Node& enter(Node& map, std::string_view key, const Place& place, const Option* declared,
            const Value& usual) {
  auto inner = std::ranges::find(map.items, key, &Node::key);
  if (inner == map.items.end()) {
    inner = map.items.insert(inner, node_from(usual));
    mark_as_default(*inner);
  }
  if (open_up(*inner, declared)) {
    if (inner->is_default) inner->key_place = inner->place = place;
    inner->is_default = false;
  }
  inner->key = key;
  return *inner;
}

void remove_entry(Node& map, const Node& entry, std::string path, Problems& problems) {
  if (std::erase_if(map.items, [&](const Node& item) { return item.key == entry.key; }) > 0) return;
  std::vector<std::string> keys;
  keys.reserve(map.items.size());
  for (const Node& item : map.items) keys.push_back(item.key);
  problems.push_back(
      {entry.key_place, std::move(path),
       cat("there is no ", quote(entry.key), " to remove",
           keys.empty() ? "; it has no entries" : suggestion_or_all(entry.key, keys, "entries"))});
}

// `usual` is the option's default.
void apply_dotted(Node& rules, Node entry, const Option& option, const Value& usual,
                  Problems& problems) {
  const std::vector<std::string_view> parts = split(entry.key, '.');
  const std::vector<std::string> steps(parts.begin(), parts.end());
  if (steps.size() > limits::nesting) {
    problems.push_back(
        {entry.key_place, option.name, cat("nested deeper than the limit of ", limits::nesting)});
    return;
  }
  Node* map = &enter(rules, option.name, entry.key_place, &option, usual);
  const Option* part = &option;
  for (std::size_t i = 1; i < steps.size(); ++i) {
    if (map->kind != Node::Kind::map) {
      problems.push_back(
          {entry.key_place, join(std::span(steps).first(i), "/"),
           cat("a dotted key cannot reach into ",
               map->kind == Node::Kind::list ? "a list" : cat("the value ", quote(map->text)),
               "; give all of ", join(std::span(steps).first(i), "."))});
      return;
    }
    if (map->items.size() > 2 * most_map_keys) return;  // the conversion refuses it
    entry.key_place.column += static_cast<int>(steps[i - 1].size() + 1);
    if (i + 1 == steps.size()) break;
    part = entry_declaration(part, steps[i]);
    map = &enter(*map, steps[i], entry.key_place, part,
                 part == nullptr ? Value() : part->default_value);
  }
  entry.key = steps.back();
  if (entry.is_removal()) {
    remove_entry(*map, entry, join(std::vector(steps.begin(), steps.end() - 1), "/"), problems);
    return;
  }
  const auto old = std::ranges::find(map->items, entry.key, &Node::key);
  (old == map->items.end() ? map->items.emplace_back() : *old) = std::move(entry);
}

// Whether a later file or setting has replaced all parameters since this key set one.
bool is_overridden(const Node& keys, const Node& entry, const Option& holder) {
  const Node* whole = keys.find(holder.name);
  return whole != nullptr && whole > &entry &&
         (!entry.key_place.file || whole->key_place.file != entry.key_place.file);
}

// Takes a key that is no option for the value of the parameter of that name, if there is one.
void apply_parameter(Node& rules, Node entry, const Option& holder, bool is_overridden,
                     Problems& problems) {
  const Node* parameters = rules.find(holder.name);
  if (parameters == nullptr) return;
  std::vector<std::string> names;
  names.reserve(parameters->items.size());
  for (const Node& parameter : parameters->items) names.push_back(parameter.key);
  const bool is_known = parameters->find(entry.key) != nullptr;
  const std::string nearest = is_known ? "" : suggestion(entry.key, names);
  if (!is_known && nearest.empty()) return;
  std::erase_if(rules.items, [&](const Node& item) { return item.key == entry.key; });
  if (!is_known) {
    problems.push_back({entry.key_place, "", cat("unknown option ", quote(entry.key), nearest)});
  } else if (!entry.is_removal() && !is_overridden) {
    entry.key = cat(holder.name, '.', entry.key, ".value");
    apply_dotted(rules, std::move(entry), holder, {}, problems);
  }
}

// A few bytes of ranges can stand for many squares, so they count against the limit of nodes.
void charge_ranges(const Node& node, std::size_t& squares) {
  for (const Node& item : node.items) {
    if (node.kind == Node::Kind::list) squares += squares_in_range(item.text).size();
    if (squares > limits::yaml_nodes) {
      throw VariantError(
          {{item.place, "",
            cat("ranges make more than the limit of ", limits::yaml_nodes, " nodes")}},
          Code::too_large);
    }
    charge_ranges(item, squares);
  }
}

}  // namespace

std::string_view option_of(std::string_view key) { return key.substr(0, key.find('.')); }

bool is_within(std::string_view inner, std::string_view outer) {
  return inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '.');
}

void add_keys(Node& keys, const std::vector<Node>& added) {
  std::set<std::string_view> names;
  for (const Node& entry : added) names.insert(entry.key);
  keys.kind = Node::Kind::map;
  std::erase_if(keys.items, [&](const Node& old) { return names.contains(option_of(old.key)); });

  // The order of a file's lines must not let `pieces` wipe out a `pieces.a` above it, so a key is
  // brought forward to the first one that lies within it.
  std::map<std::string_view, const Node*> waiting;
  for (const Node& entry : added) waiting.emplace(entry.key, &entry);
  for (const Node& entry : added) {
    const std::string_view key = entry.key;
    std::size_t end = 0;
    for (std::size_t depth = 1; end != std::string_view::npos; ++depth) {
      end = depth > limits::nesting ? std::string_view::npos : key.find('.', end + 1);
      if (const auto outer = waiting.extract(key.substr(0, end)))
        keys.items.push_back(*outer.mapped());
    }
  }
}

Node merged_rules(const Node& keys, const Module& module, Problems& problems) {
  std::size_t squares = 0;
  charge_ranges(keys, squares);

  const std::vector<Option>& declared = module.about().options;
  Node rules{.kind = Node::Kind::map};
  std::vector<std::pair<const Node*, const Option*>> over_computed;
  for (const Node& entry : keys.items) {
    const bool is_reset =
        entry.is_removal() && std::ranges::count(declared, entry.key, &Option::name) > 0;
    if (!is_dotted(entry) && !is_reset) rules.items.push_back(entry);
  }
  const Option* holder = parameter_holder(module);
  std::size_t parameters_left = most_map_keys;
  for (const Node& entry : keys.items) {
    const auto option = std::ranges::find(declared, option_of(entry.key), &Option::name);
    if (!is_dotted(entry)) {
      if (option != declared.end() || holder == nullptr || parameters_left == 0) continue;
      --parameters_left;
      apply_parameter(rules, entry, *holder, is_overridden(keys, entry, *holder), problems);
    } else if (option == declared.end()) {
      rules.items.push_back(
          {.key = std::string(option_of(entry.key)), .key_place = entry.key_place});
    } else if (option->is(PARLOR_OPTION_COMPUTED)) {
      over_computed.emplace_back(&entry, &*option);
    } else {
      apply_dotted(rules, entry, *option, option->default_value, problems);
    }
  }
  if (over_computed.empty()) return rules;

  // A computed default sees the other options, so those come first.
  Problems ignored;
  const Value usual = module.complete(
      with_defaults(convert_fields(rules, declared, "", "option", ignored), declared));
  for (const auto& [entry, option] : over_computed)
    apply_dotted(rules, *entry, *option, usual[option->name], problems);
  return rules;
}

}  // namespace parlor::host
