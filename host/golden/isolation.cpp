#include "golden/isolation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "program/program.hpp"

namespace parlor::host {
namespace {

std::string path_list_of(const std::vector<fs::path>& folders) {
  std::vector<std::string> names;
  for (const fs::path& folder : folders) {
    if (names.emplace_back(fs::absolute(folder)).find(':') == std::string::npos) continue;
    throw Error(Code::bad_argument,
                "a folder for tests cannot have a colon in its path: ", names.back());
  }
  return join(names, ":");
}

}  // namespace

Run Isolation::run(std::vector<std::string> arguments, std::string_view input, Milliseconds limit,
                   const Futility& is_futile) const {
  const TemporaryFolder empty;
  Launch launch{std::move(arguments), directory};
  launch.arguments.insert(launch.arguments.begin(), program_path());
  for (const char* name : {"PARLOR_DATA_DIR", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME",
                           "XDG_CONFIG_DIRS"}) {
    launch.environment[name] = empty.path();
  }
  launch.environment["PARLOR_PLUGIN_PATH"] = path_list_of(folders.plugins);
  launch.environment["PARLOR_CONFIG_PATH"] = path_list_of(folders.configs);
  launch.environment["LC_ALL"] = "C";
  Child child(launch);
  return run_to_end(child, input, limit, is_futile);
}

std::string Isolation::portable(std::string output) const {
  if (output.find('/') == std::string::npos) return output;
  const Folders all = Folders::only(folders);
  std::vector<fs::path> known = all.configs;
  known.push_back(fs::absolute(directory / "."));
  std::vector<std::string> prefixes;
  for (const fs::path& folder : known) {
    std::error_code ignored;
    for (const fs::path& form :
         {folder, folder.lexically_normal(), fs::canonical(folder, ignored)}) {
      if (form.has_relative_path()) prefixes.push_back(form / "");
    }
  }
  std::ranges::sort(prefixes, std::greater());  // a folder comes before the one that holds it
  std::string text;
  for (std::size_t at = 0; at < output.size(); ++at) {
    if (output[at] == '/' && (at == 0 || is_space(output[at - 1]) || output[at - 1] == '\'')) {
      const auto prefix = std::ranges::find_if(
          prefixes, [&](const std::string& p) { return output.compare(at, p.size(), p) == 0; });
      if (prefix != prefixes.end()) {
        at += prefix->size() - 1;
        continue;
      }
    }
    text += output[at];
  }
  return text;
}

}  // namespace parlor::host
