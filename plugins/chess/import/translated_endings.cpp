// The endings, and who gets a draw.
#include "import/translation.hpp"
#include "options/declarations.hpp"

namespace parlor::chess {
namespace {

// `for_other` is for a value that is told for the side of which the condition is not true.
Value ending_with(const FairyRules& rules, const char* key, Value condition,
                  bool for_other = false) {
  const std::string& value = rules.text(key);
  if (value != "win" && value != "loss" && value != "draw")
    rules.refuse(key, "it is win, loss or draw");
  const char* outcome = value == "draw" ? "draw" : (value == "win") != for_other ? "win" : "lose";
  return map_of({{outcome, std::move(condition)}});
}

// For an ending that one side wins whoever brought it about.
Value awarded(const FairyRules& rules, const char* key, Value condition, const char* if_win,
              const char* if_loss) {
  if (rules.text(key) == "draw") return ending_with(rules, key, std::move(condition));
  return map_of(
      {{"win", std::move(condition)}, {"goes_to", rules.text(key) == "win" ? if_win : if_loss}});
}

Value counting_rule(const FairyRules& rules) {
  const auto letter = [&](const char* type) {
    const auto piece = rules.pieces.find(type);
    return piece == rules.pieces.end() || piece->second.letter == 0 ? ""
                                                                    : cat(piece->second.letter);
  };
  Value counts = Value::map();
  const auto add = [&](std::initializer_list<const char*> types, int moves) {
    std::string letters;
    for (const char* type : types) letters += letter(type);
    if (letters.size() == types.size()) counts.set(letters, moves);
  };
  const std::string& rule = rules.text("countingRule");
  if (rule != "makruk" && rule != "asean") rules.refuse("countingRule", "Parlor does not count so");
  if (rule == "asean") {
    add({"rook"}, 16);
    add({"silver", "fers"}, 44);
    add({"knight", "fers"}, 64);
    return map_of({{"bare_king", counts}});
  }
  add({"rook", "rook"}, 8);
  add({"rook"}, 16);
  add({"silver", "silver"}, 22);
  add({"knight", "knight"}, 32);
  add({"silver"}, 44);
  return map_of({{"count_to", 64}, {"bare_king", counts}});
}

Value if_true(bool holds) { return holds ? Value(true) : Value(); }
Value if_above(int number, int usual) { return number > usual ? Value(number) : Value(); }

}  // namespace

void Translation::add_ending(Value& endings, Condition condition, const char* name,
                             Value ending) const {
  const auto inherited = rules_.ending_names.find(condition);
  endings.set(inherited == rules_.ending_names.end() ? name : inherited->second, std::move(ending));
}

void Translation::add_goals(Value& endings) const {
  Region goal = region("flagRegion");
  if ((goal[white] | goal[black]).empty()) return;
  const FairyRules::Types runners =
      rules_.types(goal[white].any() ? "flagPieceWhite" : "flagPieceBlack");
  if (goal[black].any() && runners != rules_.types("flagPieceBlack")) {
    rules_.refuse("flagPieceBlack", "the sides would race with different pieces");
  }
  if (runners.empty()) return;
  const bool waits = rules_.is_set("flagMove");
  const bool is_king = contains(runners, std::string("king"));
  const Value letters = keys(runners);
  add_ending(
      endings, Condition::reach, "goal",
      map_of({{"win", map_of({{"reach", spelt(goal)},
                              {"piece", letters.items().empty() ? Value() : letters},
                              {"count", if_above(rules_.number("flagPieceCount"), 1)},
                              {"safe", if_true(rules_.is_set("flagPieceSafe"))},
                              {"hold", if_true(waits && !is_king)},
                              {"reply", if_true(waits && is_king)},
                              {"or_full", if_true(rules_.is_set("flagPieceBlockedWin"))}})}}));
}

void Translation::add_endings() {
  Value endings = Value::map();
  const auto add = [&](Condition condition, const char* name, Value ending) {
    add_ending(endings, condition, name, std::move(ending));
  };
  add(Condition::mate, "checkmate", ending_with(rules_, "checkmateValue", "mate"));
  add(Condition::no_move, "stalemate",
      rules_.is_set("stalematePieceCount")
          ? awarded(rules_, "stalemateValue", "no-move", "fewer-pieces", "more-pieces")
          : ending_with(rules_, "stalemateValue", "no-move"));
  if (const int times = rules_.number("nFoldRule");
      times > 0 && rules_.text("nFoldValue") != "none") {
    if (times == 1) rules_.refuse("nFoldRule", "a position repeats when it comes a second time");
    const Value repeats = map_of({{"repeats", times}});
    add(Condition::repeats, "repetition",
        rules_.is_set("nFoldValueAbsolute")
            ? awarded(rules_, "nFoldValue", repeats, "white", "black")
            : ending_with(rules_, "nFoldValue", repeats, true));
    if (holds_for_king("perpetualCheckIllegal",
                       rules_.is_set("perpetualCheckIllegal") && rules_.is_set("checking"))) {
      add(Condition::perpetual_check, "perpetual-check", map_of({{"lose", "perpetual-check"}}));
    }
    if (rules_.text("chasingRule") != "none")
      add(Condition::perpetual_chase, "perpetual-chase", map_of({{"lose", "perpetual-chase"}}));
  }
  if (const int moves = rules_.number("nMoveRule", 4000); moves > 0) {
    const Value most_checks = rules_.text("chasingRule") == "none" ? Value() : Value(10);
    add(Condition::quiet_moves, "quiet",
        map_of({{"draw", map_of({{"quiet_moves", moves}, {"most_checks", most_checks}})}}));
  }
  add(Condition::dead_position, "material", map_of({{"draw", "dead-position"}}));

  // A pseudo-royal piece is mated, and only a blast can take it.
  const FairyRules::Types scarce = rules_.types("extinctionPieceTypes");
  if (rules_.text("extinctionValue") != "none" && !scarce.empty() &&
      (!rules_.is_set("extinctionPseudoRoyal") || rules_.is_set("blastOnCapture"))) {
    const bool of_all = contains(scarce, std::string(FairyRules::any_type));
    if (of_all && scarce.size() > 1)
      rules_.refuse("extinctionPieceTypes", "it is either * or some letters");
    add(Condition::left, "extinction",
        ending_with(
            rules_, "extinctionValue",
            map_of({{"left", rules_.number("extinctionPieceCount")},
                    {"piece", of_all ? Value() : keys(scarce)},
                    {"rival_has", if_above(rules_.number("extinctionOpponentPieceCount"), 0)},
                    {"reply", if_true(rules_.is_set("extinctionClaim"))}})));
  }
  add_goals(endings);
  if (const int checks = checks_to_win())
    add(Condition::checks, "checks", map_of({{"win", map_of({{"checks", checks}})}}));
  if (options_["passing"].present())
    add(Condition::two_passes, "two-passes", map_of({{"draw", "two-passes"}}));
  if (rules_.text("countingRule") != "none")
    add(Condition::counting, "counting", map_of({{"draw", counting_rule(rules_)}}));
  options_.set("endings", endings);

  const std::string& odds = rules_.text("materialCounting");
  if (odds == "none") return;
  if (odds != "whitedrawodds" && odds != "blackdrawodds")
    rules_.refuse("materialCounting", "Parlor does not count material");
  options_.set("draws_go_to", odds.substr(0, 5));
}

}  // namespace parlor::chess
