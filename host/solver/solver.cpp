#include "solver/solver.hpp"

#include <deque>

#include "os/parallel.hpp"
#include "solver/exact.hpp"
#include "solver/prover.hpp"

namespace parlor::host {
namespace {

// Provers that share out the root's moves.
class Jury {
 public:
  Jury(const Root& root, std::span<const Move> moves, const Means& means)
      : seat_(root.seat), moves_(moves) {
    for (int thread = 0; thread < means.threads; ++thread) {
      meters_.emplace_back(Budget{.nodes = *means.budget.nodes / means.threads}, nullptr, 1024);
      provers_.emplace_back(root, meters_.back(), means.memory / means.threads);
    }
  }

  bool is_spent() const { return std::ranges::any_of(meters_, &Meter::is_spent); }

  // Nothing if some line goes on beyond the depth.
  std::optional<Solution> solve_within(int depth) {
    const auto minds_history = [this] {
      return std::ranges::any_of(provers_, &Prover::minds_history);
    };
    const bool knew = minds_history();
    const std::optional<Solution> found = attempt(depth);
    if (minds_history() == knew) return found;
    for (Prover& prover : provers_) prover.begin_anew_with_history();
    return attempt(depth);
  }

 private:
  // Whether `winner` wins after each move. Once one has the answer `enough`, the rest stay open.
  std::vector<Prover::Finding> ask(int winner, int depth, Prover::Answer enough) {
    std::vector<Prover::Finding> findings(moves_.size(), {Prover::Answer::open});
    std::atomic<bool> is_settled = false;
    in_parallel(provers_.size(), static_cast<int>(provers_.size()), [&](std::size_t thread) {
      for (std::size_t i = thread; i < moves_.size() && !is_settled; i += provers_.size()) {
        findings[i] = provers_[thread].wins(winner, moves_[i], depth);
        if (findings[i].answer == enough) is_settled = true;
      }
    });
    return findings;
  }

  std::optional<Solution> attempt(int depth) {
    using Answer = Prover::Answer;
    using Finding = Prover::Finding;
    std::vector<Finding> findings;
    for (const auto& [winner, enough] : {std::pair(seat_, Answer::yes), {1 - seat_, Answer::no}}) {
      findings = ask(winner, depth, enough);
      const auto good = std::ranges::find(findings, enough, &Finding::answer);
      if (good != findings.end())
        return Solution{winner == seat_ ? seat_ : no_seat, moves_[good - findings.begin()]};
      if (std::ranges::count(findings, Answer::open, &Finding::answer) > 0) return std::nullopt;
    }
    const auto stubborn = std::ranges::max_element(findings, {}, &Finding::length);
    return Solution{1 - seat_, moves_[stubborn - findings.begin()]};
  }

  int seat_;
  std::span<const Move> moves_;
  std::deque<Meter> meters_;
  std::deque<Prover> provers_;
};

std::optional<Solution> prove(const Root& root, std::span<const Move> moves, const Means& means) {
  Jury jury(root, moves, means);
  // Short steps at first find a quick win even in an endless game; long ones later waste little.
  for (int depth = 1; !jury.is_spent();
       depth = std::min(depth + 1 + (depth / 6), Prover::deepest)) {
    if (const auto found = jury.solve_within(depth)) return found;
    if (depth == Prover::deepest) break;
  }
  return std::nullopt;
}

}  // namespace

Solution solve(const Root& root, std::span<const Move> moves, Means means, bool wants_lead) {
  const bool is_bounded = !root.rules.has_adjudication() && has_exact_endgame(root);
  if (wants_lead && !is_bounded) {
    throw Error(Code::unsupported,
                "the exact lead needs a game that has `most_moves_left`; "
                "without lead=true, `solve` still tells the winner");
  }
  const std::uint64_t nodes =
      means.budget.nodes.value_or(is_bounded ? default_endgame_nodes : default_solver_nodes);
  means.budget.nodes = nodes;
  if (!is_bounded) {
    if (const auto found = prove(root, moves, means)) return *found;
  } else if (const auto found = solve_exactly(root, moves, means, wants_lead)) {
    return {found->lead == 0  ? no_seat
            : found->lead > 0 ? root.seat
                              : 1 - root.seat,
            found->move, wants_lead ? std::optional(std::abs(found->lead)) : std::nullopt};
  }
  throw Error(Code::too_large, "not solved within the budget of ", nodes,
              " nodes; raise it with nodes=N, or ask `hint hard` for a good move");
}

}  // namespace parlor::host
