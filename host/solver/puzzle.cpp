// It goes breadth first, but keeps only the most promising states of each ply, and starts again
// with more while that fails. A try that has dropped nothing has seen all there is.
#include "solver/puzzle.hpp"

#include <unordered_set>

#include "base/limits.hpp"
#include "search/meter.hpp"

namespace parlor::host {
namespace {

class Beam {
 public:
  Beam(const Root& root, Meter& meter, std::size_t width, bool by_key)
      : rules_(root.rules),
        meter_(meter),
        width_(width),
        by_key_(by_key),
        line_(root.line),
        ply_{root.state} {
    seen_.insert(hash_of(root.state));
  }

  std::optional<std::vector<Move>> search() {
    while (!ply_.empty() && links_.size() < limits::game_length) {
      std::vector<Link> next;
      for (std::uint32_t parent = 0; parent < ply_.size(); ++parent) {
        if (const auto last = expand(parent, next)) return line_to(parent, *last);
        if (meter_.is_spent()) return std::nullopt;
        if (next.size() > 2 * width_) narrow(next);
      }
      narrow(next);
      step_to(std::move(next));
    }
    return std::nullopt;
  }

  bool has_seen_all() const { return ply_.empty() && !has_dropped_; }

 private:
  struct Link {
    int cost;
    std::uint64_t hash;
    std::uint32_t parent;  // in the ply before
    Move move;

    friend auto operator<=>(const Link&, const Link&) = default;
  };

  std::uint64_t hash_of(const State& state) const {
    return by_key_ ? rules_.key(state) : hash_bytes(state.data(), state.size());
  }

  // A solution need not repeat itself, so only the positions before the root count as history.
  void play(State& state, Move move) {
    const std::size_t length = line_.length();
    line_.play(state, move);
    line_.shrink_to(length);
  }

  // Returns a move that solves the puzzle, if there is one.
  std::optional<Move> expand(std::uint32_t parent, std::vector<Link>& next) {
    rules_.turn(ply_[parent], moves_);
    for (const Move move : moves_) {
      meter_.tick();
      child_ = ply_[parent];
      play(child_, move);
      if (rules_.turn(child_).actor.is_over()) {
        if (rules_.standings(child_).ranks[0] == 1) return move;
      } else if (const std::uint64_t hash = hash_of(child_); !seen_.contains(hash)) {
        const int merit = rules_.has_evaluation() ? rules_.evaluate(child_, 0)
                                                  : rules_.standings(child_).scores[0];
        next.push_back({-1 - merit, hash, parent, move});
      }
    }
    return std::nullopt;
  }

  void narrow(std::vector<Link>& links) {
    std::sort(links.begin(), links.end());
    const auto twins = std::ranges::unique(links, {}, &Link::hash);
    links.erase(twins.begin(), twins.end());
    has_dropped_ = has_dropped_ || links.size() > width_;
    links.resize(std::min(links.size(), width_));
  }

  void step_to(std::vector<Link> links) {
    std::vector<State> next;
    next.reserve(links.size());
    for (const Link& link : links) {
      seen_.insert(link.hash);
      play(next.emplace_back(ply_[link.parent]), link.move);
    }
    ply_ = std::move(next);
    links.shrink_to_fit();
    links_.push_back(std::move(links));
  }

  std::vector<Move> line_to(std::uint32_t parent, Move last) const {
    std::vector<Move> line(links_.size() + 1, last);
    for (std::size_t ply = links_.size(); ply-- > 0;) {
      line[ply] = links_[ply][parent].move;
      parent = links_[ply][parent].parent;
    }
    return line;
  }

  const Rules& rules_;
  Meter& meter_;
  std::size_t width_;
  bool by_key_;
  LineOfPlay line_;
  std::vector<State> ply_;
  std::vector<std::vector<Link>> links_;  // that lead to the states of each ply
  std::unordered_set<std::uint64_t> seen_;
  bool has_dropped_ = false;
  Moves moves_;
  State child_;
};

}  // namespace

std::optional<std::vector<Move>> solve_puzzle(const Root& root, std::uint64_t nodes) {
  const Outline& outline = root.rules.outline();
  if (outline.chance || outline.secrets) {
    throw Error(Code::unsupported, "solve needs neither chance nor secrets, and this game has ",
                outline.chance ? "chance" : "secrets", "; ask `hint hard` for a good move");
  }
  constexpr std::size_t memory_of_a_ply = 256 * limits::mebibyte;
  const std::size_t widest = memory_of_a_ply / (root.state.size() + 128);
  Meter meter({.nodes = nodes}, nullptr, 1024);
  // The game's key finds a solution sooner. A proof must go by all bytes, since that key may leave
  // out a count of moves that decides.
  bool by_key = true;
  for (std::size_t width = 64;;) {
    Beam beam(root, meter, width, by_key);
    if (auto line = beam.search(); line || (beam.has_seen_all() && !by_key)) return line;
    if (beam.has_seen_all()) {
      by_key = false;
      continue;
    }
    if (meter.is_spent()) {
      throw Error(Code::too_large, "not solved within the budget of ", nodes,
                  " nodes; raise it with nodes=N, or ask `hint hard` for a good move");
    }
    if (width == widest)
      throw Error(Code::too_large, "not solved within the limit of ", widest, " positions a move");
    width = std::min(8 * width, widest);
  }
}

}  // namespace parlor::host
