// Reversi: flank your opponent's discs to turn them over.
#include <parlor/game.hpp>

#include "reversi/about.hpp"
#include "reversi/dialogue.hpp"
#include "reversi/editor.hpp"
#include "reversi/rules.hpp"

namespace reversi {

using namespace parlor;

struct Game {
  using Dialogue = reversi::Dialogue;

  static About about() { return reversi::about(); }

  static std::variant<Rules<Small>, Rules<Medium>, Rules<Large>, Rules<Huge>> create(
      const Value& options, Faults& faults) {
    const Variant variant = Variant::read(options, faults);
    if (variant.fits(Small::stride)) return Rules<Small>(variant);
    if (variant.fits(Medium::stride)) return Rules<Medium>(variant);
    if (variant.fits(Large::stride)) return Rules<Large>(variant);
    return Rules<Huge>(variant);
  }

  static void read_file(std::string_view text, const GameTaker& take) {
    read_transcripts(text, take);
  }

  static std::vector<Canvas> canvases(const Value& options) {
    return {canvas_of(board_editor(), options)};
  }
  static Value paint(Value options, const Stroke& stroke) {
    return painted(board_editor(), std::move(options), stroke);
  }
};

}  // namespace reversi

PARLOR_GAME(reversi::Game)
