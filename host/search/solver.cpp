#include "search/solver.hpp"

#include "search/prover.hpp"

namespace parlor::host {
namespace {

// Nothing if some line goes on beyond the depth.
std::optional<Solution> solve_within(int depth, Prover& prover, int seat,
                                     std::span<const Move> moves) {
  bool may_win = false;
  for (const Move move : moves) {
    const Prover::Answer wins = prover.wins(seat, move, depth).answer;
    if (wins == Prover::Answer::yes) return Solution{seat, move};
    may_win = may_win || wins == Prover::Answer::open;
  }
  if (may_win) return std::nullopt;

  bool may_hold = false;
  Move stubborn = moves.front();
  int longest = 0;
  for (const Move move : moves) {
    const Prover::Finding loses = prover.wins(1 - seat, move, depth);
    if (loses.answer == Prover::Answer::no) return Solution{no_seat, move};
    may_hold = may_hold || loses.answer == Prover::Answer::open;
    if (loses.length > longest) stubborn = move;
    longest = std::max(longest, loses.length);
  }
  return may_hold ? std::nullopt : std::optional(Solution{1 - seat, stubborn});
}

}  // namespace

Solution solve(const Root& root, std::span<const Move> moves, std::uint64_t nodes) {
  Meter meter({.nodes = nodes}, nullptr, 1024);
  Prover prover(root, meter);
  // Short steps at first find a quick win even in an endless game; long ones later waste little.
  for (int depth = 1; !meter.is_spent();
       depth = std::min(depth + 1 + (depth / 6), Prover::deepest)) {
    if (const auto found =
            prover.attempt([&] { return solve_within(depth, prover, root.seat, moves); }))
      return *found;
    if (depth == Prover::deepest) break;
  }
  throw Error(Code::too_large, "not solved within the budget of ", nodes,
              " nodes; raise it with nodes=N, or ask `hint hard` for a good move");
}

}  // namespace parlor::host
