// Teaches the game and its notation, as the house rules have them.
#include <parlor/text.hpp>

#include "house.hpp"

namespace ludo {

using namespace parlor;

namespace {

// "1, 2 or 3"
std::string listed(Bits<1> numbers, std::string_view article, std::string_view last_link) {
  std::string text;
  for (const int number : numbers) {
    if (!text.empty()) text += number == numbers.last() ? last_link : ", ";
    text += cat(article, number);
  }
  return text;
}

std::string goal_help(const House& house) {
  constexpr std::array finishes{
      ", which takes an exact roll.",
      ". A token that would go past home bounces back by the steps that are left.",
      ", which takes any roll that reaches it."};
  return cat("Bring your tokens out of their base, once around the track, and up your own lane to ",
             "home", finishes.at(static_cast<std::size_t>(house.finish)),
             house.capture_first ? " Your lane is closed until you have made a capture: till then, "
                                   "your tokens pass it and go round again."
                                 : "");
}

std::string rolling_help(const House& house) {
  const char* penalty = house.three_sixes == ThreeSixes::send_back
                            ? ", and sends your foremost token on the track back to its base"
                            : "";
  const bool rolls_on = house.three_sixes == ThreeSixes::roll_on;
  if (house.move_each_roll) {
    return cat("Roll the die, and spend it if you can. After a 6 you roll again, ",
               rolls_on ? "however many come in a row"
                        : "but a third 6 in a row ends the turn without a move",
               penalty, '.');
  }
  return cat("A turn first rolls: a 6 rolls again",
             rolls_on ? "" : ", but a third 6 loses the whole turn", penalty,
             ". Then spend the dice one by one, in any order, for as long as any can be used.",
             rolls_on ? " Three sixes are spent before you roll on." : "");
}

std::string bonus_help(const House& house) {
  std::vector<std::string> deeds;
  if (house.capture_earns_roll) deeds.emplace_back("make a capture");
  if (house.home_earns_roll) deeds.emplace_back("bring a token home");
  if (deeds.empty()) return {};
  return cat(" If you ", join(deeds, " or "),
             house.move_each_roll
                 ? ", you roll again. Doing so with a 6 earns one roll, not two."
                 : ", you roll again when your dice are spent. Doing so twice earns no more.");
}

std::string capturing_help(const House& house) {
  std::string safety = ", unless the square is one of the eight safe ones.";
  if (house.safe.empty()) {
    safety = ", on any square of the track.";
  } else if (house.safe != House{}.safe) {
    const Bits<1> later = house.safe - Bits<1>::of(0);
    std::vector<std::string> squares;
    if (house.safe.has(0)) squares.emplace_back("the entry squares");
    if (later.any()) {
      squares.push_back(cat("those ", listed(later, "", " and "),
                            later.last() == 1 ? " step" : " steps", " after an entry square"));
    }
    safety = cat(", unless the square is safe. The safe squares are ", join(squares, " and "), '.');
  }
  return cat("A token that lands on a lone enemy token sends it back to its base", safety,
             " Two or more tokens on a square, of any colours, make it safe",
             house.safe.empty() ? ". " : " too. ",
             house.blockades
                 ? "Two of one colour are a blockade, which no rival may pass or land on"
                 : "Nothing blocks the way",
             house.capture_earns_roll ? "." : ", and a capture earns no roll.");
}

std::string dice_notation(const House& house) {
  if (!house.move_each_roll) {
    const bool earns_rolls = house.capture_earns_roll || house.home_earns_roll ||
                             house.three_sixes == ThreeSixes::roll_on;
    return cat("its dice: - for none, with + after them while it still rolls",
               earns_rolls ? ", or ! if it rolls again once they are spent." : ".");
  }
  return cat("its die, or - if it is to roll.",
             house.three_sixes == ThreeSixes::roll_on
                 ? ""
                 : " Sixes in a row are all written: 66 is a second 6 to spend, and 6+ or 66+ is "
                   "the roll after one or two.");
}

}  // namespace

std::string entering_rolls(const House& house) {
  return house.enter_on.count() == six ? "any roll" : listed(house.enter_on, "a ", " or ");
}

std::string how_to_play(const House& house) {
  return cat(goal_help(house), '\n', rolling_help(house),
             " A die moves one token that many squares, and ", entering_rolls(house),
             " may instead bring a token from its base to your entry square.", bonus_help(house),
             '\n', capturing_help(house), '\n',
             house.teams
                 ? "Red and Blue are partners, and so are Green and Yellow. Partners never capture "
                   "each other. The first team with all its tokens home wins; a seat that has "
                   "finished waits for its partner."
                 : "The first seat with all its tokens home wins. The others play on for the ranks "
                   "that are left.");
}

std::string notation_help(const House& house) {
  return cat(
      "A move is TOKEN:DIE, so 2:6 spends a 6 on token 2. A roll is 1 to 6.\n"
      "On the text board, xx is the track, SS a safe square, RS Red's lane, RH its home and R1 its "
      "first token. Several tokens on one square show as *1, or on a safe square as 1S, and are "
      "listed under the board.",
      house.capture_first ? " RX closes Red's lane." : "", "\nA position, such as b,b,0,12/b,b,b,",
      house.capture_first ? "56*" : "56", " red ", house.move_each_roll ? "3" : "63",
      ", is each token's progress (b in base, 0 on its entry square, 56 at home), the seat to act, "
      "and ",
      dice_notation(house), " Then come the seats that have finished, the winner first.",
      house.capture_first ? " A * follows the tokens of a seat that has made a capture, and e is "
                            "the square just before its entry."
                          : "");
}

}  // namespace ludo
