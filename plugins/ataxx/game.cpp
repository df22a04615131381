// Ataxx: clone and jump to take over the board.
#include <parlor/game.hpp>

#include "about.hpp"
#include "editor.hpp"
#include "rules.hpp"

namespace ataxx {

using namespace parlor;

struct Game {
  static About about() { return ataxx::about(); }

  static std::variant<Rules<Small>, Rules<Large>> create(const Value& options, Faults& faults) {
    const Variant variant = Variant::read(options, faults);
    if (variant.start.longer_side() <= Small::stride && variant.reach == Reach{})
      return Rules<Small>(variant);
    return Rules<Large>(variant);
  }

  static std::vector<Canvas> canvases(const Value& options) { return {canvas_of(options)}; }
  static Value paint(Value options, const Stroke& stroke) {
    return painted(std::move(options), stroke);
  }
};

}  // namespace ataxx

PARLOR_GAME(ataxx::Game)
