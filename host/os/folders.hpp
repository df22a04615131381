// Where modules, variants and data are: flags, then the environment, then XDG, then what ships.
#pragma once

#include <vector>

#include "os/files.hpp"

namespace parlor::host {

struct Folders {
  std::vector<fs::path> plugins{};  // in search order
  std::vector<fs::path> configs{};  // in search order, with the folders of modules among them
  fs::path data{};                  // profiles and saved games; it may not exist yet
  fs::path own_configs{};           // where the user's new variants go; it may not exist yet

  fs::path own_models() const { return data / "models"; }
  fs::path previous() const { return data / "previous"; }  // what Parlor has replaced

  // Completes what the command line gave.
  static Folders find(const Folders& from_flags);
  // Adds only those that ship.
  static Folders only(const Folders& named);
};

// A folder that the user names must be there, or else other rules would be used in silence.
void require_folder(const fs::path& folder, std::string_view named_by);

// The folder above bin/, in the build tree and once installed. Whatever links the host defines it.
fs::path install_prefix();

fs::path shipped_modules();

// A path as people type or drop it into a terminal: perhaps in quotes, perhaps from `~/`.
fs::path typed_path(std::string_view text);

// A folder of files that ship, such as "configs".
fs::path shipped(std::string_view name);

}  // namespace parlor::host
