#include "lab/golden.hpp"

#include <algorithm>
#include <set>

#include "lab/diff.hpp"
#include "lab/transcript.hpp"
#include "os/encoding.hpp"
#include "os/limits.hpp"
#include "os/text.hpp"

namespace parlor::host {
namespace {

using Verdict = GoldenResult::Verdict;

GoldenCase suite_case(const fs::path& input) {
  const fs::path inputs = input.parent_path();
  return {input, inputs.parent_path() / "outputs" / input.filename()};
}

void find_in_folder(const fs::path& folder, std::vector<GoldenCase>& cases) {
  const bool is_suite = is_folder(folder / "inputs");
  for (const fs::path& input : entries_of(folder / "inputs")) {
    if (is_file(input)) cases.push_back(suite_case(input));
  }
  for (const fs::path& entry : entries_of(folder)) {
    if (is_suite && (entry.filename() == "inputs" || entry.filename() == "outputs")) continue;
    if (is_folder(entry) && !fs::is_symlink(entry)) find_in_folder(entry, cases);
    if (is_file(entry) && lower(entry.extension().string()) == ".golden") cases.push_back({entry});
  }
}

// Runs Parlor where the user's own folders and settings cannot reach it.
Run run_isolated(std::vector<std::string> arguments, const fs::path& directory,
                 std::string_view input, const GoldenSettings& settings) {
  const TemporaryFolder empty;
  Launch launch{std::move(arguments), directory};
  launch.arguments.insert(launch.arguments.begin(), program_path());
  for (const fs::path& folder : settings.folders.plugins)
    launch.arguments.push_back("--plugin-dir=" + fs::absolute(folder).string());
  for (const fs::path& folder : settings.folders.configs)
    launch.arguments.push_back("--config-dir=" + fs::absolute(folder).string());
  for (const char* name : {"PARLOR_DATA_DIR", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME",
                           "XDG_CONFIG_DIRS"}) {
    launch.environment[name] = empty.path();
  }
  for (const char* name : {"PARLOR_PLUGIN_PATH", "PARLOR_CONFIG_PATH"})
    launch.environment[name] = "";
  launch.environment["LC_ALL"] = "C";
  Child child(launch);
  return run_to_end(child, input, settings.time_limit);
}

// The first reply that tells of a broken set-up and that the file does not expect.
std::optional<std::string> new_setup_fault(std::string_view expected, std::string_view actual) {
  for (const char* code : {"? unknown-variant", "? plugin-fault"}) {
    const auto having_code = [code](std::string_view text) {
      std::vector<std::string_view> lines = lines_of(text);
      std::erase_if(lines, [code](std::string_view line) { return !line.starts_with(code); });
      return lines;
    };
    const auto known = having_code(expected);
    const auto found = having_code(actual);
    if (found.size() <= known.size()) continue;
    return std::string(*std::mismatch(known.begin(), known.end(), found.begin()).second);
  }
  return std::nullopt;
}

struct Comparison {
  fs::path file{};
  std::string bytes{};  // of that file, as it is
  std::string expected{};
  std::string actual{};
  Run run{};
  std::string breakage{};  // why the run must not be blessed
};

Comparison compare_transcript(const fs::path& file, const GoldenSettings& settings) {
  Comparison found{.file = file, .bytes = read_bytes(file, limits::golden_file)};
  const Transcript transcript(decode_text(found.bytes), file.string());
  if (transcript.request_count() == 0) throw Error(Code::bad_argument, "it holds no request");
  found.run = run_isolated({"pipe"}, file.parent_path(), transcript.input(), settings);
  std::size_t answered = 0;
  found.expected = transcript.text();
  found.actual = transcript.with_replies(found.run.output, answered);
  if (!found.run.ending.is_success()) {
    found.breakage = "parlor " + found.run.ending.words();
  } else if (answered < transcript.request_count()) {
    found.breakage = "the requests after `quit` get no reply";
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

Comparison compare_suite_case(const GoldenCase& golden, const GoldenSettings& settings) {
  const fs::path suite = golden.expected.parent_path().parent_path();
  Comparison found{.file = golden.expected};
  const bool is_new = settings.update && !is_file(golden.expected);
  if (!is_new) found.bytes = read_bytes(golden.expected, limits::golden_file);
  found.expected = decode_text(found.bytes);
  found.run = run_isolated(suite_arguments(suite, settings), suite,
                           read_bytes(golden.file, limits::golden_file), settings);
  found.actual = found.run.output;
  // Editors add and strip newlines at the end of a file.
  const auto body = [](std::string_view text) {
    return text.substr(0, text.find_last_not_of('\n') + 1);
  };
  if (body(found.actual) == body(found.expected)) found.expected = found.actual;
  if (is_new) found.expected = found.actual.empty() ? "\n" : "";

  // A refusal after some output is behaviour to pin. One before any is a wrong set-up.
  const Ending& ending = found.run.ending;
  if (ending.kind != Ending::Kind::exited ||
      (ending.number != 0 && found.actual.empty() && found.actual != found.expected)) {
    found.breakage = "parlor " + ending.words();
  }
  return found;
}

// Keeps a file's BOM and its kind of line end, so that the diff shows only what changed.
std::string styled_like(std::string_view old_bytes, std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::string bytes(old_bytes.starts_with(mark) ? mark : "");
  const bool has_returns = old_bytes.find('\r') != std::string_view::npos;
  for (const char c : text) bytes += c == '\n' && has_returns ? "\r\n" : cat(c);
  return bytes;
}

void judge(Comparison found, const GoldenSettings& settings, GoldenResult& result) {
  if (found.breakage.empty())
    found.breakage = new_setup_fault(found.expected, found.actual).value_or("");
  if (found.breakage.empty() && found.actual == found.expected) return;
  if (found.breakage.empty() && settings.update) {
    make_folders(fs::absolute(found.file).parent_path());
    write_file(found.file, styled_like(found.bytes, found.actual));
    result.verdict = Verdict::updated;
    result.name = printable(found.file.string());
    return;
  }
  result.verdict = found.breakage.empty() ? Verdict::failed : Verdict::broken;
  result.cause = found.breakage.empty() ? "the output differs" : printable(found.breakage);
  if (settings.update) result.cause += " (the file was left alone)";
  if (found.actual != found.expected)
    result.details = unified_diff(found.expected, found.actual, found.file.string());
  for (const std::string_view line : lines_of(found.run.errors))
    result.details += cat("stderr: ", printable(line), '\n');
}

}  // namespace

std::vector<GoldenCase> find_cases(const std::vector<fs::path>& paths) {
  std::vector<GoldenCase> cases;
  for (const fs::path& path : paths) {
    if (is_folder(path)) {
      find_in_folder(path, cases);
    } else if (is_file(path)) {
      cases.push_back(path.parent_path().filename() == "inputs" ? suite_case(path)
                                                                : GoldenCase{path});
    } else {
      throw Error(Code::bad_argument, "there is no file or folder ", quote(path.string()));
    }
  }
  std::set<fs::path> seen;
  std::erase_if(cases, [&](const GoldenCase& golden) {
    return !seen.insert(fs::canonical(golden.file)).second;
  });
  return cases;
}

GoldenResult run_case(const GoldenCase& golden, const GoldenSettings& settings) {
  const Clock::time_point start = Clock::now();
  GoldenResult result{.name = printable(golden.file.lexically_normal().string())};
  try {
    judge(golden.expected.empty() ? compare_transcript(golden.file, settings)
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
