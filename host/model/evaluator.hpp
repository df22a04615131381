// Judges states for one thread: by a model, or else by what the game itself gives.
#pragma once

#include "model/kernels.hpp"
#include "model/model.hpp"

namespace parlor::host {

class Evaluator {
 public:
  explicit Evaluator(ModelPtr model = nullptr);

  // How well the seat stands in a state that is not over.
  int value(const Rules& rules, const State& state, int seat) {
    return value(rules, state, seat, rules.has_evaluation() ? rules.evaluate(state, seat) : 0);
  }

  // The same where the game's own evaluation is known; it is 0 if there is none.
  int value(const Rules& rules, const State& state, int seat, int own) {
    if (model_) return by_model(rules, state, seat, own);
    return rules.has_evaluation() ? own : by_scores(rules, state, seat);
  }

 private:
  // The sums for the last state that a seat was asked about. The next one is seldom far from it.
  struct Memory {
    std::vector<std::uint64_t> words;
    std::vector<Block> sums;
  };

  int by_model(const Rules& rules, const State& state, int seat, int own);
  static int by_scores(const Rules& rules, const State& state, int seat);

  ModelPtr model_;
  LayerKernel kernel_ = best_layer_kernel();
  std::array<Memory, max_seats> memories_;
  std::vector<std::uint64_t> words_;
  std::vector<std::uint32_t> changed_words_;
  std::vector<RowChange> changes_;
};

}  // namespace parlor::host
