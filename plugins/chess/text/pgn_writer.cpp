// Writes PGN's export format: the seven required tags in their order, the others by name, and then
// lines under 80 columns.
#include <algorithm>
#include <utility>

#include "text/fen.hpp"
#include "text/notation.hpp"
#include "text/pgn.hpp"
#include "text/pgn_clock.hpp"
#include "text/pgn_names.hpp"

namespace parlor::chess {
namespace {

// Whether a program that knows only orthodox chess can follow every game from that start.
bool plays_as_orthodox(const Variant& variant, const Position& start) {
  const Grid& grid = variant.grid;
  bool orthodox = grid.width() == 8 && grid.height() == 8 && variant.gaps.empty() &&
                  variant.is_orthodox && !variant.castling.files &&
                  variant.pieces.limit() == first_custom &&
                  variant[piece_of(white, pawn)].promotion.choices.size() == 4;
  for (const Kind kind : variant.pieces.kinds())
    orthodox &= variant.pieces[kind].moves_like == kind;
  for (const Side side : {white, black}) {
    const int home = side == white ? 0 : 7;
    for (const int square : variant.double_steps[side]) {
      orthodox &= grid.rank(square) == home + forward(side);
    }
    for (const int square : grid.squares()) {
      if (start.board[square] != piece_of(side, pawn)) continue;
      const int advance = (grid.rank(square) - home) * forward(side);
      orthodox &= advance > 1 || variant.double_steps[side].has(square);
    }
    for (const int square : start.castlers) {
      if (!start.holds(square, side)) continue;
      orthodox &= start.castling_kings[side] == grid.square({4, home}) &&
                  (grid.file(square) == 0 || grid.file(square) == 7);
    }
  }
  return orthodox;
}

const char* result_of(const std::vector<int>& ranks) {
  if (ranks.size() != 2) return "*";
  if (ranks[white] == ranks[black]) return "1/2-1/2";
  return ranks[white] < ranks[black] ? "1-0" : "0-1";
}

std::string tag_line(const Tag& tag) {
  const auto is_name_character = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (tag.name.empty() || !std::all_of(tag.name.begin(), tag.name.end(), is_name_character))
    return "";
  std::string line = cat('[', tag.name, " \"");
  for (const char c : tag.value) {
    if (c == '"' || c == '\\') line += '\\';
    line += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return line + "\"]\n";
}

std::string tag_section(const Variant& variant, const Position& start, const PlayedGame& game) {
  const auto player = [&](Side side) {
    return game.players.at(side).empty() ? "?" : game.players[side];
  };
  // The first four are unknown unless the game came with them. The rest follow from the game.
  constexpr std::ptrdiff_t given_tags = 4;
  std::vector<Tag> own{{"Event", "?"},
                       {"Site", "?"},
                       {"Date", "????.??.??"},
                       {"Round", "?"},
                       {"White", player(white)},
                       {"Black", player(black)},
                       {"Result", result_of(game.ranks)}};
  const bool orthodox = plays_as_orthodox(variant, start);
  if (!orthodox) own.push_back({"Variant", tag_of_variant(game.variant)});
  const std::string fen = write_fen(variant, start, false, true);
  if (!orthodox || fen != cat(orthodox_board, " w KQkq - 0 1")) {
    own.push_back({"SetUp", "1"});
    own.push_back({"FEN", fen});
  }

  for (const Tag& tag : game.tags) {
    const auto same = std::ranges::find(own, tag.name, &Tag::name);
    if (same == own.end()) {
      own.push_back(tag);
    } else if (same - own.begin() < given_tags) {
      same->value = tag.value;
    }
  }
  constexpr std::ptrdiff_t required_tags = 7;
  std::ranges::sort(own.begin() + required_tags, own.end(), {}, &Tag::name);
  std::string text;
  for (const Tag& tag : own) text += tag_line(tag);
  return text;
}

class MoveSection {
 public:
  explicit MoveSection(const Referee& referee) : referee_(referee) {}

  std::string of(Position position, const PlayedGame& game) && {
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
      const Position before = position;
      add_move(position, game.moves[i]);
      if (i < game.notes.size()) add_note(before, game.notes[i]);
    }
    add(result_of(game.ranks));
    return std::move(text_);
  }

 private:
  void add(std::string_view word) {
    constexpr std::size_t longest_line = 79;
    const std::size_t column = text_.size() - line_start_;
    if (column > 0) text_ += column + 1 + word.size() > longest_line ? '\n' : ' ';
    if (text_.ends_with('\n')) line_start_ = text_.size();
    text_ += word;
  }

  void add_move(Position& position, Move move) {
    const Status& status = position.status;
    if (std::exchange(needs_number_, false) || status.side == white)
      add(cat(status.move_number, status.side == white ? "." : "..."));
    add(san_name(referee_, position, move));
    position = referee_.after(position, move);
  }

  void add_note(Position before, const MoveNote& note) {
    constexpr std::array glyphs{"", "$6", "$2", "$4"};
    if (note.lapse != Lapse::none) add(glyphs.at(static_cast<int>(note.lapse)));
    std::vector<std::string> parts;
    if (note.value) parts.push_back(eval_command(*note.value));
    if (note.milliseconds_left) parts.push_back(clock_command(*note.milliseconds_left));
    for (const std::string_view word : words(note.comment)) {
      std::erase_if(parts.emplace_back(word), [](char c) { return c == '{' || c == '}'; });
    }
    if (!parts.empty()) {
      add("{");
      for (const std::string& part : parts) add(part);
      add("}");
      needs_number_ = true;
    }
    if (note.better.empty()) return;
    add("(");
    needs_number_ = true;
    for (const Move move : note.better) add_move(before, move);
    add(")");
    needs_number_ = true;
  }

  // In pawns.
  static std::string eval_command(int value) {
    const int size = std::abs(value);
    return cat("[%eval ", value < 0 ? "-" : "", size / 100, '.', size / 10 % 10, size % 10, ']');
  }

  const Referee& referee_;
  std::string text_;
  std::size_t line_start_ = 0;
  bool needs_number_ = true;
};

}  // namespace

std::string write_pgn(const Referee& referee, const Position& start, const PlayedGame& game) {
  if (referee.variant().has_power_ups) {
    throw Refusal("PGN cannot hold power-ups; save the game under a name that ends in .json");
  }
  return cat(tag_section(referee.variant(), start, game), '\n',
             MoveSection(referee).of(start, game), "\n\n");
}

}  // namespace parlor::chess
