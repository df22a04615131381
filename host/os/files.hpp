// Reading files within a limit, and writing them so that a failure harms nothing.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>
#include "os/encoding.hpp"

namespace parlor::host {

namespace fs = std::filesystem;

// Refuses a file of more than `limit` bytes without reading the rest.
std::string read_bytes(const fs::path& file, std::size_t limit);

// The same, decoded as decode_text does.
std::string read_text(const fs::path& file, std::size_t limit);

// Writes beside the file and renames, so that it holds either all the old bytes or all the new.
void write_file(const fs::path& file, std::string_view bytes);

// Those that are missing get these permissions, less the umask.
void make_folders(const fs::path& folder, fs::perms permissions = fs::perms::all);

// For the user's data and variants: the XDG specification asks that only the owner may enter.
inline void make_own_folders(const fs::path& folder) { make_folders(folder, fs::perms::owner_all); }

// These two never throw: what cannot be looked at is not there.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// What a folder holds, but for hidden names, sorted. Nothing if it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

// A new, empty folder that goes with this object.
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
