// Traces each step from each square.
#include "engine/step_tables.hpp"

#include <algorithm>
#include <map>

namespace parlor::chess {
namespace {

class Compiler {
 public:
  Compiler(const Grid& grid, std::vector<Squares>& tables) : grid_(grid), tables_(tables) {}

  // Pieces share the table of a ray.
  int ray(Coordinates by, int range) {
    const auto [place, is_new] = rays_.try_emplace({by.file, by.rank, range});
    if (is_new) trace(place->second = new_table(), by, range);
    return place->second;
  }

  Gait gait(const Movement& movement, Side side, bool Step::* purpose) {
    Gait result{.leaps = new_table(), .span = new_table()};
    for (const Step& step : movement.steps()) {
      if (!(step.*purpose)) continue;
      const Coordinates by = step.on_board(side);
      trace(result.span, by, step.range);
      if (step.range == 1) {
        trace(result.leaps, by, 1);
      } else {
        (grid_.square(by) > 0 ? result.rays_up : result.rays_down).push_back(ray(by, step.range));
      }
    }
    return result;
  }

 private:
  int new_table() {
    tables_.resize(tables_.size() + grid_.area());
    return static_cast<int>(tables_.size()) - grid_.area();
  }

  void trace(int table, Coordinates by, int range) {
    for (int rank = 0; rank < grid_.height(); ++rank) {
      for (int file = 0; file < grid_.width(); ++file) {
        Squares& squares = tables_[table + grid_.square({file, rank})];
        for (int n = 1; n <= range; ++n) {
          const Coordinates to{file + (n * by.file), rank + (n * by.rank)};
          if (!grid_.contains(to)) break;
          squares.add(grid_.square(to));
        }
      }
    }
  }

  const Grid& grid_;
  std::vector<Squares>& tables_;
  std::map<std::array<int, 3>, int> rays_;
};

}  // namespace

StepTables compile_steps(const Variant& variant) {
  StepTables result;
  Compiler compiler(variant.grid, result.tables);
  result.gaits.resize(2 * variant.pieces.limit());
  for (const Kind kind : variant.pieces.kinds()) {
    const Movement& movement = variant.pieces[kind].movement;
    for (const Side side : {white, black}) {
      Gaits& gaits = result.gaits[piece_of(side, kind)];
      gaits.captures = compiler.gait(movement, side, &Step::captures);
      gaits.alike = std::all_of(movement.steps().begin(), movement.steps().end(),
                                [](const Step& step) { return step.moves && step.captures; });
      if (!gaits.alike) gaits.moves = compiler.gait(movement, side, &Step::moves);
    }
  }

  result.knight_leaps =
      compiler.gait(Movement().add_all_ways({2, 1}, 1), white, &Step::moves).leaps;
  result.king_leaps = result.gaits[piece_of(white, king)].captures.leaps;
  constexpr std::array<Coordinates, 8> compass{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  for (int i = 0; i < 8; ++i) result.queen_rays[i] = compiler.ray(compass[i], unlimited);
  return result;
}

}  // namespace parlor::chess
