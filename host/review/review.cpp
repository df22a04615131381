#include "review/review.hpp"

#include <mutex>
#include <numeric>

#include "os/parallel.hpp"
#include "players/models.hpp"
#include "review/luck.hpp"
#include "search/sample.hpp"
#include "search/shares.hpp"

namespace parlor::host {
namespace {

class Reviewer {
 public:
  Reviewer(const Record& record, const ReviewPlan& plan)
      : game_(record.session), rules_(game_.rules()), plan_(plan), seats_(seats_to_review(record)) {
    // Where the dice may undo anything, no move changes the chances by much.
    review_.tolerance = sample_of(rules_).has_many_rolls() ? 0.03 : 0.1;
    review_.seats.resize(rules_.seat_count());
    for (std::size_t step = 0; step < game_.steps().size(); ++step) {
      if (is_a_choice(step)) choices_.push_back(step);
    }
    found_.resize(choices_.size());
    for (int thread = 0; thread < plan.threads; ++thread)
      appraisers_.emplace_back(game_.variant(), plan.judge);
  }

  Review run() && {
    measure_luck();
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
    const Clock::duration again = share_of(std::max(end - Clock::now(), Clock::duration(plan_.time / 4)), all);
    if (!plan_.judge) look_at(all, std::min<Clock::duration>(again, Milliseconds(1500)), 70, 100);
    sum_up();
    draw_curves();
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

  // It looks at the true state, so not while that has secrets to keep.
  void measure_luck() {
    if (!rules_.outline().chance || (rules_.outline().secrets && !game_.shows_all())) return;
    LuckMeter meter(rules_, model_of(judge_for(game_.variant(), plan_.judge), game_.variant()).model);
    std::vector<double> luck(rules_.seat_count());
    bool has_rolls = false;
    for (std::size_t step = 0; step < game_.steps().size(); ++step) {
      if (is_stopped()) return;
      const Actor actor = game_.steps()[step].actor;
      if (actor.is_chance()) luck[actor.seat] += meter.of(game_, step);
      has_rolls |= actor.is_chance();
    }
    for (int seat = 0; has_rolls && seat < rules_.seat_count(); ++seat)
      review_.seats[seat].luck = luck[seat];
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
    const Sides& sides = rules_.sides();
    const bool is_shared = sides.count() == 2 && !rules_.outline().seat_secrets;
    for (int side = 0; side < (is_shared ? 1 : sides.count()); ++side) {
      Curve curve{side};
      for (const ReviewedMove& move : review_.moves) {
        const bool is_own = sides.of(move.seat) == side;
        if (!is_own && !is_shared) continue;
        const auto add = [&](std::size_t steps, double chances) {
          if (!curve.points.empty() && curve.points.back().first == steps) return;
          curve.points.emplace_back(steps, is_own ? chances : 1 - chances);
        };
        add(move.step, move.appraisal.best);
        add(move.step + 1, move.appraisal.played);
      }
      if (game_.is_over() && review_.unjudged == 0) {
        std::erase_if(curve.points, [&](auto point) { return point.first == game_.steps().size(); });
        const int half_points = sides.half_points_of(game_.result().ranks, sides.first_seat(side));
        curve.points.emplace_back(game_.steps().size(), 1.0 * half_points / sides.most_half_points());
      }
      if (curve.points.size() > 1) review_.curves.push_back(std::move(curve));
    }
  }

  const Session& game_;
  const Rules& rules_;
  const ReviewPlan& plan_;
  std::vector<int> seats_;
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

Review review_game(const Record& record, const ReviewPlan& plan) {
  return Reviewer(record, plan).run();
}

std::string_view name_of(Lapse lapse) {
  return std::array{"none", "inaccuracy", "mistake", "blunder"}.at(static_cast<int>(lapse));
}

}  // namespace parlor::host
