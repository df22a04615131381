#include "golden/watch.hpp"

#include <thread>

#include "base/text.hpp"
#include "golden/suite_file.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {

Watch::Watch(std::vector<fs::path> paths, const Folders& from_flags) : paths_(std::move(paths)) {
  for (const GoldenCase& golden : find_cases(paths_)) {
    try {
      add_needs_of(golden, from_flags);
    } catch (const Error&) {
      continue;  // the run tells of it, and the file at fault is watched
    }
  }
  before_ = stamps();
}

void Watch::add_needs_of(const GoldenCase& golden, const Folders& from_flags) {
  files_.insert(suite_file_for(golden.folder()));
  const Library library(Folders::only(folders_of_tests_in(golden.folder(), from_flags)));
  for (fs::path& folder : library.variant_folders()) folders_.insert(std::move(folder));
  if (!golden.suite.empty()) {
    files_.insert({golden.suite / "command", golden.beside("outputs"), golden.beside("statuses"),
                   golden.beside("stderr")});
    folders_.insert(golden.suite);
    return;
  }
  for (const Exchange& exchange : read_transcript(golden.file).exchanges()) {
    const std::string name = name_of_request(exchange.request);
    const std::vector<std::string> words = split_arguments(exchange.request);
    if (words.size() < 2) continue;
    const fs::path file = (golden.folder() / words[1]).lexically_normal();
    if (name == "new" && looks_like_path(words[1]))
      folders_.insert(fs::absolute(file).parent_path());
    if (name == "save") written_.insert(file);
    if (name == "load") files_.insert(file);
  }
}

Watch::Stamps Watch::stamps() const {
  Stamps found;
  const auto note = [&](const fs::path& file) {
    std::error_code ignored;
    if (!written_.contains(file)) found[file] = fs::last_write_time(file, ignored);
  };
  for (const fs::path& file : files_) note(file);
  try {
    for (const GoldenCase& golden : find_cases(paths_)) note(golden.file);
    for (const fs::path& folder : folders_) {
      for (const fs::path& file : entries_of(folder)) {
        if (is_variant_file(file) || file.extension() == ".so") note(file);
      }
    }
  } catch (const Error&) {
    return before_;  // an editor is replacing a file
  }
  return found;
}

void Watch::wait() const {
  for (Stamps last = before_;;) {
    const Clock::time_point start = Clock::now();
    Stamps now = stamps();
    if (now == last && now != before_) return;
    last = std::move(now);
    // However large the suite, looking takes a tenth of the time at most.
    std::this_thread::sleep_for(Milliseconds(200) + 9 * (Clock::now() - start));
  }
}

}  // namespace parlor::host
