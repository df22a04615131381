// The results of golden files as JUnit XML.
#pragma once

#include "golden/runner.hpp"

namespace parlor::host {

std::string junit_report(const std::vector<GoldenResult>& results);

// A Loss for such a report, which replaces only one of its kind.
std::optional<std::string> lost_to_junit_report(const std::string& old);

}  // namespace parlor::host
