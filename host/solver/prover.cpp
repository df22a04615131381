#include "solver/prover.hpp"

namespace parlor::host {
namespace {

constexpr std::uint64_t first_table_size = 1 << 16;
constexpr std::size_t most_assumed = 1 << 18;
constexpr int answers = 3;  // an entry holds one, and a length, in its value

}  // namespace

Prover::Prover(const Root& root, Meter& meter, std::size_t memory)
    : rules_(root.rules),
      meter_(meter),
      line_(root.line),
      root_key_(rules_.key(root.state)),
      plies_(deepest + 1),
      memory_(memory) {
  plies_[0].state = root.state;
  table_.reset(first_table_size, memory_);
}

void Prover::begin_anew_with_history() {
  history_decides_ = true;
  table_.reset(table_.capacity(), memory_);
}

Prover::Finding Prover::wins(int seat, Move move, int depth) {
  // The table grows with the work, so that a small problem takes little memory.
  if (meter_.nodes() > first_table_size && table_.capacity() == first_table_size)
    table_.reset(UINT64_MAX, memory_);
  winner_ = seat;
  return after(move, 0, depth - 1);
}

Prover::Finding Prover::after(Move move, int ply, int depth) {
  if (!meter_.tick()) return {Answer::open};
  Ply& next = plies_[ply + 1];
  next.state = plies_[ply].state;
  next.way = plies_[ply].way;
  rules_.play(next.state, move);

  const std::size_t length = line_.length();
  const bool may_cycle = rules_.has_adjudication() && judge_by_history(next);
  const Actor actor =
      depth > 0 ? rules_.turn(next.state, next.moves) : rules_.turn(next.state).actor;
  Finding found{Answer::open};
  if (actor.is_over()) {
    const Standings standings = rules_.standings(next.state);
    found.answer =
        standings.ranks[winner_] < standings.ranks[1 - winner_] ? Answer::yes : Answer::no;
  } else if (depth > 0) {
    found = examine(ply + 1, depth, actor.seat, may_cycle);
  }
  line_.shrink_to(length);
  return found;
}

// Returns whether coming back to this state again and again would draw.
bool Prover::judge_by_history(Ply& at) {
  if (rules_.turn(at.state).actor.is_over()) return false;
  const std::uint64_t key = rules_.key(at.state);
  if (history_decides_) {
    at.way += mix(key);
    line_.enter(at.state, key);
    return false;
  }
  const auto is_decided = [this](const State& state) {
    if (!rules_.turn(state).actor.is_over()) return false;
    const Standings standings = rules_.standings(state);
    return standings.ranks[0] != standings.ranks[1];
  };
  // How long the way round would be is not known, and a rule may judge a short one differently.
  const auto repeat_for_ever = [&](int plies) {
    scratch_ = at.state;
    rules_.adjudicate(scratch_, {LineOfPlay::countless, plies});
    return is_decided(scratch_);
  };
  const bool cycle_decides = (rules_.adjudicates_by_plies() && repeat_for_ever(2)) ||
                             repeat_for_ever(LineOfPlay::countless);

  // A way back to the root is no progress, so the move that is proven leads on.
  const std::size_t length = line_.length();
  line_.enter(at.state, key, key == root_key_ ? length : SIZE_MAX);
  line_.shrink_to(length);
  history_decides_ = cycle_decides || is_decided(at.state);
  return rules_.turn(scratch_).actor.is_over();
}

Prover::Finding Prover::examine(int ply, int depth, int mover, bool may_cycle) {
  const Ply& at = plies_[ply];
  const std::uint64_t key =
      hash_bytes(at.state.data(), at.state.size()) + at.way + (winner_ * golden_step);
  std::optional<Move> best;
  if (const std::optional<Transpositions::Entry> known = table_.find(key)) {
    if (known->depth >= depth)
      return {static_cast<Answer>(known->value % answers), known->value / answers};
    best = known->move;
  }
  const std::size_t place = assumed_.size();
  if (may_cycle) {
    const auto [assumed, is_new] = assumed_places_.emplace(key, place);
    if (!is_new) return {Answer::no, 0, assumed->second};
    assumed_.push_back(key);
  }

  Finding found = try_moves(ply, depth, mover, best);
  if (found.answer == Answer::no && found.assumes < place) {
    if (assumed_.size() < most_assumed) return found;
    found.answer = Answer::open;
  }
  settle(place, found.answer);
  store(key, found, depth, *best);
  return {found.answer, found.length};
}

// Far from the leaves it goes fastest first: a move that leaves few replies is quick to prove.
void Prover::fill_queue(int ply, int depth, int mover, std::optional<Move> best) {
  constexpr int far = 5;
  constexpr int for_each_reply = 1500;
  Ply& at = plies_[ply];
  at.traits.resize(at.moves.size());
  rules_.traits(at.state, at.moves.all(), at.traits.data());
  at.queue.clear(at.moves.size());
  scratch_ = at.state;
  for (std::size_t i = 0; i < at.moves.size(); ++i) {
    const Move move = at.moves[i];
    int guess = history_.score({mover, 0, 0}, move);
    if (depth >= far) {
      const Arrival next = rules_.step(at.state, move, nullptr, false, scratch_);
      if (next.actor.seat != mover)
        guess -= for_each_reply * static_cast<int>(std::min<std::size_t>(next.move_count, 1000));
    }
    at.queue.add(i, move == best ? INT32_MAX : MoveQueue::priority_of(at.traits[i], guess));
  }
}

// The mover needs one move that gives its own answer, and the other seat needs them all.
Prover::Finding Prover::try_moves(int ply, int depth, int mover, std::optional<Move>& best) {
  Ply& at = plies_[ply];
  fill_queue(ply, depth, mover, best);
  const int bonus = History::bonus_for(depth);
  const Answer wanted = mover == winner_ ? Answer::yes : Answer::no;
  Finding all{mover == winner_ ? Answer::no : Answer::yes};
  for (std::size_t i = 0; !at.queue.empty(); ++i) {
    const Move move = at.moves[at.queue.take()];
    const Finding found = after(move, ply, depth - 1);
    all.assumes = std::min(all.assumes, found.assumes);
    all.length = std::max(all.length, found.length + 1);
    if (found.answer == Answer::open) all.answer = Answer::open;
    // One defence that holds so far is enough, until a deeper look breaks it or makes it final.
    const bool is_enough =
        found.answer == wanted || (mover != winner_ && found.answer == Answer::open);
    if (is_enough || i == 0) best = move;
    history_.reward({mover, 0, 0}, move, is_enough ? bonus : -bonus / 8);
    if (is_enough) return {found.answer, found.length + 1, all.assumes};
  }
  return all;
}

// What was assumed from that place on was right if the first of it is no win.
void Prover::settle(std::size_t first_assumed, Answer answer) {
  for (; assumed_.size() > first_assumed; assumed_.pop_back()) {
    if (answer == Answer::no) store(assumed_.back(), {answer}, 0, 0);
    assumed_places_.erase(assumed_.back());
  }
}

void Prover::store(std::uint64_t key, const Finding& found, int depth, Move move) {
  const int value = (std::min(found.length, 1000) * answers) + static_cast<int>(found.answer);
  table_.store(key, {move, value, found.answer == Answer::open ? depth : Transpositions::to_the_end,
                     Transpositions::Bound::exact});
}

}  // namespace parlor::host
