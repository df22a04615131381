#include "options/consequences.hpp"

#include <algorithm>

#include "engine/positions.hpp"
#include "options/conditions.hpp"
#include "options/moves.hpp"
#include "options/regions.hpp"
#include "options/swap.hpp"

namespace rulebook {

using namespace parlor;

namespace {

bool looks_at_last_move(const Region& region) {
  return mentions(region, Region::Kind::moved) || mentions(region, Region::Kind::origin) ||
         mentions(region, Region::Kind::flanked);
}

bool looks_at_last_move(const Condition& condition) {
  return std::ranges::any_of(condition, [](const Test& test) {
    return test.is_new || std::ranges::any_of(test.regions, [](const Region& region) {
             return looks_at_last_move(region);
           });
  });
}

void find_shortcuts(Book& book) {
  book.only_adds = book.keeps_moved_piece = true;
  for (int seat = 0; const Role& role : book.roles) {
    const Mask openers = role.openers[0] | role.openers[1] | role.openers[2];
    book.only_adds = book.only_adds && role.effects.empty() && role.promotions.empty();
    for (int number = 0; const MoveRule& rule : role.moves) {
      book.only_adds =
          book.only_adds && rule.adds() && rule.capture == Capture::none && rule.followers == 0;
      book.keeps_moved_piece = book.keeps_moved_piece && rule.followers == 0;
      if (has(openers, number++) &&
          (looks_at_last_move(rule.from) || looks_at_last_move(rule.to) ||
           looks_at_last_move(rule.over) || looks_at_last_move(rule.guard.when) ||
           looks_at_last_move(rule.guard.unless)))
        book.remembers_last_move = true;
    }
    for (const EffectRule& effect : role.effects)
      book.keeps_moved_piece =
          book.keeps_moved_piece &&
          (effect.kind != EffectRule::Kind::capture || spares(effect.region, seat));
    ++seat;
  }
  // Then only the newest piece can have made a connection. Lines are as quickly found for all.
  for (Role& role : book.roles) {
    for (Ending& ending : role.endings) {
      Test& test = ending.condition[0];
      const auto is_fixed = [](const Region& side) { return side.kind == Region::Kind::fixed; };
      if (!book.only_adds || ending.condition.size() > 1 || test.range.most != Range::endless)
        continue;
      const bool is_connection =
          test.kind == Test::Kind::connect &&
          std::all_of(test.regions.begin() + 1, test.regions.end(), is_fixed);
      ending.is_for_mover = is_connection || test.kind == Test::Kind::line;
      test.is_new = is_connection;
    }
  }
}

// Upper bounds for one turn of a seat, in steps on one word of sites.
struct TurnCost {
  long moves = 0;
  long listing = 0;
  long playing = 0;
  long hop = 1;  // of the dearest chain that must be the longest
};

TurnCost turn_cost_of(const Book& book, const Role& role) {
  long aftermath = 10 + cost_of(role.counted);
  for (const EffectRule& effect : role.effects)
    aftermath += cost_of(effect.region) + cost_of(effect.guard.when) + cost_of(effect.guard.unless);
  TurnCost cost{.playing = aftermath};
  for (const Ending& ending : role.endings)
    cost.playing +=
        static_cast<long>(book.seat_count) * (cost_of(ending.condition) + cost_of(role.counted));
  for (const MoveRule& rule : role.moves) {
    const long count = most_moves_by(book.board, rule);
    const long regions = cost_of(rule.from) + cost_of(rule.to) + cost_of(rule.over);
    cost.moves += count;
    if (!rule.must.empty() || !rule.never.empty())
      cost.listing += count * (regions + aftermath + cost_of(rule.must) + cost_of(rule.never));
    if (rule.twins != 0) cost.listing += regions * most_rules * book.board.size();
    if (rule.takes_longest) cost.hop = std::max(cost.hop, regions);
  }
  // Each move is then tried, and with follow-ups or more seats that lists the next ones too.
  const bool lists_again = !book.keeps_moved_piece || book.seat_count > 2;
  if (book.forbids_repetition)
    cost.listing += cost.moves * (cost.playing + (lists_again ? cost.listing + cost.moves : 0));
  cost.listing *= std::max(std::ssize(book.rolls), 1L);
  return cost;
}

// No rule book may make one turn take long.
void check_limits(Reader& reader) {
  constexpr long most_moves = 100'000;
  constexpr long most_work = 4'000'000;
  Book& book = reader.book;
  const long words = words_for(book.board.size());
  long dearest_hop = 1;
  for (const Role& role : book.roles) {
    const auto [moves, work, playing, hop] = turn_cost_of(book, role);
    dearest_hop = std::max(dearest_hop, hop);
    const long limit = book.forbids_repetition ? most_moves_without_repetition : most_moves;
    if (moves > limit) {
      reader.fault(reader.options["moves"],
                   cat("a turn might have ", moves, " moves, and the limit is ", limit,
                       book.forbids_repetition ? " where repetition is forbidden" : ""));
    } else if (work > most_work / words) {
      reader.fault(reader.options["moves"],
                   cat("to list the moves of one turn might take ",
                       std::min(work, 1L << 50) * words, " steps, and the limit is ", most_work,
                       "; use a smaller board, or fewer moves with must or never"));
    }
    book.turn_cost =
        std::max(book.turn_cost, (std::min(work, most_work) + moves + playing) * words);
    book.max_moves = std::max(book.max_moves, static_cast<int>(std::min(moves, most_moves)) + 2);
  }
  book.max_moves = std::max(book.max_moves, static_cast<int>(book.rolls.size()));
  book.most_chains = static_cast<int>(most_work / dearest_hop / words);
}

}  // namespace

void draw_consequences(Reader& reader) {
  Book& book = reader.book;
  find_shortcuts(book);
  const std::vector<Ending>& endings = book.roles[0].endings;
  const auto counting = std::ranges::find_if(
      endings, [](const Ending& ending) { return ending.award >= Ending::Award::more_pieces; });
  if (counting != endings.end())
    book.counting_ending = static_cast<int>(counting - endings.begin());
  if (reader.options["swap"].boolean()) read_swap(reader);
  check_limits(reader);
}

}  // namespace rulebook
