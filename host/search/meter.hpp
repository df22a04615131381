// Counts a search's nodes against its budget.
#pragma once

#include "search/task.hpp"

namespace parlor::host {

class Meter {
 public:
  // The clock is read once in `stride` nodes, a power of two.
  Meter(const Budget& budget, const std::atomic<bool>* stop, std::uint64_t stride)
      : limit_(budget.nodes.value_or(UINT64_MAX)),
        stride_(stride),
        stop_(stop),
        deadline_(budget.time ? Clock::now() + *budget.time : never) {}

  // Counts one node, and says whether the search may go on.
  bool tick() {
    if (++nodes_ > limit_ || ((nodes_ & (stride_ - 1)) == 0 && is_interrupted())) spent_ = true;
    return !spent_;
  }

  // For work that was done elsewhere. The clock is read, since it may have taken long.
  void count(std::uint64_t nodes) {
    nodes_ += nodes;
    if (nodes_ > limit_ || (nodes >= stride_ && is_interrupted())) spent_ = true;
  }

  bool is_spent() const { return spent_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr Clock::time_point never = Clock::time_point::max();

  bool is_interrupted() const {
    return (stop_ != nullptr && stop_->load(std::memory_order_relaxed)) ||
           (deadline_ != never && Clock::now() >= deadline_);
  }

  std::uint64_t nodes_ = 0;
  std::uint64_t limit_;
  std::uint64_t stride_;
  const std::atomic<bool>* stop_;
  Clock::time_point deadline_;
  bool spent_ = false;
};

}  // namespace parlor::host
