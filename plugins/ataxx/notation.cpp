// How moves are written, told and pointed at.
#include "notation.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace ataxx {

using namespace parlor;

namespace {

struct Path {
  std::optional<int> from;
  int to;
};

// Start row, start column, arrival row and arrival column, from 1 at the top left.
Path parse_numbers(const Grid& grid, const std::vector<std::string_view>& fields) {
  const auto line = [&](int field) {
    const int number = parse_integer(fields[field]).value_or(0);
    if (number >= 1 && number <= grid.width()) return number - 1;
    throw Refusal("rows and columns are 1 to ", grid.width(), ", not ", fields[field]);
  };
  const auto square = [&](int field) {
    const int rank = grid.row(line(field));
    return grid.square({line(field + 1), rank});
  };
  return {square(0), square(2)};
}

Path parse_path(const Grid& grid, std::string_view text) {
  const std::vector<std::string_view> fields = words(text);
  if (fields.size() == 4) return parse_numbers(grid, fields);
  const std::size_t cut = std::min(text.find_first_not_of("0123456789", 1), text.size());
  const std::string_view first = text.substr(0, cut);
  const std::string_view second = text.substr(cut);
  if (!parse_square(first) || (!second.empty() && !parse_square(second))) {
    throw Refusal(text, " is not a move; write a square to clone to, two squares for a jump, ",
                  "or four numbers");
  }
  if (second.empty()) return {std::nullopt, grid.parse(first)};
  return {grid.parse(first), grid.parse(second)};
}

int distance(Coordinates a, Coordinates b) {
  return std::max(std::abs(a.file - b.file), std::abs(a.rank - b.rank));
}

// The names of a seat's pieces next to a square, in reading order.
std::vector<std::string> pieces_beside(const Diagram& board, Coordinates centre, int seat) {
  std::vector<std::string> names;
  for (int rank = centre.rank + 1; rank >= centre.rank - 1; --rank) {
    for (int file = centre.file - 1; file <= centre.file + 1; ++file) {
      const Coordinates at{file, rank};
      if (board.grid().contains(at) && board.at(at) == disc_of(seat)) {
        names.push_back(square_name(at));
      }
    }
  }
  return names;
}

}  // namespace

std::string move_name(const Grid& grid, Move move) {
  if (move == pass) return "pass";
  return cat(is_clone(move) ? "" : grid.name(source(move)), grid.name(destination(move)));
}

Move read_move(const Diagram& board, const Grid& grid, std::string_view text) {
  if (lower(text) == "pass" || text == "0000") return pass;
  const auto [from, to] = parse_path(grid, text);
  const std::string& mover = seats()[board.seat].name;
  if (from && board.at(grid.coordinates(*from)) != disc_of(board.seat)) {
    throw Refusal(mover, " has no piece on ", grid.name(*from));
  }
  const Coordinates target = grid.coordinates(to);
  if (board.at(target) == Cell::obstacle) throw Refusal(grid.name(to), " is an obstacle");
  if (board.at(target) != Cell::vacant) throw Refusal(grid.name(to), " is taken");
  if (!from) {
    if (!pieces_beside(board, target, board.seat).empty()) return clone_to(to);
    throw Refusal(mover, " has no piece next to ", grid.name(to),
                  " to clone; a jump names both of its squares");
  }
  const int steps = distance(grid.coordinates(*from), target);
  if (steps <= 2) return steps == 1 ? clone_to(to) : jump(*from, to);
  throw Refusal(grid.name(to), " is ", steps, " steps from ", grid.name(*from),
                "; a piece clones one step or jumps two");
}

void tell_move(const Diagram& before, const Grid& grid, Move move, Events& events) {
  const int seat = before.seat;
  const std::string mover = capitalised(seats()[seat].name);
  if (move == pass) {
    events.push_back({Effect::say, seat, {}, cat(mover, " has no move and passes")});
    return;
  }
  const std::string from = grid.name(source(move));
  const std::string to = grid.name(destination(move));
  if (is_clone(move)) {
    events.push_back({Effect::place, seat, {to}, cat(mover, " clones to ", to)});
  } else {
    events.push_back(
        {Effect::move, seat, {from, to}, cat(mover, " jumps from ", from, " to ", to)});
  }
  const auto taken = pieces_beside(before, grid.coordinates(destination(move)), 1 - seat);
  if (taken.empty()) return;
  events.push_back(
      {Effect::convert, seat, taken, cat(mover, " takes ", counted(std::ssize(taken), "piece"))});
}

void add_ways(const Diagram& board, const Grid& grid, std::span<const Move> moves, View& view) {
  for (const Move move : moves) {
    if (move == pass) continue;
    const Pick to = Pick::site(grid.name(destination(move)));
    if (!is_clone(move)) {
      view.ways.push_back({move, {Pick::site(grid.name(source(move))), to}});
      continue;
    }
    view.ways.push_back({move, {to}});
    for (const auto& from : pieces_beside(board, grid.coordinates(destination(move)), board.seat)) {
      view.ways.push_back({move, {Pick::site(from), to}});
    }
  }
}

}  // namespace ataxx
