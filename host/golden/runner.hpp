// Runs golden files, each case in a process of its own.
#pragma once

#include "golden/cases.hpp"
#include "golden/comparison.hpp"

namespace parlor::host {

struct GoldenResult {
  enum class Verdict { passed, updated, failed, broken, skipped };

  std::string name{};
  Verdict verdict = Verdict::skipped;
  std::string place{};            // "FILE:LINE"
  std::string cause{};            // one line
  std::string kind{};             // equal for cases that fail in the same way
  std::string details{};          // how it differs, and what the case wrote to stderr
  bool has_new_refusals = false;  // an update would make junk of it
  double seconds = 0;

  bool is_bad() const { return verdict == Verdict::failed || verdict == Verdict::broken; }
};

// One run of a case. With `update`, it has rewritten the files if that was safe.
class Trial {
 public:
  Trial(const GoldenCase& golden, const GoldenSettings& settings);

  const GoldenResult& result() const { return result_; }

  // The board where the first reply differs, if that helps. It runs the case again.
  std::string board() const;

  // Pins what a failed case gave.
  bool can_accept() const { return !found_.is_cut_short; }
  void accept() const;

 private:
  void judge();
  void describe_mismatches();

  const GoldenSettings& settings_;
  Comparison found_;
  GoldenResult result_;
};

}  // namespace parlor::host
