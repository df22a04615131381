#include "learning/batch.hpp"

#include "base/limits.hpp"
#include "learning/rewards.hpp"
#include "os/parallel.hpp"

namespace parlor::host {

Batch::Batch(VariantPtr variant, const Plan& plan)
    : variant_(std::move(variant)),
      rules_(*variant_->rules),
      plan_(plan),
      actions_(rules_),
      observer_(rules_) {
  const std::size_t of_one = actions_.count() + observer_.size() + rules_.start(0).size() + 512 +
                             (rules_.has_adjudication() ? sizeof(LineOfPlay) : 0);
  if (plan.size > limits::batch / of_one) {
    throw Error(Code::too_large, "a batch takes at most ", limits::batch / limits::mebibyte,
                " MiB, which is ", limits::batch / of_one, " games of this variant, not ",
                plan.size);
  }
}

void Batch::require_started() const {
  if (!is_started_) throw Error(Code::no_game, "the batch has no games yet; call reset()");
}

void Batch::make(Game& game, Move move) const {
  rules_.play(game.state, move);
  if (game.line) game.line->enter(game.state);
}

void Batch::settle(Game& game, Room& room) const {
  for (std::size_t outcomes = 0; outcomes < limits::game_length; ++outcomes) {
    game.actor = rules_.turn(game.state, room.moves);
    if (!game.actor.is_chance()) return;
    make(game, room.moves[rules_.draw(game.state, room.moves.all(), game.chance)]);
  }
  throw Error(Code::too_large, "no seat had a turn in ", limits::game_length, " moves of chance");
}

// Chance alone may decide a game, and there is nothing to learn from that one.
void Batch::begin(Game& game, Room& room) const {
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries; ++tries) {
    const std::string& position = variant_->position;
    const std::uint64_t deal = game.chance.next();
    game.state = position.empty() ? rules_.start(deal) : rules_.parse_position(position, deal);
    game.turns = 0;
    if (rules_.has_adjudication()) {
      game.line = std::make_unique<LineOfPlay>(rules_);
      game.line->enter(game.state);
    }
    settle(game, room);
    if (!game.actor.is_over()) return;
  }
  throw Error(Code::game_over, "the game is over before any seat has moved");
}

// The room has the game's moves.
void Batch::show(std::size_t index, Room& room, const Rows& rows) {
  Game& game = games_[index];
  game.moves.assign(room.moves.begin(), room.moves.end());
  actions_.number(game.state, room.moves, game.actions);
  bool* const mask = rows.masks + (index * actions_.count());
  std::fill_n(mask, actions_.count(), false);
  for (const std::uint32_t action : game.actions) mask[action] = true;
  observer_.write(game.state, game.actor, game.actor.seat, room.observing,
                  rows.observations + (index * observer_.size()));
  rows.seats[index] = game.actor.seat;
}

void Batch::advance(std::size_t index, Room& room, const Rows& rows) {
  Game& game = games_[index];
  make(game, game.moves[game.choice]);
  settle(game, room);
  if (game.actor.is_over()) {
    const Standings standings = rules_.standings(game.state);
    for (int seat = 0; seat < rules_.seat_count(); ++seat)
      rows.rewards[(index * rules_.seat_count()) + seat] =
          reward_of(rules_.sides(), standings.ranks, seat);
    rows.terminated[index] = true;
  } else if (++game.turns < plan_.move_limit) {
    return;
  } else {
    rows.truncated[index] = true;
  }
  begin(game, room);
}

// A fault in the middle leaves the games out of step with their rows, so they must be reset.
template <class Work>
void Batch::each_game(const Rows& rows, const Work& work) {
  std::fill_n(rows.rewards, size() * rules_.seat_count(), 0.0F);
  std::fill_n(rows.terminated, size(), false);
  std::fill_n(rows.truncated, size(), false);
  constexpr std::size_t games_worth_a_thread = 256;
  is_started_ = false;
  in_parallel((size() + games_worth_a_thread - 1) / games_worth_a_thread, plan_.threads,
              [&](std::size_t job) {
                Room room;
                const std::size_t first = job * games_worth_a_thread;
                for (std::size_t i = first; i < std::min(first + games_worth_a_thread, size());
                     ++i) {
                  work(i, room);
                  show(i, room, rows);
                }
              });
  is_started_ = true;
}

void Batch::reset(std::uint64_t seed, const Rows& rows) {
  games_.clear();
  games_.reserve(size());
  for (std::size_t index = 0; index < size(); ++index)
    games_.push_back({State(), Random(mix(seed, index + 1))});
  drawing_ = Random(mix(seed, 0));
  each_game(rows, [&](std::size_t index, Room& room) { begin(games_[index], room); });
}

void Batch::step(std::span<const std::int64_t> chosen, const Rows& rows) {
  require_started();
  if (chosen.size() != size())
    throw Error(Code::bad_argument, "the batch needs ", size(), " actions, not ", chosen.size());
  for (std::size_t index = 0; index < size(); ++index) {
    Game& game = games_[index];
    // Without an early exit, the loop has no branch to guess.
    game.choice = game.actions.size();
    for (std::size_t i = 0; i < game.actions.size(); ++i)
      game.choice = game.actions[i] == chosen[index] ? i : game.choice;
    if (game.choice == game.actions.size())
      throw Error(Code::illegal_move, "the action ", chosen[index], " is not legal in game ",
                  index);
  }
  each_game(rows, [&](std::size_t index, Room& room) { advance(index, room, rows); });
}

void Batch::draw_actions(std::span<std::int64_t> chosen) {
  require_started();
  for (std::size_t index = 0; index < size(); ++index) {
    const std::vector<std::uint32_t>& legal = games_[index].actions;
    chosen[index] = legal[drawing_.below(static_cast<std::uint32_t>(legal.size()))];
  }
}

}  // namespace parlor::host
