// Reads and writes the ranks of a board.
#include "text/placement.hpp"

#include <algorithm>
#include <utility>

namespace parlor::chess {
namespace {

struct Cell {
  char letter;
  int offset;
  bool turned = false;
  bool promoted = false;
};

struct Row {
  int offset;
  std::vector<Cell> cells{};
  bool sound = true;
};

// Stops at the first flaw, which bounds the work on any text.
Row read_row(std::string_view text, int offset, Flaws& flaws) {
  Row row{offset};
  const auto fail = [&](std::size_t at, std::string message) {
    flaws.push_back({offset + static_cast<int>(at), std::move(message)});
    row.sound = false;
    return row;
  };
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const bool turned = text[at] == '+' && at + 1 < text.size() && is_letter(text[at + 1]);
    end = at + (turned ? 2 : 1);
    char letter = text[end - 1];
    int count = 1;
    const bool promoted = is_letter(letter) && text.substr(end).starts_with('~');
    if (promoted) ++end;
    if (is_space(letter)) continue;
    if (is_digit(letter)) {
      while (end < text.size() && is_digit(text[end])) ++end;
      if (letter == '0') return fail(at, "a count of empty squares cannot start with 0");
      count = parse_integer(text.substr(at, end - at)).value_or(max_board_side + 1);
      letter = empty_cell;
    } else if (!is_letter(letter) && letter != empty_cell && letter != gap_cell) {
      return fail(at, cat(quoted(letter),
                          " has no meaning on a board; write a piece's letter, "
                          "a count or . for empty squares, or * for a gap"));
    }
    if (count > max_board_side - static_cast<int>(row.cells.size())) {
      return fail(at, cat("a rank has at most ", max_board_side, " squares"));
    }
    row.cells.insert(row.cells.end(), count,
                     {letter, offset + static_cast<int>(at), turned, promoted});
  }
  return row;
}

// The width that most ranks have, so that the odd one gets the blame.
int usual_width(const std::vector<Row>& rows) {
  std::array<int, max_board_side + 1> votes{};
  std::size_t width = rows.front().cells.size();
  for (const Row& row : rows) {
    if (row.sound && ++votes[row.cells.size()] > votes[width]) width = row.cells.size();
  }
  return static_cast<int>(width);
}

}  // namespace

Placement read_placement(std::string_view whole, std::string_view rows_text, char separator,
                         Flaws& flaws) {
  const auto offset_of = [&](std::string_view part) {
    return static_cast<int>(part.data() - whole.data());
  };
  const std::vector<std::string_view> lines = split(rows_text, separator);
  std::vector<Row> rows;
  for (const std::string_view line : lines) {
    if (rows.size() < max_board_side) rows.push_back(read_row(line, offset_of(line), flaws));
  }
  const int width = usual_width(rows);
  const int height = static_cast<int>(rows.size());
  const auto sizes = cat("; it needs ", min_board_side, " to ", max_board_side);
  if (height < min_board_side || lines.size() > max_board_side) {
    flaws.push_back({offset_of(rows_text), cat("the board has ", counted(std::ssize(lines), "rank"),
                                               sizes, ", with / or a new line between them")});
  } else if (width < min_board_side && flaws.empty()) {
    flaws.push_back({offset_of(rows_text), cat("the board has ", counted(width, "file"), sizes)});
  }

  Placement placement{.grid =
                          Grid(std::max(width, min_board_side), std::max(height, min_board_side))};
  placement.cells.fill(empty_cell);
  for (int rank = height - 1; rank >= 0; --rank) {
    const Row& row = rows[height - 1 - rank];
    const int length = static_cast<int>(row.cells.size());
    if (row.sound && length != width) {
      flaws.push_back({row.offset, cat("rank ", rank + 1, " has ", counted(length, "square"),
                                       ", but the others have ", width)});
    }
    for (int file = 0; file < std::min(length, width); ++file) {
      const int square = placement.grid.square({file, rank});
      placement.cells[square] = row.cells[file].letter;
      placement.offsets[square] = row.cells[file].offset;
      if (row.cells[file].turned) placement.turned.add(square);
      if (row.cells[file].promoted) placement.promoted.add(square);
    }
  }
  return placement;
}

std::string fen_field(const Placement& placement) {
  std::string text;
  int empty = 0;
  for (const char cell : diagram(placement)) {
    if (cell == empty_cell) {
      ++empty;
      continue;
    }
    if (empty > 0) text += std::to_string(std::exchange(empty, 0));
    text += cell == '\n' ? '/' : cell;
  }
  text.pop_back();
  return text;
}

std::string diagram(const Placement& placement) {
  const Grid& grid = placement.grid;
  std::string text;
  for (const int square : grid.squares()) {
    if (placement.turned.has(square)) text += '+';
    text += placement.cells[square];
    if (placement.promoted.has(square)) text += '~';
    if (grid.file(square) == grid.width() - 1) text += '\n';
  }
  return text;
}

}  // namespace parlor::chess
