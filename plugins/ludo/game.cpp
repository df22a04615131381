// Ludo: race your tokens home, and send your rivals back.
#include <parlor/game.hpp>
#include <variant>

#include "usual_rules.hpp"

namespace ludo {

using namespace parlor;

const std::array<Seat, max_players>& seats() {
  static const std::array<Seat, max_players> all{{{"red", 0xDC2F2F, 'R'},
                                                  {"green", 0x1E9E4A, 'G'},
                                                  {"blue", 0x2563EB, 'B'},
                                                  {"yellow", 0xEAB308, 'Y'}}};
  return all;
}

Outline Rules::outline() const {
  std::vector<Seat> seated(seats().begin(), seats().begin() + players_);
  for (int seat = 0; house_.teams && seat < players_; ++seat)
    seated[seat].team = seat % 2 == 0 ? "red-blue" : "green-yellow";
  return {.seats = seated,
          .max_moves = std::max(six, 2 * tokens_),
          .chance = true,
          .how_to_play = how_to_play(house_),
          .notation = notation_help(house_)};
}

struct Game {
  static About about() {
    return {.name = "ludo",
            .summary = "Race your tokens home, and send your rivals back",
            .how_to_play = how_to_play({}),
            .notation = notation_help({}),
            .options = declared_options()};
  }

  static std::variant<UsualRules, Rules> create(const Value& options, Faults& faults) {
    const int players = options["players"].integer();
    const int tokens = options["tokens"].integer();
    const House house = read_house(options, faults);
    if (house == UsualRules::house()) return UsualRules(players, tokens);
    return Rules(players, tokens, house);
  }
};

}  // namespace ludo

PARLOR_GAME(ludo::Game)
