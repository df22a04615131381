// Positions as FEN.
#include "diagram.hpp"

#include <algorithm>

namespace ataxx {

using namespace parlor;

namespace {

// It leaves a game room to go on without overflow.
constexpr int max_round = 1'000'000'000;

constexpr std::string_view symbols = "xo1-";  // by Cell

char symbol_of(Cell cell) { return symbols[static_cast<int>(cell)]; }

int parse_number(std::string_view text, std::string_view what, int least, int most) {
  const int number = parse_integer(text).value_or(least - 1);
  if (number >= least && number <= most) return number;
  throw Refusal(what, " must be ", least, " to ", most, ", not ", text);
}

std::vector<Cell> parse_rank(std::string_view text, int rank, int size) {
  const std::string name = cat("rank ", rank + 1);
  std::vector<Cell> cells;
  while (!text.empty() && std::ssize(cells) <= size) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (!digits.empty()) {
      const int run = parse_number(digits, cat("a run of empty squares in ", name), 1, size);
      cells.insert(cells.end(), run, Cell::vacant);
    } else if (const std::size_t cell = symbols.find(lower(text.front())); cell < symbols.size()) {
      cells.push_back(static_cast<Cell>(cell));
    } else {
      throw Refusal(name, " may hold only x, o, - and numbers");
    }
    text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  if (std::ssize(cells) == size) return cells;
  throw Refusal(name, " has ", std::ssize(cells) > size ? "more" : "fewer", " than ", size,
                " squares");
}

}  // namespace

const std::vector<Seat>& seats() {
  static const std::vector<Seat> both{{"blue", 0x2563EB, 'x'}, {"red", 0xDC2626, 'o'}};
  return both;
}

std::vector<Coordinates> Diagram::pieces_near(Coordinates centre, int owner, int steps) const {
  std::vector<Coordinates> found;
  for (int rank = centre.rank + steps; rank >= centre.rank - steps; --rank) {
    for (int file = centre.file - steps; file <= centre.file + steps; ++file) {
      const Coordinates where{file, rank};
      if (grid().contains(where) && at(where) == disc_of(owner)) found.push_back(where);
    }
  }
  return found;
}

std::vector<int> Diagram::vacant_near(int owner, int steps) const {
  std::vector<int> found;
  for (const int square : grid().squares()) {
    if (cells[square] == Cell::vacant &&
        !pieces_near(grid().coordinates(square), owner, steps).empty())
      found.push_back(square);
  }
  return found;
}

Diagram Diagram::parse(std::string_view fen, int files, int ranks) {
  const std::vector<std::string_view> fields = words(fen);
  if (fields.size() < 2 || fields.size() > 4) {
    throw Refusal("a position is the ranks, x or o to move, and perhaps two numbers, as in ",
                  "x5o/7/7/7/7/7/o5x x 0 1");
  }
  const std::vector<std::string_view> rows = split(fields[0], '/');
  if (std::ssize(rows) != ranks) {
    throw Refusal("the position has ", counted(std::ssize(rows), "rank"), ", but the board has ",
                  ranks);
  }
  Diagram diagram(files, ranks, Cell::vacant);
  for (int row = 0; row < ranks; ++row) {
    const int rank = diagram.grid().row(row);
    std::ranges::copy(parse_rank(rows[row], rank, files), &diagram.at({0, rank}));
  }
  const std::string mover = lower(fields[1]);
  if (mover != "x" && mover != "o") {
    throw Refusal("the seat to move must be x or o, not ", fields[1]);
  }
  diagram.seat = mover == "x" ? blue : red;
  if (fields.size() > 2) {
    diagram.quiet_moves =
        parse_number(fields[2], "the number of moves since a clone", 0, max_quiet_moves);
  }
  if (fields.size() > 3) diagram.round = parse_number(fields[3], "the move number", 1, max_round);
  return diagram;
}

std::string Diagram::fen() const {
  std::vector<std::string> rows;
  for (int rank = height - 1; rank >= 0; --rank) {
    std::string& row = rows.emplace_back();
    for (int file = 0; file < width;) {
      int run = 0;
      for (; file < width && at({file, rank}) == Cell::vacant; ++file) ++run;
      row += run > 0 ? cat(run) : cat(symbol_of(at({file++, rank})));
    }
  }
  return cat(join(rows, "/"), ' ', symbol_of(disc_of(seat)), ' ', quiet_moves, ' ', round);
}

}  // namespace ataxx
