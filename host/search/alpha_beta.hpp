// Principal variation search for two seats, to one depth at a time. It knows no game.
#pragma once

#include "search/meter.hpp"
#include "search/move_order.hpp"
#include "search/transpositions.hpp"

namespace parlor::host {

class AlphaBeta {
 public:
  static constexpr int max_plies = 240;
  static constexpr int win = 32'000;  // less the plies until then
  static constexpr int infinity = win + 1;
  static constexpr bool is_decisive(int value) { return std::abs(value) > win - (2 * max_plies); }

  struct Value {
    int value;
    bool is_final;  // it rests on finished games alone, so a deeper search would not change it
  };

  AlphaBeta(const Root& root, Transpositions& table, Meter& meter, bool has_forcing_moves);

  // Searches from this state from now on. Where chance acts, `luck` decides each outcome.
  void set_root(const State& state, std::uint64_t luck = 0);

  // The root's moves, likely ones first; the seed breaks ties.
  std::vector<Move> root_moves(std::uint64_t seed);

  // What a root move is worth to the seat to act. Meaningless once the meter is spent.
  Value try_root_move(Move move, int depth, int alpha, int beta);

  // That move, and what the table expects to follow it.
  std::vector<Move> expected_line(Move first, int length);

 private:
  struct Ply {
    State state;
    std::uint64_t key = 0;
    Actor actor;
    Moves moves;
    std::vector<Traits> traits;
    std::vector<Candidate> candidates;
  };
  struct Window {
    int alpha;
    int beta;
  };

  Value after(Move move, int ply, int depth, Window window, int seat);
  Value visit(int ply, int depth, Window window, int seat);
  Value search(int ply, int depth, Window window);
  Value search_moves(int ply, int depth, Window window, std::optional<Move> hint, bool is_hopeless);
  Value try_later_move(Move move, int ply, int depth, int reduction, Window window);
  int quiesce(int ply, int depth, Window window);
  std::span<Candidate> candidates(int ply, std::optional<Move> hint, bool forcing_only);
  int evaluate(const Ply& at) const;
  int outcome(int ply, int seat) const;

  const Rules& rules_;

  Transpositions& table_;
  Meter& meter_;
  int root_seat_;
  LineOfPlay line_;
  std::size_t root_length_;  // of the line
  std::vector<Ply> plies_;
  MoveOrder order_;
  std::uint64_t luck_ = 0;
  // In a game that is not known to have any, leaves need not list their moves to look for one.
  bool has_forcing_moves_;
};

}  // namespace parlor::host
