#include "search/alpha_beta.hpp"

#include <bit>

namespace parlor::host {
namespace {

using Bound = Transpositions::Bound;

constexpr int deepest_quiescence = -12;
constexpr int margin_per_ply = 110;  // what a quiet move can be worth

// The table counts the plies to a win from the position, and the search from its root.
int shifted(int value, int plies) {
  return AlphaBeta::is_decisive(value) ? value + (value > 0 ? plies : -plies) : value;
}

// Late moves of deep searches are seldom best. Integers keep it the same on every machine.
int reduction_for(int depth, std::size_t index) {
  if (depth < 3 || index < 3) return 0;
  const int product =
      static_cast<int>(std::bit_width(static_cast<unsigned>(depth)) * (std::bit_width(index) - 1));
  return std::clamp((product + 2) / 4, 1, depth - 2);
}

}  // namespace

AlphaBeta::AlphaBeta(const Root& root, Transpositions& table, Meter& meter, bool has_forcing_moves)
    : rules_(root.rules),
      table_(table),
      meter_(meter),
      root_seat_(root.seat),
      line_(root.line),
      root_length_(line_.length()),
      plies_(max_plies + 1),
      order_(max_plies + 1),
      has_forcing_moves_(has_forcing_moves) {}

void AlphaBeta::set_root(const State& state, std::uint64_t luck) {
  plies_[0].state = state;
  plies_[0].key = rules_.key(state);
  plies_[0].actor = rules_.turn(state, plies_[0].moves);
  luck_ = luck;
}

std::vector<Move> AlphaBeta::root_moves(std::uint64_t seed) {
  std::span<Candidate> all = candidates(0, std::nullopt, false);
  Random(seed).shuffle(all);
  std::vector<Move> moves(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) moves[i] = MoveOrder::select(all, i).move;
  return moves;
}

AlphaBeta::Value AlphaBeta::try_root_move(Move move, int depth, int alpha, int beta) {
  return after(move, 0, depth - 1, {alpha, beta}, root_seat_);
}

std::vector<Move> AlphaBeta::expected_line(Move first, int length) {
  std::vector<Move> line{first};
  State state = plies_[0].state;
  Moves moves;
  while (std::ssize(line) < length) {
    rules_.play(state, line.back());
    const Transpositions::Entry* known = table_.find(rules_.key(state) ^ luck_);
    if (known == nullptr || !rules_.turn(state, moves).is_seat() || !moves.contains(known->move))
      break;
    line.push_back(known->move);
  }
  return line;
}

// Makes a move, and values what comes of it for `seat`.
AlphaBeta::Value AlphaBeta::after(Move move, int ply, int depth, Window window, int seat) {
  if (!meter_.tick()) return {0, false};
  Ply& next = plies_[ply + 1];
  next.state = plies_[ply].state;
  rules_.play(next.state, move);
  if (depth > 0 || rules_.has_adjudication()) {
    next.key = rules_.key(next.state);
    table_.prefetch(next.key ^ luck_);
  }
  const std::size_t length = line_.length();
  line_.enter(next.state, next.key, root_length_);
  const Value found = visit(ply + 1, depth, window, seat);
  line_.shrink_to(length);
  return found;
}

// Turns are asked, not assumed: the value changes its sign only if the seat changes.
AlphaBeta::Value AlphaBeta::visit(int ply, int depth, Window window, int seat) {
  Ply& at = plies_[ply];
  const bool is_listed = depth > 0 || has_forcing_moves_ || rules_.outline().chance;
  at.actor = is_listed ? rules_.turn(at.state, at.moves) : rules_.turn(at.state).actor;
  if (at.actor.is_over()) return {outcome(ply, seat), true};
  if (at.actor.is_chance() && ply < max_plies) {
    Random random(mix(luck_, rules_.key(at.state)));
    const Move drawn = at.moves[rules_.draw(at.state, at.moves.all(), random)];
    return {after(drawn, ply, depth, window, seat).value, false};
  }

  const bool is_own = at.actor.seat == seat;
  if (!is_own) window = {-window.beta, -window.alpha};
  Value found{0, false};
  if (ply == max_plies || (depth <= 0 && !is_listed)) {
    found.value = evaluate(at);
  } else if (depth <= 0) {
    found.value = quiesce(ply, depth, window);
  } else {
    const bool looks_further = ply < 4 * depth + 8 && (at.actor.threatened || at.moves.size() == 1);
    found = search(ply, looks_further ? depth + 1 : depth, window);
  }
  return {is_own ? found.value : -found.value, found.is_final};
}

AlphaBeta::Value AlphaBeta::search(int ply, int depth, Window window) {
  const Ply& at = plies_[ply];
  const bool is_scout = window.beta - window.alpha == 1;
  std::optional<Move> hint;
  if (const Transpositions::Entry* known = table_.find(at.key ^ luck_)) {
    const int value = shifted(known->value, -ply);
    const bool is_enough =
        known->bound == Bound::exact ||
        (known->bound == Bound::lower ? value >= window.beta : value <= window.alpha);
    if (known->depth >= depth && is_enough)
      return {value, known->depth == Transpositions::to_the_end};
    hint = known->move;
  }

  // Only a game with forcing moves has quiet ones, whose effect on the evaluation is bounded.
  bool is_hopeless = false;
  if (has_forcing_moves_ && is_scout && depth <= 5 && !at.actor.threatened &&
      !is_decisive(window.beta)) {
    const int standing = evaluate(at);
    if (standing - (margin_per_ply * depth) >= window.beta) return {standing, false};
    is_hopeless = depth <= 3 && standing + (margin_per_ply * (depth + 1)) <= window.alpha;
  }
  return search_moves(ply, depth, window, hint, is_hopeless);
}

AlphaBeta::Value AlphaBeta::search_moves(int ply, int depth, Window window,
                                         std::optional<Move> hint, bool is_hopeless) {
  const Ply& at = plies_[ply];
  const std::span<Candidate> all = candidates(ply, hint, false);
  const int first_alpha = window.alpha;
  Value best{-infinity, true};
  Move best_move = all.front().move;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Candidate& candidate = MoveOrder::select(all, i);
    const bool is_quiet = !is_forcing(candidate.traits) || candidate.traits.promise < 0;
    if (is_hopeless && is_quiet && i > 2 && !is_decisive(best.value)) {
      best.is_final = false;
      break;
    }
    const bool may_reduce = is_quiet && !at.actor.threatened;
    const Value found = i == 0 ? after(candidate.move, ply, depth - 1, window, at.actor.seat)
                               : try_later_move(candidate.move, ply, depth,
                                                may_reduce ? reduction_for(depth, i) : 0, window);
    if (meter_.is_spent()) return {0, false};
    best.is_final = best.is_final && found.is_final;
    if (found.value <= best.value) continue;
    best.value = found.value;
    best_move = candidate.move;
    window.alpha = std::max(window.alpha, found.value);
    if (found.value >= window.beta) {
      best.is_final = found.is_final;
      order_.learn(all.first(i + 1), at.actor.seat, ply, depth);
      break;
    }
  }
  const Bound bound = best.value >= window.beta  ? Bound::lower
                      : best.value > first_alpha ? Bound::exact
                                                 : Bound::upper;
  table_.store({at.key ^ luck_, bound == Bound::upper ? hint.value_or(best_move) : best_move,
                static_cast<std::int16_t>(shifted(best.value, ply)),
                static_cast<std::uint8_t>(best.is_final ? Transpositions::to_the_end : depth),
                bound});
  return best;
}

// First shows cheaply that the move is no better than the best so far, as most are not.
AlphaBeta::Value AlphaBeta::try_later_move(Move move, int ply, int depth, int reduction,
                                           Window window) {
  const int seat = plies_[ply].actor.seat;
  const Window scout{window.alpha, window.alpha + 1};
  Value found = after(move, ply, depth - 1 - reduction, scout, seat);
  if (found.value > window.alpha && reduction > 0) found = after(move, ply, depth - 1, scout, seat);
  if (found.value > window.alpha && found.value < window.beta)
    found = after(move, ply, depth - 1, window, seat);
  return found;
}

// Follows forcing moves and the answers to threats until the evaluation can be believed.
int AlphaBeta::quiesce(int ply, int depth, Window window) {
  const Ply& at = plies_[ply];
  const bool must_move = at.actor.threatened && depth > deepest_quiescence;
  const int standing = must_move ? -infinity : evaluate(at);
  if (standing >= window.beta || depth <= deepest_quiescence) return standing;

  int best = standing;
  const std::span<Candidate> all = candidates(ply, std::nullopt, !must_move);
  for (std::size_t i = 0; i < all.size() && best < window.beta && !meter_.is_spent(); ++i) {
    const Candidate& candidate = MoveOrder::select(all, i);
    // One quiet answer that holds is enough to show that the threat does not win.
    if (must_move && !is_forcing(candidate.traits) && i > 1 && !is_decisive(best)) break;
    window.alpha = std::max(window.alpha, best);
    best = std::max(best, after(candidate.move, ply, depth - 1, window, at.actor.seat).value);
  }
  return best;
}

std::span<Candidate> AlphaBeta::candidates(int ply, std::optional<Move> hint, bool forcing_only) {
  Ply& at = plies_[ply];
  if (at.traits.size() < at.moves.size()) {
    at.traits.resize(at.moves.size());
    at.candidates.resize(at.moves.size());
  }
  rules_.traits(at.state, at.moves.all(), at.traits.data());
  std::size_t count = 0;
  for (std::size_t i = 0; i < at.moves.size(); ++i) {
    const Traits traits = at.traits[i];
    has_forcing_moves_ = has_forcing_moves_ || is_forcing(traits);
    if (forcing_only && (!is_forcing(traits) || traits.promise < 0)) continue;
    at.candidates[count++] = {at.moves[i], traits,
                              order_.priority(at.moves[i], traits, at.actor.seat, ply, hint)};
  }
  return {at.candidates.data(), count};
}

int AlphaBeta::evaluate(const Ply& at) const {
  if (rules_.has_evaluation()) return rules_.evaluate(at.state, at.actor.seat);
  const Standings standings = rules_.standings(at.state);
  const long lead = long{standings.scores[at.actor.seat]} - standings.scores[1 - at.actor.seat];
  return static_cast<int>(
      std::clamp<long>(100 * lead, -Rules::evaluation_limit, Rules::evaluation_limit));
}

int AlphaBeta::outcome(int ply, int seat) const {
  const Standings standings = rules_.standings(plies_[ply].state);
  const int behind = standings.ranks[seat] - standings.ranks[1 - seat];
  return behind == 0 ? 0 : behind < 0 ? win - ply : ply - win;
}

}  // namespace parlor::host
