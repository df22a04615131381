// A section is translated whole. It then takes its parent's way of saying a thing wherever that
// gives the same game, so that its file states only what differs.
#include "import/importer.hpp"

#include <map>

#include "import/fingerprint.hpp"
#include "import/translation.hpp"
#include "options/read_variant.hpp"

namespace parlor::chess {
namespace {

struct Ancestor {
  FairyRules rules;
  Value options;
};

// Some of Fairy-Stockfish's own variants ship under another name.
std::string shipped_name(const std::string& name) {
  if (name == "losalamos") return "los-alamos";
  if (name == "amazons" || name == "breakthrough" || name == "clobber") return "fairy-" + name;
  return name == "normal" ? "chess" : name == "mini" ? "minishogi" : name;
}

// The host fills this one in, and so must the checks here.
Value with_defaults(Value options) {
  if (!options["board"].present()) options.set("board", orthodox_board);
  return options;
}

class Simplifier {
 public:
  Simplifier(const FairyRules& rules, const Value& parent)
      : options_(translate(rules)), parent_(parent) {
    Faults faults;
    const Variant variant = read_variant(options_, faults);
    if (faults.any()) {
      const auto& fault = faults.all().front();
      // Of the options that are made here, only the board has places within its text.
      rules.refuse(fault.offset >= 0 ? "startFen" : "this section", fault.message);
    }
    wanted_ = fingerprint(variant);
  }

  Value simplified() && {
    options_.set("style", parent_["style"]);
    adopt_within("regions");
    for (int round = 0; round < 2; ++round) {
      for (const std::string& key : keys_of(parent_, options_)) {
        if (!adopt(key, parent_[key]) && (key == "pieces" || key == "endings")) adopt_within(key);
      }
    }
    keep_looks();
    for (const char* key : {"regions", "pieces", "endings"}) keep_order(key);
    // The shortest spelling of a new board is its placement alone.
    const std::string board = options_["board"].text();
    if (options_["board"] != parent_["board"]) adopt("board", board.substr(0, board.find(' ')));
    return std::move(options_);
  }

 private:
  static std::vector<std::string> keys_of(const Value& one, const Value& other) {
    std::vector<std::string> keys;
    for (const Value* map : {&one, &other}) {
      for (const Value& item : map->items()) {
        if (!contains(keys, item.key())) keys.push_back(item.key());
      }
    }
    return keys;
  }

  // Takes a value if the game stays the same.
  bool adopt(const std::string& key, const Value& value) {
    if (options_[key] == value) return true;
    return adopt(Value(options_).set(key, value));
  }

  bool adopt(const Value& trial) {
    Faults faults;
    const Variant variant = read_variant(with_defaults(trial), faults);
    if (faults.any() || fingerprint(variant) != wanted_) return false;
    options_ = trial;
    return true;
  }

  void adopt_within(const std::string& key) {
    for (const std::string& name : keys_of(parent_[key], options_[key])) {
      Value entries = options_[key];
      entries.set(name, parent_[key][name]);
      adopt(key, entries.items().empty() ? Value() : entries);
    }
  }

  // Entries in another order could not be stated one by one.
  void keep_order(const std::string& key) {
    Value entries;
    for (const std::string& name : keys_of(parent_[key], options_[key])) {
      if (options_[key][name].present()) entries.set(name, options_[key][name]);
    }
    adopt(Value(options_).set(key, entries));
  }

  // A piece whose rules have changed, but not its name, still looks the same.
  void keep_looks() {
    Value pieces = options_["pieces"];
    for (Value entry : options_["pieces"].items()) {
      const std::string key = entry.key();
      const Value& before = parent_["pieces"][key];
      if (entry["betza"] != before["betza"] || entry["like"] != before["like"]) continue;
      for (const char* look : {"name", "glyph", "value"}) {
        if (before[look].present()) entry.set(look, before[look]);
      }
      pieces.set(key, entry);
    }
    options_.set("pieces", pieces);
  }

  Value options_;
  const Value& parent_;
  std::string wanted_;
};

class Importer {
 public:
  explicit Importer(const VariantFinder& find) : find_(find) {}

  ImportedVariant import(const IniSection& section) {
    ImportedVariant imported{.name = section.name,
                             .extends = section.parent.empty() ? "chess" : section.parent,
                             .description = "Imported from Fairy-Stockfish",
                             .line = section.line,
                             .fault = section.fault};
    if (!ancestors_.contains(imported.extends)) imported.extends = shipped_name(imported.extends);
    try {
      if (!imported.fault.empty()) throw Refusal(imported.fault);
      const Ancestor& parent = ancestor(imported.extends, section.line);
      FairyRules rules = section.parent.empty() ? FairyRules() : parent.rules;
      rules.apply(section);
      imported.options = Simplifier(rules, parent.options).simplified();
      ancestors_.try_emplace(section.name, Ancestor{std::move(rules), imported.options});
    } catch (const Refusal& refusal) {
      imported.fault = refusal.what();
      ancestors_.try_emplace(section.name, std::nullopt);
    }
    return imported;
  }

 private:
  const Ancestor& ancestor(const std::string& name, int line) {
    if (!ancestors_.contains(name)) {
      const std::optional<Value> options = find_(name);
      Faults faults;
      const Variant variant = read_variant(with_defaults(options.value_or(Value::map())), faults);
      if (!options || faults.any()) {
        throw Refusal("line ", line, ": its parent ", name,
                      " is neither an earlier section nor a variant that Parlor has");
      }
      ancestors_.emplace(name, Ancestor{FairyRules(variant), *options});
    }
    const std::optional<Ancestor>& found = ancestors_.at(name);
    if (!found) throw Refusal("line ", line, ": its parent ", name, " was skipped");
    return *found;
  }

  const VariantFinder& find_;
  std::map<std::string, std::optional<Ancestor>> ancestors_;  // nothing for one that was skipped
};

}  // namespace

std::vector<ImportedVariant> import_ini(std::string_view text, const VariantFinder& find) {
  Importer importer(find);
  std::vector<ImportedVariant> all;
  for (const IniSection& section : read_ini(text)) all.push_back(importer.import(section));
  return all;
}

}  // namespace parlor::chess
