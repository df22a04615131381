#include "terminal/review/report.hpp"

#include "base/layout.hpp"
#include "base/text.hpp"
#include "review/telling.hpp"
#include "terminal/replay.hpp"
#include "terminal/review/graph.hpp"
#include "terminal/screen.hpp"

namespace parlor::host {
namespace {

void add_text(std::vector<std::string>& lines, std::string_view text) {
  for (const std::string_view line : lines_of(text)) lines.emplace_back(line);
}

std::string seats_table(const Snapshot& end, const Review& review) {
  const bool has_luck = review.seats.front().luck.has_value();
  std::vector<std::vector<std::string>> rows{
      {"", "accuracy", "inaccuracies", "mistakes", "blunders"}};
  if (has_luck) rows[0].insert(rows[0].end(), {"errors", "luck"});
  for (int seat = 0; const SeatSummary& found : review.seats) {
    constexpr std::size_t widest_title = 20;
    std::vector<std::string>& row = rows.emplace_back();
    row.push_back(clipped(seat_title(end, seat++), widest_title));
    row.push_back(found.moves == 0 ? "-" : chances_text(found.accuracy));
    for (const int count : std::span(found.lapses).subspan(1)) row.push_back(cat(count));
    if (!found.luck) continue;
    for (const double change : {-found.lost, *found.luck})
      row.push_back(std::abs(change) < 0.005 ? "0%"
                                             : (change > 0 ? "+" : "") + chances_text(change));
  }
  return tabulate(rows, ~1U);
}

std::string remark_on(const Review& review) {
  if (review.unjudged > 0)
    return cat("It was stopped with ", counted(review.unjudged, "move"), " still to judge.\n");
  if (review.moves.empty())
    return "No move could be judged: only a free choice of one seat can be.\n";
  return review.turning_points.empty() ? "No move lost much.\n" : "";
}

}  // namespace

std::string numbered_comment(const Session& game, const ReviewedMove& move) {
  return cat(round_of(game, move.step), ". ", comment_on(game, move));
}

std::vector<std::string> overview_lines(const Record& record, const Review& review,
                                        ScreenSize room) {
  const Session& game = record.session;
  const Snapshot end = snapshot_at(record, game.steps().size());
  std::vector<std::string> figures;
  add_text(figures, seats_table(end, review));
  add_text(figures, remark_on(review));
  for (const std::size_t index : review.turning_points) {
    const ReviewedMove& move = review.moves[index];
    figures.push_back(
        clipped(cat(round_of(game, move.step), ". ",
                    shown_name(game, move.step, game.steps()[move.step].move), " by ",
                    game.rules().seat_name(move.seat), ": ", chances_text(move.appraisal.best),
                    " to ", chances_text(move.appraisal.played), "; better was ",
                    shown_name(game, move.step, move.appraisal.better.at(0))),
                room.columns - 1));
  }

  std::vector<std::string> lines;
  add_text(lines, wrap(headline(end), room.columns - 1));
  std::ranges::transform(lines, lines.begin(), bold);
  const long rows_each = (room.rows - std::ssize(lines) - std::ssize(figures)) /
                         std::max(std::ssize(review.curves), 1L);
  const int height = static_cast<int>(std::clamp((rows_each - 2) / 2 * 2, 1L, 8L));
  for (const Curve& curve : review.curves) {
    lines.push_back(
        cat("The chances of ", side_title(end, curve.side),
            &curve == review.curves.data() ? faint("  (i inaccuracy, m mistake, B blunder)") : ""));
    std::ranges::move(graph_lines(game, review, curve, room.columns - 1, height),
                      std::back_inserter(lines));
  }
  std::ranges::move(figures, std::back_inserter(lines));
  return lines;
}

Snapshot after_better_move(const Record& record, const ReviewedMove& move) {
  Snapshot snapshot = snapshot_at(record, move.step, move.seat);
  snapshot.record.session = with_other_move(record.session, move.step, move.appraisal.better.at(0));
  return snapshot;
}

std::string review_text(const Record& record, const Review& review) {
  const ScreenSize room{.rows = 60};
  std::string text = join(overview_lines(record, review, room), "\n") + '\n';
  for (const std::size_t index : review.turning_points) {
    const ReviewedMove& move = review.moves[index];
    text += cat('\n', wrap(numbered_comment(record.session, move), room.columns - 1),
                stream_text({after_better_move(record, move), no_seat}).substr(1));
  }
  return text;
}

}  // namespace parlor::host
