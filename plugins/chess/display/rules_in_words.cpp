// One sentence for each rule that is in force.
#include "display/rules_in_words.hpp"

#include "text/wording.hpp"

namespace parlor::chess {
namespace {

// "ranks 7 to 9", "d1 to f3", "a1 and h1"
std::string squares_in_words(const Variant& variant, const Squares& squares) {
  const Grid& grid = variant.grid;
  if (squares.empty()) return "no square";
  if (squares == variant.squares) return "any square";
  const Coordinates low = grid.coordinates(squares.first());
  const Coordinates high = grid.coordinates(squares.last());
  Squares block;
  for (const int square : variant.squares) {
    const auto [file, rank] = grid.coordinates(square);
    if (file >= low.file && file <= high.file && rank >= low.rank && rank <= high.rank)
      block.add(square);
  }
  std::vector<std::string> names;
  if (block == squares && high.file - low.file == grid.width() - 1) {
    if (low.rank == high.rank) return cat("rank ", low.rank + 1);
    return cat("ranks ", low.rank + 1, high.rank == low.rank + 1 ? " and " : " to ", high.rank + 1);
  }
  if (block == squares && squares.count() > 2)
    return cat(grid.name(squares.first()), " to ", grid.name(squares.last()));
  // Each run along a rank.
  for (Squares rest = squares; rest.any();) {
    const int first = rest.first();
    int last = first;
    while (grid.file(last) + 1 < grid.width() && rest.has(last + 1)) ++last;
    if (last == first + 1) last = first;
    names.push_back(last == first ? grid.name(first)
                                  : cat(grid.name(first), " to ", grid.name(last)));
    for (int square = first; square <= last; ++square) rest.remove(square);
  }
  return listed(names, "and");
}

std::string region_in_words(const Variant& variant, const Region& region) {
  std::string whites = squares_in_words(variant, region[white]);
  if (region[white] == region[black]) return whites;
  return cat(whites, " (Black: ", squares_in_words(variant, region[black]), ')');
}

template <class Get>
std::string region_of(const Variant& variant, Kind kind, Get get) {
  return region_in_words(
      variant, {get(variant[piece_of(white, kind)]), get(variant[piece_of(black, kind)])});
}

std::string kinds_in_words(const Variant& variant, const std::vector<Kind>& kinds) {
  std::vector<std::string> names;
  names.reserve(kinds.size());
  for (const Kind kind : kinds) names.push_back(variant.pieces[kind].name);
  return listed(names, "or");
}

std::string sentence_if(bool holds, std::string_view sentence) {
  return holds ? cat(' ', sentence) : "";
}

std::string hands_in_words(const Variant& variant) {
  const Hands& hands = variant.hands;
  return sentence_if(
             hands.captures == Hands::Captures::demoted,
             "A captured piece goes to its captor's hand, as what it was before it promoted.") +
         sentence_if(hands.captures == Hands::Captures::kept,
                     "A captured piece goes to its captor's hand.") +
         sentence_if(
             hands.drops && !hands.must_drop,
             "In place of a move, a side may drop a piece from its hand on an empty square.") +
         sentence_if(hands.must_drop,
                     "A side drops the pieces in its hand, one a turn, before it moves any.") +
         sentence_if(hands.drops && !hands.may_check, "A drop may not give check.") +
         sentence_if(
             hands.gating,
             "When a piece of the first rank first moves, one from the hand may take its square.");
}

std::string walls_in_words(const Variant& variant) {
  constexpr std::array places{"", "a wall on an empty square", "the duck on another empty square",
                              "a wall on a square to which the piece could move next",
                              "a wall on the square that the piece has left"};
  if (variant.walling == Walling::none) return "";
  const bool anywhere =
      (variant.wall_squares[white] & variant.wall_squares[black]) == variant.squares;
  return cat(" Each turn ends by putting ", places.at(static_cast<int>(variant.walling)),
             anywhere ? "" : ", within " + region_in_words(variant, variant.wall_squares),
             ". Nothing captures it or slides through it.");
}

std::string castling_in_words(const Variant& variant) {
  const Castling& castling = variant.castling;
  if (!castling.allowed || (variant.start.castlers.empty() && !castling.dropped_on)) {
    return " There is no castling.";
  }
  std::string text =
      cat(" The ", kinds_in_words(variant, castling.kings), " may castle with ",
          with_article(kinds_in_words(variant, castling.rooks)), " if neither has moved");
  if (castling.files) {
    text += cat(", and ends on the ", file_letter((*castling.files)[0]), "-file or the ",
                file_letter((*castling.files)[1]), "-file");
  }
  return text + '.' + sentence_if(castling.opposite, "The sides may not castle on the same wing.");
}

std::string reach_in_words(const Variant& variant, const Ending& ending) {
  const std::string noun = ending.kinds.empty() ? "piece" : kinds_in_words(variant, ending.kinds);
  return cat("gets ", ending.number > 1 ? counted(ending.number, noun) : with_article(noun), " to ",
             region_in_words(variant, ending.region),
             ending.safe ? " where it is not attacked" : "",
             ending.hold ? " and keeps it there for a turn" : "",
             ending.blocked ? ", or gets one there when all those squares are taken" : "",
             ending.reply ? " (if White is first and Black follows at once, it is a draw)" : "");
}

std::string left_in_words(const Variant& variant, const Ending& ending) {
  const std::string noun = ending.kinds.empty() ? "piece" : kinds_in_words(variant, ending.kinds);
  return cat("has ", ending.number == 0 ? "no " + noun : "only " + counted(ending.number, noun),
             " left", ending.against > 0 ? cat(" against ", ending.against, " or more") : "",
             ending.reply ? ", and cannot level that with its next move" : "");
}

std::string count_in_words(const Variant& variant, const Ending& ending) {
  std::vector<std::string> counts;
  for (const auto& [against, moves] : ending.bare_king) {
    std::string letters;
    for (const Kind kind : against) letters += upper(variant.pieces[kind].letter);
    counts.push_back(cat(moves, " against ", letters));
  }
  return cat("lets the count run out, which starts once no pawn is left",
             ending.number > 0 ? cat(": ", ending.number, " moves") : "",
             counts.empty() ? "" : cat("; for a bare king, ", listed(counts, "and")));
}

// What is true of "a side that ...".
std::string condition_in_words(const Variant& variant, const Ending& ending) {
  switch (ending.condition) {
    case Condition::left:
      return left_in_words(variant, ending);
    case Condition::reach:
      return reach_in_words(variant, ending);
    case Condition::checks:
      return cat("gives check ", counted(ending.number, "time"));
    case Condition::mate:
      return "is checkmated";
    case Condition::no_move:
      return "has no move";
    case Condition::two_passes:
      return "answers a pass with a pass";
    case Condition::perpetual_check:
      return "repeats a position by checking with every move";
    case Condition::perpetual_chase:
      return "repeats a position by chasing one piece with every move";
    case Condition::repeats:
      return cat("brings a position about ", ending.number, " times");
    case Condition::quiet_moves:
      return cat("completes ", ending.number, " moves each without a capture or other progress");
    case Condition::counting:
      return count_in_words(variant, ending);
    default:
      return "leaves too little material for a win";
  }
}

std::string royalty_in_words(const Conduct& conduct) {
  if (!conduct.may_be_royal()) return "";
  if (conduct.royal_together) return " No move may leave all of them under attack.";
  if (conduct.royal_up_to == always_royal) return " No move may leave it under attack.";
  return cat(" No move may leave it under attack once its side has ",
             conduct.royal_up_to == 1 ? "no other" : cat("only ", conduct.royal_up_to), '.');
}

std::string promotion_in_words(const Variant& variant, Kind kind, const Promotion& promotion) {
  std::vector<Kind> forms = promotion.choices;
  for (const Kind form : {promotion.face, promotion.back}) {
    if (form != no_kind) forms.push_back(form);
  }
  if (forms.empty()) {
    return sentence_if(promotion.forced,
                       cat("It never moves to ", squares_in_words(variant, promotion.zone), '.'));
  }
  return cat(promotion.forced ? " It becomes " : " It may become ",
             with_article(kinds_in_words(variant, forms)), " with a ",
             promotion.on_capture ? "capture" : "move",
             promotion.choices.empty() ? " from or to " : " to ",
             region_of(variant, kind, [](const Conduct& rules) { return rules.promotion.zone; }),
             '.');
}

std::string dropping_in_words(const Variant& variant, Kind kind, const Conduct& conduct) {
  if (!variant.hands.drops || variant.pieces[kind].turned) return "";
  const Dropping& dropping = conduct.dropping;
  const std::string region =
      region_of(variant, kind, [](const Conduct& rules) { return rules.dropping.squares; });
  return sentence_if(dropping.squares != conduct.room, cat("It is dropped on ", region, '.')) +
         sentence_if(dropping.per_file > 0, cat("It is not dropped on a file where its side has ",
                                                dropping.per_file, '.')) +
         sentence_if(!dropping.may_mate, "Its drop may not give mate.") +
         sentence_if(dropping.either_face, "It is dropped with either face up.") +
         sentence_if(dropping.both_colours, "They must come to stand on squares of both colours.");
}

// The steps that it has only on some squares, by those squares.
std::string local_moves_in_words(const Variant& variant, Kind kind) {
  const auto& whites = variant[piece_of(white, kind)].strides;
  const auto& blacks = variant[piece_of(black, kind)].strides;
  std::vector<Region> regions;
  std::string text;
  for (std::size_t i = 0; i < std::min(whites.size(), blacks.size()); ++i) {
    const Region origins{whites[i].origins, blacks[i].origins};
    if (origins[white] == variant.squares || contains(regions, origins)) continue;
    regions.push_back(origins);
    text += cat(whites[i].step.first ? " It has its first move from " : " It has more moves from ",
                region_in_words(variant, origins), '.');
  }
  return text;
}

}  // namespace

std::string turns_in_words(const Variant& variant) {
  const bool has_first_moves = std::ranges::any_of(kinds_in_play(variant), [&](Kind kind) {
    return variant[piece_of(white, kind)].has_first_moves ||
           variant[piece_of(black, kind)].has_first_moves;
  });
  const bool en_passant = (variant.en_passant[white] | variant.en_passant[black]).any();
  return sentence_if(variant.shuffles_by_seed, "The first ranks are shuffled for each game.") +
         sentence_if(!variant.has_royalty, "No piece is royal, so there is no check.") +
         sentence_if(variant.checks_forbidden, "No move may give check.") +
         sentence_if(variant.facing_forbidden,
                     "Royal pieces may not face each other along an open line.") +
         sentence_if(variant.fleeing_forbidden,
                     "A king in check may move only to capture its attacker.") +
         sentence_if(variant.captures_forced, "A side that can capture must.") +
         sentence_if(variant.captures_explode,
                     "A capture explodes: it destroys the capturing piece and those on the eight "
                     "squares around.") +
         hands_in_words(variant) + walls_in_words(variant) +
         sentence_if(variant.stranding_forbidden,
                     "No piece may be left where it could never move.") +
         sentence_if(variant.passing == Passing::always, "A side may pass.") +
         sentence_if(variant.passing == Passing::when_stuck, "A side that has no move passes.") +
         sentence_if(has_first_moves && en_passant, "A double step may be answered en passant.") +
         castling_in_words(variant);
}

std::string endings_in_words(const Variant& variant) {
  constexpr std::array outcomes{"wins", "loses", "draws"};
  constexpr std::array awards{"", "White wins", "Black wins", "the side with fewer pieces wins",
                              "the side with more pieces wins"};
  std::string text;
  for (const Ending& ending : variant.endings) {
    if (ending.condition == Condition::mate && !variant.has_royalty) continue;
    if (ending.condition == Condition::dead_position && variant.dead_with == DeadWith::nothing)
      continue;
    const std::string condition = condition_in_words(variant, ending);
    text +=
        ending.award == Award::subject
            ? cat(" A side ", outcomes.at(static_cast<int>(ending.outcome)), " when it ", condition,
                  '.')
            : cat(" When a side ", condition, ", ", awards.at(static_cast<int>(ending.award)), '.');
  }
  if (variant.draws_go_to == Winner::nobody) return text;
  return cat(text, " A draw counts as a win for ",
             side_name(static_cast<Side>(variant.draws_go_to)), '.');
}

std::string piece_in_words(const Variant& variant, Kind kind) {
  const Conduct& whites = variant[piece_of(white, kind)];
  const Conduct& blacks = variant[piece_of(black, kind)];
  std::string promotion = promotion_in_words(variant, kind, whites.promotion);
  if (whites.promotion.choices != blacks.promotion.choices) {
    promotion = cat(promotion.empty() ? "" : " For White:", promotion,
                    " For Black:", promotion_in_words(variant, kind, blacks.promotion));
  }
  const std::string room =
      region_of(variant, kind, [](const Conduct& rules) { return rules.room; });
  return royalty_in_words(whites) + local_moves_in_words(variant, kind) +
         sentence_if((whites.room & blacks.room) != variant.squares,
                     cat("It stays on ", room, '.')) +
         promotion +
         sentence_if(whites.limit > 0,
                     cat("Nothing promotes to it while its side has ", whites.limit, '.')) +
         dropping_in_words(variant, kind, whites) +
         sentence_if(variant.captures_explode && whites.survives_nearby,
                     whites.survives_always ? "It survives every explosion."
                                            : "It survives an explosion beside it.") +
         sentence_if(whites.petrifies, "It turns into a wall when it captures.") +
         sentence_if(whites.spares_own_kind, "It neither captures nor hops over its own kind.");
}

}  // namespace parlor::chess
