#include "plugin/rules.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "plugin/from_abi.hpp"
#include "plugin/line.hpp"

namespace parlor::host {
namespace {

constexpr std::uint32_t most_moves = 1 << 20;

struct PerftPly {
  State child;
  Moves moves;
};

std::uint64_t perft_across_boundary(const Rules& rules, const State& state,
                                    std::span<PerftPly> plies) {
  if (plies.empty()) return 1;
  if (plies.size() == 1) return rules.turn(state).move_count;
  PerftPly& ply = plies.front();
  rules.turn(state, ply.moves);
  std::uint64_t count = 0;
  for (const Move move : ply.moves) {
    ply.child = state;
    rules.play(ply.child, move);
    count += perft_across_boundary(rules, ply.child, plies.subspan(1));
  }
  return count;
}

}  // namespace

std::size_t draw_weighted(std::span<const std::uint32_t> weights, Random& random) {
  std::uint32_t rest = random.below(std::accumulate(weights.begin(), weights.end(), 0U));
  std::size_t index = 0;
  while (rest >= weights[index]) rest -= weights[index++];
  return index;
}

bool Moves::contains(Move move) const { return std::find(begin(), end(), move) != end(); }

Rules::Rules(const Module& module, parlor_rules* handle, const parlor_outline& outline)
    : module_(module),
      handle_(handle, module.table_.destroy),
      outline_(outline_from(outline, module.about())),
      sides_(outline_.seats),
      state_size_(outline.state_size),
      // With slack, a C module that lists a few too many gets a message rather than a crash.
      move_room_(outline_.max_moves + 64),
      seat_count_(static_cast<int>(outline_.seats.size())),
      last_actor_(outline_.chance ? PARLOR_ACTOR_CHANCE : PARLOR_ACTOR_SEAT),
      has_adjudication_(outline_.adjudicates &&
                        (module.repetition_ != nullptr || module.repetition_2_ != nullptr)) {
  check_outline();
  for (const Seat& seat : outline_.seats) referee_.symbols += seat.symbol;
}

void Rules::check_outline() const {
  if (seat_count() < 1 || seat_count() > max_seats) {
    throw module_.fault("it has ", seat_count(), " seats; a game has 1 to ", max_seats);
  }
  if (outline_.max_moves < 1 || outline_.max_moves > static_cast<int>(most_moves)) {
    throw module_.fault("max_moves must be from 1 to ", most_moves);
  }
  if (state_size_ == 0 || state_size_ > limits::mebibyte) {
    throw module_.fault("a state must have 1 byte to 1 MiB");
  }
  if (outline_.secrets && module_.secrets_ == nullptr) {
    throw module_.fault("it has secrets, but no `redraw` to keep them from the bots");
  }
  for (const Seat& seat : outline_.seats) {
    const auto alike = std::count_if(
        outline_.seats.begin(), outline_.seats.end(),
        [&](const Seat& s) { return s.name == seat.name || s.symbol == seat.symbol; });
    if (!is_identifier(seat.name) || seat.name != lower(seat.name) || seat.name == "public" ||
        seat.symbol <= ' ' || seat.symbol > '~' || alike > 1) {
      throw module_.fault("the seat ", quote(seat.name),
                          " needs a lower-case word and an ASCII symbol of its own");
    }
    if (!seat.team.empty() && (!is_identifier(seat.team) || seat.team != lower(seat.team) ||
                               std::ranges::count(outline_.seats, seat.team, &Seat::name) > 0)) {
      throw module_.fault("the team ", quote(seat.team),
                          " needs a lower-case word that is no seat's name");
    }
  }
}

void Rules::reject(const parlor_turn& turn) const {
  if (turn.actor == PARLOR_ACTOR_NOBODY)
    throw module_.fault("it lists moves in a game that is over");
  if (turn.actor > last_actor_) throw module_.fault("chance acts, but its outline declares none");
  if (turn.move_count == 0) throw module_.fault("there is no move, but the game is not over");
  if (turn.seat < 0 || turn.seat >= seat_count()) {
    throw module_.fault("it is the turn of seat ", turn.seat, ", which does not exist");
  }
  throw module_.fault("a turn lists ", turn.move_count, " moves, but max_moves is ",
                      outline_.max_moves);
}

int Rules::find_seat(std::string_view name) const {
  std::vector<std::string> names;
  for (const Seat& seat : outline_.seats) {
    if (seat.name == lower(name)) return static_cast<int>(names.size());
    names.push_back(seat.name);
  }
  throw Error(Code::bad_argument, quote(name), " is no seat; the seats are ", listed(names, "and"));
}

State Rules::start(std::uint64_t seed) const {
  State state(state_size_);
  module_.call("start", module_.table_.start, handle(), seed, state.data());
  return state;
}

Standings Rules::standings(const State& state) const {
  std::array<parlor_standing, max_seats> seats{};
  const char* reason = nullptr;
  module_.call("standings", module_.table_.standings, handle(), state.data(), seats.data(),
               &reason);
  Standings standings{.reason = reason == nullptr ? "" : reason};
  for (int seat = 0; seat < seat_count_; ++seat) {
    standings.ranks[seat] = seats[seat].rank;
    standings.scores[seat] = seats[seat].score;
  }
  return standings;
}

std::uint64_t Rules::key(const State& state) const {
  if (module_.table_.key == nullptr) return hash_bytes(state.data(), state.size());
  std::uint64_t key = 0;
  module_.call("key", module_.table_.key, handle(), state.data(), &key);
  return key;
}

void Rules::traits(const State& state, std::span<const Move> moves, Traits* out) const {
  if (module_.table_.traits != nullptr) {
    module_.call("traits", module_.table_.traits, handle(), state.data(), moves.data(),
                 static_cast<std::uint32_t>(moves.size()), out);
  } else {
    std::fill_n(out, moves.size(), Traits{});
  }
}

bool Rules::is_pass(const State& state, Move move) const {
  Traits found{};
  traits(state, {&move, 1}, &found);
  return (found.flags & PARLOR_MOVE_PASS) != 0 || name_move(state, move, referee_) == "pass";
}

std::vector<std::uint32_t> Rules::weights(const State& state,
                                          std::span<const Move> outcomes) const {
  std::vector<std::uint32_t> weights(outcomes.size(), 1);
  if (module_.table_.weights == nullptr) return weights;
  module_.call("weights", module_.table_.weights, handle(), state.data(), outcomes.data(),
               static_cast<std::uint32_t>(outcomes.size()), weights.data());
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] == 0) {
      throw module_.fault("the outcome ", name_move(state, outcomes[i], referee_),
                          " has the weight 0; list only what can happen");
    }
    total += weights[i];
  }
  if (total > UINT32_MAX)
    throw module_.fault("the weights of a chance event add up to 2^32 or more");
  return weights;
}

std::size_t Rules::draw(const State& state, std::span<const Move> outcomes, Random& random) const {
  if (module_.table_.weights == nullptr) {
    return random.below(static_cast<std::uint32_t>(outcomes.size()));
  }
  return draw_weighted(weights(state, outcomes), random);
}

void Rules::redraw(State& state, int seat, std::uint64_t seed) const {
  if (outline_.secrets) {
    module_.call("redraw", module_.secrets_->redraw, handle(), state.data(), seat, seed);
  }
}

bool Rules::can_ever_win(const State& state, int seat) const {
  std::int32_t can = 1;
  if (module_.clock_ != nullptr)
    module_.call("can_ever_win", module_.clock_->can_ever_win, handle(), state.data(), seat, &can);
  return can != 0;
}

int Rules::sealed_turns(const State& state) const {
  if (module_.sealing_ == nullptr) return 0;
  std::uint32_t turns = 0;
  module_.call("sealed_turns", module_.sealing_->sealed_turns, handle(), state.data(), &turns);
  if (turns > 0 && !outline_.seat_secrets)
    throw module_.fault("it has sealed moves, but its outline lacks `seat_secrets`");
  if (turns > static_cast<std::uint32_t>(seat_count_))
    throw module_.fault("`sealed_turns` is more than the number of seats");
  return static_cast<int>(turns);
}

Move Rules::choose(const State& state, std::size_t bot, std::uint64_t seed) const {
  Move move = 0;
  module_.call("choose", module_.bots_->choose, handle(), state.data(),
               static_cast<std::uint32_t>(bot), seed, &move);
  return move;
}

std::uint64_t Rules::perft(const State& state, int depth) const {
  if (module_.loops_ == nullptr) {
    std::vector<PerftPly> plies(depth);
    return perft_across_boundary(*this, state, plies);
  }
  std::uint64_t count = 0;
  module_.call("perft", module_.loops_->perft, handle(), state.data(),
               static_cast<std::uint32_t>(depth), &count);
  return count;
}

std::uint32_t Rules::playout(State& state, std::uint64_t seed, std::uint32_t limit) const {
  std::uint32_t length = 0;
  if (module_.loops_ != nullptr) {
    module_.call("playout", module_.loops_->playout, handle(), state.data(), seed, limit, &length);
    return length;
  }
  thread_local Moves moves;
  LineOfPlay line(*this);
  line.remember(state);
  Random random(seed);
  for (; length < limit; ++length) {
    const Actor actor = turn(state, moves);
    if (actor.is_over()) break;
    line.play(state,
              moves[actor.is_chance() ? draw(state, moves.all(), random)
                                      : random.below(static_cast<std::uint32_t>(moves.size()))]);
  }
  return length;
}

}  // namespace parlor::host
