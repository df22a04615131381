#include "lab/junit.hpp"

#include "lab/markup.hpp"
#include "os/text.hpp"

namespace parlor::host {

std::string junit_report(const std::vector<GoldenResult>& results) {
  std::string cases;
  double seconds = 0;
  int failures = 0;
  int errors = 0;
  for (const GoldenResult& result : results) {
    seconds += result.seconds;
    cases += cat(R"(    <testcase classname="golden" name=")", markup_text(result.name),
                 "\" time=\"", fixed(result.seconds, 3), '"');
    if (!result.is_bad()) {
      cases += "/>\n";
      continue;
    }
    const bool failed = result.verdict == GoldenResult::Verdict::failed;
    ++(failed ? failures : errors);
    const char* tag = failed ? "failure" : "error";
    cases += cat(">\n      <", tag, " message=\"", markup_text(result.cause), R"(" type="golden">)",
                 markup_text(result.details), "</", tag, ">\n    </testcase>\n");
  }
  const std::string totals = cat(" tests=\"", results.size(), "\" failures=\"", failures,
                                 "\" errors=\"", errors, "\" time=\"", fixed(seconds, 3), '"');
  return cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", totals,
             ">\n  <testsuite name=\"parlor\"", totals, ">\n", cases,
             "  </testsuite>\n</testsuites>\n");
}

}  // namespace parlor::host
