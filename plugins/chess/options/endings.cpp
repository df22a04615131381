// An ending has one outcome and one condition, and must be able to happen under the other rules.
#include "options/endings.hpp"

namespace parlor::chess {
namespace {

struct Form {
  const char* key;  // the word, or the field that leads a record
  Condition condition;
  const char* companions = "";
};

constexpr std::array forms{
    Form{"mate", Condition::mate},
    Form{"no-move", Condition::no_move},
    Form{"perpetual-check", Condition::perpetual_check},
    Form{"perpetual-chase", Condition::perpetual_chase},
    Form{"dead-position", Condition::dead_position},
    Form{"two-passes", Condition::two_passes},
    Form{"left", Condition::left, "piece rival_has reply"},
    Form{"reach", Condition::reach, "piece count safe hold reply or_full"},
    Form{"checks", Condition::checks},
    Form{"repeats", Condition::repeats},
    Form{"quiet_moves", Condition::quiet_moves, "most_checks"},
    Form{"count_to", Condition::counting, "bare_king"},
    Form{"bare_king", Condition::counting},
};

std::string reason_for(const Ending& ending) {
  constexpr std::array folds{"twofold", "threefold", "fourfold", "fivefold"};
  switch (ending.condition) {
    case Condition::mate:
      return "checkmate";
    case Condition::no_move:
      return "stalemate";
    case Condition::dead_position:
      return "insufficient material";
    case Condition::repeats:
      return ending.number <= 5 ? cat(folds.at(ending.number - 2), " repetition") : "repetition";
    case Condition::quiet_moves:
      return ending.number == 50 ? "fifty-move rule" : cat(ending.number, "-move rule");
    default:
      std::string words = ending.name;
      std::ranges::replace_if(words, [](char c) { return c == '-' || c == '_'; }, ' ');
      return words;
  }
}

class EndingReader {
 public:
  EndingReader(const Regions& regions, const Variant& variant, Faults& faults)
      : regions_(regions), variant_(variant), faults_(faults) {}

  std::optional<Ending> read(const Value& entry) const {
    const auto is_plain = [](char c) {
      return is_letter(c) || is_digit(c) || c == '-' || c == '_';
    };
    if (entry.key().empty() || !std::ranges::all_of(entry.key(), is_plain)) {
      faults_.add(entry, "an ending's name is made of letters, digits, - and _");
    }
    Ending ending{.name = entry.key()};
    const Value* condition = nullptr;
    int outcomes = 0;
    for (const Value& field : entry.items()) {
      if (field.key() == "goes_to") continue;
      ending.outcome = chosen(field.key(), {"win", "lose", "draw"}, Outcome::draw);
      condition = &field;
      ++outcomes;
    }
    if (outcomes != 1) {
      faults_.add(entry, "an ending has one of win, lose and draw, as in {lose: no-move}");
      return std::nullopt;
    }
    ending.award = chosen(entry["goes_to"], {"", "white", "black", "fewer-pieces", "more-pieces"},
                          Award::subject);
    if (ending.award != Award::subject && ending.outcome != Outcome::win) {
      faults_.add(entry["goes_to"], "only a win goes to a side");
    }
    const std::size_t faults_before = faults_.all().size();
    if (!read_condition(*condition, ending) || faults_.all().size() > faults_before)
      return std::nullopt;
    if (const char* reason = impossibility(ending)) faults_.add(*condition, reason);
    ending.reason = reason_for(ending);
    return ending;
  }

 private:
  bool read_condition(const Value& given, Ending& ending) const {
    const auto* form = std::ranges::find_if(forms, [&](const Form& candidate) {
      return given.text() == candidate.key || given[candidate.key].present();
    });
    if (form == forms.end()) {
      faults_.add(given,
                  "a condition needs one of left, reach, checks, repeats, quiet_moves, "
                  "count_to and bare_king");
      return false;
    }
    for (const Value& field : given.items()) {
      const std::string_view key = field.key();
      if (key == form->key || contains(words(form->companions), key)) continue;
      faults_.add(field, cat("`", key, "` does not go with `", form->key, "`"));
    }
    ending.condition = form->condition;
    ending.number = given[form->key].integer();
    if (form->condition == Condition::reach) {
      ending.region = regions_.read(given["reach"], {});
      ending.number = given["count"].present() ? given["count"].integer() : 1;
    }
    for (const Kind kind : variant_.pieces.kinds(given["piece"], faults_)) {
      ending.kinds.push_back(kind_of(variant_[piece_of(white, kind)].counts_as));
    }
    ending.against = given["rival_has"].integer();
    ending.reply = given["reply"].boolean();
    ending.safe = given["safe"].boolean();
    ending.hold = given["hold"].boolean();
    ending.blocked = given["or_full"].boolean();
    ending.most_checks = given["most_checks"].integer();
    if (ending.hold && ending.reply) faults_.add(given["hold"], "`hold` does not go with `reply`");
    for (const Value& count : given["bare_king"].items()) read_count(count, ending);
    return true;
  }

  void read_count(const Value& count, Ending& ending) const {
    BareKingCount entry{{}, count.integer()};
    for (const char letter : count.key()) entry.against.push_back(variant_.pieces.kind(letter));
    if (contains(entry.against, no_kind)) {
      faults_.add(count, cat("'", count.key(), "' is not a row of pieces' letters, such as rr"));
    } else {
      ending.bare_king.push_back(entry);
    }
  }

  const char* impossibility(const Ending& ending) const {
    const Condition condition = ending.condition;
    if (condition == Condition::checks || condition == Condition::perpetual_check) {
      if (!variant_.has_royalty) return "there are no checks, since no piece is royal";
      if (variant_.checks_forbidden) return "there are no checks, since `checks` forbids them";
    }
    if (condition == Condition::two_passes && variant_.passing == Passing::never) {
      return "nobody passes unless `passing` allows it";
    }
    if (condition == Condition::reach && (ending.region[white] | ending.region[black]).empty()) {
      return "the region to reach has no squares";
    }
    return nullptr;
  }

  const Regions& regions_;
  const Variant& variant_;
  Faults& faults_;
};

// A side that has lost its one king has lost, unless an ending says otherwise.
void add_explosion(Variant& variant) {
  for (const Kind kind : variant.pieces.kinds()) {
    const auto judges_it = [&](const Ending& ending) {
      return ending.condition == Condition::left && contains(ending.kinds, kind);
    };
    const Conduct& conduct = variant[piece_of(white, kind)];
    if (!conduct.is_sole_king || kind_of(conduct.counts_as) != kind ||
        std::ranges::any_of(variant.endings, judges_it))
      continue;
    variant.endings.push_back({.name = "explosion",
                               .reason = "explosion",
                               .condition = Condition::left,
                               .outcome = Outcome::lose,
                               .kinds = {kind}});
  }
}

// Too little material is judged only where it surely cannot win.
DeadWith dead_with(const Variant& variant) {
  if (variant.hands.exist || variant.gaps.any() || variant.walling != Walling::none ||
      variant.has_petrifiers || variant.facing_forbidden || variant.fleeing_forbidden) {
    return DeadWith::nothing;
  }
  for (const Kind kind : {knight, bishop, king}) {
    for (const Side side : {white, black}) {
      const Conduct& conduct = variant[piece_of(side, kind)];
      const std::size_t steps = variant.pieces[kind].movement.steps().size();
      if (conduct.room != variant.squares || conduct.strides.size() != steps)
        return DeadWith::nothing;
    }
  }
  DeadWith most = variant.captures_explode ? DeadWith::bare_kings : DeadWith::minor_pieces;
  for (const Ending& ending : variant.endings) {
    const Condition condition = ending.condition;
    if (ending.outcome == Outcome::draw || condition == Condition::mate) continue;
    if (condition == Condition::reach || condition == Condition::repeats) return DeadWith::nothing;
    if (condition != Condition::dead_position) most = DeadWith::bare_kings;
  }
  return most;
}

}  // namespace

void read_endings(const Value& endings, const Regions& regions, Variant& variant, Faults& faults) {
  constexpr std::size_t most_endings = 100;
  if (endings.items().size() > most_endings) {
    faults.add(endings, cat("a variant has at most ", most_endings, " endings"));
    return;
  }
  const EndingReader reader(regions, variant, faults);
  for (const Value& entry : endings.items()) {
    const std::optional<Ending> ending = reader.read(entry);
    if (!ending) continue;
    const Ending* rival = variant.ending(ending->condition);
    if (rival != nullptr && ending->condition > Condition::reach) {
      faults.add(entry, cat("the ending '", rival->name, "' has this condition already; change ",
                            "that one, with the key endings.", rival->name));
    }
    variant.endings.push_back(*ending);
  }
  // A side without a move cannot play on, whatever the endings say.
  if (variant.ending(Condition::no_move) == nullptr) {
    if (variant.has_royalty && variant.ending(Condition::mate) == nullptr && !faults.any()) {
      faults.add(endings,
                 "no ending says what checkmate means; to add to the usual ones, use a dotted key "
                 "such as endings.NAME");
    }
    variant.endings.push_back({"stalemate", "stalemate", Condition::no_move});
  }
  if (variant.captures_explode) add_explosion(variant);
  std::ranges::stable_sort(variant.endings, {}, &Ending::condition);

  for (const Ending& ending : variant.endings) {
    variant.tallies_checks |= ending.condition == Condition::checks ||
                              ending.condition == Condition::perpetual_check ||
                              ending.most_checks > 0;
    variant.counts_down |= ending.condition == Condition::counting;
    if (ending.condition == Condition::repeats) variant.most_occurrences = ending.number;
  }
  variant.dead_with = dead_with(variant);
}

}  // namespace parlor::chess
