// The results of golden files as JUnit XML.
#pragma once

#include "lab/golden.hpp"

namespace parlor::host {

std::string junit_report(const std::vector<GoldenResult>& results);

}  // namespace parlor::host
