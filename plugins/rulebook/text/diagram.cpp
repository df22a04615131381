#include "text/diagram.hpp"

#include <algorithm>
#include <map>

namespace rulebook {

using namespace parlor;

namespace {

std::string legend(const Book& book) {
  std::vector<std::string> parts;
  parts.reserve(book.seats.size() + book.pieces.size());
  for (const Seat& seat : book.seats) parts.push_back(cat(seat.symbol, " for ", seat.name));
  for (const Piece& piece : book.pieces) {
    if (book.pieces.size() > 1)
      parts.push_back(cat(piece.letter, " after one of those for a ", piece.name));
  }
  return cat("write ", join(parts, ", "), ", . for an empty site, # for a wall or - for a gap");
}

void put_cell(const Book& book, const DiagramCell& cell, int site, Start& start) {
  if (cell.text == "#") start.walls.add(site);
  if (cell.text == "#" || cell.text == ".") return;
  const auto piece = std::ranges::find(book.pieces, cell.text.back(), &Piece::letter);
  const bool names_piece =
      piece != book.pieces.end() && (book.pieces.size() > 1 || cell.text.size() > 1);
  const int kind = static_cast<int>(piece - book.pieces.begin());
  std::vector<int> owners;
  for (int seat = 0; seat < book.seat_count; ++seat) {
    const bool is_named =
        lower(cell.text[0]) == book.seats[seat].symbol && (names_piece || cell.text.size() == 1);
    if (names_piece ? has(book.roles[seat].pieces, kind) && (is_named || cell.text.size() == 1)
                    : is_named)
      owners.push_back(seat);
  }
  if (owners.size() > 1)
    throw DiagramFault(cell.offset, cat("say whose ", piece->name, " this is, as in ",
                                        book.seats[owners[0]].symbol, cell.text));
  if (owners.empty() && names_piece &&
      std::ranges::count(book.seats, cell.text[0], &Seat::symbol) > 0)
    throw DiagramFault(cell.offset,
                       cat("the seat with the symbol ", cell.text[0], " has no ", piece->name));
  if (owners.empty()) {
    const bool is_ascii = cell.text[0] > ' ' && cell.text[0] <= '~';
    throw DiagramFault(cell.offset, cat(is_ascii ? cat('\'', cell.text, '\'') : "this character",
                                        " stands for nothing here; ", legend(book)));
  }
  start.pieces[owners[0]][names_piece ? kind : first_piece(book, owners[0])].add(site);
}

}  // namespace

std::vector<DiagramRow> rows_of(std::string_view text) {
  constexpr std::size_t most_cells = 4L * most_sites;  // enough to be sure that it fits no board
  std::vector<DiagramRow> rows(1);
  std::size_t cells = 0;
  for (std::size_t at = 0, end = 0; at < text.size() && cells < most_cells; at = end) {
    const int offset = static_cast<int>(at);
    end = at + 1;
    if (text[at] == '\n' || text[at] == '/') {
      if (!rows.back().cells.empty()) rows.emplace_back();
      continue;
    }
    if (is_space(text[at])) continue;
    const auto goes_on = [&](auto fits) { return end < text.size() && fits(text[end]); };
    if ((is_digit(text[at]) && goes_on(is_digit)) || (is_lower(text[at]) && goes_on(is_upper)))
      ++end;
    while (goes_on([](char c) { return (c & 0xC0) == 0x80; })) ++end;  // the rest of a character
    const std::string_view cell = text.substr(at, end - at);
    const int run = is_digit(cell[0]) ? parse_integer(cell).value_or(0) : 0;
    DiagramRow& row = rows.back();
    if (row.cells.empty()) row.offset = offset;
    row.cells.insert(row.cells.end(), std::max(run, 1), {run > 0 ? "." : cell, offset});
    cells += std::max(run, 1);
  }
  if (rows.back().cells.empty()) rows.pop_back();
  return rows;
}

void read_diagram(const Book& book, std::string_view text, Start& start) {
  std::vector<DiagramRow> rows = rows_of(text);
  for (DiagramRow& row : rows)
    std::erase_if(row.cells, [](const DiagramCell& cell) { return cell.text == "-"; });
  std::erase_if(rows, [](const DiagramRow& row) { return row.cells.empty(); });
  const std::vector<std::vector<int>> sites = book.board.rows();
  if (rows.size() != sites.size())
    throw DiagramFault(
        0, cat("this has ", counted(std::ssize(rows), "row"), ", and the board has ", sites.size(),
               rows.size() == 1 ? "; put / between rows, or in a file begin with 'start: |'" : ""));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<DiagramCell>& cells = rows[row].cells;
    for (std::size_t i = 0; i < std::min(cells.size(), sites[row].size()); ++i)
      put_cell(book, cells[i], sites[row][i], start);
    if (cells.size() != sites[row].size()) {
      throw DiagramFault(
          rows[row].offset,
          cat("this row has ", counted(std::ssize(cells), "site"), ", and the board's row of ",
              book.board.names[sites[row][0]], " has ", sites[row].size()));
    }
  }
}

std::string cell_text(const Book& book, const Position& position, int site) {
  if (!position.occupied.has(site)) return ".";
  if (position.walls.has(site)) return "#";
  const int seat = position.owner_of(site);
  const int kind = position.kind_of(site);
  return kind == first_piece(book, seat) ? cat(book.seats[seat].symbol)
                                         : cat(book.seats[seat].symbol, book.pieces[kind].letter);
}

std::string short_diagram(const Book& book, const Position& position) {
  std::vector<std::string> rows;
  for (const std::vector<int>& sites : book.board.rows()) {
    std::string& row = rows.emplace_back();
    int run = 0;
    for (const int site : sites) {
      if (position.occupied.has(site) && run > 0) row += cat(run);
      run = position.occupied.has(site) ? 0 : run + 1;
      if (run == 0) row += cell_text(book, position, site);
    }
    if (run > 0) row += cat(run);
  }
  return join(rows, "/");
}

std::string drawn_diagram(const Book& book, const Position& position) {
  const Board& board = book.board;
  std::map<int, std::map<int, std::string>, std::greater<>> rows;
  for (const int site : board.all | board.gaps)
    rows[board.places[site].y][board.places[site].x] =
        board.gaps.has(site) ? "-" : cell_text(book, position, site);
  std::string text;
  for (const auto& [y, cells] : rows) {
    // YAML takes the indent of a block from its first line.
    const int indent = board.shape == Board::Shape::rhombus ? board.height - 1 - y : 0;
    std::string line(indent, ' ');
    for (const auto& [x, cell] : cells) line += cell + ' ';
    line.back() = '\n';
    text += line;
  }
  return text;
}

}  // namespace rulebook
