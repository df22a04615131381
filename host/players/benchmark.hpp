// A fixed piece of work for the bots, whose count of nodes changes whenever their search does.
#pragma once

#include "base/clock.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

struct Benchmark {
  std::string bot;
  std::uint64_t nodes = 0;
  std::uint64_t signature = 0;  // of the nodes and the moves that were chosen
  Clock::duration time{};
};

Benchmark run_benchmark(const VariantPtr& variant);

}  // namespace parlor::host
