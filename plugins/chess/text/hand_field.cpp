// Reads and writes the hands.
#include "text/hand_field.hpp"

namespace parlor::chess {

void read_hands(const Variant& variant, const Fen::Field& field, Position& position, Flaws& flaws) {
  if (field.text == "-") return;
  // All of them may come to lie in one hand, whose counts are bytes.
  auto pieces = std::ssize(position.board) - std::ranges::count(position.board, no_piece);
  for (std::size_t at = 0; at < field.text.size(); ++at) {
    const char letter = field.text[at];
    const Piece piece = variant.pieces.piece(letter);
    std::string flaw;
    if (is_space(letter)) continue;
    if (!variant.hands.exist) {
      flaw = "this variant has no hands; the option `hands` gives it some";
    } else if (piece == no_piece) {
      flaw = cat(quoted(letter), " is no piece that a hand can hold");
    } else if (++pieces > UINT8_MAX) {
      flaw = cat("the board and the hands hold at most ", UINT8_MAX, " pieces together");
    } else {
      ++position.hands[piece];
      continue;
    }
    flaws.push_back({field.offset + static_cast<int>(at), flaw});
    return;
  }
}

std::string write_hands(const Variant& variant, const Position& position) {
  if (!variant.hands.exist) return "";
  std::string text = "[";
  for (const Side side : {white, black}) {
    for (auto kind = variant.hands.kinds.rbegin(); kind != variant.hands.kinds.rend(); ++kind) {
      const Piece piece = piece_of(side, *kind);
      text.append(position.hands[piece], variant.pieces.letter(piece));
    }
  }
  return text + ']';
}

}  // namespace parlor::chess
