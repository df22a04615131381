#include "cli/test_run.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/text.hpp"
#include "os/console.hpp"
#include "os/parallel.hpp"

namespace parlor::host {
namespace {

using Verdict = GoldenResult::Verdict;

// The first letter of the answer, or q at the end of input.
char ask_letter(LineReader& answers, std::string_view question, std::string_view letters) {
  for (;;) {
    print(cat(styled(question, "1"), ' '));
    const std::optional<LineReader::Line> line = answers.next();
    if (!line || isatty(STDIN_FILENO) == 0) print(cat(line ? printable(line->text) : "", '\n'));
    if (!line) return 'q';
    const std::string answer = lower(trim(line->text));
    if (!answer.empty() && letters.find(answer[0]) != std::string_view::npos) return answer[0];
    print(cat("Please answer with one of the letters ", letters, ".\n"));
  }
}

}  // namespace

TestRun::TestRun(const TestPlan& plan, std::vector<GoldenCase> cases)
    : plan_(plan),
      cases_(std::move(cases)),
      report_(plan.settings.shows_all),
      recorder_(plan.settings.folders),
      answers_(STDIN_FILENO, 1000) {
  for (const GoldenCase& golden : cases_)
    results_.push_back({.name = printable(golden.file.lexically_normal().string())});
}

void TestRun::run() {
  run_all();
  print(report_.summary());
  if (plan_.reviews) review();
  if (plan_.settings.update) offer_to_record();
}

// Only a failure that is to be shown in full is run again, so that no trial is held in waiting.
void TestRun::run_all() {
  std::mutex mutex;
  std::vector<bool> is_done(cases_.size());
  std::size_t told = 0;
  std::atomic<bool> has_stopped = false;
  in_parallel(cases_.size(), plan_.threads, [&](std::size_t number) {
    if (has_stopped) return;
    GoldenResult result = Trial(cases_[number], plan_.settings).result();
    if (result.is_bad() && plan_.stops_at_failure && has_stopped.exchange(true)) return;
    const std::lock_guard lock(mutex);
    results_[number] = std::move(result);
    is_done[number] = true;
    for (; told < cases_.size() && is_done[told]; ++told) tell(told);
  });
  for (; told < cases_.size(); ++told) tell(told);
}

void TestRun::tell(std::size_t number) {
  GoldenResult& result = results_[number];
  const bool is_told_later = result.verdict == Verdict::failed &&
                             (plan_.reviews || (plan_.records_afresh && result.has_new_refusals));
  if (result.verdict == Verdict::updated) {
    print(cat("updated ", result.place, '\n'));
  } else if (result.is_bad() && !is_told_later) {
    if (plan_.settings.update && result.has_new_refusals) {
      print(failure_text(result) + '\n');
    } else if (report_.add(result)) {
      const bool has_board = result.verdict == Verdict::failed && !plan_.settings.shows_all;
      print(cat(failure_text(result),
                has_board ? Trial(cases_[number], plan_.settings).board() : "", '\n'));
    }
  }
  constexpr std::size_t most_in_report = 8000;
  result.details = shortened(result.details, plan_.keeps_details ? most_in_report : 0);
  result.details.shrink_to_fit();
}

void TestRun::review() {
  const auto count = std::ranges::count(results_, Verdict::failed, &GoldenResult::verdict);
  GoldenSettings settings = plan_.settings;
  settings.shows_all = true;
  std::set<std::string> accepted_kinds;
  long long seen = 0;
  for (std::size_t number = 0; number < cases_.size(); ++number) {
    if (results_[number].verdict != Verdict::failed) continue;
    ++seen;
    const Trial trial(cases_[number], settings);
    const GoldenResult& result = results_[number] = trial.result();
    if (result.verdict != Verdict::failed) continue;
    char answer = 'a';
    if (!accepted_kinds.contains(result.kind) || result.has_new_refusals) {
      const bool can_record = Rerecorder::can_record(cases_[number]);
      print(cat('\n', failure_text(result), trial.board()));
      answer =
          ask_letter(answers_,
                     cat('[', seen, '/', count, "] accept, reject, same for all that differ so, ",
                         can_record ? "record afresh, " : "", "or quit? [a/r/s/",
                         can_record ? "f/" : "", "q]"),
                     can_record ? "arsfq" : "arsq");
    }
    if (answer == 'q') return;
    if (answer == 'f') record_afresh(number);
    if (answer == 's') accepted_kinds.insert(result.kind);
    if (answer != 'a' && answer != 's') continue;
    if (!trial.can_accept()) {
      print("It did not run to its end after the refusal, so mend its requests first.\n");
      continue;
    }
    trial.accept();
    results_[number].verdict = Verdict::updated;
    print(cat("updated ", result.name, '\n'));
  }
}

void TestRun::offer_to_record() {
  std::vector<std::size_t> recorded;
  long long by_hand = 0;
  for (std::size_t number = 0; number < cases_.size(); ++number) {
    if (!results_[number].has_new_refusals) continue;
    if (Rerecorder::can_record(cases_[number])) {
      recorded.push_back(number);
      continue;
    }
    ++by_hand;
    if (plan_.records_afresh)
      print(failure_text(Trial(cases_[number], plan_.settings).result()) + '\n');
  }
  if (by_hand > 0)
    print(cat(counted(by_hand, "written file"),
              " would pin new refusals. Mend the requests, or accept them with --review.\n"));
  if (recorded.empty()) return;
  const std::string state =
      cat(counted(std::ssize(recorded), "recorded file"), " can no longer be played.");
  if (!plan_.records_afresh) {
    if (isatty(STDIN_FILENO) == 0 || isatty(output_descriptor()) == 0) {
      print(state + " `--update --afresh` records each again, for what it pinned.\n");
      return;
    }
    if (ask_letter(answers_, state + " Record each afresh, for what it pinned? [y/n]", "yn") != 'y')
      return;
  }
  for (const std::size_t number : recorded) record_afresh(number);
}

void TestRun::record_afresh(std::size_t number) {
  GoldenResult& result = results_[number];
  try {
    const fs::path old = recorder_.record(cases_[number]);
    result.verdict = Verdict::updated;
    print(
        cat("recorded ", result.name, " afresh; the old file is ", printable(old.string()), '\n'));
  } catch (const Error& error) {
    print(cat(result.place, ": cannot be recorded afresh: ", printable(error.what()), '\n'));
  }
}

std::string TestRun::totals() const {
  const auto failed = std::ranges::count_if(results_, &GoldenResult::is_bad);
  const auto skipped = std::ranges::count(results_, Verdict::skipped, &GoldenResult::verdict);
  return cat(std::ssize(results_) - failed - skipped, " passed, ", failed, " failed",
             skipped == 0 ? "" : cat(", ", skipped, " not run"), '\n');
}

}  // namespace parlor::host
