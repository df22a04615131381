// Follows each step of a piece towards a square.
#include "text/ways.hpp"

namespace parlor::chess {
namespace {

Approach along(const Variant& variant, const Position& position, const Stride& stride, int from,
               int to) {
  using enum Approach::State;
  const Grid& grid = variant.grid;
  const Step& step = stride.step;
  const bool hops = step.manner == Manner::hop;
  std::vector<int> obstacles;
  const auto note = [&](std::optional<int> square) {
    if (square && !variant.is_free(position, *square)) obstacles.push_back(*square);
  };
  if (step.manner == Manner::lame) {
    for (const Coordinates leg : path_of(step.by)) note(grid.step(from, leg));
  }
  int length = 1;
  int last = no_square;  // before the target
  std::optional<int> square = grid.step(from, step.by);
  for (; square && *square != to; square = grid.step(*square, step.by), ++length) {
    note(square);
    last = *square;
  }
  if (!square || length > step.range) return {};
  if (step.lands_behind && !obstacles.empty() && obstacles.back() != last) return {};
  if (!stride.origins.has(from)) return {step.first ? none : only_elsewhere};
  if (hops && obstacles.empty()) return {needs_hurdle};
  const std::size_t allowed = hops ? 1 : 0;
  return obstacles.size() > allowed ? Approach{blocked, obstacles[allowed]} : Approach{open};
}

}  // namespace

Approach approach(const Variant& variant, const Position& position, int from, int to,
                  bool capture) {
  Approach best;
  for (const Stride& stride : variant[position.board[from]].strides) {
    if (!(capture ? stride.step.captures : stride.step.moves)) continue;
    const Approach found = along(variant, position, stride, from, to);
    if (found.state > best.state) best = found;
  }
  return best;
}

}  // namespace parlor::chess
