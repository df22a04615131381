// Principal variation search for two seats, to one depth at a time, on one thread. It knows no
// game. alpha_beta.cpp walks the tree, and leaves.cpp values its ends.
#pragma once

#include "model/evaluator.hpp"
#include "search/margins.hpp"
#include "search/meter.hpp"
#include "search/move_order.hpp"
#include "search/sample.hpp"
#include "search/transpositions.hpp"
#include "search/values.hpp"

namespace parlor::host {

class AlphaBeta {
 public:
  struct Window {
    int alpha;
    int beta;

    Window turned() const { return {-beta, -alpha}; }
    bool is_scout() const { return beta - alpha == 1; }
    static Window above(int value) { return {value, value + 1}; }
    static Window whole() { return {-infinite_value, infinite_value}; }
  };

  // With a grading, finished games have graded values, and not those of a win or a loss.
  AlphaBeta(const Sample& sample, ModelPtr model, std::optional<Grading> grading);
  AlphaBeta(const AlphaBeta&) = delete;
  AlphaBeta& operator=(const AlphaBeta&) = delete;

  // Drops what earlier searches have taught it.
  void forget();

  // The three must outlive the search.
  void begin(const Root& root, Transpositions& table, Meter& meter);

  // Searches from this state from now on. `deal` tells the table which imagined game it is of.
  void set_root(const State& state, std::uint64_t deal = 0);

  // The root's moves, likely ones first; the seed breaks ties.
  std::vector<Move> root_moves(std::uint64_t seed);

  // What a root move is worth to the seat to act, after `tried` others that have set `alpha`.
  // Meaningless once the meter is spent.
  int try_root_move(Move move, int tried, int depth, Window window);

  // That move, and what the table expects to follow it.
  std::vector<Move> expected_line(Move first, int length);

  // It rises whenever a value rests on more than finished games.
  std::uint64_t guesses() const { return guesses_; }
  const Margins& margins() const { return margins_; }

 private:
  using Entry = Transpositions::Entry;
  using Bound = Transpositions::Bound;

  static constexpr int unjudged = -infinite_value;
  static constexpr Move null_move = ~Move{0};

  struct Ply {
    State state;
    Arrival at;
    std::uint64_t key = 0;
    std::size_t line_length = 0;
    Move last = 0;            // that led here
    int standing = unjudged;  // its evaluation
    bool is_improving = false;
    std::optional<Move> killer;
    std::optional<Move> excluded;
    Moves moves;
    std::vector<Traits> traits;
    MoveQueue queue;
    History::Context context;
  };

  // The search of one turn's moves.
  struct Node {
    int ply;
    int depth;
    Window window;
    bool expects_cut = false;
    std::optional<Entry> known{};
    int tried = 0;
    int best = -infinite_value;
    Move best_move = 0;
    bool is_best_forcing = false;
    bool is_thinned = false;
    int failure_count = 0;
    std::array<Move, 24> failures{};  // quiet moves that were not the best
  };

  static void enter(void* context, std::uint64_t key, std::uint32_t* repetitions,
                    std::uint32_t* plies);
  bool step(int ply, Move move, bool needs_key);
  int value_at(int ply, int depth, Window window, int seat, bool expects_cut = false);
  int search(int ply, int depth, Window window, bool expects_cut);
  std::optional<int> cut_early(const Node& node);
  std::optional<int> cut_by_null_move(const Node& node, int standing);
  std::optional<int> cut_probably(const Node& node, int standing);
  void search_moves(Node& node);
  int extension_of_known_move(const Node& node);
  void fill_queue(const Node& node);
  bool is_left_out(Node& node, Move move, Traits traits);
  bool try_move(Node& node, Move move, Traits traits, int extension = 0);
  int value_of_move(const Node& node, Move move, Traits traits, int extension);
  int reduction_of(const Node& node, Move move, Traits traits) const;
  void learn(const Node& node);
  std::optional<Entry> recall(int ply) const;
  void remember(int ply, Entry entry);

  int quiesce(int ply, int depth, Window window);
  int quiesce_moves(int ply, int depth, Window window, int standing, std::optional<Move> hint);
  int expect(int ply, int depth);
  int finish(int ply, Window window);
  int evaluate(int ply);
  int outcome(int ply, int seat) const;

  bool is_tactical_;
  bool has_promises_;  // without them, a move that comes late may as well be the one that wins
  bool has_many_rolls_;
  Evaluator evaluator_;
  std::optional<Grading> grading_;
  Margins margins_;
  History history_;
  std::vector<Ply> plies_;

  const Rules* rules_ = nullptr;
  Transpositions* table_ = nullptr;
  Meter* meter_ = nullptr;
  std::optional<LineOfPlay> line_;
  std::size_t root_length_ = 0;  // of the line
  parlor_line_of_play hook_{};
  std::uint64_t entered_ = 0;  // the key that the hook got last
  std::uint64_t deal_ = 0;
  std::uint64_t guesses_ = 0;
  int root_depth_ = 0;
};

}  // namespace parlor::host
