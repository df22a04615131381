// Othello Bomb: Reversi with bombs hidden under the empty squares.
#include <parlor/game.hpp>

#include "about.hpp"
#include "reversi/editor.hpp"
#include "rules.hpp"

namespace othello_bomb {

using namespace parlor;
using reversi::Huge;
using reversi::Medium;
using reversi::Small;

struct Game {
  static About about() { return othello_bomb::about(); }

  // Boards above 10x10 share the largest plane: each plane more costs seconds of every build.
  static std::variant<Rules<Small>, Rules<Medium>, Rules<Huge>> create(const Value& options,
                                                                       Faults& faults) {
    const auto variant = reversi::Variant::read(options, faults);
    const auto arsenal = Arsenal::read(options, variant, faults);
    if (variant.fits(Small::stride)) return Rules<Small>(variant, arsenal);
    if (variant.fits(Medium::stride)) return Rules<Medium>(variant, arsenal);
    return Rules<Huge>(variant, arsenal);
  }

  static std::vector<Canvas> canvases(const Value& options) {
    return {reversi::canvas_of(editor(), options)};
  }
  static Value paint(Value options, const Stroke& stroke) {
    return reversi::painted(editor(), std::move(options), stroke);
  }
};

}  // namespace othello_bomb

PARLOR_GAME(othello_bomb::Game)
