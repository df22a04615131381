// How moves are written, told and pointed at.
#include "notation.hpp"

#include <algorithm>
#include <array>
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
    const bool is_row = field % 2 == 0;
    const int last = is_row ? grid.height() : grid.width();
    if (number >= 1 && number <= last) return number - 1;
    const char* lines = grid.width() == grid.height() ? "rows and columns"
                        : is_row                      ? "rows"
                                                      : "columns";
    throw Refusal(lines, " are 1 to ", last, ", not ", fields[field]);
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

// "two", "one or two", "two to four".
std::string span_text(int fewest, int most) {
  constexpr std::array<const char*, 5> numbers{"no", "one", "two", "three", "four"};
  if (fewest == most) return numbers.at(most);
  return cat(numbers.at(fewest), most == fewest + 1 ? " or " : " to ", numbers.at(most));
}

}  // namespace

std::string steps_text(int fewest, int most) {
  return cat(span_text(fewest, most), most == 1 ? " step" : " steps");
}

std::string move_name(const Grid& grid, Move move) {
  if (move == pass) return "pass";
  return cat(is_clone(move) ? "" : grid.name(source(move)), grid.name(destination(move)));
}

Move read_move(const Diagram& board, const Grid& grid, Reach reach, std::string_view text) {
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
    if (!board.pieces_near(target, board.seat, reach.clone).empty()) return clone_to(to);
    throw Refusal(mover, " has no piece ",
                  reach.clone == 1 ? "next to " : cat(steps_text(1, reach.clone), " from "),
                  grid.name(to), " to clone",
                  reach.has_jumps() ? "; a jump names both of its squares" : "");
  }
  const int steps = distance(grid.coordinates(*from), target);
  if (steps <= reach.jump) return steps <= reach.clone ? clone_to(to) : jump(*from, to);
  throw Refusal(grid.name(to), " is ", steps, " steps from ", grid.name(*from), "; a piece clones ",
                steps_text(1, reach.clone),
                reach.has_jumps() ? " or jumps " + span_text(reach.clone + 1, reach.jump) : "");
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
  std::vector<std::string> taken;
  for (const Coordinates at :
       before.pieces_near(grid.coordinates(destination(move)), 1 - seat, 1)) {
    taken.push_back(square_name(at));
  }
  if (taken.empty()) return;
  events.push_back(
      {Effect::convert, seat, taken, cat(mover, " takes ", counted(std::ssize(taken), "piece"))});
}

void add_ways(const Diagram& board, const Grid& grid, Reach reach, std::span<const Move> moves,
              View& view) {
  for (const Move move : moves) {
    if (move == pass) continue;
    const Pick to = Pick::site(grid.name(destination(move)));
    if (!is_clone(move)) {
      view.ways.push_back({move, {Pick::site(grid.name(source(move))), to}});
      continue;
    }
    view.ways.push_back({move, {to}});
    const Coordinates target = grid.coordinates(destination(move));
    for (const Coordinates from : board.pieces_near(target, board.seat, reach.clone)) {
      view.ways.push_back({move, {Pick::site(square_name(from)), to}});
    }
  }
}

}  // namespace ataxx
