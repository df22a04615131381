// Writes PGN's export format: the seven required tags in their order, the others by name, and then
// lines under 80 columns.
#include <algorithm>

#include "text/fen.hpp"
#include "text/notation.hpp"
#include "text/pgn.hpp"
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

}  // namespace

std::string write_pgn(const Referee& referee, const Position& start, const PlayedGame& game) {
  if (referee.variant().has_power_ups) {
    throw Refusal("PGN cannot hold power-ups; save the game under a name that ends in .json");
  }
  std::string text = tag_section(referee.variant(), start, game) + '\n';
  std::size_t line_start = text.size();
  const auto add = [&](const std::string& word) {
    constexpr std::size_t longest_line = 79;
    const std::size_t column = text.size() - line_start;
    if (column > 0) text += column + 1 + word.size() > longest_line ? '\n' : ' ';
    if (text.back() == '\n') line_start = text.size();
    text += word;
  };

  Position position = start;
  for (const Move& move : game.moves) {
    const Status& status = position.status;
    if (status.side == white || &move == game.moves.data()) {
      add(cat(status.move_number, status.side == white ? "." : "..."));
    }
    add(san_name(referee, position, move));
    position = referee.after(position, move);
  }
  add(result_of(game.ranks));
  return text + "\n\n";
}

}  // namespace parlor::chess
