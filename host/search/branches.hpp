// What a tree search has grown, apart from the search, so that it can outlive a move.
#pragma once

#include <span>
#include <vector>

#include "parlor/turn.hpp"

namespace parlor::host {

struct Branches {
  struct Edge {
    Move move = 0;
    std::uint32_t node = 0;
    std::uint32_t visits = 0;
    float total = 0;       // of the mover's shares; at a sealed turn, its regret
    int winner = no_seat;  // once it is proven
  };
  // Where secrets differ, one edge may lead to turns with other moves: each has a node of its own.
  struct Node {
    std::uint32_t first_edge = 0;
    std::uint32_t edge_count = 0;
    std::uint32_t visits = 0;
    std::uint32_t signature = 0;  // of the actor and the moves
    std::uint32_t sibling = 0;
    std::int8_t seat = 0;
    bool is_chance = false;
    bool is_sealed = false;
    float total = 0;  // of the seat's shares
  };

  // Nothing but the edge to the root. Node 0 means none.
  void clear() {
    nodes.assign(1, {});
    edges.assign(1, {.visits = 1});
  }

  // Keeps only what follows these moves, in a tree of a game without secrets.
  void descend(std::span<const Move> moves);

  std::vector<Node> nodes;
  std::vector<Edge> edges;
};

}  // namespace parlor::host
