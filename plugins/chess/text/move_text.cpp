// Takes the text of a move apart, from its end.
#include "text/move_text.hpp"

#include <algorithm>

#include "text/notation.hpp"
#include "text/objections.hpp"
#include "text/typography.hpp"

namespace parlor::chess {
namespace {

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

// A move ends in a letter or a digit. What follows is a check or a judgement, such as `+-`.
std::string_view take_marks(std::string_view& text) {
  return take_back(text, 8, [](char c) { return !is_letter(c) && !is_digit(c); });
}

class MoveText {
 public:
  MoveText(const Variant& variant, Side side, std::string_view written)
      : variant_(variant), grid_(variant.grid), side_(side), written_(written) {}

  std::vector<Reading> readings() {
    const std::string ascii = in_ascii(written_);
    std::string_view text = ascii;
    take_second_part(text);
    const std::string_view marks = take_marks(text);
    if (has_faces(variant_) && (marks.starts_with('+') || marks.starts_with('-'))) {
      tail_.turning = marks[0] == '+' ? "+" : "-";
    }
    for (const std::string_view en_passant : {"e.p", "ep"}) {
      if (text.size() > 4 && text.ends_with(en_passant)) text.remove_suffix(en_passant.size());
    }
    take_marks(text);
    std::string plain = lower(text);
    std::replace(plain.begin(), plain.end(), '0', 'o');
    if (plain == "o-o") return only(Reading::Sort::castle_right);
    if (plain == "o-o-o") return only(Reading::Sort::castle_left);
    if (plain == "pass" || plain == "oooo") return only(Reading::Sort::pass);

    take_target(text);
    if (text.ends_with('@') || text.ends_with('*')) return drop(text.substr(0, text.size() - 1));
    const std::string_view mark = text.size() > 1 ? take_back(text, 1, one_of("xX:-")) : "";
    tail_.says_capture = !mark.empty() && mark != "-";
    std::vector<Reading> all = movers(text);
    if (all.empty()) refuse_form();
    return all;
  }

 private:
  [[noreturn]] void refuse_form() const {
    throw Refusal("'", written_, "' is not a move; write one like e2e4, Nf3 or ",
                  variant_.hands.drops ? "P@e4" : "O-O");
  }

  std::vector<Reading> only(Reading::Sort sort) {
    tail_.sort = sort;
    return {tail_};
  }

  int take_square(std::string_view& text) const {
    const std::string_view rank = take_back(text, 2, is_digit);
    const std::string_view file = take_back(text, 1, is_letter);
    if (rank.empty() || file.empty()) refuse_form();
    return grid_.parse(cat(lower(file), rank));
  }

  // `,e4d5` or `,d5` for a wall; `/H` or `/Hh1` for a gated piece.
  void take_second_part(std::string_view& text) {
    const bool has_walls = variant_.walling != Walling::none;
    const std::size_t split = text.find(has_walls ? ',' : '/');
    if (split == std::string_view::npos || !(has_walls || variant_.hands.gating)) return;
    std::string_view part = trim(text.substr(split + 1));
    take_marks(part);
    if (has_walls || part.size() > 1) tail_.second_square = take_square(part);
    if (!has_walls) {
      tail_.newcomer = variant_.pieces.kind(part);
      if (tail_.newcomer == no_kind) refuse_form();
    }
    text = text.substr(0, split);
  }

  void take_target(std::string_view& text) {
    const std::string_view letter = take_back(text, 1, is_letter);
    if (!letter.empty()) take_back(text, 1, one_of("="));
    tail_.to = take_square(text);
    if (letter.empty()) return;
    tail_.newcomer = variant_.pieces.kind(letter[0]);
    if (tail_.newcomer == no_kind) {
      throw Refusal("'", letter, "' is no piece; ",
                    promotion_choices(variant_, piece_of(side_, pawn)));
    }
  }

  std::vector<Reading> drop(std::string_view key) {
    tail_.kind = key.empty() ? pawn : variant_.pieces.kind(key);
    if (tail_.kind == no_kind) throw Refusal("'", key, "' is no piece");
    return only(Reading::Sort::drop);
  }

  // The first letter may be a piece or a file, so there can be two readings.
  std::vector<Reading> movers(std::string_view text) const {
    std::vector<Reading> all;
    const std::size_t length = text.starts_with('+') ? 2 : 1;
    const Kind kind = variant_.pieces.kind(text.substr(0, length));
    if (kind != no_kind) add_mover(kind, text.substr(length), all);
    // `Bxc3` is a bishop's move, and never a pawn's from the b-file.
    const bool names_piece = !all.empty() && !is_lower(text[0]);
    const bool fixed = names_piece && text.size() == 1 && std::ranges::any_of(written_, is_lower);
    if (!fixed) add_mover(no_kind, text, all);
    if (!names_piece) std::reverse(all.begin(), all.end());
    // `b1c3` is a move from b1, and never one of a bishop on the first rank.
    if (!all.empty() && all.front().kind == no_kind) all.resize(1);
    return all;
  }

  // `from` is a file, a rank, both or nothing.
  void add_mover(Kind kind, std::string_view from, std::vector<Reading>& all) const {
    Reading reading = tail_;
    const std::string_view rank = take_back(from, 2, is_digit);
    const std::string_view file = take_back(from, 1, is_letter);
    if (!from.empty() || rank.starts_with('0')) return;
    if (!rank.empty()) reading.rank = *parse_integer(rank) - 1;
    if (!file.empty()) reading.file = lower(file[0]) - 'a';
    const bool whole = !rank.empty() && !file.empty();
    // With no other reading, a square that is off the board is worth its own refusal.
    if (whole && all.empty()) grid_.parse(cat(lower(file), rank));
    if (reading.file >= grid_.width() || reading.rank >= grid_.height()) return;
    reading.kind = kind == no_kind && !whole ? pawn : kind;
    if (kind == no_kind && !whole && file.empty()) reading.file = grid_.file(reading.to);
    all.push_back(reading);
  }

  const Variant& variant_;
  const Grid& grid_;
  Side side_;
  std::string_view written_;
  Reading tail_;  // what all readings share
};

}  // namespace

std::vector<Reading> readings_of(const Variant& variant, Side side, std::string_view text) {
  return MoveText(variant, side, text).readings();
}

}  // namespace parlor::chess
