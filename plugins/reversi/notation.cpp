// How moves are written and told.
#include "reversi/notation.hpp"

#include "reversi/diagram.hpp"

namespace reversi {

using namespace parlor;

std::string move_name(const Grid& grid, Move move) {
  return move == pass ? "pass" : grid.name(static_cast<int>(move));
}

std::optional<Coordinates> parse_row_and_column(std::string_view text) {
  if (text.size() != 2 || !is_letter(text[0]) || !is_letter(text[1])) return std::nullopt;
  return Coordinates{.file = lower(text[1]) - 'a', .rank = lower(text[0]) - 'a'};
}

Move parse_any_move(const Grid& grid, std::string_view text) {
  if (lower(text) == "pass") return pass;
  const auto at = parse_row_and_column(text);
  if (!at) return grid.parse(text);
  if (grid.contains(*at)) return grid.square(*at);
  if (lower(text) == "pa" || lower(text) == "ps") return pass;
  const char last_column = file_letter(grid.width() - 1);
  if (grid.width() == grid.height())
    throw Refusal(text, " is off the board; rows and columns are a to ", last_column);
  throw Refusal(text, " is off the board; rows are a to ", file_letter(grid.height() - 1),
                ", and columns a to ", last_column);
}

std::string seat_title(int seat) { return capitalised(seats()[seat].name); }

Event pass_event(int seat) {
  return {Effect::say, seat, {}, cat(seat_title(seat), " has no move and passes")};
}

void tell_placing(int seat, const std::string& site, const std::vector<std::string>& flipped,
                  Events& events) {
  const std::string mover = seat_title(seat);
  events.push_back({Effect::place, seat, {site}, cat(mover, " plays ", site)});
  if (flipped.empty()) return;
  events.push_back({Effect::convert, seat, flipped,
                    cat(mover, " flips ", counted(std::ssize(flipped), "disc"))});
}

}  // namespace reversi
