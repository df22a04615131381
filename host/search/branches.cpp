#include "search/branches.hpp"

#include <algorithm>
#include <utility>

namespace parlor::host {

void Branches::descend(std::span<const Move> moves) {
  std::uint32_t top = edges[0].node;
  for (const Move move : moves) {
    const std::span<const Edge> choices =
        std::span(edges).subspan(nodes[top].first_edge, nodes[top].edge_count);
    const auto made = std::ranges::find(choices, move, &Edge::move);
    top = made == choices.end() ? 0 : made->node;
  }
  // A node lies behind its parent, and its edges in the same order as the nodes. So one pass finds
  // all that are kept, and each moves only towards the front.
  std::vector<std::uint32_t> places(nodes.size());
  std::vector<bool> is_kept(nodes.size());
  is_kept[top] = true;
  std::uint32_t node_count = 1;
  std::uint32_t edge_count = 1;
  for (std::uint32_t index = std::max(top, 1U); index < nodes.size(); ++index) {
    if (!is_kept[index]) continue;
    Node node = nodes[index];
    const std::uint32_t first = std::exchange(node.first_edge, edge_count);
    for (std::uint32_t i = first; i < first + node.edge_count; ++i) {
      is_kept[edges[i].node] = true;
      edges[edge_count++] = edges[i];
    }
    places[index] = node_count;
    nodes[node_count++] = node;
  }
  nodes.resize(node_count);
  edges.resize(edge_count);
  edges[0] = {.node = top, .visits = 1};
  for (Edge& edge : edges) edge.node = places[edge.node];
}

}  // namespace parlor::host
