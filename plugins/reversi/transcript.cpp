// Reads and writes Othello transcripts.
#include "reversi/transcript.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "reversi/notation.hpp"

namespace reversi {

using namespace parlor;

namespace {

// Cuts the longest prefix whose characters all fit off the text.
std::string_view take_while(std::string_view& text, bool (*fits)(char)) {
  std::size_t length = 0;
  while (length < text.size() && fits(text[length])) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

constexpr std::string_view empty_squares_tag = R"([EmptySquares "winner"])";

using Moves = decltype(ReadGame::moves);
using Step = Moves::value_type;

void check_length(const Moves& moves, int line_number) {
  constexpr std::size_t most = max_size * max_size;
  if (moves.size() > most)
    throw Refusal("line ", line_number, ": a game has at most ", most, " moves");
}

bool is_cell(char c) { return std::string_view("XOxo-#").find(c) != std::string_view::npos; }
bool is_separator(char c) {
  return is_space(c) || std::string_view(".,;:)-*!?").find(c) != std::string_view::npos;
}

void skip_separators(std::string_view& line) {
  constexpr std::string_view no_break_space = "\u00A0";
  for (take_while(line, is_separator); line.starts_with(no_break_space);
       take_while(line, is_separator))
    line.remove_prefix(no_break_space.size());
}

// Cuts a position off the line, if it opens with one.
std::optional<Diagram> take_position(std::string_view& line) {
  std::string_view rest = line;
  const std::string_view squares = take_while(rest, is_cell);
  const bool spaced = !take_while(rest, is_space).empty();
  const std::string mover = lower(take_while(rest, is_letter));
  if (!spaced || (mover != "x" && mover != "o")) return std::nullopt;
  for (int size = min_size; size <= max_size; ++size) {
    if (std::ssize(squares) != size * size) continue;
    line = rest;
    return Diagram::parse(cat(squares, ' ', mover), size, size);
  }
  return std::nullopt;
}

bool take_pass(std::string_view& line) {
  for (const std::string_view spelling : {"pass", "pa", "ps"}) {
    if (lower(line.substr(0, spelling.size())) != spelling) continue;
    line.remove_prefix(spelling.size());
    return true;
  }
  return false;
}

// Numbers that stand alone count the moves or give the score. What is no move ends the line, and
// is told in `fault`.
Moves read_moves(std::string_view line, int line_number, std::string& fault) {
  Moves moves;
  for (skip_separators(line); !line.empty(); skip_separators(line)) {
    if (!take_while(line, is_digit).empty()) continue;
    const std::string_view shown = line.substr(0, 12);
    std::string name = "pass";
    if (!take_pass(line)) {
      name = lower(take_while(line, is_letter));
      name += take_while(line, is_digit);
      if (!parse_square(name)) {
        fault = cat("line ", line_number, ": expected a move such as f5 at \"", shown, '"');
        break;
      }
    }
    moves.push_back({name, line_number});
    check_length(moves, line_number);
  }
  return moves;
}

// How a game ended that the rules had not ended, as a tag in PGN's manner.
constexpr std::array<std::pair<std::string_view, std::array<int, 2>>, 3> result_tags{
    {{"[Result \"1-0\"]", {1, 2}}, {"[Result \"0-1\"]", {2, 1}}, {"[Result \"1/2-1/2\"]", {1, 1}}}};

// A line is a game of its own unless it can only be the rest of one that was wrapped.
bool opens_a_game(const Moves& line, const Moves& so_far) {
  if (line.empty() || line.front().text == "pass") return false;
  const std::string& first = line.front().text;
  const Coordinates at = *parse_square(first);
  if (std::abs(at.file - at.rank) != 1) return false;
  const bool usual = first == "d3" || first == "c4" || first == "f5" || first == "e6";
  const bool one_move_a_line =
      line.size() == 1 && (so_far.size() < 2 || so_far.back().line != so_far.rbegin()[1].line);
  return (usual && !one_move_a_line) || std::ranges::any_of(line, [&](const Step& step) {
           return step.text != "pass" && std::ranges::count(so_far, step.text, &Step::text) > 0;
         });
}

// A tag belongs to the next game, so it ends the one before.
void read_tag(std::string_view line, ReadGame& game, const auto& finish_game) {
  for (const auto& [tag, ranks] : result_tags) {
    if (line != tag) continue;
    finish_game();
    game.ranks.assign(ranks.begin(), ranks.end());
  }
  if (line != empty_squares_tag) return;
  finish_game();
  game.options.set("empty_squares", "winner");
}

}  // namespace

void read_transcripts(std::string_view text, const GameTaker& take) {
  ReadGame game;
  bool has_games = false;
  const auto finish_game = [&] {
    if (game.moves.empty() && game.position.empty() && game.fault.empty()) return;
    // Some programs close a game with a pass for each seat.
    while (!game.moves.empty() && game.moves.back().text == "pass") game.moves.pop_back();
    game.variant = "reversi";
    take(game);
    game = {};
    has_games = true;
  };
  for (int line_number = 1; !text.empty(); ++line_number) {
    std::string_view line = trim(take_while(text, [](char c) { return c != '\n'; }));
    text.remove_prefix(text.empty() ? 0 : 1);
    read_tag(line, game, finish_game);
    const std::optional<Diagram> start = take_position(line);
    if (!start && (line.empty() || line.front() == '#' || line.front() == '[')) continue;

    const std::string_view number = take_while(line, is_digit);
    std::string fault;
    const Moves moves = read_moves(line, line_number, fault);
    const bool opens = number.empty() ? opens_a_game(moves, game.moves)
                                      : parse_integer(number) == 1 && !game.moves.empty();
    if (start || opens) finish_game();
    if (game.fault.empty()) game.fault = fault;
    if (start) {
      game.options.set("size", start->width);
      game.position = start->text();
    }
    game.moves.insert(game.moves.end(), moves.begin(), moves.end());
    check_length(game.moves, line_number);
  }
  finish_game();
  if (!has_games) throw Refusal("the file holds no game; a transcript looks like f5d6c3d3");
}

void require_transcript_for(const Variant& variant) {
  const auto refuse_if = [](bool is_set, const char* rule) {
    if (is_set) throw Refusal("a transcript cannot hold ", rule);
  };
  refuse_if(!variant.must_flip, "must_flip: false");
  refuse_if(variant.opens_freely, "opening: free");
  refuse_if(variant.wraps, "wrap: true");
  refuse_if(variant.goal == Goal::fewest, "goal: fewest");
  refuse_if(variant.start.width != variant.start.height, "a board that is not square");
}

std::string rule_tags(const Variant& variant) {
  return variant.counts_empty_squares ? cat(empty_squares_tag, '\n') : "";
}

std::string write_transcript(const Diagram& start, const Grid& grid, const std::vector<Move>& moves,
                             const std::vector<int>& stopped_with) {
  std::string text;
  for (const auto& [tag, ranks] : result_tags) {
    if (std::ranges::equal(ranks, stopped_with)) text = cat(tag, '\n');
  }
  std::string squares;
  for (const Move move : moves) {
    if (move != pass) squares += move_name(grid, move);
  }
  if (squares.empty()) return cat(text, start.text(), '\n');
  return cat(text, start == Diagram::opening(usual_size) ? "" : start.text() + ' ', squares, '\n');
}

}  // namespace reversi
