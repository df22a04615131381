#include "players/solver.hpp"

#include "players/alpha_beta.hpp"
#include "players/search.hpp"

namespace parlor::host {

Solution solve(const Session& session, std::uint64_t nodes) {
  require_perfect_information(session.rules(), "solve");
  session.require_running();
  Meter meter({.nodes = nodes}, nullptr, 1024);
  Transpositions table;
  AlphaBeta tree(session, AlphaBeta::Aim::proof, table, meter);
  tree.set_root(session.state());
  const int seat = session.actor().seat;

  // Short steps at first find a quick win even in an endless game; long ones later waste little.
  constexpr int deepest = AlphaBeta::max_plies;
  for (int depth = 1; !meter.is_spent(); depth = std::min(depth + 1 + (depth / 6), deepest)) {
    // The table grows with the work, so that a small problem takes little memory.
    constexpr std::uint64_t small = 1 << 16;
    if (depth == 1) table.reset(small, default_bot_memory);
    if (meter.nodes() > small && table.capacity() == small)
      table.reset(nodes / 4, default_bot_memory);
    AlphaBeta::Value best{-AlphaBeta::infinity, true};
    Move best_move = 0;
    for (const auto& [name, move] : session.named_moves()) {
      const AlphaBeta::Value found = tree.try_root_move(move, depth, best.value < 0 ? -1 : 0, 1);
      if (meter.is_spent()) break;
      if (found.value > 0) return {seat, move};
      best.is_final = best.is_final && (found.is_final || found.value < 0);
      if (found.value <= best.value) continue;
      best.value = found.value;
      best_move = move;
    }
    if (best.is_final && !meter.is_spent()) return {best.value < 0 ? 1 - seat : no_seat, best_move};
    if (depth == deepest) break;
  }
  throw Error(Code::too_large, "not solved within the budget of ", nodes,
              " nodes; raise it with nodes=N, or ask `hint hard` for a good move");
}

}  // namespace parlor::host
