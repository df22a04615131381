// Tells of failed cases, and of each cause once.
#pragma once

#include <map>

#include "golden/runner.hpp"

namespace parlor::host {

class FailureReport {
 public:
  explicit FailureReport(bool shows_all) : shows_all_(shows_all) {}

  // Whether the result deserves to be shown in full. If not, the summary has it.
  bool add(const GoldenResult& result);

  std::string summary() const;

 private:
  struct Group {
    std::string first;                  // the place of the case that was shown, if one was
    std::vector<std::string> examples;  // of the others
    long long others = 0;
  };

  bool shows_all_;
  std::map<std::string, std::size_t> by_kind_;
  std::vector<Group> groups_;
};

// "FILE:LINE: cause", and the details under it.
std::string failure_text(const GoldenResult& result);

// Remembers of each case whether its latest run failed.
class LastFailures {
 public:
  explicit LastFailures(const fs::path& data) : folder_(data / "failed-tests") {}

  bool has(const GoldenCase& golden) const { return is_file(mark_of(golden)); }
  void note(const GoldenCase& golden, bool has_failed) const;

 private:
  fs::path mark_of(const GoldenCase& golden) const;

  fs::path folder_;
};

}  // namespace parlor::host
