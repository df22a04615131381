#include "text/phrases.hpp"

#include <algorithm>
#include <map>

namespace rulebook {

using namespace parlor;

namespace {

std::string looked_up(const std::map<std::string_view, std::string_view>& phrases,
                      const std::string& word, std::string otherwise) {
  const auto found = phrases.find(word);
  return found == phrases.end() ? std::move(otherwise) : std::string(found->second);
}

}  // namespace

std::string spaced(std::string name) {
  std::ranges::replace_if(name, [](char c) { return c == '-' || c == '_'; }, ' ');
  return name;
}

std::string Phrases::amount(const Value& value, Plain plain) const {
  const auto [least, most] =
      reader_.range(value, plain, value.text() == "any" ? 1 : -Range::endless, Range::endless);
  if (least == most) return cat(least);
  if (most == Range::endless) return cat(least, " or more");
  return least == 0 ? cat(most, " or fewer") : cat(least, " to ", most);
}

std::string Phrases::choices(const Value& value) {
  Names names;
  for (const Value* item : each_of(value)) names.push_back(spaced(item->text()));
  return listed(names);
}

std::string Phrases::directions(const Value& value) const {
  Names parts;
  if (value.kind() == Value::Kind::map) {
    for (const Value& entry : value.items())
      parts.push_back(cat(directions(entry), " for ", entry.key()));
    return listed(parts, "and");
  }
  const Board& board = reader_.book.board;
  const Value& usual = reader_.options["board"]["directions"];
  for (const Value* item : each_of(value)) {
    const std::string word = lower(trim(item->text()));
    if (word == "any" && usual.present() && &value != &usual) {
      parts.push_back(directions(usual));
      continue;
    }
    parts.push_back(looked_up(
        {{"any", board.shape == Board::Shape::graph ? "along a line" : "in any direction"},
         {"orthogonal", "along a rank or a file"},
         {"diagonal", "diagonally"},
         {"forward-diagonal", "diagonally forward"},
         {"backward-diagonal", "diagonally backward"}},
        word, spaced(word)));
  }
  return listed(parts);
}

std::string Phrases::name(const Value& value, bool is_one) const {
  const std::string word(trim(value.text()));
  if (reader_.options["regions"][word].present())
    return (is_one && word.ends_with('s') ? "one of the " : "the ") + spaced(word);
  if (std::ranges::count(reader_.piece_names(), word) > 0) return with_article(spaced(word));
  if (std::ranges::count(reader_.seat_names(), word) > 0)
    return (is_one ? "a piece of " : "the pieces of ") + word;
  if (word.ends_with("-edge") || word.ends_with("-rank"))
    return (word.ends_with("k") ? "your " : "the ") + spaced(word);
  std::string single = looked_up({{"board", "any site"},
                                  {"empty", "an empty site"},
                                  {"own", "one of your pieces"},
                                  {"enemy", "an enemy piece"},
                                  {"wall", "a wall"},
                                  {"corners", "a corner"},
                                  {"dark", "a dark square"},
                                  {"light", "a light square"}},
                                 word, "");
  if (is_one && !single.empty()) return single;
  return looked_up({{"board", "the board"},
                    {"empty", "empty sites"},
                    {"own", "your pieces"},
                    {"enemy", "enemy pieces"},
                    {"wall", "walls"},
                    {"moved", "the piece that has just moved"},
                    {"origin", "the site that it left"},
                    {"flanked", "each row of enemy pieces between it and another of yours"},
                    {"edge", "the edge"},
                    {"corners", "the corners"},
                    {"centre", "the centre"},
                    {"center", "the centre"},
                    {"dark", "the dark squares"},
                    {"light", "the light squares"}},
                   word, word);
}

Names Phrases::subject(const Value& value, bool is_one) const {
  const auto has = [&](const char* key) { return value[key].present(); };
  const std::string along = has("along") ? ' ' + directions(value["along"]) : "";
  const std::string closers = has("against") ? region(value["against"], has("flanked")) : "";
  Names parts;
  if (has("flanked")) {
    const std::string length = amount(value["flanked"], Plain::exactly);
    parts.push_back(
        cat(length == "1" ? "each enemy piece" : cat("each row of ", length, " enemy pieces"),
            " between it and ", closers.empty() ? "another of yours" : closers, along));
  }
  if (has("in"))
    parts.push_back(parts.empty() ? region(value["in"], is_one) : "among " + region(value["in"]));
  if (has("surrounded")) {
    parts.push_back(
        cat(parts.empty() ? (is_one ? "a group of " : "each group of ") : "in a group of ",
            region(value["surrounded"]),
            closers.empty() ? " that touches no empty site" : " that touches only " + closers));
  }
  if (parts.empty())
    parts.emplace_back(has("line") ? (is_one ? "a piece" : "pieces")
                       : is_one    ? "a site"
                                   : "the sites");
  return parts;
}

Names Phrases::fields(const Value& value, bool is_one) const {
  const auto has = [&](const char* key) { return value[key].present(); };
  const std::string along = has("along") ? ' ' + directions(value["along"]) : "";
  Names parts = subject(value, is_one);
  if (has("piece")) parts.push_back("with " + with_article(choices(value["piece"])));
  if (has("ranks")) parts.push_back(cat("on your ranks ", amount(value["ranks"], Plain::exactly)));
  if (has("files")) parts.push_back("on the files " + value["files"].text());
  if (has("next_to")) parts.push_back(cat("next to ", one_of(value["next_to"]), along));
  if (has("seen_from"))
    parts.push_back(cat("in a clear line from ", one_of(value["seen_from"]), along));
  if (has("line"))
    parts.push_back(cat("in a line of ", amount(value["line"], Plain::at_least), along));
  if (has("except")) parts.push_back(cat("(except ", region(value["except"]), ')'));
  return parts;
}

std::string Phrases::presence(const Value& value, bool is_there) const {
  if (reader_.options["regions"][trim(value.text())].present())
    return cat(is_there ? "any" : "no", " site counts as '", spaced(value.text()), '\'');
  if (value["in"].text() != "moved" || value.items().size() == 1)
    return cat(is_there ? "there is " : "there is not ", one_of(value));
  Names parts = fields(value, true);
  if (parts.size() == 2 && value["except"].present())
    parts[1] = "outside " + region(value["except"]);
  parts.insert(parts.begin() + 1, is_there ? "is" : "is not");
  return join(parts, " ");
}

std::string Phrases::region(const Value& value, bool is_one) const {
  if (value.kind() == Value::Kind::text) return name(value, is_one);
  Names parts;
  const Names seats = reader_.seat_names();
  for (const Value& item : value.items()) {
    if (value.kind() == Value::Kind::map && std::ranges::count(seats, item.key()) == 0)
      return join(fields(value, is_one), " ");
    parts.push_back(item.key().empty() ? name(item, is_one)
                                       : cat(region(item, is_one), " for ", item.key()));
  }
  constexpr std::size_t most_named = 12;
  if (parts.size() > most_named) {
    const std::size_t more = parts.size() - most_named;
    parts.resize(most_named);
    parts.push_back(cat(more, " more"));
  }
  return parts.empty() ? "nowhere" : listed(parts, value.kind() == Value::Kind::map ? "and" : "or");
}

Names Phrases::tests(const Value& value) const {
  const auto has = [&](const char* key) { return value[key].present(); };
  const std::string piece = has("piece") ? spaced(value["piece"].text()) : "piece";
  const std::string of_kind = has("piece") ? cat(" of the kind ", piece) : "";
  const std::string count = has("count") ? amount(value["count"], Plain::at_least) : "";
  const auto pieces = [&](const char* key, Plain plain) {
    const std::string number = amount(value[key], plain);
    return number == "0" ? cat("no ", piece)
                         : cat(number, number == "1" ? " piece" : " pieces", of_kind);
  };
  Names all;
  if (has("line")) {
    all.push_back(
        cat("you have a line of ", value["exactly"].boolean() ? "exactly " : "",
            amount(value["line"], value["exactly"].boolean() ? Plain::exactly : Plain::at_least),
            of_kind, has("along") ? ' ' + directions(value["along"]) : ""));
  }
  if (has("connect")) {
    Names sides;
    for (const Value& side : value["connect"].items()) sides.push_back(region(side));
    all.push_back(cat("your pieces", of_kind, " join ", count.empty() ? "" : count + " of ",
                      listed(sides, "and")));
  }
  if (has("reach"))
    all.push_back(cat("you have ",
                      count.empty() ? with_article(piece) : cat(count, " pieces", of_kind), " on ",
                      region(value["reach"], count.empty())));
  if (has("some"))
    all.push_back(count.empty() ? presence(value["some"], true)
                                : cat("there are ", count, " of these: ", region(value["some"])));
  if (has("none")) all.push_back(presence(value["none"], false));
  if (has("left")) all.push_back(cat("you have ", pieces("left", Plain::at_most), " left"));
  if (has("hand")) all.push_back(cat("you have ", pieces("hand", Plain::exactly), " in hand"));
  return all;
}

Names Phrases::counters(const Value& value) const {
  const auto has = [&](const char* key) { return value[key].present(); };
  Names all;
  if (has("score")) all.push_back(cat("your score is ", amount(value["score"], Plain::at_least)));
  if (has("turn"))
    all.push_back(cat("it is your turn number ", amount(value["turn"], Plain::exactly)));
  if (has("die")) all.push_back(cat("you have rolled ", amount(value["die"], Plain::exactly)));
  if (has("repeats"))
    all.push_back(cat("you have brought a position about ",
                      amount(value["repeats"], Plain::exactly), " times"));
  if (has("quiet_moves"))
    all.push_back(cat("each seat has made ", amount(value["quiet_moves"], Plain::exactly),
                      " quiet moves in a row"));
  return all;
}

std::string Phrases::condition(const Value& value) const {
  if (value.kind() != Value::Kind::text) {
    Names all = tests(value);
    std::ranges::move(counters(value), std::back_inserter(all));
    return listed(all, "and");
  }
  const std::string word(trim(value.text()));
  if (reader_.options["effects"][word].present())
    return cat("the move brings about '", spaced(word), '\'');
  return looked_up({{"no-move", reader_.book.passing == Passing::when_stuck ? "no seat can move"
                                                                            : "you cannot move"},
                    {"full-board", "the board is full"},
                    {"one-group", "all your pieces form one group"},
                    {"two-passes", "a pass is answered by a pass"},
                    {"all-pass", "all seats pass in a row"}},
                   word, word);
}

}  // namespace rulebook
