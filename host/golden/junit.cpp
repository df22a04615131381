#include "golden/junit.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "base/text.hpp"

namespace parlor::host {
namespace {

constexpr const char* suite_name = "parlor";

}  // namespace

std::string junit_report(const std::vector<GoldenResult>& results) {
  pugi::xml_document document;
  const pugi::xml_node all = document.append_child("testsuites");
  pugi::xml_node suite = pugi::xml_node(all).append_child("testsuite");
  suite.append_attribute("name") = suite_name;
  double seconds = 0;
  int failures = 0;
  int errors = 0;
  for (const GoldenResult& result : results) {
    seconds += result.seconds;
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = "golden";
    test.append_attribute("name") = result.name.c_str();
    test.append_attribute("time") = fixed(result.seconds, 3).c_str();
    if (result.verdict == GoldenResult::Verdict::skipped) test.append_child("skipped");
    if (!result.is_bad()) continue;
    const bool failed = result.verdict == GoldenResult::Verdict::failed;
    ++(failed ? failures : errors);
    pugi::xml_node trouble = test.append_child(failed ? "failure" : "error");
    trouble.append_attribute("message") = cat(result.place, ": ", result.cause).c_str();
    trouble.append_attribute("type") = "golden";
    trouble.text() = result.details.c_str();
  }
  for (pugi::xml_node totals : {all, suite}) {
    totals.append_attribute("tests") = results.size();
    totals.append_attribute("failures") = failures;
    totals.append_attribute("errors") = errors;
    totals.append_attribute("time") = fixed(seconds, 3).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::optional<std::string> lost_to_junit_report(const std::string& old) {
  pugi::xml_document document;
  document.load_buffer(old.data(), old.size());
  const pugi::xml_node suite = document.child("testsuites").child("testsuite");
  const bool is_ours =
      suite.attribute("name").as_string() == std::string_view(suite_name) && !suite.next_sibling();
  if (is_ours || trim(old).empty()) return std::nullopt;
  return "it is no report of `parlor test`; choose another name for --junit";
}

}  // namespace parlor::host
