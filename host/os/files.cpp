#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>

#include "os/descriptor.hpp"
#include "os/encoding.hpp"
#include "os/limits.hpp"

namespace parlor::host {

std::string read_bytes(const fs::path& file, std::size_t limit) {
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!input.is_open()) throw system_error(cat("read ", file.string()));
  std::string bytes;
  std::array<char, 16384> piece;
  while (const ssize_t length = read(input.get(), piece.data(), piece.size())) {
    if (length < 0 && errno == EINTR) continue;
    if (length < 0) throw system_error(cat("read ", file.string()));
    bytes.append(piece.data(), length);
    if (bytes.size() > limit) {
      throw Error(Code::too_large, file.string(), " is larger than the limit of ",
                  limit / limits::mebibyte, " MiB");
    }
  }
  return bytes;
}

std::string read_text(const fs::path& file, std::size_t limit) {
  return decode_text(read_bytes(file, limit));
}

void write_file(const fs::path& file, std::string_view bytes) {
  const std::string action = cat("write ", file.string());
  struct stat old{};
  const bool exists = stat(file.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A rename would replace the device or the pipe.
    const Descriptor output(open(file.c_str(), O_WRONLY | O_CLOEXEC));
    if (!output.is_open() || !write_all(output.get(), bytes)) throw system_error(action);
    return;
  }
  if (exists && access(file.c_str(), W_OK) != 0) throw system_error(action);

  static std::atomic<int> serial = 0;
  const fs::path target = exists ? fs::canonical(file) : file;  // a link stays a link
  const fs::path draft = target.parent_path() / cat(".parlor-", getpid(), '-', serial++, ".tmp");
  unlink(draft.c_str());  // left by a killed process that had this number
  const Descriptor output(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!output.is_open()) throw system_error(action);
  if (exists) fchmod(output.get(), old.st_mode & 07777);
  if (!write_all(output.get(), bytes) || fdatasync(output.get()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    throw system_error(action);
  }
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

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code failure;
  for (fs::directory_iterator at(folder, failure), end; !failure && at != end;
       at.increment(failure)) {
    if (!at->path().filename().string().starts_with('.')) entries.push_back(at->path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = (fs::temp_directory_path() / "parlor-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw system_error("make a temporary folder");
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace parlor::host
