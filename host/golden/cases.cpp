#include "golden/cases.hpp"

#include <fnmatch.h>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

class Finder {
 public:
  void add(const fs::path& path) {
    if (!is_folder(path) && !is_file(path))
      throw Error(Code::bad_argument, "there is no file or folder ", quote(path.string()));
    for (fs::path above = path.lexically_normal(); !above.empty() && above != above.root_path();
         above = above.parent_path()) {
      const fs::path suite = above.has_parent_path() ? above.parent_path() : ".";
      if (above.filename() != "inputs" ||
          (above != path.parent_path() && !is_folder(suite / "outputs")))
        continue;
      add_inputs((suite / "inputs" / path.lexically_relative(above)).lexically_normal(), suite,
                 true);
      return;
    }
    is_folder(path) ? add_folder(path) : void(cases.push_back({path}));
  }

  std::vector<GoldenCase> cases;

 private:
  static bool is_suite(const fs::path& folder) {
    return is_folder(folder / "inputs") ||
           (is_folder(folder / "outputs") && is_file(folder / "command"));
  }

  // `visit` gets each file, and says of a folder whether to go into it.
  void search(const fs::path& folder, const std::function<bool(const fs::path&)>& visit) {
    walk(folder, visit, [this](const fs::path& path, const std::string& cause) {
      cases.push_back({.file = path, .fault = cause});
    });
  }

  void add_folder(const fs::path& top) {
    if (is_suite(top)) add_suite(top, true);
    search(top, [this](const fs::path& entry) {
      const fs::path name = entry.filename();
      if ((name == "inputs" || name == "outputs" || name == "statuses" || name == "stderr") &&
          is_suite(entry.parent_path()))
        return false;
      if (is_suite(entry)) add_suite(entry, false);
      if (is_file(entry) && lower(entry.extension().string()) == ".golden")
        cases.push_back({entry});
      return true;
    });
  }

  void add_inputs(const fs::path& path, const fs::path& suite, bool is_named) {
    const auto visit = [&](const fs::path& input) {
      if (is_file(input)) cases.push_back({input, suite, is_named});
      return true;
    };
    is_folder(path) ? search(path, visit) : void(visit(path));
  }

  void add_suite(const fs::path& suite, bool is_named) {
    add_inputs(suite / "inputs", suite, is_named);
    for (const char* results : {"outputs", "statuses", "stderr"}) {
      if (!is_folder(suite / results)) continue;
      search(suite / results, [&](const fs::path& result) {
        const fs::path input = suite / "inputs" / result.lexically_relative(suite / results);
        if (is_file(result) && !is_entry(input))
          cases.push_back(
              {.file = result,
               .fault = cat("there is no ", input.lexically_normal().string(), " for it")});
        return true;
      });
    }
  }
};

}  // namespace

std::vector<GoldenCase> find_cases(const std::vector<fs::path>& paths) {
  Finder finder;
  for (const fs::path& path : paths) finder.add(path);
  // By its folder, since suites may share an input through links.
  std::set<fs::path> seen;
  std::erase_if(finder.cases, [&](const GoldenCase& golden) {
    std::error_code ignored;
    const fs::path file = fs::absolute(golden.file);
    return !seen.insert(fs::weakly_canonical(file.parent_path(), ignored) / file.filename()).second;
  });
  return std::move(finder.cases);
}

bool matches_filter(const GoldenCase& golden, const std::string& pattern) {
  return fnmatch(cat('*', pattern, '*').c_str(), golden.file.lexically_normal().c_str(),
                 FNM_CASEFOLD) == 0;
}

}  // namespace parlor::host
