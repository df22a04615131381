#include "terminal/review/graph.hpp"

#include <cmath>

#include "os/console.hpp"
#include "terminal/drawing/paint.hpp"

namespace parlor::host {
namespace {

constexpr int scale_width = 5;

// It stays level until the next point. Nothing past the last.
std::optional<double> height_at(const Curve& curve, std::size_t steps) {
  if (steps > curve.points.back().first) return std::nullopt;
  const auto next =
      std::ranges::upper_bound(curve.points, steps, {}, &std::pair<std::size_t, double>::first);
  return (next == curve.points.begin() ? next : next - 1)->second;
}

std::string_view bar_cell(double filled, bool is_middle) {
  constexpr std::array blocks{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const long eighths = std::min(std::lround(8 * filled), 8L);
  if (eighths <= 0) return is_middle ? glyph_or("▁", "_") : " ";
  return glyph_or(blocks.at(eighths - 1), eighths > 5 ? "#" : eighths > 2 ? "=" : "_");
}

}  // namespace

std::vector<std::string> graph_lines(const Session& game, const Review& review, const Curve& curve,
                                     int width, int height, std::optional<std::size_t> cursor) {
  const std::size_t moments = game.steps().size() + 1;
  const std::size_t room = std::max(width - scale_width, 1);
  const std::size_t columns =
      moments <= room ? moments * std::min<std::size_t>(room / moments, 3) : room;
  // A column shows the last of its moments, and a moment is marked in the first of its columns.
  const auto moment_in = [&](std::size_t column) {
    return (((column + 1) * moments) - 1) / columns;
  };
  const auto column_of = [&](std::size_t steps) { return steps * columns / moments; };

  std::vector<std::string> lines;
  for (int row = height - 1; row >= 0; --row) {
    const bool is_middle = 2 * row == height;
    std::string line = faint(row == height - 1 ? "100% "
                             : is_middle       ? " 50% "
                             : row == 0        ? "  0% "
                                               : "     ");
    for (std::size_t column = 0; column < columns; ++column) {
      const std::optional<double> chances = height_at(curve, moment_in(column));
      if (!chances) {
        line += faint("?");
        continue;
      }
      const double filled = (*chances * height) - row;
      const std::string_view cell = bar_cell(filled, is_middle);
      line += std::lround(8 * filled) <= 0 && is_middle ? faint(cell) : std::string(cell);
    }
    lines.push_back(std::move(line));
  }

  std::vector<int> worst(columns);
  for (const ReviewedMove& move : review.moves) {
    int& mark = worst[column_of(move.step + 1)];
    if (review.curves.size() == 1 || game.rules().sides().of(move.seat) == curve.side)
      mark = std::max(mark, static_cast<int>(move.lapse));
  }
  std::string& marks = lines.emplace_back(scale_width, ' ');
  for (std::size_t column = 0; column < columns; ++column) {
    const std::array signs{std::string(" "), styled("i", "36"), styled("m", "33"),
                           styled("B", "31")};
    marks += cursor && column == column_of(*cursor) ? bold("^") : signs.at(worst[column]);
  }
  return lines;
}

}  // namespace parlor::host
