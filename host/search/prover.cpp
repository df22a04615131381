#include "search/prover.hpp"

namespace parlor::host {
namespace {

constexpr std::uint64_t first_table_size = 1 << 16;
constexpr std::size_t most_assumed = 1 << 18;
constexpr int answers = 3;  // an entry holds one, and a length, in its value

}  // namespace

Prover::Prover(const Root& root, Meter& meter)
    : rules_(root.rules),
      meter_(meter),
      line_(root.line),
      root_key_(rules_.key(root.state)),
      plies_(deepest + 1),
      order_(deepest + 1) {
  plies_[0].state = root.state;
  table_.reset(first_table_size, default_bot_memory);
}

Prover::Finding Prover::wins(int seat, Move move, int depth) {
  // The table grows with the work, so that a small problem takes little memory.
  if (meter_.nodes() > first_table_size && table_.capacity() == first_table_size)
    table_.reset(UINT64_MAX, default_bot_memory);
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
  if (const Transpositions::Entry* known = table_.find(key)) {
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

// The mover needs one move that gives its own answer, and the other seat needs them all.
Prover::Finding Prover::try_moves(int ply, int depth, int mover, std::optional<Move>& best) {
  Ply& at = plies_[ply];
  at.traits.resize(at.moves.size());
  at.candidates.resize(at.moves.size());
  rules_.traits(at.state, at.moves.all(), at.traits.data());
  for (std::size_t i = 0; i < at.moves.size(); ++i)
    at.candidates[i] = {at.moves[i], at.traits[i],
                        order_.priority(at.moves[i], at.traits[i], mover, ply, best)};

  const Answer wanted = mover == winner_ ? Answer::yes : Answer::no;
  Finding all{mover == winner_ ? Answer::no : Answer::yes};
  for (std::size_t i = 0; i < at.candidates.size(); ++i) {
    const Move move = MoveOrder::select(at.candidates, i).move;
    const Finding found = after(move, ply, depth - 1);
    all.assumes = std::min(all.assumes, found.assumes);
    all.length = std::max(all.length, found.length + 1);
    if (found.answer == Answer::open) all.answer = Answer::open;
    // One defence that holds so far is enough, until a deeper look breaks it or makes it final.
    const bool is_enough =
        found.answer == wanted || (mover != winner_ && found.answer == Answer::open);
    if (is_enough || i == 0) best = move;
    if (is_enough) {
      order_.learn(std::span(at.candidates).first(i + 1), mover, ply, depth);
      return {found.answer, found.length + 1, all.assumes};
    }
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
  table_.store(
      {key, move, static_cast<std::int16_t>(value),
       static_cast<std::uint8_t>(found.answer == Answer::open ? depth : Transpositions::to_the_end),
       Transpositions::Bound::exact});
}

}  // namespace parlor::host
