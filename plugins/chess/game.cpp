// The chess module: it reads the options, and picks the narrowest bitboards that hold the board.
#include <parlor/game.hpp>

#include "editing/editor.hpp"
#include "rules.hpp"

namespace parlor::chess {

struct Chess {
  using AnyRules = std::variant<Rules<1>, Rules<2>, Rules<4>>;

  static About about() { return about_chess(); }

  static AnyRules create(const Value& options, Faults& faults) {
    Variant variant = read_variant(options, faults);
    if (faults.any()) throw Refusal(faults.all().front().message);
    if (Rules<1>::can_hold(variant)) return AnyRules(std::in_place_index<0>, std::move(variant));
    if (Rules<2>::can_hold(variant)) return AnyRules(std::in_place_index<1>, std::move(variant));
    return AnyRules(std::in_place_index<2>, std::move(variant));
  }

  static void read_file(std::string_view text, const GameTaker& take) { read_pgn(text, take); }
  static std::vector<Canvas> canvases(const Value& options) { return all_canvases(options); }
  static Value paint(Value options, const Stroke& stroke) {
    return apply_stroke(std::move(options), stroke);
  }
};

}  // namespace parlor::chess

PARLOR_GAME(parlor::chess::Chess)
