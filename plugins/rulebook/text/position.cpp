#include "text/position.hpp"

#include <map>

#include "engine/positions.hpp"
#include "text/diagram.hpp"

namespace rulebook {

using namespace parlor;

namespace {

using Words = std::vector<std::string>;

template <class Numbers>
std::string by_seat(const Book& book, const Numbers& numbers) {
  return join(std::vector<int>(numbers.begin(), numbers.begin() + book.seat_count), ",");
}

std::string hands_text(const Book& book, const Position& position) {
  Words hands;
  for (int seat = 0; seat < book.seat_count; ++seat) {
    const auto& hand = position.hands[seat];
    hands.push_back(
        join(std::vector<int>(hand.begin(), hand.begin() + std::ssize(book.pieces)), "/"));
  }
  return join(hands, ",");
}

template <class Numbers>
bool has_any(const Numbers& numbers) {
  return numbers != Numbers{};
}

class PositionReader {
 public:
  PositionReader(const Book& book, std::string_view text) : book_(book), words_(words(text)) {}

  Position read() {
    if (words_.size() < 2)
      throw Refusal("a position is the rows and then the seat to move, as in ",
                    position_text(book_, start_of(book_)).substr(0, 300));
    Start start;
    read_diagram(book_, words_[0], start);
    position_ = position_of(start);
    const auto is_named = [&](const Seat& seat) {
      return lower(words_[1]) == seat.name || lower(words_[1]) == cat(seat.symbol);
    };
    const auto seat = std::ranges::find_if(book_.seats, is_named);
    if (seat == book_.seats.end())
      throw Refusal(quoted(words_[1]),
                    " is no seat; after the rows comes the seat to move, such as ",
                    book_.seats[0].symbol);
    position_.seat = static_cast<std::uint8_t>(seat - book_.seats.begin());
    // Unless it says otherwise, the opening is over.
    std::fill_n(position_.turns.begin(), book_.seat_count, book_.counted_turns);
    for (const std::string_view field : std::span(words_).subspan(2)) read_field(field);
    if (book_.from_hand != 0 && !has_hands_)
      throw Refusal("say what each seat has in hand, as in hands=",
                    hands_text(book_, start_of(book_)));
    check();
    if (position_.after == no_rule) judge_anew(book_, position_);
    return position_;
  }

 private:
  static std::string quoted(std::string_view text) { return cat('\'', text.substr(0, 40), '\''); }

  int number(std::string_view text, int least, int most) const {
    const auto found = parse_integer(text);
    if (!found || *found < least || *found > most)
      throw Refusal(key_, ": expected a number from ", least, " to ", most, ", not ", quoted(text));
    return *found;
  }

  std::vector<std::string_view> parts(std::string_view text, char separator, std::size_t count,
                                      std::string_view noun) const {
    std::vector<std::string_view> all = split(text, separator);
    if (all.size() != count)
      throw Refusal(key_, ": expected one for each ", noun, ", with '", separator,
                    "' between them");
    return all;
  }

  template <class Number>
  void read_by_seat(std::string_view text, std::array<Number, most_seats>& numbers, int least,
                    int most) const {
    for (int seat = 0; const std::string_view part : parts(text, ',', book_.seats.size(), "seat"))
      numbers[seat++] = static_cast<Number>(number(part, least, most));
  }

  std::int16_t site(std::string_view name) const {
    const auto found = book_.board.find(name);
    if (!found || !book_.board.all.has(*found))
      throw Refusal(key_, ": ", quoted(name), " is no site");
    return static_cast<std::int16_t>(*found);
  }

  int article(const std::vector<Article>& all, std::string_view name) const {
    const auto found = std::ranges::find(all, name, &Article::name);
    if (found == all.end()) throw Refusal(key_, ": the rule book has no ", quoted(name));
    return static_cast<int>(found - all.begin());
  }

  void read_hands(std::string_view text) {
    has_hands_ = true;
    for (int seat = 0; const std::string_view hand : parts(text, ',', book_.seats.size(), "seat")) {
      for (int kind = 0;
           const std::string_view count : parts(hand, '/', book_.pieces.size(), "kind of piece")) {
        position_.hands[seat][kind] = static_cast<std::uint8_t>(number(
            count, 0, has(book_.from_hand & book_.roles[seat].pieces, kind) ? most_in_hand : 0));
        ++kind;
      }
      ++seat;
    }
  }

  // "MOVE:FROM:TO", where a placement has its piece's number for FROM.
  void read_ban(std::string_view text) {
    const auto pieces = parts(text, ':', 3, "of move, start and end");
    const int rule = article(book_.moves, pieces[0]);
    const int from =
        book_.roles[0].moves[rule].travels() ? site(pieces[1]) : number(pieces[1], 0, wall);
    position_.ban({rule, from, site(pieces[2])});
  }

  bool read_counter(std::string_view value) {
    Position& p = position_;
    if (key_ == "hands" && book_.from_hand != 0)
      read_hands(value);
    else if (key_ == "points" && book_.has_scoring)
      read_by_seat(value, p.points, -Range::endless, Range::endless);
    else if (key_ == "turns" && book_.counted_turns > 0)
      read_by_seat(value, p.turns, 0, book_.counted_turns);
    else if (key_ == "out" && book_.seat_count > 2)
      read_by_seat(value, p.out, 0, book_.seat_count - 2);
    else if (key_ == "quiet" && book_.counts_quiet_moves)
      p.quiet = number(value, 0, Range::endless);
    else if (key_ == "passes" && book_.counts_passes)
      p.passes = number(value, 0, most_seats);
    else if (key_ == "die" && !book_.rolls.empty())
      p.die = static_cast<std::int16_t>(
          number(value, book_.rolls.front().first, book_.rolls.back().first));
    else
      return false;
    return true;
  }

  void read_field(std::string_view field) {
    key_ = field.substr(0, field.find('='));
    const std::string_view value = field.substr(std::min(key_.size() + 1, field.size()));
    Position& p = position_;
    if (read_counter(value)) return;
    if (key_ == "after")
      p.after = static_cast<std::int8_t>(article(book_.moves, value));
    else if (key_ == "moved")
      p.moved = site(value);
    else if (key_ == "origin")
      p.origin = site(value);
    else if (field == "eventful")
      p.is_eventful = 1;
    else if (field == "again")
      p.goes_again = 1;
    else if (key_ == "spent" || key_ == "applied" || key_ == "banned")
      read_items(value);
    else
      throw Refusal(quoted(field), " is nothing that a position of this game holds");
  }

  void read_items(std::string_view value) {
    for (const std::string_view item : split(value, ',')) {
      if (key_ == "spent") position_.spent.add(site(item));
      if (key_ == "applied") position_.applied |= bit(article(book_.effects, item));
      if (key_ == "banned") read_ban(item);
    }
  }

  void check() const {
    const Position& p = position_;
    if (p.out[p.seat] != 0) throw Refusal("the seat to move is out");
    if (book_.seat_count > 2 && std::count(p.out.begin(), p.out.begin() + book_.seat_count, 0) < 2)
      throw Refusal("out: two seats must be left");
    const bool is_mid_turn =
        p.spent.any() || p.applied != 0 || p.is_eventful != 0 || p.goes_again != 0;
    if (p.after == no_rule && is_mid_turn)
      throw Refusal("this position is in the middle of a turn, so it needs after=MOVE");
    if (p.after == no_rule) return;
    if (p.moved == no_site) throw Refusal("after=MOVE needs moved=SITE");
    if (!book_.rolls.empty() && p.die == not_rolled) throw Refusal("after=MOVE needs die=NUMBER");
    if (!has_follow_up(book_, p))
      throw Refusal("nothing can follow ", book_.moves[p.after].name, " here");
  }

  const Book& book_;
  std::vector<std::string_view> words_;
  std::string_view key_;
  Position position_;
  bool has_hands_ = false;
};

}  // namespace

std::string position_text(const Book& book, const Position& position) {
  const Board& board = book.board;
  Words fields{short_diagram(book, position), cat(book.seats[position.seat].symbol)};
  const auto add = [&](bool is_needed, const char* key, const auto& value) {
    if (is_needed) fields.push_back(cat(key, '=', value));
  };
  const auto is_opening = [&](int turns) { return turns < book.counted_turns; };
  add(book.from_hand != 0, "hands", hands_text(book, position));
  add(has_any(position.points), "points", by_seat(book, position.points));
  add(std::any_of(position.turns.begin(), position.turns.begin() + book.seat_count, is_opening),
      "turns", by_seat(book, position.turns));
  add(has_any(position.out), "out", by_seat(book, position.out));
  add(position.quiet != 0, "quiet", position.quiet);
  add(position.passes != 0, "passes", int{position.passes});
  add(position.die != not_rolled, "die", position.die);
  if (position.after != no_rule) add(true, "after", book.moves[position.after].name);
  if (position.moved != no_site) add(true, "moved", board.names[position.moved]);
  if (position.origin != no_site) add(true, "origin", board.names[position.origin]);
  Words spent;
  for (const int site : position.spent) spent.push_back(board.names[site]);
  add(!spent.empty(), "spent", join(spent, ","));
  Words applied;
  for (int effect = 0; effect < std::ssize(book.effects); ++effect) {
    if (has(position.applied, effect)) applied.push_back(book.effects[effect].name);
  }
  add(!applied.empty(), "applied", join(applied, ","));
  Words banned;
  for (const Move move : std::span(position.banned).first(position.banned_count)) {
    const Action action = Action::of(move);
    const bool travels = book.roles[0].moves[action.rule].travels();
    const std::string start = cat(book.moves[action.rule].name, ':',
                                  travels ? board.names[action.from] : cat(action.from), ':');
    const Sites further = banned.empty() ? position.banned_ends : Sites();
    banned.push_back(start + board.names[action.to]);
    further.for_each([&](int to) { banned.push_back(start + board.names[to]); });
  }
  add(!banned.empty(), "banned", join(banned, ","));
  if (position.is_eventful != 0 && book.counts_quiet_moves) fields.emplace_back("eventful");
  if (position.goes_again != 0) fields.emplace_back("again");
  return join(fields, " ");
}

Position read_position(const Book& book, std::string_view text) {
  return PositionReader(book, text).read();
}

}  // namespace rulebook
