// Reads moves: the text becomes a description, which must fit exactly one legal move.
#include <algorithm>

#include "model/power_ups.hpp"
#include "model/reach.hpp"
#include "text/notation.hpp"
#include "text/objections.hpp"
#include "text/typography.hpp"

namespace parlor::chess {
namespace {

constexpr int unnamed = -1;

// What a text says about a move.
struct Description {
  Kind kind = no_kind;  // of any piece, if the whole square of origin is named
  int file = unnamed;
  int rank = unnamed;
  int to = no_square;
  Kind promotion = no_kind;
  bool says_capture = false;
};

// Removes the characters at the end of `text` that pass the test, up to `most`, and returns them.
template <class Test>
std::string_view take_back(std::string_view& text, std::size_t most, Test test) {
  std::size_t count = 0;
  while (count < std::min(most, text.size()) && test(text[text.size() - 1 - count])) ++count;
  const std::string_view tail = text.substr(text.size() - count);
  text.remove_suffix(count);
  return tail;
}

auto one_of(std::string_view letters) {
  return [letters](char c) { return letters.find(c) != std::string_view::npos; };
}

class MoveReader {
 public:
  MoveReader(const Referee& referee, const Position& position, std::string_view text)
      : variant_(referee.variant()),
        grid_(variant_.grid),
        position_(position),
        legal_(referee.moves(position)),
        text_(text) {}

  Move read() const {
    if (position_.status.pending != Power::none) return read_outcome();
    const std::string ascii = in_ascii(text_);
    std::string_view text = ascii;
    // A move ends in a letter or a digit. What follows is a check or a judgement, such as `+-`.
    const auto drop_marks = [&text] {
      take_back(text, 8, [](char c) { return !is_letter(c) && !is_digit(c); });
    };
    drop_marks();
    for (const std::string_view en_passant : {"e.p", "ep"}) {
      if (text.size() > 4 && text.ends_with(en_passant)) text.remove_suffix(en_passant.size());
    }
    drop_marks();
    std::string plain = lower(text);
    std::replace(plain.begin(), plain.end(), '0', 'o');
    if (plain == "o-o" || plain == "o-o-o") return read_castling(plain == "o-o");

    const std::vector<Description> readings = describe(text);
    if (readings.empty()) refuse_form();
    for (const Description& reading : readings) {
      if (const auto move = find(reading)) return *move;
    }
    throw Refusal(objection(readings.front()));
  }

 private:
  [[noreturn]] void refuse_form() const {
    throw Refusal("'", text_, "' is not a move; write one like e2e4, Nf3 or O-O");
  }

  Move read_outcome() const {
    for (const Move outcome : legal_) {
      if (lower(uci_name(variant_, outcome)) == lower(text_)) return outcome;
    }
    throw Refusal("'", text_, "' is not an outcome of ",
                  lower(type_of(position_.status.pending).title), "; one is ",
                  uci_name(variant_, legal_.at(0)));
  }

  Move read_castling(bool right) const {
    for (const Move move : legal_) {
      if (action_of(move) == Action::castle && (target(move) > origin(move)) == right) return move;
    }
    throw Refusal(castling_objection(variant_, position_, right));
  }

  // The first letter may be a piece or a file, so there can be two readings; the likelier is first.
  std::vector<Description> describe(std::string_view text) const {
    Description tail;
    const std::string_view promotion = take_back(text, 1, is_letter);
    if (!promotion.empty()) take_back(text, 1, one_of("="));
    const std::string_view rank = take_back(text, 2, is_digit);
    const std::string_view file = take_back(text, 1, is_letter);
    if (rank.empty() || file.empty()) refuse_form();
    tail.to = grid_.parse(cat(lower(file), rank));
    if (!promotion.empty()) {
      tail.promotion = variant_.pieces.kind(promotion[0]);
      if (tail.promotion == no_kind) {
        throw Refusal("'", promotion, "' is no piece; ", promotion_choices(variant_));
      }
    }
    const std::string_view mark = text.size() > 1 ? take_back(text, 1, one_of("xX:-")) : "";
    tail.says_capture = !mark.empty() && mark != "-";

    std::vector<Description> readings;
    const Kind kind = text.empty() ? no_kind : variant_.pieces.kind(text[0]);
    if (kind != no_kind) add_reading(tail, kind, text.substr(1), readings);
    // `Bxc3` is a bishop's move, and never a pawn's from the b-file.
    const bool names_piece = !readings.empty() && is_upper(text[0]);
    const bool fixed = names_piece && text.size() == 1 && is_lower(file[0]);
    if (!fixed) add_reading(tail, no_kind, text, readings);
    if (!names_piece) std::reverse(readings.begin(), readings.end());
    // `b1c3` is a move from b1, and never one of a bishop on the first rank.
    if (!readings.empty() && readings.front().kind == no_kind) readings.resize(1);
    return readings;
  }

  // `from` is a file, a rank, both or nothing.
  void add_reading(Description reading, Kind kind, std::string_view from,
                   std::vector<Description>& readings) const {
    const std::string_view rank = take_back(from, 2, is_digit);
    const std::string_view file = take_back(from, 1, is_letter);
    if (!from.empty() || rank.starts_with('0')) return;
    if (!rank.empty()) reading.rank = *parse_integer(rank) - 1;
    if (!file.empty()) reading.file = lower(file[0]) - 'a';
    const bool whole = !rank.empty() && !file.empty();
    // With no other reading, a square that is off the board is worth its own refusal.
    if (whole && readings.empty()) grid_.parse(cat(lower(file), rank));
    if (reading.file >= grid_.width() || reading.rank >= grid_.height()) return;
    reading.kind = kind == no_kind && !whole ? pawn : kind;
    if (kind == no_kind && !whole && file.empty()) reading.file = grid_.file(reading.to);
    readings.push_back(reading);
  }

  bool may_start_on(const Description& reading, int square) const {
    return (reading.kind == no_kind || kind_of(position_.board[square]) == reading.kind) &&
           (reading.file == unnamed || reading.file == grid_.file(square)) &&
           (reading.rank == unnamed || reading.rank == grid_.rank(square));
  }

  // Castling may also be written as the king's move onto its rook.
  bool ends_on(Move move, int square) const {
    return target(move) == square || (action_of(move) == Action::castle &&
                                      square == castling_rook(variant_, position_, origin(move),
                                                              target(move) > origin(move)));
  }

  std::optional<Move> find(const Description& reading) const {
    std::vector<std::string> names;
    std::optional<Move> found;
    for (const Move move : legal_) {
      if (!may_start_on(reading, origin(move)) || !ends_on(move, reading.to)) continue;
      if (new_kind(move) != reading.promotion) continue;
      if (reading.says_capture && victim_square(variant_, position_, move) == no_square) continue;
      found = move;
      names.push_back(uci_name(variant_, move));
    }
    if (names.size() > 1) throw Refusal(text_, " is ambiguous: it may be ", join(names, " or "));
    return found;
  }

  std::string objection(const Description& reading) const {
    for (const Move move : legal_) {
      if (!may_start_on(reading, origin(move)) || target(move) != reading.to) continue;
      if (action_of(move) == Action::promote && reading.promotion == no_kind) {
        return cat("name the promotion, as in ", uci_name(variant_, move), "; ",
                   promotion_choices(variant_));
      }
      if (action_of(move) == Action::promote) return promotion_choices(variant_);
      if (reading.promotion != no_kind) return "only a pawn that reaches its last rank promotes";
      return cat("there is nothing to capture on ", grid_.name(reading.to));
    }
    if (reading.kind == no_kind) {
      return move_objection(variant_, position_, grid_.square({reading.file, reading.rank}),
                            reading.to);
    }
    // Of several pieces, the one meant is the one that has such a move at all.
    std::vector<int> named;
    std::vector<int> able;
    const bool capture = reading.says_capture || position_.board[reading.to] != no_piece;
    for (const int from : variant_.squares) {
      if (!position_.holds(from, position_.status.side) || !may_start_on(reading, from)) continue;
      named.push_back(from);
      const Reach way = reach(variant_, position_, from, reading.to, capture);
      if (way.possible) able.insert(way.open() ? able.begin() : able.end(), from);
    }
    if (named.size() == 1) able = named;
    if (!able.empty()) return move_objection(variant_, position_, able.front(), reading.to);
    return cat("no ", variant_.pieces.full_name(piece_of(position_.status.side, reading.kind)),
               " can move to ", grid_.name(reading.to));
  }

  const Variant& variant_;
  const Grid& grid_;
  const Position& position_;
  std::vector<Move> legal_;
  std::string_view text_;
};

}  // namespace

Move read_move(const Referee& referee, const Position& position, std::string_view text) {
  constexpr std::size_t longest = 32;
  text = trim(text);
  if (text.size() > longest) throw Refusal("a move has at most ", longest, " characters");
  return MoveReader(referee, position, text).read();
}

}  // namespace parlor::chess
