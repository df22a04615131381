// Turns Fairy-Stockfish's keys into options that give the same game.
#pragma once

#include <parlor/value.hpp>

#include "import/fairy_rules.hpp"
#include "text/fen.hpp"

namespace parlor::chess {

// Throws a Refusal that names the key, if no options do.
Value translate(const FairyRules& rules);

// What the parts of a translation share.
class Translation {
 public:
  explicit Translation(const FairyRules& rules);

  void add_start();
  void add_pieces();
  void add_turns();
  void add_endings();
  Value options() && { return std::move(options_); }

 private:
  friend class PieceTranslation;

  Region region(const char* key) const;
  Region ranks(int from_own_end) const;
  // The shortest way to write one.
  Value spelt(const Region& region) const;
  // Their letters.
  Value keys(const FairyRules::Types& types) const;
  // How many stand on the first board.
  int standing(const std::string& type, Side side) const;
  bool may_own(const std::string& type, Side side) const;
  // The first word of the FEN after the side to move that passes the test, or nothing.
  template <class Test>
  std::string_view start_field(Test test) const {
    for (std::size_t i = 1; i < start_.fields.size(); ++i) {
      if (test(start_.fields[i].text)) return start_.fields[i].text;
    }
    return {};
  }
  bool has_king() const { return rules_.pieces.contains("king"); }
  bool is_pseudo_royal(const std::string& type) const;
  // For a rule that Fairy-Stockfish applies to its king alone.
  bool holds_for_king(const char* key, bool is_on) const;
  bool for_both_sides(const char* key) const;
  int checks_to_win() const;

  std::string add_castling(std::string_view rights);
  void add_hands();
  void add_goals(Value& endings) const;
  void add_ending(Value& endings, Condition condition, const char* name, Value ending) const;

  const FairyRules& rules_;
  Fen start_;
  Squares squares_;
  Value options_ = Value::map();
};

}  // namespace parlor::chess
