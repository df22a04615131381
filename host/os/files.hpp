// Reading files within a limit, and finding them.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>
#include "base/encoding.hpp"

namespace parlor::host {

namespace fs = std::filesystem;

// Refuses a file of more than `limit` bytes without reading the rest.
std::string read_bytes(const fs::path& file, std::size_t limit);

// The same for UTF-8, as plain_lines gives it.
std::string read_text(const fs::path& file, std::size_t limit);

// Those that are missing get these permissions, less the umask.
void make_folders(const fs::path& folder, fs::perms permissions = fs::perms::all);

// For the user's data and variants: the XDG specification asks that only the owner may enter.
inline void make_own_folders(const fs::path& folder) { make_folders(folder, fs::perms::owner_all); }

// These never throw: what cannot be looked at is not there.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

bool is_readable_folder(const fs::path& path);
// A file, or a link that should lead to one. Passing over a dangling link would hide a fault.
bool is_entry(const fs::path& path);

// The file that a link leads to, even if it is still to be made; or the file itself.
fs::path behind_links(fs::path file);

// What a folder holds, sorted, but for hidden names and editors' backups. Nothing if it is not
// there; one that cannot be read is an error.
std::vector<fs::path> entries_of(const fs::path& folder);

// The folders within one, down to that depth: the nearer first, then by name. It follows links,
// gives each folder once, and passes over those that are hidden or cannot be read.
std::vector<fs::path> folders_below(const fs::path& folder, int depth);

// Visits all below a folder, through links too, and each folder once. `visit` says whether to go
// into a folder. `complain` gets what cannot be looked into: a closed folder or a dangling link.
void walk(const fs::path& folder, const std::function<bool(const fs::path&)>& visit,
          const std::function<void(const fs::path&, const std::string& cause)>& complain);

// A new, empty folder for the user alone, which goes with this object or else with the process.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace parlor::host
