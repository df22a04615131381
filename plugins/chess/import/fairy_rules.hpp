// A variant as Fairy-Stockfish sees it: pieces by type, and flat keys that a section overrides.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/fairy_pieces.hpp"
#include "import/ini.hpp"
#include "model/variant.hpp"

namespace parlor::chess {

struct FairyPiece {
  char letter = 0;  // 0 for one that only a promotion gives
  std::string betza{};
  Movement movement{};
};

class FairyRules {
 public:
  using Types = std::vector<std::string>;
  static constexpr const char* any_type = "*";

  // What a section without a parent starts from.
  FairyRules();
  // The keys that give a variant of Parlor's.
  explicit FairyRules(const Variant& variant);

  // Throws a Refusal that names the line and the key.
  void apply(const IniSection& section);
  [[noreturn]] void refuse(std::string_view key, std::string_view reason) const;

  // `key` for one side: "flagRegionWhite".
  static std::string sided(std::string_view key, Side side) { return cat(key, side_name(side)); }

  const std::string& text(const std::string& key) const;
  bool is_set(const std::string& key) const { return text(key) == "true"; }
  int number(const std::string& key, int largest = 100) const;
  // Counted from 0. It may be a letter or a number.
  int file(const std::string& key) const;
  Squares squares(const std::string& key, const Grid& grid) const;
  // Those that the variant still has, and `any_type`.
  Types types(const std::string& key) const;
  bool has(const std::string& key, const std::string& type) const {
    return contains(types(key), type);
  }

  std::map<std::string, FairyPiece> pieces;       // by type
  std::map<std::string, std::string> promoted;    // the type that each turns over to
  std::map<std::string, int> limits;              // by type
  std::map<Condition, std::string> ending_names;  // those of the variant that it came from

 private:
  friend class Recovery;

  void define(const IniKey& key);
  void assign(const IniKey& key, const std::string& name);
  void assign_pairs(const IniKey& key);
  std::string type_with(char letter, const IniKey& key) const;

  std::map<std::string, std::string> texts_;
  std::map<std::string, Types> types_;
  std::map<std::string, int> lines_;
  int section_line_ = 0;
};

}  // namespace parlor::chess
