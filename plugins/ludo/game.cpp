// Ludo: race your tokens home, and send your rivals back.
#include <parlor/game.hpp>

#include "rules.hpp"

namespace ludo {

using namespace parlor;

const std::array<Seat, max_players>& seats() {
  static const std::array<Seat, max_players> all{{{"red", 0xDC2F2F, 'R'},
                                                  {"green", 0x1E9E4A, 'G'},
                                                  {"blue", 0x2563EB, 'B'},
                                                  {"yellow", 0xEAB308, 'Y'}}};
  return all;
}

About Rules::about() {
  return {
      .name = "ludo",
      .summary = "Race your tokens home, and send your rivals back",
      .how_to_play =
          "Bring your tokens out of their base, once around the track, and up your own lane to "
          "home, which takes an exact roll.\n"
          "A turn first rolls: a 6 rolls again, but a third 6 loses the whole turn. Then spend the "
          "dice one by one, in any order, for as long as any can be used. A die moves one token "
          "that many squares, and a 6 may instead bring a token from its base to your entry "
          "square.\n"
          "A token that lands on a lone enemy token sends it back to its base, unless the square "
          "is one of the eight safe ones. Two or more tokens on a square, of any colours, make it "
          "safe too. Nothing blocks the way, and a capture earns no roll.\n"
          "The first seat with all its tokens home wins. The others play on for the ranks that "
          "are left.",
      .notation =
          "A move is TOKEN:DIE, so 2:6 spends a 6 on token 2. A roll is 1 to 6.\n"
          "On the text board, xx is the track, SS a safe square, RS Red's lane, RH its home and R1 "
          "its first token. Several tokens on one square show as *1, or on a safe square as 1S, "
          "and are listed under the board.\n"
          "A position, such as b,b,0,12/b,b,b,56 red 63, is each token's progress (b in base, 0 on "
          "its entry square, 56 at home), the seat to act, and its dice: - for none, with + after "
          "them while it still rolls. Then come the seats that have finished, the winner first.",
      .options = {option("players", "Seats at the board", type::integer(2, max_players))
                      .defaults_to(4)
                      .main()
                      .seats(),
                  option("tokens", "Tokens of each seat", type::integer(1, max_tokens))
                      .defaults_to(4)
                      .main()},
  };
}

Outline Rules::outline() const {
  return {.seats = {seats().begin(), seats().begin() + players_},
          .max_moves = std::max(six, 2 * tokens_),
          .chance = true};
}

}  // namespace ludo

PARLOR_GAME(ludo::Rules)
