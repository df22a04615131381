// A game with its options settled and checked, ready to be played.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/game_clock.hpp"
#include "base/ranking.hpp"
#include "plugin/rules.hpp"
#include "variant/node.hpp"

namespace parlor::host {

// What a variant's files say, merged along `extends` but not yet checked against the game.
struct Draft {
  std::string name{};
  std::string game{};
  std::string description{};
  std::string described_by{};  // the variant that the description is inherited from, if it is
  Node position{};             // null for the game's own start
  Node rules{};            // plain and dotted keys, in the order in which merged_rules applies them
  Node inherited_rules{};  // before the last file replaced some
  Node play{};
  Node rewards{};
  Place place{};       // for a fault that has none of its own
  Place game_place{};  // of the game's name
  Place description_place{};
  Problems problems{};                         // found while reading
  std::vector<fs::path> files{};               // its own, and then those that it extends
  std::shared_ptr<const Draft> table_owner{};  // as it stood when `rewards.table` was last named

  // Overrides an option, or with a dotted key one entry of it: "KEY=VALUE", where the value is
  // YAML.
  void set(std::string_view assignment);
  // A value that is not present returns the option to its default, or removes the entry.
  void set(std::string_view key, const Value& value);
  void set_position(std::string text);
};

// The keys under `play` and `rewards`, which are the same for every game.
const std::vector<Option>& play_declarations();
const std::vector<Option>& reward_declarations();

struct PlaySettings {
  bool score_on_quit = false;
  bool lose_on_illegal = false;
  std::optional<TimeControl> clock{};
};

struct Rewards {
  Ranking ranking = Ranking::wins;
  std::string table{};
  std::map<int, std::vector<int>> xp{};  // by number of sides, then place

  // A puzzle has one side, and its second place earns nothing.
  int xp_for(int sides, int place) const;
};

struct Variant {
  std::string name{};
  std::string description{};
  Value given{};    // the options that files and overrides set
  Value options{};  // all of them, with the defaults
  std::string position{};
  Value play_keys{};  // as written; `play` and `rewards` are what they mean
  Value reward_keys{};
  PlaySettings play{};
  Rewards rewards{};
  std::shared_ptr<const Rules> rules{};
  std::vector<fs::path> model_folders{};  // in search order; the last has those that ship

  const Module& module() const { return rules->module(); }

  // Those of `given` that are not the defaults.
  Value changed_options() const;

  // The same in short, as keys under `rules`: dotted ones where they do, and ranges.
  Value changed_keys() const;

  // The options that are not at their defaults, each as YAML, so that a module may gain new ones.
  std::map<std::string, std::string> unusual_options() const;

  // A draft that builds this variant again, whatever becomes of its files.
  Draft draft() const;
};

using VariantPtr = std::shared_ptr<const Variant>;

// Throws a VariantError with every problem.
VariantPtr build_variant(const Draft& draft, const Module& module,
                         std::vector<fs::path> model_folders = {});

// Only as far as the declarations go, for an editor: the options that fit them, with the defaults.
Value typed_options(const Draft& draft, const Module& module, Problems& problems);

// Adds to `keys` what the draft needs besides them to have these options, which are typed.
void add_missing_keys(Value& keys, const Draft& draft, const Value& wanted, const Module& module);

// Whether a variant starts elsewhere than a draft, or differs from it in more than main options.
bool departs_from(const Draft& origin, const Variant& variant, const Module& module);

// A short file that gives this variant.
std::string variant_file_text(const Variant& variant);

}  // namespace parlor::host
