// Proves whether a seat can force a win. It trusts no evaluation and skips no move.
//
// A result may be used again only where it cannot depend on the way there. So the table goes by all
// of a state's bytes, with the counters that a game's own key leaves out. While history only ever
// draws, the shortest win repeats no position, and only the repetitions before the root count. Once
// history is seen to decide a game, the whole line counts, and becomes part of the table's key.
#pragma once

#include <unordered_map>

#include "search/meter.hpp"
#include "search/move_order.hpp"
#include "search/transpositions.hpp"

namespace parlor::host {

class Prover {
 public:
  static constexpr int deepest = 240;

  enum class Answer { no, yes, open };

  static constexpr std::size_t certain = SIZE_MAX;

  struct Finding {
    Answer answer;
    int length = 0;  // of a win, in moves; a shorter one may exist
    // A `no` may rest on a cycle back to a state that is still being examined: its place among
    // the assumed ones.
    std::size_t assumes = certain;
  };

  Prover(const Root& root, Meter& meter, std::size_t memory);

  // Whether `seat` wins after that root move. The answer is `open` if it takes more than `depth`
  // moves to tell, or the meter is spent.
  Finding wins(int seat, Move move, int depth);

  // Once this turns true, its earlier findings are void, and it must begin anew.
  bool minds_history() const { return history_decides_; }
  void begin_anew_with_history();

 private:
  struct Ply {
    State state;
    std::uint64_t way = 0;  // a hash of the positions since the root, if they count
    Moves moves;
    std::vector<Traits> traits;
    MoveQueue queue;
  };

  Finding after(Move move, int ply, int depth);
  bool judge_by_history(Ply& at);
  Finding examine(int ply, int depth, int mover, bool may_cycle);
  void fill_queue(int ply, int depth, int mover, std::optional<Move> best);
  Finding try_moves(int ply, int depth, int mover, std::optional<Move>& best);
  void settle(std::size_t first_assumed, Answer answer);
  void store(std::uint64_t key, const Finding& found, int depth, Move move);

  const Rules& rules_;
  Meter& meter_;
  LineOfPlay line_;
  std::uint64_t root_key_;
  std::vector<Ply> plies_;
  History history_;
  std::size_t memory_;
  Transpositions table_;
  State scratch_;
  int winner_ = 0;  // the seat that is asked about
  bool history_decides_ = false;
  // The states that are taken to be no win until the first of their cycle is settled.
  std::vector<std::uint64_t> assumed_;
  std::unordered_map<std::uint64_t, std::size_t> assumed_places_;
};

}  // namespace parlor::host
