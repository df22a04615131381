#include "display/view.hpp"

#include <algorithm>
#include <map>

#include "engine/positions.hpp"
#include "text/notation.hpp"

namespace rulebook {

using namespace parlor;

namespace {

constexpr Colour plain_tint = 0xE8DFC8;
constexpr Colour wood_tint = 0xDDB872;

struct Spot {
  double x;
  double y;
};

Spot spot_of(const Board& board, int site) {
  const auto [x, y] = board.places[site];
  const int row = board.top - y;
  return {x + (board.is_hexagonal() ? row / 2.0 : 0), static_cast<double>(row)};
}

Colour blend(Colour base, Colour colour, int percent) {
  Colour result = 0;
  for (const int shift : {0, 8, 16})
    result |=
        ((((base >> shift) & 255) * (100 - percent) + ((colour >> shift) & 255) * percent) / 100)
        << shift;
  return result;
}

// The seats for which a site is a side to connect, or lies in a named region.
std::vector<Mask> claims_on(const Book& book) {
  std::vector<Mask> claims(book.board.size());
  const auto claim = [&](const Sites& sites, int seat) {
    if (sites.count() * 2 < book.board.all.count())
      sites.for_each([&](int site) { claims[site] |= bit(seat); });
  };
  for (const Landmark& landmark : book.landmarks) claim(landmark.sites, landmark.seat);
  for (int seat = 0; seat < book.seat_count; ++seat) {
    for (const Ending& ending : book.roles[seat].endings) {
      for (const Test& test : ending.condition) {
        for (std::size_t side = 1;
             test.kind == Test::Kind::connect && ending.is_for_seat && side < test.regions.size();
             ++side)
          claim(test.regions[side].sites, seat);
      }
    }
  }
  return claims;
}

Colour tint_of(const Book& book, int site, Mask claims) {
  const Board& board = book.board;
  const bool is_dark = dot(board.places[site], {1, 1}) % 2 == 0;
  const Colour base = board.look == Board::Look::points  ? wood_tint
                      : board.look == Board::Look::cells ? plain_tint
                      : is_dark                          ? 0xB58863
                                                         : 0xF0D9B5;
  if (claims == 0) return base;
  return blend(base,
               std::has_single_bit(claims) && book.seat_count > 1
                   ? book.seats[std::countr_zero(claims)].colour
                   : 0x6B4A22,
               28);
}

void draw_lines(const Board& board, View& view) {
  for (const Heading& heading : board.directions) {
    const int direction = heading.direction;
    // A grid shows its diagonals only where nothing else joins its points.
    const auto is_straight = [](const Heading& each) { return each.direction < 4; };
    const bool shows = board.shape == Board::Shape::graph ||
                       is_straight(heading) == std::ranges::any_of(board.adjacent, is_straight);
    if (direction % 2 == 1 || !shows) continue;
    for (const int site : heading.from) {
      const Spot from = spot_of(board, site);
      const Spot to = spot_of(board, board.next(site, direction));
      view.lines.push_back({from.x + 0.5, from.y + 0.5, to.x + 0.5, to.y + 0.5});
    }
  }
}

// Each file and rank is labelled beside its first site.
void draw_labels(const Board& board, View& view) {
  std::map<char, Spot> files;
  std::map<std::string, Spot> ranks;
  Spot corner{1000, -1000};
  for (const int site : board.all | board.gaps) {
    const auto square = parse_square(board.names[site]);
    const Spot spot = spot_of(board, site);
    if (!square || square->file != board.places[site].x) return;
    files.emplace(board.names[site][0], spot);
    ranks.emplace(board.names[site].substr(1), spot);
    corner = {std::min(corner.x, spot.x), std::max(corner.y, spot.y)};
  }
  for (const auto& [letter, spot] : files) {
    // The lower files of a hexagon begin on its left side, where the ranks are labelled; so they
    // are at their ends.
    const int file = letter - 'a';
    if (board.shape == Board::Shape::hexagon) {
      const int last_row = std::min(board.height - 1, (3 * (board.width / 2)) - file);
      view.labels.push_back({file + ((last_row + 1) / 2.0), last_row + 1.0, cat(letter)});
    } else {
      view.labels.push_back(board.is_hexagonal() ? Label{spot.x - 0.5, -1, cat(letter)}
                                                 : Label{spot.x, corner.y + 1, cat(letter)});
    }
  }
  for (const auto& [number, spot] : ranks)
    view.labels.push_back({(board.is_hexagonal() ? spot.x : corner.x) - 1, spot.y, number});
}

std::string point_names(const Board& board) {
  std::string text;
  for (const std::vector<int>& row : board.rows()) {
    for (const int site : row)
      text += cat(text.empty() ? "" : site == row.front() ? " / " : " ", board.names[site]);
  }
  return text;
}

// A point where no lines meet at an angle would not show.
void mark_bare_points(const Board& board, const Position& position, View& view) {
  for (const int site : board.all - position.occupied) {
    const Sites& around = board.neighbours[site];
    if (around.count() == 2) {
      const Place in = board.places[site] - board.places[around.first()];
      const Place out = board.places[around.last()] - board.places[site];
      if (in.x * out.y == in.y * out.x) view.site(board.names[site]).mark = {"•", ".", "point"};
    }
  }
}

void draw_backdrop(View& view) {
  const auto [left, right] = std::ranges::minmax(view.sites, {}, &Site::x);
  const auto [top, bottom] = std::ranges::minmax(view.sites, {}, &Site::y);
  view.sites.insert(view.sites.begin(), {.x = left.x,
                                         .y = top.y,
                                         .width = right.x - left.x + 1,
                                         .height = bottom.y - top.y + 1,
                                         .tint = wood_tint,
                                         .backdrop = true});
}

std::string hand_id(int seat, int kind) { return cat("hand-", seat, '-', kind); }

// A seat with a choice of pieces picks from its hand. With one kind, a count will do.
void draw_hand(const Book& book, const Position& position, int seat, View& view) {
  const Mask kinds = book.from_hand & book.roles[seat].pieces;
  if (kinds == 0) return;
  Panel& panel =
      view.panels.emplace_back(Panel{.name = cat("hand-", seat),
                                     .title = capitalised(book.seats[seat].name) + " to place",
                                     .seat = seat});
  if (std::has_single_bit(kinds)) panel.text = cat(position.in_hand(seat, kinds));
  for (int kind = 0; kind < std::ssize(book.pieces) && !std::has_single_bit(kinds); ++kind) {
    if (!has(kinds, kind) || position.hands[seat][kind] == 0) continue;
    Token& token = view.tokens.emplace_back(token_of(book, seat, kind));
    token.site = panel.name;
    token.id = hand_id(seat, kind);
    token.count = position.hands[seat][kind];
    panel.text += cat(panel.text.empty() ? "" : ", ", book.pieces[kind].name, ' ', token.count);
  }
}

// Where several moves end with the same picks, a last one tells them apart.
void add_ways(const Book& book, const Position& position, View& view) {
  const Board& board = book.board;
  const Role& role = book.roles[position.seat];
  std::map<std::pair<int, int>, std::vector<Action>> by_sites;
  Sites starts;
  for (const Move move : legal_moves(book, position)) {
    const Action action = Action::of(move);
    if (!action.has_rule()) continue;
    const MoveRule& rule = role.moves[action.rule];
    by_sites[{rule.travels() ? action.from : no_site, action.to}].push_back(action);
    if (rule.travels()) starts.add(action.from);
    // A piece may be dropped anywhere above where it comes to rest.
    for (int site = action.to;
         rule.kind == MoveRule::Kind::fall &&
         (site = board.next(site, rule.headings[0].direction ^ 1)) != no_site;)
      by_sites[{no_site, site}].push_back(action);
  }
  for (const auto& [sites, actions] : by_sites) {
    const auto [from, to] = sites;
    for (const Action action : actions) {
      Way& way = view.ways.emplace_back(Way{action.move()});
      if (from != no_site) way.picks.push_back(Pick::site(board.names[from]));
      way.picks.push_back(Pick::site(board.names[to]));
      if (actions.size() == 1 && (from != no_site || !starts.has(to))) continue;
      const bool names_piece =
          role.moves[action.rule].adds() && std::popcount(role.moves[action.rule].pieces) > 1;
      const std::string piece = !names_piece          ? ""
                                : action.from == wall ? " wall"
                                                      : ' ' + book.pieces[action.from].name;
      way.picks.push_back(Pick::choice(book.moves[action.rule].name + piece));
    }
  }
}

}  // namespace

Token token_of(const Book& book, int seat, int kind) {
  if (kind == wall) return {.look = Look::block, .letter = "#", .label = "wall"};
  const Piece& piece = book.pieces[kind];
  const bool is_plain = kind == first_piece(book, seat) &&
                        (!piece.shows_letter || std::has_single_bit(book.roles[seat].pieces));
  Token token{
      .seat = seat, .glyph = piece.glyph, .label = book.pieces.size() > 1 ? piece.name : ""};
  if (!is_plain) token.letter = cat(piece.letter);
  // Only a pawn shows both its seat and its letter in plain text.
  if (!is_plain) token.look = Look::pawn;
  return token;
}

void draw_board(const Book& book, const Position& position, View& view) {
  const Board& board = book.board;
  const std::vector<Mask> claims = claims_on(book);
  for (const std::vector<int>& row : board.rows()) {
    for (const int site : row) {
      const auto [x, y] = spot_of(board, site);
      view.sites.push_back({.name = board.names[site],
                            .x = x,
                            .y = y,
                            .shape = board.is_hexagonal() ? Shape::hexagon : Shape::square,
                            .tint = tint_of(book, site, claims[site]),
                            .alert = position.spent.has(site) && position.occupied.has(site)});
      if (!position.occupied.has(site)) continue;
      view.tokens.push_back(token_of(book, position.owner_of(site), position.kind_of(site)));
      view.tokens.back().site = board.names[site];
    }
  }
  if (board.shape == Board::Shape::graph) mark_bare_points(board, position, view);
  if (board.look == Board::Look::points) draw_lines(board, view);
  if (board.shape == Board::Shape::graph) draw_backdrop(view);
  draw_labels(board, view);
}

void draw_game(const Book& book, const Position& position, View& view) {
  draw_board(book, position, view);
  for (int seat = 0; seat < book.seat_count; ++seat) draw_hand(book, position, seat, view);
  if (view.labels.empty())
    view.panels.push_back(
        {.name = "the-points", .title = "Points, row by row", .text = point_names(book.board)});
  if (!book.rolls.empty()) {
    view.panels.push_back({.name = "the-dice", .title = "Roll"});
    if (position.die == 0) view.panels.back().text = "0";
    if (position.die != 0)
      view.tokens.push_back(
          {.site = "the-dice", .look = Look::die, .count = std::max<int>(position.die, 0)});
  }
  add_ways(book, position, view);
}

}  // namespace rulebook
