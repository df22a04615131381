// One run of `parlor test`, from the cases to the summary.
#pragma once

#include "golden/failures.hpp"
#include "os/line_reader.hpp"
#include "recording/suite.hpp"

namespace parlor::host {

struct TestPlan {
  GoldenSettings settings{};
  int threads = 1;
  bool stops_at_failure = false;
  bool reviews = false;
  bool records_afresh = false;
  bool keeps_details = false;  // for a report
};

class TestRun {
 public:
  TestRun(const TestPlan& plan, std::vector<GoldenCase> cases);

  // Tells of each result in the order of the cases.
  void run();

  const std::vector<GoldenCase>& cases() const { return cases_; }
  const std::vector<GoldenResult>& results() const { return results_; }
  // "3 passed, 1 failed".
  std::string totals() const;

 private:
  void run_all();
  void tell(std::size_t number);
  void review();
  void offer_to_record();
  void record_afresh(std::size_t number);

  const TestPlan& plan_;
  std::vector<GoldenCase> cases_;
  std::vector<GoldenResult> results_;
  FailureReport report_;
  Rerecorder recorder_;
  LineReader answers_;
};

}  // namespace parlor::host
