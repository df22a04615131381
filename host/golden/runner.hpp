// Runs golden files, each case in a process of its own.
#pragma once

#include <string>
#include <vector>

#include "golden/cases.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"

namespace parlor::host {

struct GoldenSettings {
  bool update = false;
  Milliseconds time_limit{};
  Folders folders{};                     // only those that the command line gave
  std::vector<std::string> arguments{};  // for the cases of suites, in place of their own
};

struct GoldenResult {
  enum class Verdict { passed, updated, failed, broken };

  std::string name{};
  Verdict verdict = Verdict::passed;
  std::string cause{};    // one line
  std::string details{};  // the diff, and what the case wrote to stderr
  double seconds = 0;

  bool is_bad() const { return verdict == Verdict::failed || verdict == Verdict::broken; }
};

GoldenResult run_case(const GoldenCase& golden, const GoldenSettings& settings);

}  // namespace parlor::host
