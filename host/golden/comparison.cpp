#include "golden/comparison.hpp"

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "golden/suite_file.hpp"
#include "os/writing.hpp"

namespace parlor::host {
namespace {

// The first reply that tells of a mistake, beyond those that are expected.
std::optional<std::string> new_mistake(std::string_view expected, std::string_view actual) {
  std::map<std::string_view, int> allowed;
  for (const std::string_view line : lines_of(expected)) ++allowed[refusal_in(trim(line))];
  for (const std::string_view line : lines_of(actual)) {
    if (tells_of_mistake(line) && --allowed[refusal_in(line)] < 0) return std::string(line);
  }
  return std::nullopt;
}

std::string mistake_text(const std::string& reply) {
  return cat(reply, " (to pin this, write `", refusal_in(reply), "` as the reply yourself)");
}

void compare_transcript(const fs::path& file, const GoldenSettings& settings, Comparison& found) {
  Pin& pin = found.pins.emplace_back(file, "the output");
  const Transcript transcript(pin.expected, file.string());
  found.exchanges = transcript.exchanges();
  if (found.exchanges.empty()) throw Error(Code::bad_argument, "it holds no request");
  // After a refusal the game is elsewhere, where a deep count or a search may never end.
  const auto has_gone_astray = [&](const std::string& output) {
    return std::ranges::any_of(transcript.with_replies(output, output).mismatches,
                               &Mismatch::is_new_refusal);
  };
  const Run run =
      found.isolation.run({"pipe"}, transcript.input(), settings.time_limit, has_gone_astray);
  auto [text, mismatches, unanswered, mistake] =
      transcript.with_replies(run.output, found.isolation.portable(run.output));
  found.errors = run.errors;
  if (unanswered) found.broken_line = mismatches.back().expected.line;
  if (run.ending.kind == Ending::Kind::timed_out && !mistake && has_gone_astray(run.output)) {
    found.is_cut_short = true;
  } else if (!run.ending.is_success()) {
    found.breakage = cat("parlor ", run.ending.words(),
                         unanswered ? ", and never answered " + quote(*unanswered) : "");
  } else if (unanswered) {
    found.breakage = "the requests after `quit` get no reply";
  } else if (mistake) {
    found.breakage = mistake_text(mistake->actual[0]);
    found.broken_line = mistake->expected.line;
  }
  pin.actual = std::move(text);
  pin.mismatches = std::move(mismatches);
}

// A folder with inputs/ and outputs/ may be another program's, whose outputs must stay.
bool is_ours(const GoldenCase& golden, const Pin& output, const GoldenSettings& settings) {
  const std::string_view old = trim(output.expected);
  const bool holds_replies =
      old.starts_with("=\n") || old.starts_with("= ") || old.starts_with("? ") || old == "=";
  return old.empty() || holds_replies || is_file(golden.suite / "command") ||
         (golden.is_named && !settings.arguments.empty());
}

// Editors add and strip newlines at the end of a file.
Lines body_of(std::string_view text) {
  const std::vector<std::string_view> lines =
      lines_of(text.substr(0, text.find_last_not_of('\n') + 1));
  return {lines.begin(), lines.end()};
}

// Each paragraph that differs is a mismatch, since in the protocol it is one reply.
void compare_text(Pin& pin, const std::string& printed, const Isolation& isolation) {
  const Lines expected = body_of(pin.expected);
  pin.actual = isolation.portable(printed);
  Lines actual = body_of(pin.actual);
  if (expected == body_of(printed)) return;
  const std::size_t last_newlines = pin.actual.size() - join(actual, "\n").size();
  auto written = expected.begin();
  for (auto line = actual.begin(); written != expected.end() || line != actual.end();) {
    const auto written_end = std::find(written, expected.end(), "");
    const auto end = std::find(line, actual.end(), "");

    for (std::ptrdiff_t i = 0; i < std::min(written_end - written, end - line); ++i) {
      if (line_matches(written[i], line[i])) line[i] = written[i];
    }
    if (!std::equal(written, written_end, line, end) ||
        (written == expected.end()) != (line == actual.end())) {
      const auto number =
          static_cast<int>(std::mismatch(written, written_end, line, end).first - expected.begin());
      pin.mismatches.push_back({{"", number + 1, Lines(written, written_end)}, Lines(line, end)});
    }
    written = written_end + (written_end == expected.end() ? 0 : 1);
    line = end + (end == actual.end() ? 0 : 1);
  }
  pin.actual = join(actual, "\n") + std::string(last_newlines, '\n');
}

void compare_suite_case(const GoldenCase& golden, const GoldenSettings& settings,
                        Comparison& found) {
  Pin output(golden.beside("outputs"), "the output", settings.update);
  Pin status(golden.beside("statuses"), "the exit status", true);
  const Run run =
      found.isolation.run(suite_arguments(golden.suite, settings),
                          read_bytes(golden.file, limits::golden_file), settings.time_limit);
  const Ending& ending = run.ending;

  compare_text(output, run.output, found.isolation);
  if (!is_file(output.file) && output.mismatches.empty())
    output.mismatches.push_back({{"", 1, {}}, {}});
  status.expected = trim(status.expected).empty() ? "0" : trim(status.expected);
  if (ending.kind == Ending::Kind::exited)
    compare_text(status, cat(ending.number, '\n'), found.isolation);

  // A refusal after some output is behaviour to pin. One before any is a wrong set-up.
  if (ending.kind != Ending::Kind::exited) {
    found.breakage = "parlor " + ending.words();
  } else if (ending.number != 0 && run.output.empty() && !status.mismatches.empty()) {
    found.breakage =
        cat("parlor ", ending.words(), " before any output (to pin this, write ", ending.number,
            " into ", status.file.lexically_normal().string(), " yourself)");
  } else if (!output.mismatches.empty() && !is_ours(golden, output, settings)) {
    found.breakage =
        cat(output.file.lexically_normal().string(),
            " holds no replies of Parlor's; if this folder is a suite, give it a file `command`");
  } else if (const auto mistake = new_mistake(output.expected, output.actual)) {
    found.breakage = mistake_text(*mistake);
  }
  found.pins = {std::move(output), std::move(status)};
  if (is_folder(golden.suite / "stderr")) {
    compare_text(found.pins.emplace_back(golden.beside("stderr"), "stderr", true), run.errors,
                 found.isolation);
  }
  if (!is_folder(golden.suite / "stderr") || !found.breakage.empty()) found.errors = run.errors;
}

}  // namespace

Pin::Pin(fs::path name, std::string_view subject, bool may_be_missing)
    : file(std::move(name)), holds(subject) {
  if (!may_be_missing || is_entry(file)) bytes = read_bytes(file, limits::golden_file);
  require_utf8(bytes, file.string());
  expected = plain_lines(bytes);
}

void Pin::update() const {
  std::string text(bytes.starts_with(byte_order_mark) ? byte_order_mark : "");
  const bool has_returns = bytes.find('\r') != std::string::npos;
  for (const char c : actual) text += c == '\n' && has_returns ? "\r\n" : cat(c);
  make_folders(fs::absolute(file).parent_path());
  write_file(file, text, [&](const std::string& old) {
    return old == bytes ? std::nullopt
                        : std::optional<std::string>("it has changed during the run");
  });
}

Comparison compare_case(const GoldenCase& golden, const GoldenSettings& settings) {
  if (!golden.fault.empty()) throw Error(Code::io, golden.fault);
  Comparison found{
      .isolation = {golden.folder(), folders_of_tests_in(golden.folder(), settings.folders)}};
  golden.suite.empty() ? compare_transcript(golden.file, settings, found)
                       : compare_suite_case(golden, settings, found);
  std::erase_if(found.pins, [](const Pin& pin) { return pin.mismatches.empty(); });
  return found;
}

Transcript read_transcript(const fs::path& file) {
  return {read_text(file, limits::golden_file), file.string()};
}

std::vector<std::string> suite_arguments(const fs::path& suite, const GoldenSettings& settings) {
  std::vector<std::string> arguments = settings.arguments;
  if (arguments.empty() && is_file(suite / "command")) {
    const std::string text = read_text(suite / "command", limits::request_line);
    for (const std::string_view line : lines_of(text)) {
      if (trim(line).starts_with('#')) continue;
      for (std::string& word : split_arguments(line)) arguments.push_back(std::move(word));
    }
  }
  if (!arguments.empty() && arguments.front() == "parlor") arguments.erase(arguments.begin());
  return arguments.empty() ? std::vector<std::string>{"pipe"} : arguments;
}

}  // namespace parlor::host
