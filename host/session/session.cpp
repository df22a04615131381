#include "session/session.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace parlor::host {

int Result::winner() const {
  if (std::count(ranks.begin(), ranks.end(), 1) != 1) return no_seat;
  return static_cast<int>(std::find(ranks.begin(), ranks.end(), 1) - ranks.begin());
}

Session::Session(VariantPtr variant, std::uint64_t seed, const std::optional<std::string>& position)
    : variant_(std::move(variant)),
      seed_(seed),
      start_position_(position.value_or(variant_->position)),
      line_(rules()) {
  enter(first_state());
}

State Session::first_state() const {
  const std::uint64_t deal = stream(Stream::setup, 0);
  return start_position_.empty() ? rules().start(deal)
                                 : rules().parse_position(start_position_, deal);
}

void Session::enter(State state) {
  try {
    line_.enter(state);
    actor_ = rules().turn(state, moves_);
  } catch (const Error&) {
    line_.shrink_to(states_.size());
    if (!states_.empty()) actor_ = rules().turn(*states_.back(), moves_);
    throw;
  }
  states_.push_back(std::make_shared<const State>(std::move(state)));
}

std::vector<std::pair<std::string, Move>> Session::named_moves() const {
  std::vector<std::pair<std::string, Move>> named;
  named.reserve(moves_.size());
  for (const Move move : moves_)
    named.emplace_back(rules().name_move(state(), move, rules().referee()), move);
  std::sort(named.begin(), named.end());
  return named;
}

bool Session::must_pass() const {
  return actor_.is_seat() && moves_.size() == 1 && rules().is_pass(state(), moves_[0]);
}

int Session::turn() const {
  if (steps_.empty()) return is_over() ? 0 : 1;
  const Step& last = steps_.back();
  const bool is_new =
      rules().seat_count() == 1 ? last.actor.is_seat() : actor_.seat != last.actor.seat;
  return last.turn + (is_new && !is_over() ? 1 : 0);
}

bool Session::hides_moves_from(const Viewer& viewer) const {
  const bool may_differ =
      actor_.is_chance() ? rules().outline().secrets
                         : rules().outline().seat_secrets && !viewer.knows_secrets_of(actor_.seat);
  if (!may_differ || viewer.reveal || is_over()) return false;
  const auto names_in = [this](const State& of) {
    Moves moves;
    rules().turn(of, moves);
    std::multiset<std::string> names;
    for (const Move move : moves) names.insert(rules().name_move(of, move, rules().referee()));
    return names;
  };
  const auto true_names = names_in(state());
  constexpr int deals = 32;
  for (int deal = 0; deal < deals; ++deal) {
    State other = state();
    rules().redraw(other, viewer.seat, mix(deal, 0));
    if (names_in(other) != true_names) return true;
  }
  return false;
}

void Session::require_running() const {
  if (is_over()) throw Error(Code::game_over, "the game is over");
}

Move Session::parse(std::string_view text) const {
  require_running();
  return rules().parse_move(state(), moves_, trim(text));
}

void Session::play(Move move) {
  require_running();
  if (!moves_.contains(move))
    throw variant_->module().fault("a move was chosen that is not listed");
  if (steps_.size() >= limits::game_length) {
    throw Error(Code::too_large, "the game is longer than the limit of ", limits::game_length,
                " moves");
  }
  const Step step{actor_, move, turn()};
  State next = state();
  rules().play(next, move);
  enter(std::move(next));
  steps_.push_back(step);
  if (step.actor.is_chance()) ++outcome_count_;
}

void Session::play_text(std::string_view text) {
  const std::size_t before = steps_.size();
  for (;;) {
    try {
      play(parse(text));
      return;
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move || !must_pass()) {
        rewind(before);
        throw;
      }
    }
    play(moves_[0]);
  }
}

Move Session::draw() const {
  Random random(stream(Stream::chance, outcome_count_));
  return moves_[rules().draw(state(), moves_.all(), random)];
}

void Session::settle() {
  while (actor_.is_chance()) play(draw());
}

void Session::rewind(std::size_t count) {
  if (count >= steps_.size()) return;
  if (stop_) throw Error(Code::game_over, "a game that was stopped cannot be undone");
  for (; steps_.size() > count; steps_.pop_back()) {
    if (steps_.back().actor.is_chance()) --outcome_count_;
    states_.pop_back();
  }
  line_.shrink_to(states_.size());
  actor_ = rules().turn(state(), moves_);
}

Session Session::until(std::size_t count) const {
  Session earlier = *this;
  earlier.stop_.reset();
  earlier.withdrawn_.clear();
  earlier.rewind(count);
  return earlier;
}

Session Session::imagined(int seat, std::uint64_t seed) const {
  Session other = *this;
  other.seed_ = seed;
  if (!rules().outline().secrets || shows_all()) return other;
  other.steps_.clear();
  other.states_.clear();
  other.line_.shrink_to(0);
  State drawn = state();
  rules().redraw(drawn, seat, other.stream(Stream::setup, 0));
  other.enter(std::move(drawn));
  if (stop_) other.actor_ = game_over();
  return other;
}

void Session::overrule_adjudication() {
  if (!is_over() || stop_ || !rules().has_adjudication()) return;
  State unjudged = steps_.empty() ? first_state() : state_before(steps_.size() - 1);
  if (!steps_.empty()) rules().play(unjudged, steps_.back().move);
  states_.back() = std::make_shared<const State>(std::move(unjudged));
  actor_ = rules().turn(state(), moves_);
}

void Session::stop(Stop how) {
  require_running();
  stop_ = std::move(how);
  actor_ = game_over();
  moves_.clear();
}

void Session::withdraw(int seat) {
  if (has_withdrawn(seat))
    throw Error(Code::bad_argument, rules().seat_name(seat), " has resigned already");
  withdrawn_.push_back(seat);
}

bool Session::has_withdrawn(int seat) const {
  const Sides& sides = rules().sides();
  return std::ranges::any_of(withdrawn_,
                             [&](int gone) { return sides.of(gone) == sides.of(seat); });
}

Result Session::result() const {
  const Standings standings = rules().standings(state());
  const int seats = rules().seat_count();
  Result result{{standings.ranks.begin(), standings.ranks.begin() + seats},
                {standings.scores.begin(), standings.scores.begin() + seats},
                is_over() ? printable(stop_ ? stop_->reason : standings.reason) : ""};
  if (stop_ && stop_->drawn) std::fill(result.ranks.begin(), result.ranks.end(), 1);
  const Sides& sides = rules().sides();
  // A puzzle that was stopped is not solved, however it stands.
  if (stop_ && (stop_->loser != no_seat || sides.is_puzzle()))
    sides.put_last(result.ranks, std::max(stop_->loser, 0));
  std::for_each(withdrawn_.rbegin(), withdrawn_.rend(),
                [&](int seat) { sides.put_last(result.ranks, seat); });
  return result;
}

std::string Session::verdict() const {
  const Sides& sides = rules().sides();
  const int winner = sides.winner(result().ranks);
  if (sides.is_puzzle()) return winner == no_seat ? "failed" : "solved";
  return winner == no_seat ? "draw" : "winner " + sides.name(winner);
}

std::string Session::status() const {
  if (is_over()) return cat("over ", verdict(), " (", result().reason, ")");
  return cat(actor_.is_chance() ? "chance " : "turn ", rules().seat_name(actor_.seat));
}

std::size_t Session::open_steps() const {
  std::size_t count = steps_.size();
  while (count > 0 && rules().sealed_turns(state_before(count - 1)) > 1) --count;
  return count;
}

Viewer Session::viewer(int seat) const {
  Viewer eyes = rules().viewer(seat);
  eyes.reveal = shows_all();
  return eyes;
}

View Session::view(const Viewer& viewer) const {
  View seen = rules().view(state(), viewer);
  if (is_over()) seen.ways.clear();
  return seen;
}

std::string Session::name_of(std::size_t step, const Viewer& viewer, Style style) const {
  if (step >= open_steps() && !viewer.knows_secrets_of(steps_.at(step).actor.seat)) return "?";
  return rules().name_move(state_before(step), steps_.at(step).move, viewer, style);
}

Events Session::events_since(std::size_t first, const Viewer& viewer) const {
  Events all;
  for (std::size_t step = first; step < steps_.size(); ++step) {
    for (Event& event : rules().events(state_before(step), steps_[step].move, viewer)) {
      all.push_back(std::move(event));
    }
  }
  return all;
}

}  // namespace parlor::host
