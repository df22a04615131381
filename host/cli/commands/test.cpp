#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/test_run.hpp"
#include "golden/junit.hpp"
#include "golden/needs.hpp"
#include "os/console.hpp"
#include "recording/coverage.hpp"

namespace parlor::host {
namespace {

std::vector<fs::path> test_paths(const Invocation& call) {
  if (call.operands().empty()) return {"."};
  return {call.operands().begin(), call.operands().end()};
}

TestPlan test_plan(const Invocation& call) {
  for (const auto& [one, other] :
       {std::pair("review", "update"), {"review", "watch"}, {"watch", "update"}}) {
    if (call.has(one) && call.has(other))
      throw Error(Code::bad_argument, "--", one, " and --", other, " do not go together");
  }
  if (call.has("afresh") && !call.has("update"))
    throw Error(Code::bad_argument, "--afresh needs --update");
  return {.settings = {.update = call.has("update"),
                       .shows_all = call.has("all"),
                       .time_limit =
                           std::chrono::seconds(call.number("timeout", 1, 86400).value_or(30)),
                       .folders = call.flag_folders(),
                       .arguments = call.after_dashes()},
          .threads = call.threads(),
          .stops_at_failure = call.has("fail-fast"),
          .reviews = call.has("review"),
          .records_afresh = call.has("afresh"),
          .keeps_details = call.has("junit")};
}

// It counts as one more case.
GoldenResult tell_coverage(const TestRun& run, const GoldenSettings& settings) {
  Coverage coverage(settings.folders);
  for (std::size_t number = 0; number < run.cases().size(); ++number) {
    const GoldenResult& result = run.results()[number];
    if (!result.is_bad() && result.verdict != GoldenResult::Verdict::skipped)
      coverage.add(run.cases()[number], settings);
  }
  const auto [text, missing] = coverage.report();
  print(cat(text,
            missing == 0 ? "" : "`parlor record VARIANT --suite FOLDER` adds files for them.\n"));
  using enum GoldenResult::Verdict;
  return {.name = "coverage",
          .verdict = missing == 0 ? passed : failed,
          .place = "coverage",
          .cause = cat("no file pins ", counted(missing, "feature")),
          .details = text};
}

int test_once(const Invocation& call, const TestPlan& plan) {
  const std::optional<fs::path> junit = call.report_file("junit", lost_to_junit_report);
  const auto report = [&](const std::vector<GoldenResult>& results) {
    if (junit) write_file(*junit, junit_report(results), lost_to_junit_report);
  };
  std::vector<GoldenCase> cases = find_cases(test_paths(call));
  const std::size_t found = cases.size();
  std::erase_if(cases, [&](const GoldenCase& golden) {
    return call.has("filter") &&
           std::ranges::none_of(call.all("filter"), [&](const std::string& pattern) {
             return matches_filter(golden, pattern);
           });
  });
  if (cases.empty()) {
    const std::string cause = found == 0
                                  ? "found no case: no .golden file, and no folder with inputs/"
                                  : cat("--filter matches none of the ", found, " cases");
    print_error(cat("parlor: ", cause, '\n'));
    report({{"cases", GoldenResult::Verdict::broken, "cases", cause}});
    return 1;
  }
  const LastFailures last_failures(Folders::find(plan.settings.folders).data);
  if (call.has("failed"))
    std::erase_if(cases, [&](const GoldenCase& golden) { return !last_failures.has(golden); });
  if (cases.empty()) {
    print_error("parlor: none of the cases failed in its last run\n");
    return 0;
  }
  if (call.has("list")) {
    for (const GoldenCase& golden : cases)
      print(printable(golden.file.lexically_normal().string()) + '\n');
    return 0;
  }

  TestRun run(plan, std::move(cases));
  run.run();
  for (std::size_t number = 0; number < run.cases().size(); ++number) {
    const GoldenResult& result = run.results()[number];
    if (result.verdict != GoldenResult::Verdict::skipped)
      last_failures.note(run.cases()[number], result.is_bad());
  }
  std::vector<GoldenResult> results = run.results();
  if (call.has("require-coverage")) {
    results.push_back(tell_coverage(run, plan.settings));
  } else if (call.has("coverage")) {
    tell_coverage(run, plan.settings);
  }
  report(results);
  print(run.totals());
  return std::ranges::any_of(results, &GoldenResult::is_bad) ? 1 : 0;
}

int run_test(const Invocation& call) {
  const TestPlan plan = test_plan(call);
  if (!call.has("watch")) return test_once(call, plan);
  for (;;) {
    Watch watch(needs_of_cases(test_paths(call), plan.settings.folders));
    if (is_screen(output_descriptor())) print("\x1b[H\x1b[2J");
    test_once(call, plan);
    print_error("Waiting for a change to the files, variants or modules. Ctrl-C stops.\n");
    watch.wait();
  }
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .operands = "[PATH]... [-- ARGS]",
      .most_operands = Command::any_number,
      .summary = "run golden files",
      .details =
          "A PATH is a .golden transcript or a folder to search (default: this one). In a folder "
          "with inputs/ and outputs/, each input is the stdin of `parlor ARGS`, and the output of "
          "the same name is its stdout. statuses/ and stderr/ pin the rest. ARGS may also stand in "
          "the folder's file `command`; the default is `pipe`. A file `parlor.suite` with the line "
          "`variants: FOLDER` names the variants for the cases below it.",
      .passes_on_arguments = true,
      .outlives_reader = true,
      .flags =
          {{"update", Flag::Takes::nothing, "",
            "rewrite the files whose replies differ, unless a request is now refused"},
           {"afresh", Flag::Takes::nothing, "",
            "with --update, record those files again for what they pinned"},
           {"review", Flag::Takes::nothing, "", "show each mismatch, and ask whether to accept it"},
           {"coverage", Flag::Takes::nothing, "", "say what the variants can do that no file pins"},
           {"require-coverage", Flag::Takes::nothing, "",
            "the same, and fail if there is any such thing"},
           {"filter", Flag::Takes::many, "PATTERN",
            "only the cases with this in their path; * and ? work"},
           {"failed", Flag::Takes::nothing, "", "only the cases that failed in their last run"},
           {"list", Flag::Takes::nothing, "", "name the cases, and run none"},
           {"fail-fast", Flag::Takes::nothing, "", "stop at the first failure"},
           {"all", Flag::Takes::nothing, "", "show every difference, not the first of each cause"},
           {"watch", Flag::Takes::nothing, "",
            "run again whenever a case, a variant or a module changes"},
           {"junit", Flag::Takes::one, "FILE", "also write a report in JUnit XML"},
           {"timeout", Flag::Takes::one, "SECONDS", "the time limit of each case (default: 30)"},
           threads_flag},
      .run = run_test};
}

}  // namespace parlor::host
