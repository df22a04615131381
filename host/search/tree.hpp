// One thread's Monte Carlo tree search of one turn.
#pragma once

#include <bit>
#include <cmath>
#include <unordered_map>

#include "model/odds.hpp"
#include "search/branches.hpp"
#include "search/mcts.hpp"
#include "search/mixing.hpp"
#include "search/shares.hpp"

namespace parlor::host {

// Only exactly rounded operations are used, not the library's log and exp, so that a seed gives
// the same move everywhere. This is within 0.06 of ln(n).
inline float rough_log(std::uint32_t n) {
  const int exponent = static_cast<int>(std::bit_width(n)) - 1;
  const float above = static_cast<float>(n) / static_cast<float>(1U << exponent);
  return (static_cast<float>(exponent) + above - 1) * 0.6931F;
}

class Tree {
 public:
  // It goes on with what `branches` hold.
  Tree(const Root& root, const Control& control, Mcts::Leaf leaf, Branches& branches,
       Evaluator& evaluator, std::uint64_t seed, std::size_t memory, std::uint64_t simulations)
      : root_(root),
        control_(control),
        rules_(root.rules),
        leaf_(leaf),
        has_secrets_(rules_.outline().secrets),
        has_luck_(has_secrets_ || rules_.outline().chance),
        has_sealed_moves_(rules_.has_sealed_moves()),
        exploration_(leaf == Mcts::Leaf::playout && !rules_.sides().is_puzzle() ? 0.7F : 0.3F),
        random_(seed),
        line_(root.line),
        evaluator_(evaluator),
        top_(branches.edges[0].node),
        nodes_(branches.nodes),
        edges_(branches.edges) {
    if (rules_.sides().is_puzzle())
      puzzle_.emplace(root, leaf == Mcts::Leaf::playout ? 0.8F : 0.1F);
    // Reserved, not touched, so that a large search never copies. A simulation adds one node or one
    // round at most, and a small search that asks for no more than that need not call the kernel.
    const std::size_t round = has_sealed_moves_ ? rules_.seat_count() + 1 : 1;
    const std::size_t needed = edges_.size() + (simulations * round * rules_.outline().max_moves);
    most_edges_ = std::max(std::min(memory * 3 / 4 / sizeof(Edge), needed),
                           1 + (round * rules_.outline().max_moves));
    most_nodes_ = std::clamp<std::size_t>(memory / 4 / sizeof(Node), round + 1,
                                          nodes_.size() + (simulations * round) + 1);
    edges_.reserve(most_edges_);
    nodes_.reserve(most_nodes_);
  }

  // Walks down the tree, grows it by a node, scores the leaf and tells every edge on the way.
  void simulate() {
    state_ = root_.round_start != nullptr ? *root_.round_start : root_.state;
    if (has_secrets_) rules_.redraw(state_, root_.seat, random_.next());
    const std::size_t line_length = line_.length();
    Edge& last = edges_[descend()];
    const Shares shares = score(last);
    for (const Step& step : path_) {
      Node& node = nodes_[step.node];
      const float share = shares[node.seat];
      if (node.is_sealed) {
        mixing::learn(edges_of(node), step.choice, share - usual_share(node));
      } else {
        edges_[step.edge].total += share;
      }
      ++node.visits;
      node.total += share;
      ++edges_[step.edge].visits;
    }
    if (puzzle_ && !has_luck_ && shares[0] > best_share_)
      std::tie(best_share_, best_edge_) = std::pair(shares[0], path_.front().edge);
    if (last.winner != no_seat) pass_proof_up();
    line_.shrink_to(line_length);
  }

  bool is_solved() const { return edges_[0].winner != no_seat; }

  // Adds what another thread's tree has found of the first moves.
  void absorb(Tree& other) {
    if (top_ == 0 || other.top_ == 0) return;
    Node& top = nodes_[top_];
    const Node& theirs = other.nodes_[other.top_];
    top.visits += theirs.visits;
    top.total += theirs.total;
    std::unordered_map<Move, const Edge*> found;
    for (const Edge& edge : other.edges_of(theirs)) found[edge.move] = &edge;
    for (Edge& edge : edges_of(top)) {
      const auto same = found.find(edge.move);
      if (same == found.end()) continue;
      edge.visits += same->second->visits;
      edge.total += same->second->total;
      edge.winner = std::max(edge.winner, same->second->winner);
    }
  }

  // The move to play, and after it the next best, up to `count` in all.
  std::vector<Thought> conclusions(std::size_t count) {
    if (top_ == 0) return {{.line = {root_.moves[0]}}};
    const Node& top = nodes_[top_];
    const std::span<Edge> edges = edges_of(top);
    // Where nobody and nothing can interfere, the best line that was seen can be had again.
    const Edge* const chosen = top.is_sealed ? &edges[mixing::to_play(edges, top.visits, random_)]
                               : best_edge_ != 0 ? &edges_[best_edge_]
                                                 : nullptr;
    std::vector<const Edge*> best;
    best.reserve(edges.size());
    for (const Edge& edge : edges) best.push_back(&edge);
    std::ranges::stable_sort(best, std::greater(), [&](const Edge* edge) {
      return std::pair(edge == chosen, merit(top, *edge));
    });
    std::vector<Thought> thoughts;
    for (const Edge* edge : std::span(best).first(std::min(count, best.size()))) {
      const float share = top.is_sealed ? usual_share(top)
                          : edge->winner == no_seat
                              ? (edge->total + 0.5F) / static_cast<float>(edge->visits + 1)
                          : edge->winner == top.seat ? 1
                                                     : 0;
      std::vector<Move> line = line_from(*edge);
      thoughts.push_back({static_cast<int>(line.size()), lead_of_share(share), 0, top.visits,
                          std::move(line), thoughts.size()});
    }
    return thoughts;
  }

 private:
  using Edge = Branches::Edge;
  using Node = Branches::Node;

  struct Step {
    std::uint32_t node;
    std::uint32_t edge;
    mixing::Choice choice{};  // at a sealed turn
  };

  std::span<Edge> edges_of(const Node& node) { return {&edges_[node.first_edge], node.edge_count}; }
  static float usual_share(const Node& node) {
    return (node.total + 0.5F) / static_cast<float>(node.visits + 1);
  }

  // The most tried move is the best, unless one is proven to win or to lose.
  static std::tuple<int, std::uint32_t, float> merit(const Node& node, const Edge& edge) {
    const int proof = edge.winner == no_seat ? 0 : edge.winner == node.seat ? 1 : -1;
    return {proof, edge.visits, edge.total};
  }

  // It ends where chance or a secret would decide what follows.
  std::vector<Move> line_from(const Edge& first) {
    std::vector<Move> line{first.move};
    for (const Edge* edge = &first; edge->node != 0 && !has_secrets_;) {
      const Node& node = nodes_[edge->node];
      if (node.is_chance || node.visits < 2 * node.edge_count) break;
      edge = &*std::ranges::max_element(edges_of(node), {},
                                        [&](const Edge& next) { return merit(node, next); });
      line.push_back(edge->move);
    }
    return line;
  }

  // Plays down the tree, and returns the last edge. All turns of a round of sealed moves hang on
  // the edge before it, so that none depends on another's move. What follows depends on them all.
  std::uint32_t descend() {
    path_.clear();
    std::uint32_t edge = 0;
    std::uint64_t opened = 0;
    std::uint64_t sealed = 0;
    while (edges_[edge].winner == no_seat) {
      const int turns_left = has_sealed_moves_ ? rules_.sealed_turns(state_) : 0;
      const std::uint32_t node = node_after(edge, opened, turns_left > 0);
      if (node == 0) break;
      Step& step = path_.emplace_back(Step{node, 0});
      if (turns_left > 0) {
        step.choice = mixing::to_try(edges_of(nodes_[node]), random_);
        step.edge = nodes_[node].first_edge + static_cast<std::uint32_t>(step.choice.index);
      } else {
        step.edge = nodes_[node].is_chance ? draw(nodes_[node]) : select(nodes_[node]);
      }
      line_.play(state_, edges_[step.edge].move);
      if (turns_left > 1) {
        sealed = mix(sealed, edges_[step.edge].move);
      } else {
        edge = step.edge;
        opened = std::exchange(sealed, 0);
      }
    }
    return edge;
  }

  // The node for the present state, or 0 where the simulation leaves the tree.
  std::uint32_t node_after(std::uint32_t edge, std::uint64_t opened, bool is_sealed) {
    if (edges_[edge].visits == 0) return 0;
    if (!has_secrets_ && edges_[edge].node != 0) return edges_[edge].node;
    const Actor actor = rules_.turn(state_, moves_);
    if (actor.is_over()) return 0;
    const bool is_top = edge == 0 && actor.seat == root_.seat;
    std::span<Move> moves = moves_.all();
    if (is_top) {
      const auto dropped =
          std::ranges::remove_if(moves, [this](Move move) { return !control_.allows(move); });
      moves = moves.first(moves.size() - dropped.size());
    }
    std::uint32_t signature = 0;
    if (has_secrets_) {
      signature =
          static_cast<std::uint32_t>(mix(hash_bytes(moves.data(), moves.size_bytes()),
                                         opened + (actor.seat * 2) + (actor.is_chance() ? 1 : 0)));
      for (std::uint32_t node = edges_[edge].node; node != 0; node = nodes_[node].sibling) {
        if (nodes_[node].signature == signature && nodes_[node].edge_count == moves.size())
          return node;
      }
    }
    if (nodes_.size() >= most_nodes_ || edges_.size() + moves.size() > most_edges_) return 0;

    if (is_top && top_ == 0) top_ = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({static_cast<std::uint32_t>(edges_.size()),
                      static_cast<std::uint32_t>(moves.size()), 0, signature, edges_[edge].node,
                      static_cast<std::int8_t>(actor.seat), actor.is_chance(), is_sealed});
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
    bool is_over = true;
    if (leaf_ == Mcts::Leaf::playout) {
      is_over = rules_.playout(state_, random_.next(), longest_playout) == 0;
    } else if (const Actor actor = rules_.turn(state_).actor; !actor.is_over()) {
      return shares_by_evaluation(rules_, state_, actor.seat, evaluator_);
    }
    const Standings standings = rules_.standings(state_);
    if (puzzle_) return puzzle_->shares(standings);
    if (is_over && !has_luck_ && rules_.sides().is_duel())
      last.winner = rules_.sides().winner(standings.ranks);
    return shares_by_rank(rules_, standings);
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
  bool has_luck_;
  bool has_sealed_moves_;
  float exploration_;
  Random random_;
  LineOfPlay line_;
  Evaluator& evaluator_;
  std::optional<PuzzleScale> puzzle_;
  float best_share_ = -1;
  std::uint32_t best_edge_ = 0;
  std::uint32_t top_;  // the node of the turn that was asked about
  std::vector<Node>& nodes_;
  std::vector<Edge>& edges_;
  std::size_t most_nodes_ = 0;
  std::size_t most_edges_ = 0;
  std::vector<Step> path_;
  std::vector<Move> outcomes_;
  State state_;
  Moves moves_;
};

}  // namespace parlor::host
