#include <mutex>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "golden/junit.hpp"
#include "golden/runner.hpp"
#include "os/console.hpp"
#include "os/parallel.hpp"

namespace parlor::host {
namespace {

std::string coloured_diff(std::string_view diff) {
  std::string text;
  for (const std::string_view line : lines_of(diff)) {
    const char* style = line.starts_with('-')   ? "31"
                        : line.starts_with('+') ? "32"
                        : line.starts_with('@') ? "36"
                                                : nullptr;
    text += cat(style == nullptr ? std::string(line) : styled(line, style), '\n');
  }
  return text;
}

void tell(const GoldenResult& result) {
  if (result.verdict == GoldenResult::Verdict::updated) print(cat("updated ", result.name, '\n'));
  if (result.is_bad()) {
    print(cat(styled("FAIL", "1;31"), ' ', result.name, ": ", result.cause, '\n',
              coloured_diff(result.details)));
  }
}

int run_test(const Invocation& call) {
  std::vector<fs::path> paths(call.operands().begin(), call.operands().end());
  if (paths.empty()) paths.emplace_back(".");
  const GoldenSettings settings{
      .update = call.has("update"),
      .time_limit = std::chrono::seconds(call.number("timeout", 1, 86400).value_or(30)),
      .folders = call.flag_folders(),
      .arguments = call.after_dashes()};
  const std::optional<fs::path> junit = call.report_file("junit", lost_to_junit_report);
  const std::vector<GoldenCase> cases = find_cases(paths);
  if (cases.empty()) {
    print_error("parlor: found no case: no .golden file, and no folder with inputs/\n");
    return 1;
  }

  // Results are told in the order of the cases, each as soon as those before it are.
  std::vector<GoldenResult> results(cases.size());
  std::size_t told = 0;
  std::mutex mutex;
  in_parallel(cases.size(), call.threads(), [&](std::size_t number) {
    GoldenResult result = run_case(cases[number], settings);
    const std::lock_guard lock(mutex);
    results[number] = std::move(result);
    for (; told < results.size() && !results[told].name.empty(); ++told) {
      tell(results[told]);
      constexpr std::size_t most_in_report = 8000;
      results[told].details = shortened(results[told].details, junit ? most_in_report : 0);
      results[told].details.shrink_to_fit();
    }
  });

  if (junit) write_file(*junit, junit_report(results), lost_to_junit_report);
  const auto failed = std::count_if(results.begin(), results.end(),
                                    [](const auto& result) { return result.is_bad(); });
  print(cat(std::ssize(results) - failed, " passed, ", failed, " failed\n"));
  return failed == 0 ? 0 : 1;
}

}  // namespace

Command test_command() {
  return {.name = "test",
          .operands = "[PATH]... [-- ARGS]",
          .most_operands = Command::any_number,
          .summary = "run golden files",
          .details =
              "A PATH is a .golden transcript or a folder to search (default: this one). In a "
              "folder with inputs/ "
              "and outputs/, each input is the stdin of `parlor ARGS`, and the output of the same "
              "name is its "
              "stdout. statuses/NAME holds an exit status other than 0. ARGS may also stand in the "
              "folder's file `command`; the default is `pipe`.",
          .passes_on_arguments = true,
          .outlives_reader = true,
          .flags = {{"update", Flag::Takes::nothing, "", "rewrite the files whose replies differ"},
                    {"junit", Flag::Takes::one, "FILE", "also write a report in JUnit XML"},
                    {"timeout", Flag::Takes::one, "SECONDS",
                     "the time limit of each case (default: 30)"},
                    threads_flag},
          .run = run_test};
}

}  // namespace parlor::host
