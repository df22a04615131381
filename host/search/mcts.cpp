#include "search/mcts.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "search/meter.hpp"

namespace parlor::host {
namespace {

// From 0 for last alone to 1 for first alone, by seat.
using Shares = std::array<float, max_seats>;

// Only exactly rounded operations are used, not the library's log and exp, so that a seed gives
// the same move everywhere. This is within 0.06 of ln(n).
float rough_log(std::uint32_t n) {
  const int exponent = static_cast<int>(std::bit_width(n)) - 1;
  const float above = static_cast<float>(n) / static_cast<float>(1U << exponent);
  return (static_cast<float>(exponent) + above - 1) * 0.6931F;
}

float share_of_evaluation(int value) {
  const auto lead = static_cast<float>(value);
  return 0.5F + (0.5F * lead / std::sqrt((lead * lead) + (280.0F * 280.0F)));
}

class Tree {
 public:
  Tree(const Root& root, const Control& control, Mcts::Leaf leaf, std::size_t memory,
       std::uint64_t simulations)
      : root_(root),
        control_(control),
        rules_(root.rules),
        leaf_(leaf),
        has_secrets_(rules_.outline().secrets),
        can_prove_(rules_.seat_count() == 2 && !has_secrets_ && !rules_.outline().chance),
        exploration_(leaf == Mcts::Leaf::playout ? 0.7F : 0.3F),
        random_(root.seed),
        line_(root.line) {
    // Reserved, not touched, so that a large search never copies. A simulation adds one node at
    // most, and a small search that asks for no more than that need not call the kernel.
    const std::size_t most_edges = 1 + (simulations * rules_.outline().max_moves);
    edges_.reserve(
        std::max(std::min(memory * 3 / 4 / sizeof(Edge), most_edges), root.moves.size() + 1));
    nodes_.reserve(std::clamp<std::size_t>(memory / 4 / sizeof(Node), 2, simulations + 2));
    nodes_.emplace_back();            // so that 0 can mean none
    edges_.push_back({.visits = 1});  // leads to the root
  }

  // Walks down the tree, grows it by a node, scores the leaf and tells every edge on the way.
  void simulate() {
    state_ = root_.state;
    if (has_secrets_) rules_.redraw(state_, root_.seat, random_.next());
    const std::size_t line_length = line_.length();
    path_.clear();
    std::uint32_t edge = 0;
    for (std::uint32_t node = 0;
         edges_[edge].winner == no_seat && (node = node_after(edge)) != 0;) {
      edge = nodes_[node].is_chance ? draw(nodes_[node]) : select(nodes_[node]);
      path_.push_back({node, edge});
      line_.play(state_, edges_[edge].move);
    }
    const Shares shares = score(edges_[edge]);
    for (const Step& step : path_) {
      ++nodes_[step.node].visits;
      ++edges_[step.edge].visits;
      edges_[step.edge].total += shares[nodes_[step.node].seat];
    }
    if (edges_[edge].winner != no_seat) pass_proof_up();
    line_.shrink_to(line_length);
  }

  bool is_solved() const { return edges_[0].winner != no_seat; }

  // The most tried move, unless one is proven to win or to lose.
  Thought conclusion() const {
    const Node& top = nodes_[1];
    const auto merit = [&](const Edge& edge) {
      const int proof = edge.winner == no_seat ? 0 : edge.winner == top.seat ? 1 : -1;
      return std::tuple(proof, edge.visits, edge.total);
    };
    const auto first = edges_.begin() + top.first_edge;
    const Edge& best =
        *std::max_element(first, first + top.edge_count,
                          [&](const Edge& a, const Edge& b) { return merit(a) < merit(b); });
    const double share = (best.total + 0.5) / (best.visits + 1.0);
    return {.depth = 1,
            .value = static_cast<int>(400 * std::log10(share / (1 - share))),
            .nodes = top.visits,
            .line = {best.move}};
  }

 private:
  struct Edge {
    Move move = 0;
    std::uint32_t node = 0;
    std::uint32_t visits = 0;
    float total = 0;       // of the shares of the seat that makes the move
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
  };
  struct Step {
    std::uint32_t node;
    std::uint32_t edge;
  };

  // The node for the present state, or 0 where the simulation leaves the tree.
  std::uint32_t node_after(std::uint32_t edge) {
    if (edges_[edge].visits == 0) return 0;
    if (!has_secrets_ && edges_[edge].node != 0) return edges_[edge].node;
    const Actor actor = rules_.turn(state_, moves_);
    if (actor.is_over()) return 0;
    std::uint32_t signature = 0;
    if (has_secrets_) {
      signature =
          static_cast<std::uint32_t>(mix(hash_bytes(moves_.begin(), moves_.size() * sizeof(Move)),
                                         (actor.seat * 2) + (actor.is_chance() ? 1 : 0)));
      for (std::uint32_t node = edges_[edge].node; node != 0; node = nodes_[node].sibling) {
        if (nodes_[node].signature == signature && nodes_[node].edge_count == moves_.size())
          return node;
      }
    }
    if (nodes_.size() == nodes_.capacity() || edges_.size() + moves_.size() > edges_.capacity())
      return 0;

    std::span<Move> moves = moves_.all();
    if (edge == 0) {
      const auto dropped =
          std::ranges::remove_if(moves, [this](Move move) { return !control_.allows(move); });
      moves = moves.first(moves.size() - dropped.size());
    }
    nodes_.push_back({static_cast<std::uint32_t>(edges_.size()),
                      static_cast<std::uint32_t>(moves.size()), 0, signature, edges_[edge].node,
                      static_cast<std::int8_t>(actor.seat), actor.is_chance()});
    if (actor.is_seat()) random_.shuffle(moves);
    for (const Move move : moves) edges_.push_back({move});
    return edges_[edge].node = static_cast<std::uint32_t>(nodes_.size() - 1);
  }

  std::uint32_t draw(const Node& node) {
    outcomes_.resize(node.edge_count);
    for (std::uint32_t i = 0; i < node.edge_count; ++i)
      outcomes_[i] = edges_[node.first_edge + i].move;
    return node.first_edge + static_cast<std::uint32_t>(rules_.draw(state_, outcomes_, random_));
  }

  // Each move once, and then by the upper confidence bound (UCB1).
  std::uint32_t select(const Node& node) const {
    if (node.visits < node.edge_count) return node.first_edge + node.visits;
    const float reach = exploration_ * std::sqrt(rough_log(node.visits));
    std::uint32_t best = node.first_edge;
    float highest = -1;
    for (std::uint32_t index = node.first_edge; index < node.first_edge + node.edge_count;
         ++index) {
      const Edge& edge = edges_[index];
      const auto visits = static_cast<float>(edge.visits);
      const float bound =
          edge.winner != no_seat ? -1 : (edge.total + (reach * std::sqrt(visits))) / visits;
      best = bound > highest ? index : best;
      highest = std::max(highest, bound);
    }
    return best;
  }

  Shares score(Edge& last) {
    Shares shares{};
    if (last.winner != no_seat) {
      shares[last.winner] = 1;
      return shares;
    }
    const int seats = rules_.seat_count();
    const bool is_over = leaf_ == Mcts::Leaf::playout
                             ? rules_.playout(state_, random_.next(), longest_playout) == 0
                             : rules_.turn(state_).actor.is_over();
    if (leaf_ == Mcts::Leaf::evaluation && !is_over) {
      for (int seat = 0; seat < seats; ++seat) {
        shares[seat] = seats == 2 && seat == 1 ? 1 - shares[0]
                                               : share_of_evaluation(rules_.evaluate(state_, seat));
      }
      return shares;
    }
    const Standings standings = rules_.standings(state_);
    if (seats == 1) return {share_of_evaluation(standings.scores[0])};
    for (int seat = 0; seat < seats; ++seat) {
      const int half_points = half_points_of(std::span(standings.ranks).first(seats), seat);
      shares[seat] = static_cast<float>(half_points) / static_cast<float>(2 * (seats - 1));
      if (can_prove_ && is_over && half_points == 2) last.winner = seat;
    }
    return shares;
  }

  // A turn is won if one move wins, and lost if all lose.
  void pass_proof_up() {
    for (std::size_t i = path_.size(); i-- > 0;) {
      const Node& node = nodes_[path_[i].node];
      const int winner = edges_[path_[i].edge].winner;
      const auto first = edges_.begin() + node.first_edge;
      const auto agrees = [winner](const Edge& edge) { return edge.winner == winner; };
      if (winner != node.seat && !std::all_of(first, first + node.edge_count, agrees)) return;
      edges_[i == 0 ? 0 : path_[i - 1].edge].winner = winner;
    }
  }

  const Root& root_;
  const Control& control_;
  const Rules& rules_;
  Mcts::Leaf leaf_;
  bool has_secrets_;
  bool can_prove_;
  float exploration_;
  Random random_;
  LineOfPlay line_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<Step> path_;
  std::vector<Move> outcomes_;
  State state_;
  Moves moves_;
};

}  // namespace

Move Mcts::choose(const Root& root, const Control& control) {
  if (root.moves.size() == 1) return root.moves[0];
  Budget budget = control.budget_for(budget_);
  // Beyond this, a float no longer adds a share to its total.
  constexpr std::uint64_t most_simulations = 1 << 24;
  budget.nodes = std::min(
      budget.nodes.value_or(budget.depth ? std::uint64_t{1000} * *budget.depth : UINT64_MAX),
      most_simulations);
  Meter meter(budget, control.stop, 1);
  Tree tree(root, control, leaf_, memory_, *budget.nodes);
  meter.tick();
  do {
    tree.simulate();
  } while (!tree.is_solved() && meter.tick());
  const Thought thought = tree.conclusion();
  if (control.report) control.report(thought);
  return thought.line.front();
}

}  // namespace parlor::host
