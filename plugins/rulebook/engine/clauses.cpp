#include "engine/clauses.hpp"

#include "engine/positions.hpp"

namespace rulebook {

std::vector<parlor::Clause> clauses_of(const Book& book) {
  std::vector<parlor::Clause> all;
  all.reserve(book.moves.size() + book.effects.size() + book.endings.size());
  for (const Article& move : book.moves)
    all.push_back({"moves/" + move.name, "this move was never possible"});
  for (const Article& effect : book.effects)
    all.push_back({"effects/" + effect.name, "this effect never applied"});
  for (const Article& ending : book.endings)
    all.push_back({"endings/" + ending.name, "this ending was never reached"});
  for (const Promotion& promotion : book.roles[0].promotions)
    all.push_back({"pieces/" + book.pieces[promotion.from].name + "/promotes",
                   "this piece was never promoted"});
  all.push_back({"endings",
                 "a seat can be left with no move, and no rule says what then; add an ending such "
                 "as {lose: no-move}, or 'passing: when-stuck'",
                 true});
  return all;
}

void mark_applied(const Book& book, Position before, Move move, const Position& after,
                  std::span<std::uint8_t> applied) {
  const std::span effects = applied.subspan(book.moves.size());
  const std::span endings = effects.subspan(book.effects.size());
  const std::span promotions = endings.subspan(book.endings.size());
  const Action action = Action::of(move);
  if (action.has_rule()) applied[action.rule] = 1;
  for (int number = 0; const Promotion& promotion : book.roles[before.seat].promotions) {
    const auto count = [&](const Position& of) {
      return (of.pieces_of_kinds(bit(promotion.to)) & of.owned[before.seat]).count();
    };
    if (count(after) > count(before)) promotions[number] = 1;
    ++number;
  }
  const bool has_put_out = before.out != after.out;
  for (Mask fired = play_move(book, before, move); fired != 0; fired &= fired - 1)
    effects[std::countr_zero(fired)] = 1;
  if (has_put_out) endings[after.put_out_by] = 1;
  const int ending = concluded(book, after).ending;
  if (ending == stuck_ending) applied.back() = 1;
  if (ending != no_ending && ending < most_rules) endings[ending] = 1;
}

}  // namespace rulebook
