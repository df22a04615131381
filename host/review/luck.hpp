// What a roll was worth to the seat that rolled it, against the mean of all that could have come.
#pragma once

#include "model/evaluator.hpp"
#include "session/session.hpp"

namespace parlor::host {

// One thread uses it at a time.
class LuckMeter {
 public:
  LuckMeter(const Rules& rules, ModelPtr model);

  // In chances of winning. Over many rolls it comes to 0, however rough the judgement is.
  double of(const Session& game, std::size_t step);

 private:
  double prospects(State state, int seat, std::uint64_t seed);
  double chances(const State& state, int seat, std::uint64_t seed);

  const Rules& rules_;
  bool can_evaluate_;
  Evaluator evaluator_;
};

}  // namespace parlor::host
