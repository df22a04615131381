#include "variant/judging.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/text.hpp"
#include "plugin/declarations.hpp"
#include "plugin/squares.hpp"
#include "variant/convert.hpp"
#include "variant/merging.hpp"

namespace parlor::host {
namespace {

using Type = Option::Type;

// A draft's options without the values that do not fit their declarations.
struct Pruned {
  Node rules;
  std::set<std::string> holes{};      // the paths of those values, and of all that holds them
  std::vector<const Option*> lost{};  // options of which nothing is left
};

// What may stand in for an entry of a map that does not fit, since others may refer to its key.
std::optional<Node> stand_in(const Option& option) {
  if (option.type == Type::record) return Node{.kind = Node::Kind::map};
  if (option.type == Type::list && option.minimum == 0) return Node{.kind = Node::Kind::list};
  if (option.type != Type::one_of) return std::nullopt;
  for (const Option& alternative : option.children) {
    if (auto empty = stand_in(alternative)) return empty;
  }
  return std::nullopt;
}

// The items of a list get their numbers as keys. A range becomes its squares, which share its
// number and its place.
void number_items(Node& list, const Option& option) {
  std::vector<Node> items;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    Node& item = list.items[i];
    item.key = cat(i);
    const std::vector<std::string> range =
        squares_in_range(is_list_of_squares(option) ? item.text : "");
    for (const std::string& square : range) items.emplace_back(item).text = square;
    if (range.empty()) items.push_back(std::move(item));
  }
  list.items = std::move(items);
}

// Returns whether what is left of the node fits.
bool prune(Node& node, const Option& declared, const std::string& path,
           std::set<std::string>& holes) {
  const Option& option = alternative_for(node, declared);
  const std::size_t holes_before = holes.size();
  const bool is_list = node.kind == Node::Kind::list && option.type == Type::list;
  const bool is_map =
      node.kind == Node::Kind::map && (option.type == Type::map || option.type == Type::record);
  if (is_list) number_items(node, option);
  std::vector<Node> kept;
  for (std::size_t i = 0; (is_list || is_map) && i < node.items.size(); ++i) {
    Node& item = node.items[i];
    const Option* part = is_map_key(item.key) ? part_of(option, item.key) : nullptr;
    const std::string below = cat(path, '/', item.key);
    if (part != nullptr && prune(item, *part, below, holes)) {
      kept.push_back(std::move(item));
      continue;
    }
    holes.insert(below);
    if (part == nullptr || option.type != Type::map) continue;
    if (const auto empty = stand_in(*part)) kept.emplace_back(*empty).key = item.key;
  }
  if (is_list || is_map) node.items = std::move(kept);
  const bool fits = fits_itself(node, option);
  if (!fits || holes.size() > holes_before) holes.insert(path);
  return fits;
}

Pruned pruned_of(const Node& keys, const Module& module) {
  Problems ignored;
  const Node rules = merged_rules(keys, module, ignored);
  Pruned pruned{{.kind = Node::Kind::map}};
  for (const Option& option : module.about().options) {
    const Node* written = rules.find(option.name);
    if (written == nullptr) continue;
    Node node = *written;
    prune(node, option, option.name, pruned.holes) ? pruned.rules.set(std::move(node))
                                                   : pruned.lost.push_back(&option);
  }
  return pruned;
}

// Each trial builds the rules anew, and a file may have thousands of keys and faults.
constexpr int most_trials = 200;

class Judge {
 public:
  Judge(const Draft& draft, const Module& module)
      : draft_(draft), module_(module), pruned_(pruned_of(draft.rules, module)) {}

  Judgement run() {
    std::vector<Faults::Fault> faults;
    Judgement found{create(pruned_.rules, faults), {}};
    if (!pruned_.holes.empty()) found.rules = nullptr;
    for (const Option* option : pruned_.lost) keep_certain(faults, *option);
    // The squares of a range are written at one path, and the first at fault speaks for them all.
    std::map<std::string, std::string> speakers;
    for (const Faults::Fault& fault : faults) {
      Problem problem = locate(fault);
      const bool speaks = speakers.emplace(problem.path, fault.path).first->second == fault.path;
      if (speaks && !pruned_.holes.contains(problem.path))
        found.problems.push_back(std::move(problem));
    }
    add_causes(found.problems);
    return found;
  }

  Problem locate(const Faults::Fault& fault) const {
    // As it is written, where a list has lost items.
    std::vector<std::string> steps;
    const Node* node = &pruned_.rules;
    bool is_written = true;
    for (const std::string_view step : split(fault.path, '/')) {
      const Node* next = is_written ? &node->follow(step) : node;
      is_written = next != node;
      steps.emplace_back(is_written ? next->key : step);
      node = next;
    }
    const std::string path = join(steps, "/");
    if (node == &pruned_.rules || node->is_default)
      return {steps.size() > 1 ? place_of_cause(fault) : draft_.place, path, fault.message};
    // A map that fills several lines starts on the line after its key.
    if (node->kind == Node::Kind::map && node->key_place.file &&
        node->key_place.line < node->place.line)
      return {node->key_place, path, fault.message};
    if (fault.offset < 0) return {node->place, path, fault.message};
    if (node->place.file) return {node->place_of(fault.offset), path, fault.message};
    return {node->place, path, cat(fault.message, " (at character ", fault.offset + 1, ")")};
  }

 private:
  std::shared_ptr<const Rules> create(const Node& rules, std::vector<Faults::Fault>& faults) const {
    Problems none;
    auto made = module_.create(typed_options({.rules = rules}, module_, none), faults);
    for (Faults::Fault& fault : faults) take_path_from_message(fault);
    return made;
  }

  // A refusal has no path of its own, but may start with one: "pieces.p.value: too high".
  void take_path_from_message(Faults::Fault& fault) const {
    const std::size_t colon = fault.message.find(": ");
    if (!fault.path.empty() || colon == std::string::npos) return;
    const std::vector<std::string_view> steps =
        split(std::string_view(fault.message).substr(0, colon), '.');
    if (std::ranges::count(module_.about().options, steps.front(), &Option::name) == 0 ||
        !std::ranges::all_of(steps, is_map_key))
      return;
    fault.path = join(steps, "/");
    fault.message.erase(0, colon + 2);
  }

  std::set<std::string> faulty_paths(const Node& rules) const {
    std::vector<Faults::Fault> faults;
    create(rules, faults);
    std::set<std::string> paths;
    for (const Faults::Fault& fault : faults) paths.insert(fault.path);
    return paths;
  }

  // A fault is certain if it is there whatever the lost option was meant to be. A text or a map may
  // have meant anything; a list only adds things that may be wrong.
  void keep_certain(std::vector<Faults::Fault>& faults, const Option& lost) const {
    if (lost.type == Type::text || lost.type == Type::map || lost.type == Type::record ||
        lost.type == Type::one_of)
      faults.clear();
    for (const Value& value : extreme_values(lost)) {
      if (faults.empty()) return;
      Node rules = pruned_.rules;
      Node meant = node_from(value);
      meant.key = lost.name;
      rules.set(std::move(meant));
      std::erase_if(faults, [paths = faulty_paths(rules)](const Faults::Fault& fault) {
        return !paths.contains(fault.path);
      });
    }
  }

  // The draft's keys, had the user not given this one.
  Node without(const Node& key) const {
    Node rest = draft_.rules;
    std::erase_if(rest.items, [&](const Node& item) {
      return item.key_place.file == key.key_place.file && is_within(item.key, key.key);
    });
    for (const Node& old : draft_.inherited_rules.items) {
      if (is_own(key.key_place) && option_of(old.key) == key.key) rest.items.push_back(old);
    }
    return rest;
  }

  bool has_fault(const Node& keys, const std::string& path) const {
    return faulty_paths(pruned_of(keys, module_).rules).contains(path);
  }

  // Nobody wrote the part of a default that is at fault, so the last key that upsets it stands in.
  Place place_of_cause(const Faults::Fault& fault) const {
    const std::vector<Node>& keys = draft_.rules.items;
    for (auto key = keys.rbegin(); key != keys.rend() && trials_ < most_trials; ++key, ++trials_) {
      if (!has_fault(without(*key), fault.path)) return key->key_place;
    }
    return draft_.place;
  }

  bool is_own(const Place& place) const {
    return place.file && draft_.place.file && *place.file == *draft_.place.file;
  }

  // Faults may show in an inherited file that is sound by itself. Then the user's own key is named
  // too, if they go away without it.
  void add_causes(Problems& problems) const {
    const auto inherited = std::ranges::find_if(
        problems, [this](const Problem& p) { return p.place.file && !is_own(p.place); });
    if (inherited == problems.end()) return;
    const Problem& fault = *inherited;
    Problems causes;
    for (const Node& own : draft_.rules.items) {
      const bool is_whole = option_of(own.key) == own.key;
      const bool is_dotted_override = !is_whole && !own.key_place.file;
      if (!is_own(own.key_place) && !is_dotted_override) continue;
      if (++trials_ > most_trials || has_fault(without(own), fault.path)) continue;
      const bool replaces = std::ranges::any_of(draft_.inherited_rules.items, [&](const Node& old) {
        return option_of(old.key) == own.key;
      });
      causes.push_back(
          {own.key_place, join(split(own.key, '.'), "/"),
           cat(replaces ? "this replaces the inherited value whole, and then does not fit the "
                        : "this does not fit the ",
               split(fault.path, '/').front(), " of ",
               fs::path(*fault.place.file).filename().string(), ": ", fault.message)});
    }
    problems.insert(problems.end(), causes.begin(), causes.end());
  }

  const Draft& draft_;
  const Module& module_;
  Pruned pruned_;
  mutable int trials_ = 0;
};

}  // namespace

Judgement judge_options(const Draft& draft, const Module& module) {
  return Judge(draft, module).run();
}

Problem located(const Faults::Fault& fault, const Draft& draft, const Module& module) {
  return Judge(draft, module).locate(fault);
}

}  // namespace parlor::host
