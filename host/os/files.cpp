#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/descriptor.hpp"
#include "os/janitor.hpp"

namespace parlor::host {
namespace {

// Or an editor's backup, or what Windows leaves in a folder.
bool is_hidden(const std::string& name) {
  return name.starts_with('.') || name.ends_with('~') || lower(name) == "desktop.ini" ||
         name == "Thumbs.db" || name.ends_with(":Zone.Identifier") ||
         (name.starts_with('#') && name.ends_with('#'));
}

}  // namespace

std::string read_bytes(const fs::path& file, std::size_t limit) {
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!input.is_open()) throw system_error(cat("read ", file.string()));
  const auto require_within_limit = [&](std::size_t size) {
    if (size <= limit) return;
    throw Error(Code::too_large, file.string(), " is larger than the limit of ",
                limit / limits::mebibyte, " MiB");
  };
  std::string bytes;
  // A pipe tells no size, and a file may grow.
  if (struct stat status{}; fstat(input.get(), &status) == 0) {
    require_within_limit(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::array<char, 16384> piece;
  while (const ssize_t length = read(input.get(), piece.data(), piece.size())) {
    if (length < 0 && errno == EINTR) continue;
    if (length < 0) throw system_error(cat("read ", file.string()));
    require_within_limit(bytes.size() + length);
    bytes.append(piece.data(), length);
  }
  return bytes;
}

std::string read_text(const fs::path& file, std::size_t limit) {
  const std::string bytes = read_bytes(file, limit);
  require_utf8(bytes, file.string());
  return plain_lines(bytes);
}

void make_folders(const fs::path& folder, fs::perms permissions) {
  fs::path made;
  for (const fs::path& part : folder) {
    made /= part;
    if (is_folder(made) || mkdir(made.c_str(), static_cast<mode_t>(permissions)) == 0) continue;
    const int cause = errno == EEXIST ? ENOTDIR : errno;
    if (is_folder(made)) continue;  // another process was quicker
    errno = cause;
    throw system_error(cat("make the folder ", folder.string()));
  }
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_readable_folder(const fs::path& path) {
  return is_folder(path) && access(path.c_str(), R_OK | X_OK) == 0;
}

bool is_entry(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored)) && !is_folder(path);
}

fs::path behind_links(fs::path file) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(file, ignored); ++links)
    file = file.parent_path() / fs::read_symlink(file);
  return file;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (!is_folder(folder)) return entries;
  if (!is_readable_folder(folder)) throw system_error(cat("read the folder ", folder.string()));
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (!is_hidden(entry.filename())) entries.push_back(entry);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::vector<fs::path> folders_below(const fs::path& folder, int depth) {
  std::set<std::pair<dev_t, ino_t>> seen;
  const auto is_new = [&](const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && seen.emplace(status.st_dev, status.st_ino).second;
  };
  std::vector<fs::path> found;
  std::vector<fs::path> level;
  if (is_new(folder)) level.push_back(folder);
  for (; depth > 0 && !level.empty(); --depth) {
    std::vector<fs::path> inner;
    for (const fs::path& outer : level) {
      // An entry knows its own type, so only a link costs a call to the system.
      std::error_code error;
      for (fs::directory_iterator entry(outer, error), end; entry != end; entry.increment(error)) {
        if (entry->is_directory(error) && !is_hidden(entry->path().filename()) &&
            is_readable_folder(entry->path()))
          inner.push_back(entry->path());
      }
    }
    std::ranges::sort(inner);
    level.clear();
    std::ranges::copy_if(inner, std::back_inserter(level), is_new);
    found.insert(found.end(), level.begin(), level.end());
  }
  return found;
}

void walk(const fs::path& folder, const std::function<bool(const fs::path&)>& visit,
          const std::function<void(const fs::path&, const std::string& cause)>& complain) {
  std::set<fs::path> seen;
  const std::function<void(const fs::path&)> enter = [&](const fs::path& current) {
    if (!is_readable_folder(current)) {
      complain(current, "the folder cannot be read");
      return;
    }
    if (!seen.insert(fs::canonical(current)).second) return;
    for (const fs::path& entry : entries_of(current)) {
      if (!is_folder(entry) && !is_file(entry)) {
        complain(entry, "the link leads nowhere");
      } else if (visit(entry) && is_folder(entry)) {
        enter(entry);
      }
    }
  };
  enter(folder);
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "parlor-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw system_error("make a temporary folder");
  path_ = pattern;
  janitor::watch(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  janitor::forget(path_);
}

}  // namespace parlor::host
