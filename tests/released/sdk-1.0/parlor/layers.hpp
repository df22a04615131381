// A ready-made editor for games whose options are a `size` and lists of squares. Each list is a
// layer with a brush of its own, and a square belongs to at most one layer.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "parlor/editing.hpp"
#include "parlor/value.hpp"

namespace parlor {

struct Layer {
  using Names = std::vector<std::string>;

  std::string option{};
  std::string field{};  // of that option, if it is a record of lists
  Tool brush{};
  Token token{};                       // stands on each of its squares
  Names (*usual)(int size) = nullptr;  // its squares when the options leave it out

  Names read(const Value& options, int size) const {
    const Value& list = field.empty() ? options[option] : options[option][field];
    if (!list.present()) return usual_on(size);
    Names names;
    for (const Value& name : list.items()) names.push_back(name.text());
    return names;
  }

  // The usual squares are left out, which keeps files short and lets them follow the size.
  void write(Value& options, int size, const Names& names) const {
    Value list;
    if (!std::ranges::is_permutation(names, usual_on(size))) {
      list = Value::list({names.begin(), names.end()});
    }
    if (field.empty()) {
      options.set(option, list);
    } else {
      Value record = options[option];
      record.set(field, list);
      options.set(option, record.items().empty() ? Value() : record);
    }
  }

 private:
  Names usual_on(int size) const { return usual != nullptr ? usual(size) : Names{}; }
};

inline Layer obstacle_layer(std::string option) {
  return {.option = std::move(option),
          .brush = {.id = "obstacle", .label = "Obstacle", .glyph = "■"},
          .token = obstacle_token()};
}

struct LayerEditor {
  int smallest = 0;
  int largest = 0;
  int size_step = 1;
  RankOne rank_one = RankOne::bottom;
  Colour tint = 0;
  std::string help{};
  std::vector<Seat> seats{};
  std::vector<Layer> layers{};
  std::vector<Token> (*fixtures)(int size) = nullptr;  // what the rules put there for good

  Canvas canvas(const Value& options) const {
    const int size = size_in(options);
    Canvas board{.id = "board", .title = "Board", .help = help, .seats = seats};
    board.view.add_grid({size, size, rank_one}, tint);
    board.view.tokens = fixtures_on(size);
    for (const Layer& layer : layers) {
      board.tools.push_back(layer.brush);
      for (const std::string& name : layer.read(options, size)) {
        if (is_on_board(name, size)) board.view.tokens.emplace_back(layer.token).site = name;
      }
    }
    board.tools.push_back({.id = "erase", .label = "Erase", .glyph = "⌫"});
    board.tools.push_back({.id = "smaller", .label = "Smaller", .kind = Tool::Kind::button});
    board.tools.push_back({.id = "larger", .label = "Larger", .kind = Tool::Kind::button});
    return board;
  }

  Value paint(Value options, const Stroke& stroke) const {
    if (stroke.canvas != "board") throw Refusal("there is no canvas ", stroke.canvas);
    if (stroke.tool == "smaller" || stroke.tool == "larger") {
      resize(options, stroke.tool == "larger");
    } else {
      apply_brush(options, stroke);
    }
    return options;
  }

 private:
  int size_in(const Value& options) const {
    return std::clamp(options["size"].integer(), smallest, largest);
  }

  std::vector<Token> fixtures_on(int size) const {
    return fixtures != nullptr ? fixtures(size) : std::vector<Token>{};
  }

  static bool is_on_board(const std::string& name, int size) {
    const auto at = parse_square(name);
    return at && Grid(size, size).contains(*at);
  }

  bool is_fixed(const std::string& name, int size) const {
    return std::ranges::count(fixtures_on(size), name, &Token::site) > 0;
  }

  void apply_brush(Value& options, const Stroke& stroke) const {
    const auto is_painted = [&](const Layer& layer) { return layer.brush.id == stroke.tool; };
    const bool erasing = stroke.tool == "erase";
    if (!erasing && std::ranges::none_of(layers, is_painted)) {
      throw Refusal("there is no tool ", stroke.tool);
    }
    const int size = size_in(options);
    const Grid grid(size, size);
    const std::string site = grid.name(grid.parse(stroke.site));
    if (!erasing && is_fixed(site, size))
      throw Refusal(site, " is taken at the start of each game");
    for (const Layer& layer : layers) {
      Layer::Names names = layer.read(options, size);
      if (!is_painted(layer) || std::ranges::count(names, site) != 1) {
        std::erase(names, site);
        if (is_painted(layer)) names.push_back(site);
      }
      layer.write(options, size, names);
    }
  }

  // Drops the squares for which the new board has no room.
  void resize(Value& options, bool larger) const {
    const int old_size = size_in(options);
    int size = old_size + (larger ? 1 : -1);
    while ((size - smallest) % size_step != 0) size += larger ? 1 : -1;
    if (size < smallest || size > largest) {
      throw Refusal("the board is as ", larger ? "large" : "small", " as it can be");
    }
    options.set("size", size);
    for (const Layer& layer : layers) {
      layer.write(options, old_size, layer.read(options, old_size));
      Layer::Names names = layer.read(options, size);
      std::erase_if(names, [&](const std::string& name) {
        return !is_on_board(name, size) || is_fixed(name, size);
      });
      layer.write(options, size, names);
    }
  }
};

}  // namespace parlor
