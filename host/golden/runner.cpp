#include "golden/runner.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "golden/diff.hpp"
#include "golden/transcript.hpp"
#include "os/writing.hpp"

namespace parlor::host {
namespace {

using Verdict = GoldenResult::Verdict;

std::string path_list_of(const std::vector<fs::path>& folders) {
  std::vector<std::string> names;
  for (const fs::path& folder : folders) {
    if (names.emplace_back(fs::absolute(folder)).find(':') == std::string::npos) continue;
    throw Error(Code::bad_argument,
                "a folder for tests cannot have a colon in its path: ", names.back());
  }
  return join(names, ":");
}

// Runs Parlor where the user's own folders and settings cannot reach it.
Run run_isolated(std::vector<std::string> arguments, const fs::path& directory,
                 std::string_view input, const GoldenSettings& settings) {
  const TemporaryFolder empty;
  Launch launch{std::move(arguments), directory};
  launch.arguments.insert(launch.arguments.begin(), program_path());
  for (const char* name : {"PARLOR_DATA_DIR", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME",
                           "XDG_CONFIG_DIRS"}) {
    launch.environment[name] = empty.path();
  }
  launch.environment["PARLOR_PLUGIN_PATH"] = path_list_of(settings.folders.plugins);
  launch.environment["PARLOR_CONFIG_PATH"] = path_list_of(settings.folders.configs);
  launch.environment["LC_ALL"] = "C";
  Child child(launch);
  return run_to_end(child, input, settings.time_limit);
}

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

// A file that holds what is expected, and what it would hold after an update.
struct Pin {
  fs::path file;
  std::string bytes{};  // as it is
  std::string expected{};
  std::string actual{};

  // A missing file is read as an empty one if it `may_be_missing`.
  explicit Pin(fs::path name, bool may_be_missing = false) : file(std::move(name)) {
    if (!may_be_missing || is_entry(file)) bytes = read_bytes(file, limits::golden_file);
    require_utf8(bytes, file.string());
    expected = plain_lines(bytes);
  }
};

struct Comparison {
  std::vector<Pin> pins;
  Run run{};
  std::string breakage{};  // why the run must not be blessed
};

Comparison compare_transcript(const fs::path& file, const GoldenSettings& settings) {
  Comparison found{{Pin(file)}};
  Pin& pin = found.pins.front();
  const Transcript transcript(pin.expected, file.string());
  if (transcript.request_count() == 0) throw Error(Code::bad_argument, "it holds no request");
  found.run = run_isolated({"pipe"}, file.parent_path(), transcript.input(), settings);
  const auto [text, unanswered, mistake] = transcript.with_replies(found.run.output);
  pin.expected = transcript.text();
  pin.actual = text;
  if (!found.run.ending.is_success()) {
    found.breakage = cat("parlor ", found.run.ending.words(),
                         unanswered ? ", and never answered " + quote(*unanswered) : "");
  } else if (unanswered) {
    found.breakage = "the requests after `quit` get no reply";
  } else if (mistake) {
    found.breakage = mistake_text(*mistake);
  }
  return found;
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

// A folder with inputs/ and outputs/ may be another program's, whose outputs must stay.
bool is_ours(const GoldenCase& golden, const Pin& output, const GoldenSettings& settings) {
  const std::string_view old = trim(output.expected);
  const bool holds_replies =
      old.starts_with("=\n") || old.starts_with("= ") || old.starts_with("? ") || old == "=";
  return old.empty() || holds_replies || is_file(golden.suite / "command") ||
         (golden.is_named && !settings.arguments.empty());
}

Comparison compare_suite_case(const GoldenCase& golden, const GoldenSettings& settings) {
  Comparison found{
      {Pin(golden.beside("outputs"), settings.update), Pin(golden.beside("statuses"), true)}};
  Pin& output = found.pins[0];
  Pin& status = found.pins[1];
  found.run = run_isolated(suite_arguments(golden.suite, settings), golden.suite,
                           read_bytes(golden.file, limits::golden_file), settings);
  const Ending& ending = found.run.ending;

  // Editors add and strip newlines at the end of a file.
  const auto body = [](std::string_view text) {
    return text.substr(0, text.find_last_not_of('\n') + 1);
  };
  output.actual = found.run.output;
  if (body(output.actual) == body(output.expected)) output.expected = output.actual;
  if (!is_file(output.file)) output.expected = output.actual.empty() ? "\n" : "";
  status.expected = cat(trim(status.expected).empty() ? "0" : trim(status.expected), '\n');
  status.actual = ending.kind == Ending::Kind::exited ? cat(ending.number, '\n') : status.expected;

  // A refusal after some output is behaviour to pin. One before any is a wrong set-up.
  if (ending.kind != Ending::Kind::exited ||
      (ending.number != 0 && output.actual.empty() && status.actual != status.expected)) {
    found.breakage = "parlor " + ending.words();
  } else if (output.actual != output.expected && !is_ours(golden, output, settings)) {
    found.breakage =
        cat(output.file.lexically_normal().string(),
            " holds no replies of Parlor's; if this folder is a suite, give it a file `command`");
  } else if (const auto mistake = new_mistake(output.expected, output.actual)) {
    found.breakage = mistake_text(*mistake);
  }
  return found;
}

// Keeps a file's BOM and its kind of line end, so that the diff shows only what changed.
std::string styled_like(std::string_view old_bytes, std::string_view text) {
  std::string bytes(old_bytes.starts_with(byte_order_mark) ? byte_order_mark : "");
  const bool has_returns = old_bytes.find('\r') != std::string_view::npos;
  for (const char c : text) bytes += c == '\n' && has_returns ? "\r\n" : cat(c);
  return bytes;
}

void update(const Pin& pin) {
  make_folders(fs::absolute(pin.file).parent_path());
  write_file(pin.file, styled_like(pin.bytes, pin.actual), [&](const std::string& old) {
    return old == pin.bytes ? std::nullopt
                            : std::optional<std::string>("it has changed during the run");
  });
}

void judge(Comparison found, const GoldenSettings& settings, GoldenResult& result) {
  const fs::path main_file = found.pins.front().file;
  std::erase_if(found.pins, [](const Pin& pin) { return pin.actual == pin.expected; });
  if (found.breakage.empty() && found.pins.empty()) return;
  if (found.breakage.empty() && settings.update) {
    for (const Pin& pin : found.pins) update(pin);
    result.verdict = Verdict::updated;
    result.name = printable(found.pins.front().file.string());
    return;
  }
  result.verdict = found.breakage.empty() ? Verdict::failed : Verdict::broken;
  result.cause = !found.breakage.empty()                ? printable(found.breakage)
                 : found.pins.front().file == main_file ? "the output differs"
                                                        : "the exit status differs";
  if (settings.update) result.cause += " (the file was left alone)";
  for (const Pin& pin : found.pins)
    result.details += unified_diff(pin.expected, pin.actual, pin.file.string());
  for (const std::string_view line : lines_of(found.run.errors))
    result.details += cat("stderr: ", printable(line), '\n');
}

}  // namespace

GoldenResult run_case(const GoldenCase& golden, const GoldenSettings& settings) {
  const Clock::time_point start = Clock::now();
  GoldenResult result{.name = printable(golden.file.lexically_normal().string())};
  try {
    if (!golden.fault.empty()) throw Error(Code::io, golden.fault);
    judge(golden.suite.empty() ? compare_transcript(golden.file, settings)
                               : compare_suite_case(golden, settings),
          settings, result);
  } catch (const Error& error) {
    result.verdict = Verdict::broken;
    result.cause = printable(error.what());
  }
  result.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  return result;
}

}  // namespace parlor::host
