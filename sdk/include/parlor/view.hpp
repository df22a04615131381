// A view says what there is to see; the terminal and the page draw it. abi/view.h explains each
// field.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/abi/view.h"
#include "parlor/about.hpp"
#include "parlor/grid.hpp"
#include "parlor/turn.hpp"

namespace parlor {

// Whose eyes an answer is for.
struct Viewer {
  int seat = no_seat;     // no_seat is the public
  bool reveal = false;    // show every secret
  std::string symbols{};  // one character for each seat, to mark its tokens in text

  bool knows_secrets_of(int owner) const { return reveal || (owner != no_seat && seat == owner); }
};

enum class Shape : std::uint32_t {
  square = PARLOR_SHAPE_SQUARE,
  hexagon = PARLOR_SHAPE_HEXAGON,
  circle = PARLOR_SHAPE_CIRCLE,
};

struct Mark {
  std::string glyph{};
  std::string letter{};  // the glyph's ASCII stand-in
  std::string label{};   // what it means
};

struct Site {
  std::string name{};
  double x = 0;
  double y = 0;
  double width = 1;
  double height = 1;
  Shape shape = Shape::square;
  Colour tint = 0;
  Mark mark{};
  bool backdrop = false;  // scenery behind the sites that follow
  bool alert = false;     // draws the eye
};

enum class Look : std::uint32_t {
  disc = PARLOR_LOOK_DISC,
  pawn = PARLOR_LOOK_PAWN,
  figure = PARLOR_LOOK_FIGURE,
  block = PARLOR_LOOK_BLOCK,
  die = PARLOR_LOOK_DIE,
  pile = PARLOR_LOOK_PILE,
  wedge = PARLOR_LOOK_WEDGE,
  tile = PARLOR_LOOK_TILE,
  card = PARLOR_LOOK_CARD,
};

struct Token {
  std::string site{};  // or a panel
  int seat = no_seat;
  Look look = Look::disc;
  int count = 1;
  std::string id{};
  std::string glyph{};
  std::string letter{};
  std::string label{};
  int facing = 0;  // degrees clockwise from up; it turns with the board
  Colour ink = 0;  // of its glyph
};

inline Token obstacle_token(std::string site = {}) {
  return {.site = std::move(site), .look = Look::block, .letter = "#", .label = "obstacle"};
}

struct Panel {
  std::string name{};
  std::string title{};
  std::string text{};
  int seat = no_seat;
};

struct Label {
  double x = 0;
  double y = 0;
  std::string text{};
};

struct Pick {
  enum class Kind : std::uint32_t {
    site = PARLOR_PICK_SITE,
    token = PARLOR_PICK_TOKEN,
    choice = PARLOR_PICK_CHOICE,
  };

  Kind kind = Kind::site;
  std::string name{};
  std::string glyph{};

  static Pick site(std::string name) { return {Kind::site, std::move(name)}; }
  static Pick token(std::string id) { return {Kind::token, std::move(id)}; }
  static Pick choice(std::string name, std::string glyph = {}) {
    return {Kind::choice, std::move(name), std::move(glyph)};
  }
  friend bool operator==(const Pick&, const Pick&) = default;
};

// One way to make a move by pointing.
struct Way {
  Move move = 0;
  std::vector<Pick> picks{};
};

struct View {
  // Drawn over the sites and under the tokens. The centre of the site at x, y is x + 0.5, y + 0.5.
  struct Line {
    double x1 = 0;
    double y1 = 0;
    double x2 = 0;
    double y2 = 0;
  };

  std::vector<Site> sites;
  std::vector<Token> tokens;
  std::vector<Panel> panels;
  std::vector<Label> labels;
  // A move that has none is picked by the site of its own name, or else by a button.
  std::vector<Way> ways;
  std::vector<Line> lines{};

  // Adds a site for each square, and the coordinates. A second tint makes a chequered board on
  // which a1 has that tint.
  void add_grid(const Grid& grid, Colour tint, Colour second_tint = 0) {
    for (const int square : grid.squares()) {
      const auto [file, rank] = grid.coordinates(square);
      sites.push_back({.name = grid.name(square),
                       .x = static_cast<double>(file),
                       .y = static_cast<double>(grid.row(rank)),
                       .tint = second_tint != 0 && (file + rank) % 2 == 0 ? second_tint : tint});
    }
    const double file_row = grid.row(-1);  // the letters stand beside rank 1
    for (int file = 0; file < grid.width(); ++file) {
      labels.push_back({static_cast<double>(file), file_row, cat(file_letter(file))});
    }
    for (int rank = 0; rank < grid.height(); ++rank) {
      labels.push_back({-1, static_cast<double>(grid.row(rank)), cat(rank + 1)});
    }
  }

  // A site that was added before, to mark or tint it.
  Site& site(std::string_view name) {
    for (Site& candidate : sites) {
      if (candidate.name == name) return candidate;
    }
    throw std::out_of_range(cat("the view has no site ", name));
  }
};

enum class Effect : std::uint32_t {
  say = PARLOR_EFFECT_SAY,
  place = PARLOR_EFFECT_PLACE,
  move = PARLOR_EFFECT_MOVE,
  remove = PARLOR_EFFECT_REMOVE,
  convert = PARLOR_EFFECT_CONVERT,
  roll = PARLOR_EFFECT_ROLL,
  reveal = PARLOR_EFFECT_REVEAL,
};

struct Event {
  Effect effect = Effect::say;
  int seat = no_seat;  // who did it
  std::vector<std::string> sites{};
  std::string words{};  // one line that starts with a capital and has no full stop
};

using Events = std::vector<Event>;

}  // namespace parlor
