// The 15x15 board, as a view and as text. It is one quarter, turned four times about the centre.
#include <map>

#include "rules.hpp"

namespace ludo {

using namespace parlor;

namespace {

constexpr int side = 15;
constexpr int base_side = 6;

constexpr Colour paper = 0xFAF7EF;
constexpr Colour stone = 0xD9D4C7;  // of what belongs to no seat

// Counted from 0 at the top left, and sorted in reading order.
struct Cell {
  int x;
  int y;

  friend bool operator==(Cell, Cell) = default;
  friend bool operator<(Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};

// Where a cell of the top left quarter lies in another one.
Cell turned(Cell cell, int corner) {
  for (; corner > 0; --corner) cell = {side - 1 - cell.y, cell.x};
  return cell;
}

// From the entry square the track runs right, then up, then along the top edge.
Cell track_cell(int square) {
  const int step = square % quarter;
  const Cell cell = step < 5    ? Cell{step + 1, 6}
                    : step < 11 ? Cell{6, 10 - step}
                                : Cell{step - 4, 0};
  return turned(cell, square / quarter);
}

std::optional<int> square_in(Cell cell) {
  for (int square = 0; square < track_length; ++square) {
    if (track_cell(square) == cell) return square;
  }
  return std::nullopt;
}

Cell lane_cell(int corner, int progress) { return turned({progress - last_on_track, 7}, corner); }

Cell base_origin(int corner) {
  const Cell outer = turned({0, 0}, corner);
  return {std::min(outer.x, side - base_side), std::min(outer.y, side - base_side)};
}

Cell base_cell(int corner, int token) {
  const Cell origin = base_origin(corner);
  return {origin.x + 2 + (token % 2), origin.y + 2 + (token / 2)};
}

Cell cell_of(const Rules& rules, TokenId id, int progress) {
  if (progress == in_base) return base_cell(rules.corner(id.seat), id.token);
  if (is_on_track(progress)) return track_cell(rules.track_square(id.seat, progress));
  return lane_cell(rules.corner(id.seat), progress);
}

int seat_in(const Rules& rules, int corner) {
  for (int seat = 0; seat < rules.players(); ++seat) {
    if (rules.corner(seat) == corner) return seat;
  }
  return no_seat;
}

// Halfway to white, so that a token stands out on its own colour.
Colour pale(Colour colour) { return ((colour >> 1) & 0x7F7F7F) + 0x808080; }

Site site_at(Cell cell, std::string name, Colour tint, Shape shape = Shape::square) {
  return {.name = std::move(name),
          .x = static_cast<double>(cell.x),
          .y = static_cast<double>(cell.y),
          .shape = shape,
          .tint = tint};
}

Site backdrop(Cell origin, int length, Colour tint) {
  Site site = site_at(origin, {}, tint);
  site.width = site.height = length;
  site.backdrop = true;
  return site;
}

void add_corner(const Rules& rules, int corner, View& view) {
  const int seat = seat_in(rules, corner);
  const Colour colour = seat == no_seat ? stone : seats()[seat].colour;
  const Cell origin = base_origin(corner);
  view.sites.push_back(backdrop(origin, base_side, colour));
  view.sites.push_back(backdrop({origin.x + 1, origin.y + 1}, base_side - 2, paper));
  for (int progress = last_on_track + 1; progress <= home; ++progress) {
    const Cell cell = lane_cell(corner, progress);
    if (seat == no_seat) {
      view.sites.push_back(backdrop(cell, 1, stone));
    } else {
      view.sites.push_back(site_at(cell, rules.site({seat, 0}, progress), pale(colour)));
      if (progress == home) view.sites.back().mark = {"⌂", "H", "home"};
    }
  }
  for (int token = 0; seat != no_seat && token < max_tokens; ++token) {
    view.sites.push_back(site_at(base_cell(corner, token), rules.site({seat, token}, in_base),
                                 pale(colour), Shape::circle));
  }
}

Rules::Squares all_blockades(const Rules& rules, const State& state) {
  Rules::Squares all;
  for (int seat = 0; seat < rules.players(); ++seat) all |= rules.blockades_of(state, seat);
  return all;
}

// What the dice in the hand do not show.
std::string dice_note(const House& house, const Hand& hand) {
  if (hand.spent_sixes != 0) return hand.spent_sixes == 1 ? "after a 6" : "after two sixes";
  return hand.rolls_again && !house.move_each_roll ? "then another roll" : "";
}

void add_track(const Rules& rules, const State& state, View& view) {
  const Rules::Squares blockades = all_blockades(rules, state);
  for (int square = 0; square < track_length; ++square) {
    const int entering = square % quarter == 0 ? seat_in(rules, square / quarter) : no_seat;
    const Colour tint = entering == no_seat ? paper : pale(seats()[entering].colour);
    view.sites.push_back(site_at(track_cell(square), track_site(square), tint));
    if (rules.house().is_safe(square)) view.sites.back().mark = {"★", "S", "safe square"};
    if (blockades.has(square)) view.sites.back().mark = {"■", "B", "blockade"};
  }
}

std::string token_id(TokenId id) { return cat(seats()[id.seat].name, id.token + 1); }

// The cells of the text board, with the lines that explain its stacks.
class TextBoard {
 public:
  TextBoard() : rows_(side, std::string((3 * side) - 1, ' ')) {}

  void write(Cell cell, std::string_view text) { rows_[cell.y].replace(3 * cell.x, 2, text); }

  void put_tokens(Cell cell, std::vector<std::string> tokens, bool safe, bool blockade) {
    if (tokens.size() == 1) {
      write(cell, tokens.front());
      return;
    }
    const std::string label = safe ? cat(++safe_stacks_, 'S') : cat('*', ++stacks_);
    write(cell, label);
    if (blockade) tokens.emplace_back("(blockade)");
    list(label, tokens);
  }

  void list(std::string_view label, const auto& items) {
    if (!items.empty()) rows_.push_back(cat(label, ": ", join(items, " ")));
  }

  std::string text() {
    for (std::string& row : rows_) row.erase(row.find_last_not_of(' ') + 1);
    return join(rows_, "\n");
  }

 private:
  std::vector<std::string> rows_;
  int stacks_ = 0;
  int safe_stacks_ = 0;
};

}  // namespace

std::string track_site(int square) { return cat('t', square); }

std::string Rules::site(TokenId id, int progress) const {
  const std::string& owner = seats()[id.seat].name;
  if (progress == in_base) return cat(owner, "-base", id.token + 1);
  if (progress == home) return cat(owner, "-home");
  if (is_on_track(progress)) return track_site(track_square(id.seat, progress));
  return cat(owner, "-lane", progress - last_on_track);
}

void Rules::view(const State& state, const Viewer& /*viewer*/, View& view) const {
  view.sites.push_back(backdrop({base_side, base_side}, side - (2 * base_side), stone));
  for (int corner = 0; corner < corners; ++corner) add_corner(*this, corner, view);
  add_track(*this, state, view);

  for (int seat = 0; seat < players_; ++seat) {
    if (state.is_lane_closed(seat)) {
      view.site(site({seat, 0}, last_on_track + 1)).mark = {"×", "X", "closed until a capture"};
    }
    for (int token = 0; token < tokens_; ++token) {
      view.tokens.push_back({.site = site({seat, token}, state.progress[seat][token]),
                             .seat = seat,
                             .look = Look::pawn,
                             .id = token_id({seat, token}),
                             .letter = cat(token + 1),
                             .label = cat("token ", token + 1)});
    }
  }

  view.panels.push_back({.name = "dice",
                         .title = "Dice",
                         .text = dice_note(house_, state.hand),
                         .seat = is_over(state) ? no_seat : state.seat});
  for (const int die : state.hand.dice()) {
    view.tokens.push_back({.site = "dice", .seat = state.seat, .look = Look::die, .count = die});
  }
  if (!state.hand.complete) return;
  constexpr std::array glyphs{"⚀", "⚁", "⚂", "⚃", "⚄", "⚅"};
  for (const Move move : usable(state)) {
    view.ways.push_back({move,
                         {Pick::choice(cat(die_of(move)), glyphs.at(die_of(move) - 1)),
                          Pick::token(token_id({state.seat, token_of(move)}))}});
  }
}

std::string Rules::board(const State& state, const Viewer& viewer) const {
  TextBoard board;
  for (int square = 0; square < track_length; ++square) {
    board.write(track_cell(square), house_.is_safe(square) ? "SS" : "xx");
  }

  std::map<Cell, std::vector<std::string>> stacks;
  std::vector<std::string> arrived;
  for (int seat = 0; seat < players_; ++seat) {
    const char symbol = viewer.symbols.at(seat);
    for (int progress = last_on_track + 1; progress <= home; ++progress) {
      board.write(lane_cell(corner(seat), progress), cat(symbol, progress == home ? 'H' : 'S'));
    }
    if (state.is_lane_closed(seat)) {
      board.write(lane_cell(corner(seat), last_on_track + 1), cat(symbol, 'X'));
    }
    for (int token = 0; token < tokens_; ++token) {
      board.write(base_cell(corner(seat), token), "..");
      const int progress = state.progress[seat][token];
      auto& group = progress == home ? arrived : stacks[cell_of(*this, {seat, token}, progress)];
      group.push_back(cat(symbol, token + 1));
    }
  }

  const Squares blockades = all_blockades(*this, state);
  for (const auto& [cell, stack] : stacks) {
    const std::optional<int> square = square_in(cell);
    board.put_tokens(cell, stack, square && house_.is_safe(*square),
                     square && blockades.has(*square));
  }
  board.list("Home", arrived);
  std::vector<std::string> dice;
  for (const int die : state.hand.dice()) dice.push_back(cat(die));
  if (const std::string note = dice_note(house_, state.hand); !note.empty()) {
    dice.push_back(cat('(', note, ')'));
  }
  board.list("Dice", dice);
  return board.text();
}

}  // namespace ludo
