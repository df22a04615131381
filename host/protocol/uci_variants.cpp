#include "protocol/uci_variants.hpp"

#include "base/text.hpp"
#include "dialect/uci.hpp"

namespace parlor::host {
namespace {

bool is_off(std::string_view value) {
  return value.empty() || value == "false" || value == "<empty>";
}

std::string declaration_of(const std::string& name, const std::string& value, bool is_default) {
  const bool is_switch = value == "true" || value == "false";
  const char* off = is_switch ? "false" : "<empty>";
  return cat("option name ", name, " type ", is_switch ? "check" : "string", " default ",
             is_default ? value : off);
}

}  // namespace

UciVariants::UciVariants(const Library& library, const VariantPtr& first, EngineProtocol protocol)
    : library_(library), first_(uci::variant_name(first->name)), chosen_(first_) {
  add(*first, protocol);
  for (const std::string& name : library.names()) {
    try {
      const Draft draft = library.draft_by_name(name);
      if (draft.game == first->module().name() && is_identifier(name))
        add(*library.build(draft), protocol);
    } catch (const Error&) {
      continue;  // `parlor list` tells what is wrong with it
    }
  }
  // A variant also goes by its name in its dialect, unless another has that as its own.
  for (const auto& [name, entry] : std::map(entries_)) entries_.emplace(entry.family, entry);
}

void UciVariants::add(const Variant& variant, EngineProtocol protocol) {
  const Vocabulary words(protocol, variant);
  const Dialect& dialect = words.dialect();
  const bool is_known = words.names_variant() || !dialect.options.empty();
  Entry entry{variant.draft(),
              uci::variant_name(is_known ? dialect.game : variant.name),
              {},
              variant.changed_keys().items().size()};
  for (const auto& [name, value] : dialect.options) {
    if (!is_off(lower(value))) entry.options[lower(name)] = lower(value);
    declarations_.emplace(lower(name), declaration_of(name, value, entries_.empty()));
  }
  entries_.emplace(uci::variant_name(variant.name), std::move(entry));
}

std::vector<std::string> UciVariants::option_lines() const {
  std::vector<std::string> lines{"option name UCI_Variant type combo default " + first_};
  for (const auto& [name, entry] : entries_) lines.front() += " var " + name;
  for (const auto& [name, line] : declarations_) lines.push_back(line);
  return lines;
}

bool UciVariants::has_option(std::string_view name) const {
  return lower(name) == "uci_variant" || declarations_.contains(lower(name));
}

void UciVariants::set(std::string_view name, const std::string& value) {
  if (lower(name) != "uci_variant") {
    settings_[lower(name)] = lower(value);
  } else if (entries_.contains(uci::variant_name(value))) {
    chosen_ = uci::variant_name(value);
  } else {
    throw Error(Code::unknown_variant, "there is no variant ", quote(value));
  }
}

const UciVariants::Entry& UciVariants::selected_entry() const {
  const Entry& chosen = entries_.at(chosen_);
  Options wanted = settings_;
  wanted.insert(chosen.options.begin(), chosen.options.end());
  std::erase_if(wanted, [](const auto& option) { return is_off(option.second); });
  if (wanted == chosen.options) return chosen;

  // The plainest, since a variant that extends it inherits its dialect.
  const Entry* best = nullptr;
  for (const auto& [name, entry] : entries_) {
    if (entry.family != chosen.family || entry.options != wanted) continue;
    if (best == nullptr || entry.changes < best->changes) best = &entry;
  }
  if (best != nullptr) return *best;
  // Boards turn off whatever their user has not turned on.
  if (wanted.empty()) return chosen;
  std::vector<std::string> settings;
  for (const auto& [name, value] : wanted) settings.push_back(cat(name, '=', value));
  throw Error(Code::unknown_variant, "there is no variant ", quote(chosen_), " with ",
              listed(settings, "and"));
}

VariantPtr UciVariants::selected() const { return library_.build(selected_entry().draft); }

std::optional<std::string> UciVariants::startpos() const {
  const auto usual = entries_.find(selected_entry().family);
  if (usual == entries_.end() || !selected()->rules->outline().seeded_start) return std::nullopt;
  const Session start(library_.build(usual->second.draft), 0);
  const Rules& rules = start.rules();
  if (rules.outline().seeded_start || !rules.has_positions()) return std::nullopt;
  std::string position = rules.position(start.state(), rules.viewer());
  try {
    const Session fits(selected(), 0, position);
    return position;
  } catch (const Error& error) {
    if (error.code() != Code::bad_position) throw;
    return std::nullopt;  // it shares the family's dialect, but not its board
  }
}

}  // namespace parlor::host
