#include "conformance/clauses.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "plugin/line.hpp"

namespace parlor::host {
namespace {

// Random play seldom fills a board or repeats a position, so two of the manners try to.
enum class Manner : std::uint8_t { random, stalling, repeating, count };

class Exercise {
 public:
  Exercise(const Rules& rules, const State& start, const std::function<void()>& on_move)
      : rules_(rules), start_(start), on_move_(on_move), line_(rules) {}

  ClauseFindings run() {
    // A gap may show late, so some games are played even if every clause has applied.
    constexpr std::size_t least_effort = 150'000;
    constexpr std::size_t most_effort = 1'500'000;
    while (!clauses_.empty() && Clock::now() < deadline_ &&
           effort_ < (unused().empty() ? least_effort : most_effort))
      play_game(static_cast<Manner>(found_.games++ % static_cast<int>(Manner::count)));
    found_.unused = unused();
    return std::move(found_);
  }

 private:
  std::vector<Clause> unused() const {
    std::vector<Clause> all;
    for (std::size_t i = 0; i < clauses_.size(); ++i) {
      if (applied_[i] == 0 && !clauses_[i].is_gap) all.push_back(clauses_[i]);
    }
    return all;
  }

  void play_game(Manner manner) {
    constexpr std::size_t longest_game = 3000;
    State state = start_;
    line_.shrink_to(0);
    line_.enter(state);
    path_.clear();
    ++effort_;
    while (path_.size() < longest_game && Clock::now() < deadline_) {
      on_move_();
      const Actor actor = rules_.turn(state, moves_);
      if (actor.is_over()) return;
      const Move move = actor.is_chance() ? moves_[rules_.draw(state, moves_.all(), random_)]
                                          : choose(state, manner);
      make(state, move);
      state = next_;
      path_.push_back(move);
    }
  }

  // Each move that it weighs counts as played.
  Move choose(const State& state, Manner manner) {
    const std::span<Move> moves = moves_.all();
    random_.shuffle(moves);
    constexpr std::size_t most_weighed = 12;
    const std::size_t weighed = manner == Manner::random ? 0 : std::min(moves.size(), most_weighed);
    Move best = moves.front();
    int best_merit = 0;
    for (const Move move : moves.first(weighed)) {
      const std::size_t length = line_.length();
      make(state, move);
      line_.shrink_to(length);
      const bool repeats = manner == Manner::repeating && line_.has(rules_.key(next_));
      const int merit = rules_.turn(next_).actor.is_over() ? 0 : repeats ? 2 : 1;
      if (merit > best_merit) best = move;
      best_merit = std::max(best_merit, merit);
    }
    return best;
  }

  void make(const State& state, Move move) {
    ++effort_;
    next_ = state;
    line_.play(next_, move);
    known_ = applied_;
    rules_.mark_clauses(state, move, next_, applied_);
    for (std::size_t i = 0; i < clauses_.size(); ++i) {
      if (clauses_[i].is_gap && applied_[i] != known_[i])
        found_.gaps.push_back({clauses_[i], names_to(move)});
    }
  }

  std::vector<std::string> names_to(Move last) const {
    std::vector<Move> moves = path_;
    moves.push_back(last);
    std::vector<std::string> names;
    State state = start_;
    LineOfPlay line(rules_);
    line.enter(state);
    for (const Move move : moves) {
      names.push_back(rules_.name_move(state, move, rules_.referee()));
      line.play(state, move);
    }
    return names;
  }

  const Rules& rules_;
  const State& start_;
  const std::function<void()>& on_move_;
  const std::vector<Clause> clauses_ = rules_.clauses();
  std::vector<std::uint8_t> applied_ = std::vector<std::uint8_t>(clauses_.size());
  std::vector<std::uint8_t> known_;
  Random random_{1};
  LineOfPlay line_;
  std::vector<Move> path_;
  Moves moves_;
  State next_;
  std::size_t effort_ = 0;  // moves made
  // Only rules whose every move is dear get this far.
  Clock::time_point deadline_ = Clock::now() + std::chrono::seconds(30);
  ClauseFindings found_;
};

}  // namespace

ClauseFindings exercise_clauses(const Rules& rules, const State& start,
                                const std::function<void()>& on_move) {
  return Exercise(rules, start, on_move).run();
}

}  // namespace parlor::host
