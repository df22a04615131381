// A ready-made editor for games whose options are a `size` and lists of squares. Each list is a
// layer with a brush of its own, and a square belongs to at most one layer.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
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

  // The free square that is nearest, or nothing on a full board.
  static std::optional<std::string> free_near(Coordinates wanted, int size,
                                              const Layer::Names& taken) {
    const Grid grid(size, size);
    std::optional<std::string> nearest;
    int shortest = 0;
    for (const int square : grid.squares()) {
      const auto [file, rank] = grid.coordinates(square);
      const int distance = std::abs(file - wanted.file) + std::abs(rank - wanted.rank);
      if ((nearest && distance >= shortest) || std::ranges::count(taken, grid.name(square)) > 0)
        continue;
      nearest = grid.name(square);
      shortest = distance;
    }
    return nearest;
  }

  // Lines come and go in the middle, so all keep their distance from the nearer edges. What loses
  // its square steps aside, once the others have theirs.
  std::vector<Layer::Names> moved_layers(const Value& options, int old_size, int size) const {
    const auto shifted = [&](int line) {
      return 2 * line < old_size ? line : line + size - old_size;
    };
    Layer::Names taken;
    for (const Token& token : fixtures_on(size)) taken.push_back(token.site);
    std::vector<Layer::Names> moved(layers.size());
    std::vector<std::pair<std::size_t, Coordinates>> displaced;
    for (std::size_t i = 0; i < layers.size(); ++i) {
      for (const std::string& name : layers[i].read(options, old_size)) {
        const auto at = parse_square(name);
        if (!at) continue;
        const Coordinates to{shifted(at->file), shifted(at->rank)};
        if (!Grid(size, size).contains(to) || std::ranges::count(taken, square_name(to)) > 0) {
          displaced.emplace_back(i, to);
        } else {
          moved[i].push_back(taken.emplace_back(square_name(to)));
        }
      }
    }
    for (const auto& [layer, to] : displaced) {
      if (const auto name = free_near(to, size, taken))
        moved[layer].push_back(taken.emplace_back(*name));
    }
    return moved;
  }

  void resize(Value& options, bool larger) const {
    const int old_size = size_in(options);
    int size = old_size + (larger ? 1 : -1);
    while ((size - smallest) % size_step != 0) size += larger ? 1 : -1;
    if (size < smallest || size > largest) {
      throw Refusal("the board is as ", larger ? "large" : "small", " as it can be");
    }
    const std::vector<Layer::Names> moved = moved_layers(options, old_size, size);
    options.set("size", size);
    for (std::size_t i = 0; i < layers.size(); ++i) layers[i].write(options, size, moved[i]);
  }
};

}  // namespace parlor
