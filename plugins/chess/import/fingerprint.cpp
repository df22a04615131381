// Lists are sorted, and pieces go by their keys, since their order makes no difference.
#include "import/fingerprint.hpp"

#include "text/fen.hpp"

namespace parlor::chess {
namespace {

template <class... Numbers>
std::string digits(Numbers... numbers) {
  return (cat(static_cast<int>(numbers), ',') + ...);
}

std::string print_of(const Squares& squares) {
  return cat(squares.words[0], ',', squares.words[1], ',', squares.words[2], ',', squares.words[3],
             ',');
}

std::string sorted_print(std::vector<std::string> parts) {
  std::ranges::sort(parts);
  return cat('(', join(parts, ";"), ')');
}

std::string print_of(const Variant& variant, const std::vector<Kind>& kinds) {
  std::vector<std::string> keys;
  keys.reserve(kinds.size());
  for (const Kind kind : kinds) keys.push_back(variant.pieces[kind].key());
  return sorted_print(keys);
}

std::string print_of(const Variant& variant, Piece piece) {
  const Conduct& rules = variant[piece];
  std::vector<std::string> strides;
  strides.reserve(rules.strides.size());
  for (const auto& [step, origins] : rules.strides) {
    strides.push_back(digits(step.by.file, step.by.rank, step.range, step.moves, step.captures,
                             step.manner, step.first, step.lands_behind) +
                      print_of(origins));
  }
  const Promotion& promotion = rules.promotion;
  const Dropping& dropping = rules.dropping;
  std::string text =
      cat(variant.pieces.spelling(piece), sorted_print(strides), print_of(rules.room),
          digits(rules.royal_up_to, rules.royal_together, rules.limit, rules.resets_quiet_moves,
                 rules.takes_en_passant, rules.survives_nearby && variant.captures_explode,
                 rules.survives_always, rules.petrifies, rules.spares_own_kind),
          print_of(variant, promotion.choices), print_of(promotion.zone),
          print_of(variant, {promotion.face, promotion.back, kind_of(rules.counts_as)}),
          digits(promotion.forced, promotion.on_capture));
  if (!variant.hands.drops || variant.pieces[piece].turned) return text;
  return text + print_of(dropping.squares) +
         digits(dropping.per_file, dropping.may_mate, dropping.either_face, dropping.both_colours);
}

std::string print_of(const Variant& variant, const Ending& ending) {
  std::vector<std::string> counts;
  counts.reserve(ending.bare_king.size());
  for (const auto& [against, moves] : ending.bare_king)
    counts.push_back(print_of(variant, against) + digits(moves));
  return digits(ending.condition, ending.outcome, ending.award, ending.number, ending.against,
                ending.reply, ending.safe, ending.hold, ending.blocked, ending.most_checks) +
         print_of(variant, ending.kinds) + print_of(ending.region[white]) +
         print_of(ending.region[black]) + sorted_print(counts);
}

std::string castling_print(const Variant& variant) {
  const Castling& castling = variant.castling;
  if (variant.start.castlers.empty() && !castling.dropped_on) return "";
  std::string text = digits(castling.chess960, castling.opposite, castling.dropped_on.value_or(-1));
  for (const int partner : variant.start.castlers) {
    text += digits(variant.castle_target(
        variant.start.castling_kings[side_of(variant.start.board[partner])], partner));
  }
  if (!castling.dropped_on) return text;
  return text + print_of(variant, castling.kings) + print_of(variant, castling.rooks) +
         digits(variant.castle_target(1, 0), variant.castle_target(1, 2));
}

}  // namespace

std::string fingerprint(const Variant& variant) {
  const Hands& hands = variant.hands;
  std::vector<std::string> parts{
      write_fen(variant, variant.start, false), castling_print(variant),
      digits(hands.captures, hands.drops, hands.gating, hands.must_drop, hands.may_check,
             variant.captures_forced, variant.captures_explode, variant.checks_forbidden,
             variant.facing_forbidden, variant.fleeing_forbidden, variant.stranding_forbidden,
             variant.passing, variant.walling, variant.draws_go_to, variant.has_power_ups)};
  for (const Side side : {white, black}) {
    if (hands.captures == Hands::Captures::demoted)
      parts.push_back(digits(side) + variant.pieces[hands.pawns[side]].key());
    parts.push_back(digits(side) + print_of(variant.en_passant[side]) +
                    print_of(variant.wall_squares[side]));
    for (const Kind kind : kinds_in_play(variant))
      parts.push_back(print_of(variant, piece_of(side, kind)));
  }
  for (const Ending& ending : variant.endings) {
    const bool is_idle =
        (ending.condition == Condition::dead_position && variant.dead_with == DeadWith::nothing) ||
        (ending.condition == Condition::mate && !variant.has_royalty);
    if (!is_idle) parts.push_back(print_of(variant, ending));
  }
  return sorted_print(parts);
}

}  // namespace parlor::chess
