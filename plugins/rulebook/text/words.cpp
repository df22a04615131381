#include "text/words.hpp"

#include "text/phrases.hpp"

namespace rulebook {

using namespace parlor;

namespace {

class Writer {
 public:
  explicit Writer(Reader& reader)
      : reader_(reader), book_(reader.book), options_(reader.options), say_(reader) {}

  void write() {
    for (const Value& move : options_["moves"].items())
      book_.moves.push_back({move.key(), move_words(move)});
    for (const Value& effect : options_["effects"].items())
      book_.effects.push_back({effect.key(), effect_words(effect)});
    for (const Value& ending : options_["endings"].items()) {
      book_.endings.push_back({ending.key(), ending_words(ending)});
      book_.reasons.push_back(spaced(ending.key()));
    }
    Names lines{opening()};
    const auto section = [&](const char* title, const std::vector<Article>& articles) {
      if (!articles.empty()) lines.push_back(cat('\n', title));
      for (const Article& article : articles)
        lines.push_back(cat("- ", capitalised(spaced(article.name)), ": ", article.words, '.'));
    };
    section("The moves:", book_.moves);
    section("After a move:", book_.effects);
    section("The game ends by the first of these that applies:", book_.endings);
    std::vector<Article> regions;
    for (const Value& region : options_["regions"].items())
      regions.push_back({region.key(), say_.region(region)});
    section("Regions:", regions);
    if (const std::string rest = customs(); !rest.empty()) lines.push_back('\n' + rest);
    book_.how_to_play = join(lines, "\n");
  }

 private:
  std::string opening() const {
    const Names seats = reader_.seat_names();
    std::string text = seats.size() == 1
                           ? "You play alone."
                           : cat(capitalised(listed(seats, "and")), " take turns, in that order.");
    for (int seat = 0; seat < book_.seat_count && reader_.uses_homes; ++seat) {
      const auto [x, y] = reader_.forward[seat];
      const Names parts{y > 0   ? "bottom "
                        : y < 0 ? "top "
                                : "",
                        x > 0   ? "left "
                        : x < 0 ? "right "
                                : ""};
      text += cat(seat == 0
                      ? ' ' + capitalised(seats[0]) + (seats[0].ends_with('s') ? " play" : " plays")
                      : ", " + seats[seat],
                  " from the ", trim(join(parts, "")), seat + 1 == book_.seat_count ? "." : "");
    }
    if (book_.start.hands != Start().hands)
      text += " Some pieces start in hand, and are placed from there.";
    if (!book_.rolls.empty())
      text += cat(" A turn begins with a roll of ", book_.rolls.front().first, " to ",
                  book_.rolls.back().first, '.');
    return text;
  }

  std::string customs() const {
    Names all;
    for (const Value& piece : options_["pieces"].items()) {
      if (const Value& promotes = piece["promotes"]; promotes.present()) {
        all.push_back(cat(capitalised(with_article(spaced(piece.key()))), " that ends a turn on ",
                          say_.region(promotes["in"]), " becomes ",
                          with_article(spaced(promotes["to"].text())), '.'));
      }
    }
    if (book_.spoils != Spoils::none)
      all.emplace_back(book_.spoils == Spoils::kept
                           ? "What you capture goes into your hand."
                           : "A captured piece goes back into its owner's hand.");
    if (book_.passing != Passing::never)
      all.emplace_back(book_.passing == Passing::always ? "You may pass."
                                                        : "If you cannot move, you pass.");
    if (book_.forbids_repetition) all.emplace_back("No move may bring back an earlier position.");
    if (!book_.swap_image.empty())
      all.push_back(cat("In place of its first move, ", book_.seats[1].name,
                        " may swap, and take over the opening of ", book_.seats[0].name, '.'));
    const Value& scoring = options_["scoring"];
    if (scoring["count"].present())
      all.push_back(cat("You score a point for each site of ", say_.region(scoring["count"]), '.'));
    if (book_.points_per_capture != 0)
      all.push_back(cat("You score ", counted(book_.points_per_capture, "point"),
                        " for each enemy piece that you capture."));
    for (const Value& bonus : scoring["bonus"].items())
      all.push_back(cat(capitalised(bonus.key()), " starts with a score of ",
                        say_.amount(bonus, Plain::exactly), '.'));
    if (book_.counts_quiet_moves) {
      Names loud{"captures", "places"};
      if (std::ranges::any_of(book_.roles,
                              [](const Role& role) { return !role.promotions.empty(); }))
        loud.emplace_back("promotes");
      for (int kind = 0; kind < std::ssize(book_.pieces); ++kind) {
        if (has(book_.resets_quiet_moves, kind))
          loud.push_back("moves " + with_article(spaced(book_.pieces[kind].name)));
      }
      all.push_back(cat("A move is quiet unless it ", listed(loud), '.'));
    }
    if (book_.draws_go_to != nobody)
      all.push_back(cat("A draw is a win for ", book_.seats[book_.draws_go_to].name, '.'));
    if (book_.seat_count > 2) all.emplace_back("A seat that loses is out, and the others play on.");
    return join(all, " ");
  }

  std::string preamble(const Value& rule) const {
    Names parts;
    if (rule["by"].present()) parts.push_back("for " + Phrases::choices(rule["by"]));
    if (rule["after"].present())
      parts.push_back(cat("in the same turn after ", Phrases::choices(rule["after"])));
    if (rule["when"].present()) parts.push_back("if " + say_.condition(rule["when"]));
    if (rule["unless"].present()) parts.push_back("unless " + say_.condition(rule["unless"]));
    return parts.empty() ? "" : join(parts, ", ") + ", ";
  }

  std::string distance(const Value& move) const {
    const Value& value = move["distance"];
    if (move["hop"].present())
      return !value.present() ? ""
             : value.text() == "any"
                 ? ", from any distance and to any beyond"
                 : cat(", with ", say_.amount(value, Plain::exactly), " steps on each side");
    if (!value.present()) return move["step"].present() ? " one step" : " any distance";
    if (value.text() == "farthest") return " as far as it can";
    if (value.text() == "die") return " as many steps as you rolled";
    if (value.text() == "pieces-in-line")
      return " as many steps as there are pieces on that whole line,";
    return cat(' ', say_.amount(value, Plain::exactly), " steps");
  }

  std::string action(const Value& move) const {
    const Names pieces = reader_.piece_names();
    const std::string piece = with_article(move["piece"].present() ? Phrases::choices(move["piece"])
                                           : pieces.size() == 1    ? spaced(pieces[0])
                                                                   : "piece");
    const auto onto = [&](const Value& region, const char* any) {
      return region.text() == "board" ? any : say_.one_of(region);
    };
    if (move["place"].present())
      return cat("put ", piece, " on ", onto(move["place"], "an empty site"));
    if (move["fall"].present())
      return cat("let ", piece, " fall ", say_.directions(move["fall"]), " as far as it can");
    if (move["remove"].present()) return cat("remove ", onto(move["remove"], "any piece"));
    if (move["fly"].present())
      return cat("move ", piece, " to ", onto(move["fly"], "any empty site"));
    if (const Value& leap = move["leap"]; leap.present()) {
      if (leap.items().empty())
        return cat("leap with ", piece, " to a site ", say_.amount(leap, Plain::exactly),
                   " steps away");
      return cat("leap with ", piece, ' ', say_.amount(leap.items()[0], Plain::exactly),
                 " sites one way and ", say_.amount(leap.items()[1], Plain::exactly), " across");
    }
    const std::string over = move["over"].present() ? say_.region(move["over"]) : "";
    if (move["hop"].present()) {
      return cat("hop with ", piece, ' ', say_.directions(move["hop"]), " over ",
                 !over.empty()                      ? say_.one_of(move["over"])
                 : move["capture"].text() == "must" ? "an enemy piece"
                                                    : "a piece",
                 distance(move));
    }
    return cat("move ", piece, distance(move), ' ',
               say_.directions(move[move["step"].present() ? "step" : "slide"]),
               over.empty()                     ? ""
               : move["over"].text() == "board" ? ", over anything"
                                                : ", also over " + over);
  }

  std::string move_words(const Value& move) const {
    std::string text =
        preamble(move) + (move["optional"].boolean() ? "if you like, " : "") + action(move);
    if (const Value& push = move["push"]; push.present()) {
      const auto count = [&](const Value& value) {
        return value.present() ? say_.amount(value, Plain::exactly) : "none";
      };
      text +=
          cat(", pushing a row of ",
              push.kind() == Value::Kind::map ? cat(count(push["own"]), " of your pieces and then ",
                                                    count(push["enemy"]), " of the enemy's")
                                              : count(push),
              "; an enemy that is pushed off the board is captured");
    }
    if (move["straight"].boolean() && !move["chain"].present())
      text += ", in the direction of the last move";
    if (move["from"].present()) text += ", from " + say_.one_of(move["from"]);
    if (move["to"].present()) text += ", to " + say_.one_of(move["to"]);
    if (const std::string& capture = move["capture"].text(); !capture.empty()) {
      text += move["hop"].present()
                  ? (capture == "must" ? ", and capture it" : ", and capture it if it is an enemy")
              : capture == "must" ? ", onto an enemy piece, which is captured"
                                  : "; it may land on an enemy piece, which is captured";
    }
    if (move["lift"].text() == "after-turn") text += " when the turn ends";
    if (move["chain"].present())
      text += cat("; the same piece ", move["chain"].text(), " go on",
                  move["straight"].boolean() ? " in that direction" : "", " while it can");
    if (move["must"].present()) text += "; only so that " + say_.condition(move["must"]);
    if (move["never"].present()) text += "; never so that " + say_.condition(move["never"]);
    if (move["forced"].text() == "longest") text += "; this is forced, by the longest way";
    if (move["forced"].boolean()) text += "; this is forced";
    if (move["last_resort"].boolean()) text += ", but only if you have no other move";
    return text;
  }

  std::string effect_words(const Value& effect) const {
    const std::string start = preamble(effect);
    if (effect["capture"].present())
      return cat(start, "you capture ", say_.region(effect["capture"]));
    if (effect["flip"].present()) return cat(start, "you take over ", say_.region(effect["flip"]));
    if (effect["wall"].present()) return cat(start, "a wall blocks ", say_.region(effect["wall"]));
    if (effect["score"].present())
      return cat(start, "you score ", say_.amount(effect["score"], Plain::exactly));
    return start + "you get another turn";
  }

  std::string ending_words(const Value& ending) const {
    const char* key = ending["win"].present() ? "win" : ending["lose"].present() ? "lose" : "draw";
    const std::string& award = ending["goes_to"].text();
    const std::string result = award == "more-pieces"     ? "whoever has the most pieces wins"
                               : award == "fewer-pieces"  ? "whoever has the fewest pieces wins"
                               : award == "higher-score"  ? "the highest score wins"
                               : !award.empty()           ? "the win goes to " + award
                               : ending["draw"].present() ? "it is a draw"
                                                          : cat("you ", key);
    return cat(preamble(ending), "when ", say_.condition(ending[key]), ", ", result);
  }

  Reader& reader_;
  Book& book_;
  const Value& options_;
  Phrases say_;
};

}  // namespace

void put_into_words(Reader& reader) { Writer(reader).write(); }

}  // namespace rulebook
