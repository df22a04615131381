#include "review/review.hpp"

#include <map>
#include <mutex>
#include <numeric>

#include "os/parallel.hpp"
#include "search/sample.hpp"

namespace parlor::host {
namespace {

class Reviewer {
 public:
  Reviewer(const Record& record, const ReviewPlan& plan)
      : game_(record.session), rules_(game_.rules()), plan_(plan), seats_(seats_to_review(record)) {
    // Where the dice may undo anything, no move changes the chances by much.
    review_.tolerance = has_dice_ ? 0.03 : 0.1;
    review_.seats.resize(rules_.seat_count());
    for (std::size_t step = 0; step < game_.steps().size(); ++step) {
      if (is_a_choice(step)) choices_.push_back(step);
    }
    found_.resize(choices_.size());
    for (int thread = 0; thread < plan.threads; ++thread)
      appraisers_.emplace_back(game_.variant(), plan.judge);
  }

  Review run() && {
    std::vector<std::size_t> all(choices_.size());
    std::iota(all.begin(), all.end(), 0);
    const Clock::time_point end = Clock::now() + plan_.time;
    // Half of the moves are the judge's own, and take only half of their time.
    look_at(all, std::min<Clock::duration>(share_of(plan_.time * 7 / 8, all), Milliseconds(400)), 0,
            plan_.judge ? 100 : 70);
    std::erase_if(all, [&](std::size_t i) {
      return !found_[i] || found_[i]->loss() < review_.tolerance / 2;
    });
    // A second and longer look clears moves that only seemed bad.
    const Clock::duration again =
        share_of(std::max(end - Clock::now(), Clock::duration(plan_.time / 4)), all);
    if (!plan_.judge) look_at(all, std::min<Clock::duration>(again, Milliseconds(1500)), 70, 100);
    sum_up();
    draw_curves();
    if (has_dice_ && review_.unjudged == 0 && std::ssize(seats_) == rules_.seat_count())
      find_luck();
    return std::move(review_);
  }

 private:
  // A sealed move is right only as a part of a mix, so none can be blamed by itself.
  bool is_a_choice(std::size_t step) const {
    const Actor actor = game_.steps()[step].actor;
    const State& before = game_.state_before(step);
    return actor.is_seat() && std::ranges::count(seats_, actor.seat) > 0 &&
           rules_.turn(before).move_count > 1 && rules_.sealed_turns(before) == 0;
  }

  bool is_stopped() const { return plan_.stop != nullptr && *plan_.stop; }

  Clock::duration share_of(Clock::duration time, const std::vector<std::size_t>& moves) const {
    return time * plan_.threads / std::max<long>(std::ssize(moves), plan_.threads);
  }

  void look_at(const std::vector<std::size_t>& moves, Clock::duration each, int from, int to) {
    std::optional<Milliseconds> time;
    if (!plan_.judge) time = std::chrono::ceil<Milliseconds>(each);
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    long done = 0;
    in_parallel(appraisers_.size(), plan_.threads, [&](std::size_t thread) {
      for (std::size_t i = 0; !is_stopped() && (i = next++) < moves.size();) {
        const std::size_t step = choices_[moves[i]];
        const auto found = appraisers_[thread].appraise(game_.until(step), game_.steps()[step].move,
                                                        time, plan_.stop);
        if (found) found_[moves[i]] = found;
        const std::lock_guard lock(mutex);
        if (plan_.progress)
          plan_.progress(static_cast<int>(from + ((to - from) * ++done / std::ssize(moves))));
      }
    });
  }

  void sum_up() {
    std::vector<double> marks(rules_.seat_count());
    for (std::size_t i = 0; i < choices_.size(); ++i) {
      review_.unjudged += found_[i] ? 0 : 1;
      if (!found_[i]) continue;
      const double weight = found_[i]->loss() / review_.tolerance;
      const ReviewedMove& move = review_.moves.emplace_back(
          ReviewedMove{choices_[i], game_.steps()[choices_[i]].actor.seat, *found_[i],
                       static_cast<Lapse>(std::min(weight, 3.0))});
      SeatSummary& seat = review_.seats[move.seat];
      ++seat.lapses.at(static_cast<int>(move.lapse));
      seat.lost += move.appraisal.loss();
      marks[move.seat] += std::max(1 - (weight / 3), 0.0);
      seat.accuracy = marks[move.seat] / ++seat.moves;
      if (move.lapse != Lapse::none) review_.turning_points.push_back(review_.moves.size() - 1);
    }
    constexpr std::size_t few = 5;
    std::vector<std::size_t>& worst = review_.turning_points;
    std::ranges::stable_sort(worst, std::greater(),
                             [&](std::size_t i) { return review_.moves[i].appraisal.loss(); });
    worst.resize(std::min(worst.size(), few));
    std::ranges::sort(worst);
  }

  void draw_curves() {
    for (int side = 0; side < (is_shared_ ? 1 : rules_.sides().count()); ++side) {
      std::map<std::size_t, double> points;
      if (game_.is_over() && review_.unjudged == 0)
        points[game_.steps().size()] = final_share(side);
      for (const ReviewedMove& move : review_.moves) {
        const std::optional<double> before = chances_by(move, move.appraisal.best, side);
        const std::optional<double> after = chances_by(move, move.appraisal.played, side);
        if (before && after) points.insert({{move.step, *before}, {move.step + 1, *after}});
      }
      if (points.size() > 1) review_.curves.push_back({side, {points.begin(), points.end()}});
    }
  }

  // By a judged move, as far as it tells them for that side.
  std::optional<double> chances_by(const ReviewedMove& move, double movers, int side) const {
    if (rules_.sides().of(move.seat) == side) return movers;
    return is_shared_ ? std::optional(1 - movers) : std::nullopt;
  }

  double final_share(int side) const {
    const Sides& sides = rules_.sides();
    return 1.0 * sides.half_points_of(game_.result().ranks, sides.first_seat(side)) /
           sides.most_half_points();
  }

  // Rolls before the first move are luck too.
  double chances_at_start(int side) const {
    if (review_.moves.empty() || review_.moves[0].step > 0) return 0.5;
    return chances_by(review_.moves[0], review_.moves[0].appraisal.best, side).value_or(0.5);
  }

  // To resign or to run out of time is no bad luck.
  double chances_at_end(int side) const {
    if (game_.is_over() && !game_.stopped() && game_.withdrawn().empty()) return final_share(side);
    double last = 0.5;
    for (const ReviewedMove& move : review_.moves)
      last = chances_by(move, move.appraisal.played, side).value_or(last);
    return last;
  }

  // What the errors of all sides leave unexplained of how far each has come. The chances that a
  // side gives away go to the others alike.
  void find_luck() {
    const Sides& sides = rules_.sides();
    for (int seat = 0; seat < rules_.seat_count(); ++seat) {
      const int side = sides.of(seat);
      double luck = 0;
      for (int other = 0; other < rules_.seat_count(); ++other)
        luck += review_.seats[other].lost / (sides.of(other) == side ? 1 : 1 - sides.count());
      review_.seats[seat].luck = luck + chances_at_end(side) - chances_at_start(side);
    }
  }

  const Session& game_;
  const Rules& rules_;
  const ReviewPlan& plan_;
  std::vector<int> seats_;
  bool is_shared_ = rules_.sides().count() == 2 && !rules_.outline().seat_secrets;
  bool has_dice_ = sample_of(rules_).has_many_rolls();
  std::vector<std::size_t> choices_;  // their steps
  std::vector<std::optional<Appraisal>> found_;
  std::vector<Appraiser> appraisers_;
  Review review_;
};

}  // namespace

std::vector<int> seats_to_review(const Record& record) {
  const Session& game = record.session;
  std::vector<int> seats(game.rules().seat_count());
  std::iota(seats.begin(), seats.end(), 0);
  if (game.shows_all() || !game.rules().outline().seat_secrets) return seats;
  std::erase_if(seats, [&](int seat) {
    return seat >= std::ssize(record.players) || !record.players[seat].who.is_person();
  });
  if (seats.size() == 1) return seats;
  throw Error(Code::secret, "a review would tell what the seats hold, which this game ",
              game.is_over() ? "keeps secret to the last" : "keeps secret until it is over");
}

Session with_other_move(const Session& game, std::size_t step, Move move) {
  Session other = game.until(step);
  if (!game.rules().outline().lasting_secrets) other.play(move);
  return other;
}

Review review_game(const Record& record, const ReviewPlan& plan) {
  return Reviewer(record, plan).run();
}

std::string_view name_of(Lapse lapse) {
  return std::array{"none", "inaccuracy", "mistake", "blunder"}.at(static_cast<int>(lapse));
}

}  // namespace parlor::host
