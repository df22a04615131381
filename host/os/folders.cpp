#include "os/folders.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// An empty entry does not mean the working directory, as it would in PATH.
std::vector<fs::path> path_list(std::string_view text) {
  std::vector<fs::path> folders;
  for (const std::string_view entry : split(text, ':')) {
    if (!entry.empty()) folders.emplace_back(entry);
  }
  return folders;
}

// The user's own XDG folder, then the system's. The specification says to ignore relative paths.
std::vector<fs::path> xdg_folders(const char* own, const char* below_home, const char* shared,
                                  const char* shared_default) {
  fs::path first = variable(own);
  if (!first.is_absolute()) {
    const fs::path home = variable("HOME");
    first = (home.is_absolute() ? home : "/nonexistent") / below_home;
  }
  std::vector<fs::path> folders{first / "parlor"};
  for (const fs::path& folder :
       path_list(variable(shared).empty() ? shared_default : variable(shared))) {
    if (folder.is_absolute()) folders.push_back(folder / "parlor");
  }
  return folders;
}

std::vector<fs::path> listed_folders(const char* name) {
  std::vector<fs::path> folders = path_list(variable(name));
  for (const fs::path& folder : folders) require_folder(folder, name);
  return folders;
}

void append(std::vector<fs::path>& to, const std::vector<fs::path>& folders,
            const char* below = "") {
  for (const fs::path& folder : folders) to.push_back(*below == 0 ? folder : folder / below);
}

}  // namespace

void require_folder(const fs::path& folder, std::string_view named_by) {
  if (is_readable_folder(folder)) return;
  throw Error(Code::bad_argument, named_by,
              is_folder(folder) ? ": cannot read the folder " : ": there is no folder ",
              quote(folder.string()));
}

fs::path typed_path(std::string_view text) {
  if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  const fs::path home = variable("HOME");
  return text.starts_with("~/") && home.is_absolute() ? home / text.substr(2) : fs::path(text);
}

Folders Folders::find(const Folders& from_flags) {
  const auto data_folders =
      xdg_folders("XDG_DATA_HOME", ".local/share", "XDG_DATA_DIRS", "/usr/local/share:/usr/share");
  const auto config_folders =
      xdg_folders("XDG_CONFIG_HOME", ".config", "XDG_CONFIG_DIRS", "/etc/xdg");
  const auto listed_plugins = listed_folders("PARLOR_PLUGIN_PATH");
  const auto listed_configs = listed_folders("PARLOR_CONFIG_PATH");

  Folders folders = from_flags;
  append(folders.plugins, listed_plugins);
  append(folders.plugins, data_folders, "plugins");
  folders.plugins.push_back(shipped_modules());

  append(folders.configs, from_flags.plugins);
  append(folders.configs, listed_configs);
  append(folders.configs, listed_plugins);
  append(folders.configs, config_folders, "variants");
  append(folders.configs, data_folders, "plugins");
  folders.configs.push_back(shipped("configs"));
  folders.configs.push_back(folders.plugins.back());

  folders.own_configs = !from_flags.configs.empty() ? from_flags.configs.front()
                        : !listed_configs.empty()   ? listed_configs.front()
                                                    : config_folders.front() / "variants";
  if (folders.data.empty()) folders.data = variable("PARLOR_DATA_DIR");
  if (folders.data.empty()) folders.data = data_folders.front();
  return folders;
}

Folders Folders::only(const Folders& named) {
  Folders folders = named;
  folders.plugins.push_back(shipped_modules());
  append(folders.configs, named.plugins);
  append(folders.configs, {shipped("configs"), shipped_modules()});
  return folders;
}

fs::path shipped_modules() { return install_prefix() / PARLOR_PLUGIN_SUBDIR; }

fs::path shipped(std::string_view name) { return install_prefix() / PARLOR_SHARE_SUBDIR / name; }

}  // namespace parlor::host
