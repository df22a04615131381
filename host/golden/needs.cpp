#include "golden/needs.hpp"

#include <set>

#include "base/text.hpp"
#include "golden/suite_file.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

class Needs {
 public:
  explicit Needs(std::vector<fs::path> paths) : paths_(std::move(paths)) {}

  void add(const GoldenCase& golden, const Folders& from_flags);
  std::vector<fs::path> operator()() const;

 private:
  std::vector<fs::path> paths_;
  std::set<fs::path> folders_;  // of variants and modules
  std::set<fs::path> files_;
  std::set<fs::path> written_;  // by the cases themselves
};

void Needs::add(const GoldenCase& golden, const Folders& from_flags) {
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

std::vector<fs::path> Needs::operator()() const {
  std::vector<fs::path> all(files_.begin(), files_.end());
  for (const GoldenCase& golden : find_cases(paths_)) all.push_back(golden.file);
  for (const fs::path& folder : folders_) {
    for (const fs::path& file : entries_of(folder)) {
      if (is_variant_file(file) || file.extension() == ".so") all.push_back(file);
    }
  }
  std::erase_if(all, [&](const fs::path& file) { return written_.contains(file); });
  return all;
}

}  // namespace

FileLister needs_of_cases(const std::vector<fs::path>& paths, const Folders& from_flags) {
  Needs needs(paths);
  for (const GoldenCase& golden : find_cases(paths)) {
    try {
      needs.add(golden, from_flags);
    } catch (const Error&) {
      continue;  // the run tells of it, and the file at fault is watched
    }
  }
  return needs;
}

}  // namespace parlor::host
