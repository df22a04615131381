// A review on a thread of its own, for a front end that must stay awake meanwhile.
#pragma once

#include <future>

#include "review/review.hpp"

namespace parlor::host {

// Safe on many threads.
class ReviewJob {
 public:
  // `on_end` runs on the job's thread, just before the result is there.
  ReviewJob(Record record, ReviewPlan plan, std::function<void()> on_end = {})
      : record_(std::move(record)) {
    seats_to_review(record_);  // a refusal comes at once
    plan.stop = &stop_;
    plan.progress = [this](int percent) { percent_ = percent; };
    result_ = std::async(std::launch::async, [this, plan, on_end = std::move(on_end)] {
      const std::shared_ptr<void> ending(nullptr, [&](void* /*nothing*/) {
        has_ended_ = true;
        if (on_end) on_end();
      });
      Review review = review_game(record_, plan);
      is_whole_ = !stop_;
      return review;
    });
  }
  ReviewJob(const ReviewJob&) = delete;
  ReviewJob& operator=(const ReviewJob&) = delete;
  ~ReviewJob() {
    stop();
    result_.wait();
  }

  const Record& record() const { return record_; }
  int percent() const { return percent_; }
  bool has_ended() const { return has_ended_; }
  // It has ended, and neither failed nor was stopped.
  bool is_whole() const { return is_whole_; }
  // What has been judged so far is then the result.
  void stop() { stop_ = true; }
  // It waits, and throws what the review threw.
  const Review& result() const { return std::shared_future(result_).get(); }

 private:
  const Record record_;
  std::atomic<bool> stop_ = false;
  std::atomic<bool> has_ended_ = false;
  std::atomic<bool> is_whole_ = false;
  std::atomic<int> percent_ = 0;
  std::shared_future<Review> result_;
};

}  // namespace parlor::host
