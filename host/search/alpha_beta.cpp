#include "search/alpha_beta.hpp"

namespace parlor::host {
namespace {

// The table counts the plies to a win from the position, and the search from its root.
int shifted(int value, int plies) {
  return is_decisive(value) ? value + (value > 0 ? plies : -plies) : value;
}

}  // namespace

AlphaBeta::AlphaBeta(const Sample& sample, ModelPtr model, std::optional<Grading> grading)
    : is_tactical_(sample.is_tactical()),
      has_promises_(sample.has_promises),
      has_many_rolls_(sample.has_many_rolls()),
      evaluator_(std::move(model)),
      grading_(grading),
      margins_(is_tactical_),
      plies_(max_plies + 2) {}

void AlphaBeta::forget() {
  if (rules_ == nullptr) return;
  margins_.forget();
  history_.forget();
}

void AlphaBeta::begin(const Root& root, Transpositions& table, Meter& meter) {
  rules_ = &root.rules;
  table_ = &table;
  meter_ = &meter;
  line_ = root.line;
  root_length_ = line_->length();
  hook_ = {this, enter, line_->history()};
  plies_[1].killer.reset();
}

void AlphaBeta::set_root(const State& state, std::uint64_t deal) {
  Ply& root = plies_[0];
  deal_ = deal;
  root.state = state;
  root.key = rules_->key(state) ^ deal;
  root.line_length = root_length_;
  root.at = {{rules_->turn(state, root.moves), 0}};
  root.at.move_count = root.moves.size();
  root.at.value = rules_->has_evaluation() ? rules_->evaluate(state, root.at.actor.seat) : 0;
  root.standing = unjudged;
  if (!root.at.actor.threatened) evaluate(0);
  root.context = {root.at.actor.seat, 0, 0};
}

std::vector<Move> AlphaBeta::root_moves(std::uint64_t seed) {
  Ply& root = plies_[0];
  std::span<Move> all = root.moves.all();
  Random(seed).shuffle(all);
  fill_queue({.ply = 0, .depth = 1, .window = Window::whole()});
  std::vector<Move> moves;
  while (!root.queue.empty()) moves.push_back(all[root.queue.take()]);
  return moves;
}

int AlphaBeta::try_root_move(Move move, int tried, int depth, Window window) {
  root_depth_ = depth;
  Traits traits{};
  rules_->traits(plies_[0].state, {&move, 1}, &traits);
  return value_of_move({.ply = 0, .depth = depth, .window = window, .tried = tried}, move, traits,
                       0);
}

std::vector<Move> AlphaBeta::expected_line(Move first, int length) {
  std::vector<Move> line{first};
  State state = plies_[0].state;
  Moves moves;
  line_->shrink_to(root_length_);
  while (std::ssize(line) < length) {
    line_->play(state, line.back());
    const std::optional<Entry> known = table_->find(rules_->key(state) ^ deal_);
    if (!known || !rules_->turn(state, moves).is_seat() || !moves.contains(known->move)) break;
    line.push_back(known->move);
  }
  return line;
}

// The table is fetched while the game goes on to judge the state.
void AlphaBeta::enter(void* context, std::uint64_t key, std::uint32_t* repetitions,
                      std::uint32_t* plies) {
  AlphaBeta& tree = *static_cast<AlphaBeta*>(context);
  tree.entered_ = key ^ tree.deal_;
  tree.table_->prefetch(tree.entered_);
  if (!tree.rules_->has_adjudication()) return;
  const Repetition found = tree.line_->add(key, tree.root_length_);
  *repetitions = found.count;
  *plies = found.plies;
}

// Fills the next ply with what a move leads to, unless the meter is spent.
bool AlphaBeta::step(int ply, Move move, bool needs_key) {
  if (!meter_->tick()) return false;
  const Ply& at = plies_[ply];
  Ply& next = plies_[ply + 1];
  if (next.state.size() != at.state.size()) next.state = at.state;
  line_->shrink_to(at.line_length);
  next.at = rules_->step(at.state, move, needs_key || rules_->has_adjudication() ? &hook_ : nullptr,
                         rules_->has_evaluation(), next.state);
  next.key = entered_;
  next.line_length = line_->length();
  next.last = move;
  next.standing = unjudged;
  return true;
}

// Turns are asked, not assumed: the value changes its sign only if the seat changes.
int AlphaBeta::value_at(int ply, int depth, Window window, int seat, bool expects_cut) {
  const Arrival& at = plies_[ply].at;
  if (at.actor.is_over()) return outcome(ply, seat);
  const bool is_own = at.actor.seat == seat;
  if (!is_own) window = window.turned();
  int value = 0;
  if (ply >= max_plies || (depth <= 0 && !is_tactical_)) {
    ++guesses_;
    value = evaluate(ply);
  } else if (at.actor.is_chance()) {
    value = expect(ply, depth);
  } else if (depth <= 0) {
    value = quiesce(ply, depth, window);
  } else if (at.has_at_most(std::min(depth + 2, 10)) && !rules_->outline().chance &&
             !rules_->outline().secrets) {
    value = finish(ply, window);
  } else {
    value = search(ply, depth, window, expects_cut == is_own);
  }
  return is_own ? value : -value;
}

std::optional<AlphaBeta::Entry> AlphaBeta::recall(int ply) const {
  std::optional<Entry> known = table_->find(plies_[ply].key);
  if (known) known->value = shifted(known->value, -ply);
  return known;
}

void AlphaBeta::remember(int ply, Entry entry) {
  entry.value = shifted(entry.value, ply);
  table_->store(plies_[ply].key, entry);
}

int AlphaBeta::search(int ply, int depth, Window window, bool expects_cut) {
  Ply& at = plies_[ply];
  // No line from here wins as soon as one that is known.
  if (window.alpha >= win_value - ply - 1) return win_value - ply - 1;
  if (window.beta <= ply + 1 - win_value) return ply + 1 - win_value;

  Node node{ply, depth, window, expects_cut && window.is_scout(), recall(ply)};
  if (const auto& known = node.known;
      known && known->depth >= depth && known->is_enough(window.alpha, window.beta) &&
      (window.is_scout() || known->depth == Transpositions::to_the_end)) {
    guesses_ += known->depth == Transpositions::to_the_end ? 0 : 1;
    return known->value;
  }

  const bool is_calm = !at.at.actor.threatened;
  const Ply& before = plies_[std::max(ply - 2, 0)];
  at.is_improving =
      is_calm && (evaluate(ply) > before.standing || before.at.actor.seat != at.at.actor.seat);
  at.context = {at.at.actor.seat, at.last, plies_[ply - 1].last};
  plies_[ply + 1].killer.reset();
  if (is_calm && window.is_scout() && !is_decisive(window.beta) && !has_many_rolls_) {
    if (const std::optional<int> value = cut_early(node)) {
      ++guesses_;
      return *value;
    }
  }
  // A position that no search has met is seldom important.
  if (!node.known && depth >= 4 && is_tactical_) --node.depth;

  const std::uint64_t guesses = guesses_;
  search_moves(node);
  if (meter_->is_spent()) return 0;
  const Bound bound = Transpositions::bound_of(node.best, window.alpha, window.beta);
  if (bound == Bound::exact && is_calm && !node.is_best_forcing && depth <= 4 &&
      !is_decisive(node.best))
    margins_.measure(node.best - at.standing);
  remember(ply, {bound == Bound::upper && node.known ? node.known->move : node.best_move, node.best,
                 guesses_ == guesses ? Transpositions::to_the_end : node.depth, bound});
  return node.best;
}

// The table's move comes first, and often spares the work of ordering the others.
void AlphaBeta::search_moves(Node& node) {
  Ply& at = plies_[node.ply];
  rules_->turn(at.state, at.moves);
  if (node.known && !at.moves.contains(node.known->move)) node.known.reset();
  const std::uint64_t guesses = guesses_;
  if (node.known) {
    const Move move = node.known->move;
    const int extension = extension_of_known_move(node);
    guesses_ = guesses;
    Traits traits{};
    rules_->traits(at.state, {&move, 1}, &traits);
    if (try_move(node, move, traits, extension)) return;
  }
  for (fill_queue(node); !at.queue.empty();) {
    const std::size_t index = at.queue.take();
    const Move move = at.moves[index];
    if (is_left_out(node, move, at.traits[index])) continue;
    const std::uint64_t so_far = guesses_;
    if (!try_move(node, move, at.traits[index])) continue;
    // A refutation that is proven needs none of the guesses about the moves before it.
    if (guesses_ == so_far) guesses_ = guesses;
    return;
  }
}

void AlphaBeta::fill_queue(const Node& node) {
  Ply& at = plies_[node.ply];
  const std::size_t count = at.moves.size();
  if (at.traits.size() < count) at.traits.resize(count);
  rules_->traits(at.state, at.moves.all(), at.traits.data());
  at.queue.clear(count);
  const std::optional<Move> done = node.known ? node.known->move : at.excluded;
  const Move killer = is_tactical_ ? at.killer.value_or(null_move) : null_move;
  for (std::size_t i = 0; i < count; ++i) {
    const Move move = at.moves[i];
    if (move == done) continue;
    const int guess = history_.score(at.context, move) + (move == killer ? MoveQueue::killer : 0);
    at.queue.add(i, MoveQueue::priority_of(at.traits[i], guess));
  }
}

// Returns whether the node needs no more moves.
bool AlphaBeta::try_move(Node& node, Move move, Traits traits, int extension) {
  const int value = value_of_move(node, move, traits, extension);
  if (meter_->is_spent()) return true;
  ++node.tried;
  if (value > node.best) {
    node.best = value;
    node.best_move = move;
    node.is_best_forcing = is_forcing(traits);
    if (value >= node.window.beta) {
      if (!is_forcing(traits)) learn(node);
      return true;
    }
    node.window.alpha = std::max(node.window.alpha, value);
  }
  if (!is_forcing(traits) && node.failure_count < std::ssize(node.failures))
    node.failures[node.failure_count++] = move;
  return false;
}

// Of a later move it first shows cheaply that it is no better than the best, as most are not.
int AlphaBeta::value_of_move(const Node& node, Move move, Traits traits, int extension) {
  const int ply = node.ply;
  const Arrival& from = plies_[ply].at;
  const int seat = from.actor.seat;
  if (from.move_count == 1 && ply > 0 && ply < 2 * root_depth_) extension = 1;
  int depth = node.depth - 1 + extension;
  if (!step(ply, move, depth > 0 || is_tactical_)) return 0;
  if (depth <= 0 && plies_[ply + 1].at.actor.threatened && traits.promise >= 0 &&
      ply < 2 * root_depth_)
    depth = 1;

  const Window window = node.window;
  if (node.tried == 0) return value_at(ply + 1, depth, window, seat, node.expects_cut);
  const Window scout = Window::above(window.alpha);
  const int reduction = depth < 2 ? 0 : std::clamp(reduction_of(node, move, traits), 0, depth - 1);
  int value = value_at(ply + 1, depth - reduction, scout, seat, reduction == 0 && node.expects_cut);
  if (value > window.alpha && reduction > 0)
    value = value_at(ply + 1, depth, scout, seat, node.expects_cut);
  // Where no window can spare anything, the first value is already exact.
  const bool is_exact = plies_[ply + 1].at.actor.is_chance() || (depth <= 0 && !is_tactical_);
  if (value > window.alpha && value < window.beta && !is_exact)
    value = value_at(ply + 1, depth, window, seat);
  return value;
}

// The node's best move was too good for the opponent to allow.
void AlphaBeta::learn(const Node& node) {
  Ply& at = plies_[node.ply];
  at.killer = node.best_move;
  const int bonus = History::bonus_for(node.depth);
  history_.reward(at.context, node.best_move, bonus);
  for (const Move move : std::span(node.failures).first(node.failure_count))
    history_.reward(at.context, move, -bonus);
}

}  // namespace parlor::host
