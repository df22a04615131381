#include "options/setup.hpp"

#include <algorithm>

#include "options/geometry.hpp"
#include "options/regions.hpp"
#include "text/diagram.hpp"

namespace rulebook {

using namespace parlor;

namespace {

constexpr std::array<std::pair<std::string_view, Colour>, 11> colours{{{"red", 0xD03B2F},
                                                                       {"blue", 0x2F6BD0},
                                                                       {"green", 0x2E9448},
                                                                       {"yellow", 0xF2C61F},
                                                                       {"white", 0xF7F4EC},
                                                                       {"black", 0x1E1E22},
                                                                       {"orange", 0xE8812A},
                                                                       {"purple", 0x7B4BB7},
                                                                       {"brown", 0x7A4A24},
                                                                       {"grey", 0x8A8F98},
                                                                       {"pink", 0xE87BA8}}};

std::optional<Colour> colour_called(std::string_view name) {
  for (const auto& [known, colour] : colours) {
    if (known == name) return colour;
  }
  Colour colour = 0;
  if (name.size() != 7 || name[0] != '#' ||
      std::from_chars(&name[1], name.end(), colour, 16).ptr != name.end())
    return std::nullopt;
  return colour == 0 ? 0x010101 : colour;
}

// A list gives names alone, and a map names with details.
std::string name_in(Reader& reader, const Value& item, const Names& taken, std::string_view noun) {
  constexpr std::size_t longest = 24;
  std::string name(item.key().empty() ? trim(item.text()) : item.key());
  const auto fits = [](char c) { return is_lower(c) || is_digit(c) || c == '-'; };
  if (name.empty() || name.size() > longest || !is_lower(name[0]) ||
      !std::ranges::all_of(name, fits)) {
    reader.fault(item, cat("the name of a ", noun, " is one word of up to ", longest,
                           " small letters, digits and dashes"));
  } else if (std::ranges::count(taken, name) > 0) {
    reader.fault(
        item, cat('\'', name, "' already means something else; give this ", noun, " another name"));
  }
  return name;
}

// The first of some characters that is not taken.
char first_free(std::string_view wishes, std::string_view taken) {
  return *std::ranges::find_if(wishes,
                               [&](char c) { return is_letter(c) && taken.find(c) == taken.npos; });
}

// One letter for each item: its own if it has one, or else from its name if that is free.
std::string read_letters(Reader& reader, const Value& items, const Names& names, const char* key,
                         char (*cased)(char)) {
  std::string letters(names.size(), ' ');
  for (std::size_t i = 0; i < items.items().size(); ++i) {
    const Value& given = items.items()[i][key];
    if (!given.present()) continue;
    const char letter = given.text().size() == 1 ? cased(given.text()[0]) : ' ';
    if (!is_letter(letter) || letters.find(letter) != letters.npos)
      reader.fault(given, "expected one letter that no other has");
    letters[i] = letter;
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::string wishes = names[i] + "xovzabcdefgh";
    std::ranges::transform(wishes, wishes.begin(), cased);
    if (letters[i] == ' ') letters[i] = first_free(wishes, letters);
  }
  return letters;
}

void read_hands(Reader& reader) {
  Book& book = reader.book;
  const Value& hands = reader.options["hands"];
  const Value& start = hands["start"];
  const std::string& captures = hands["captures"].text();
  book.spoils = captures == "kept"       ? Spoils::kept
                : captures == "returned" ? Spoils::returned
                                         : Spoils::none;
  if (book.spoils != Spoils::none) book.from_hand = bit(static_cast<int>(book.pieces.size())) - 1;
  const auto give = [&](int seat, int kind, const Value& count) {
    book.from_hand |= bit(kind);
    const int number = reader.number(count, 0, most_in_hand);
    if (has(book.roles[seat].pieces, kind))
      book.start.hands[seat][kind] = static_cast<std::uint8_t>(number);
  };
  const Names pieces = reader.piece_names();
  for (int seat = 0; seat < book.seat_count; ++seat) {
    if (start.present() && start.kind() != Value::Kind::map)
      give(seat, first_piece(book, seat), start);
    for (const Value& entry : start.items()) {
      const auto kind = std::ranges::find(pieces, entry.key());
      if (kind == pieces.end()) return reader.unknown(entry, entry.key(), "piece", pieces);
      give(seat, static_cast<int>(kind - pieces.begin()), entry);
    }
  }
}

void set_up(Reader& reader, const Value& entry, int kind, Mask seats) {
  Book& book = reader.book;
  Sites taken = book.start.walls;
  for (const auto& of_seat : book.start.pieces) {
    for (const Sites& sites : of_seat) taken |= sites;
  }
  for (reader.seat = 0; reader.seat < book.seat_count; ++reader.seat) {
    if (!has(seats, reader.seat)) continue;
    const Sites sites = read_fixed_region(reader, entry);
    if (const Sites shared = sites & taken; shared.any()) {
      reader.fault(entry, cat("two things start on ", book.board.names[shared.first()],
                              std::popcount(seats) > 1 && kind != wall
                                  ? "; each seat gets this region, so give it in ranks, or by seat"
                                  : ""));
    }
    (kind == wall ? book.start.walls : book.start.pieces[reader.seat][kind]) |= sites;
    if (kind != wall) taken |= sites;
  }
  reader.seat = 0;
}

}  // namespace

void read_seats(Reader& reader) {
  const Value& seats = reader.options["seats"];
  if (seats.items().empty() || seats.items().size() > most_seats)
    return reader.fault(seats, cat("a game has 1 to ", most_seats, " seats"));
  Names names;
  for (const Value& item : seats.items()) {
    Names taken = names;
    taken.insert(taken.end(),
                 {"public", "own", "enemy", "empty", "wall", "in", "except", "piece", "line"});
    names.push_back(name_in(reader, item, taken, "seat"));
  }
  const std::string symbols = read_letters(reader, seats, names, "symbol", lower);
  std::vector<Seat>& all = reader.book.seats;
  for (const Value& item : seats.items()) {
    const Value& given = item["colour"];
    const auto colour = colour_called(given.present() ? lower(given.text()) : names[all.size()]);
    if (given.present() && !colour)
      reader.fault(given, "expected a colour such as red, or \"#c08040\" in quotes");
    all.push_back({names[all.size()], colour.value_or(0), symbols[all.size()]});
  }
  for (const auto& [name, colour] : colours) {
    const auto plain = std::ranges::find(all, Colour{0}, &Seat::colour);
    if (plain != all.end() && std::ranges::count(all, colour, &Seat::colour) == 0)
      plain->colour = colour;
  }
  reader.book.seat_count = static_cast<int>(all.size());
  reader.book.roles.resize(all.size());
}

void read_homes(Reader& reader) {
  const Board& board = reader.book.board;
  const int count = reader.book.seat_count;
  const Names usual = count <= 2 ? Names{"bottom", "top"}
                      : board.shape != Board::Shape::hexagon
                          ? Names{"bottom", "left", "top", "right"}
                      : count == 3 ? Names{"bottom", "top-left", "top-right"}
                                   : Names{"bottom", "top-left", "top", "bottom-right"};
  for (int seat = 0; seat < count; ++seat) {
    const Value& given = reader.options["seats"].items()[seat]["home"];
    const auto side = std::ranges::find(side_names(), given.present() ? given.text() : usual[seat]);
    reader.forward[seat] = inward(board, static_cast<int>(side - side_names().begin()));
  }
}

void read_pieces(Reader& reader) {
  Book& book = reader.book;
  const Value& pieces = reader.options["pieces"];
  if (pieces.items().size() > most_pieces)
    return reader.fault(pieces, cat("more than the limit of ", most_pieces, " kinds of piece"));
  Names names;
  for (const Value& item : pieces.items()) {
    Names taken = reader.seat_names();
    taken.insert(taken.end(), names.begin(), names.end());
    // A seat may be called as its one piece is.
    if (item["seat"].text() == item.key()) std::erase(taken, item.key());
    taken.insert(taken.end(), {"own", "enemy", "empty", "wall"});
    names.push_back(name_in(reader, item, taken, "piece"));
  }
  if (names.empty()) names.emplace_back("piece");
  const std::string letters = read_letters(reader, pieces, names, "letter", upper);
  for (int kind = 0; kind < std::ssize(names); ++kind) {
    const Value& item = pieces.items().empty() ? pieces : pieces.items()[kind];
    const auto promotes_to_it = [&](const Value& other) {
      return other["promotes"]["to"].text() == names[kind];
    };
    const int usual_value = std::ranges::any_of(pieces.items(), promotes_to_it) ? 250 : 100;
    if (item["glyph"].text().size() > 4) reader.fault(item["glyph"], "expected one character");
    book.pieces.push_back(
        {names[kind], letters[kind], item["glyph"].text(),
         item["value_percent"].present() ? item["value_percent"].integer() : usual_value,
         item["letter"].present() || names.size() > 2});
    if (item["resets_quiet_moves"].present() ? item["resets_quiet_moves"].boolean()
                                             : item["promotes"].present())
      book.resets_quiet_moves |= bit(kind);
    const Mask seats = reader.seats_in(item["seat"]);
    for (int seat = 0; seat < book.seat_count; ++seat)
      book.roles[seat].pieces |= has(seats, seat) ? bit(kind) : 0;
  }
  book.kind_planes = static_cast<int>(std::bit_width(names.size() - 1));
  for (int seat = 0; seat < book.seat_count; ++seat) {
    if (book.roles[seat].pieces == 0)
      return reader.fault(pieces, cat("the seat ", book.seats[seat].name, " has no kind of piece"));
  }
  read_hands(reader);
}

void read_start(Reader& reader) {
  Book& book = reader.book;
  const Value& start = reader.options["start"];
  if (start.kind() == Value::Kind::text) {
    try {
      read_diagram(book, start.text(), book.start);
    } catch (const DiagramFault& fault) {
      reader.fault(start, fault.what(), fault.offset);
    }
  }
  Names known = reader.seat_names();
  std::ranges::copy(reader.piece_names(), std::back_inserter(known));
  known.emplace_back("wall");
  for (const Value& entry : start.items()) {
    const int index = static_cast<int>(std::ranges::find(known, entry.key()) - known.begin());
    const int kind = index - book.seat_count;
    if (index == std::ssize(known)) {
      reader.unknown(entry, entry.key(), "seat or piece", known);
    } else if (kind < 0) {
      set_up(reader, entry, first_piece(book, index), bit(index));
    } else {
      Mask seats = 0;
      for (int seat = 0; seat < book.seat_count; ++seat)
        seats |= has(book.roles[seat].pieces, kind) ? bit(seat) : 0;
      entry.key() == "wall" ? set_up(reader, entry, wall, ~Mask{0})
                            : set_up(reader, entry, kind, seats);
    }
  }
}

}  // namespace rulebook
