#include "os/writing.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>

#include "base/limits.hpp"
#include "os/descriptor.hpp"
#include "os/janitor.hpp"

namespace parlor::host {
namespace {

// A hidden file that goes away unless it is renamed.
class FileDraft {
 public:
  explicit FileDraft(const fs::path& folder) {
    static std::atomic<int> serial = 0;
    path_ = fs::absolute(folder / cat(".parlor-", getpid(), '-', serial++, ".tmp"));
    janitor::watch(path_);
  }
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;
  ~FileDraft() {
    unlink(path_.c_str());
    janitor::forget(path_);
  }

  const char* name() const { return path_.c_str(); }

  bool fill(std::string_view bytes, std::optional<mode_t> mode) const {
    unlink(name());  // left by a killed process that had this number
    const Descriptor output(open(name(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (output.is_open() && mode) fchmod(output.get(), *mode);
    return output.is_open() && write_all(output.get(), bytes) && fdatasync(output.get()) == 0;
  }

 private:
  fs::path path_;
};

bool is_stream(const fs::path& file) {
  std::error_code ignored;
  return fs::is_character_file(file, ignored) || fs::is_fifo(file, ignored) ||
         fs::is_socket(file, ignored);
}

// False if another writer was quicker.
bool try_to_write(const fs::path& file, std::string_view bytes, const Loss& loss) {
  const std::string action = cat("write ", file.string());
  const fs::path target = behind_links(file);  // a link stays a link
  const Descriptor old(open(target.c_str(), O_RDWR | O_CLOEXEC));
  if (!old.is_open() && errno != ENOENT) throw system_error(action);
  std::optional<mode_t> mode;
  if (old.is_open()) {
    TEMP_FAILURE_RETRY(flock(old.get(), LOCK_EX));
    struct stat locked{};
    struct stat named{};
    if (fstat(old.get(), &locked) != 0) throw system_error(action);
    if (stat(target.c_str(), &named) != 0 || named.st_ino != locked.st_ino) return false;
    mode = locked.st_mode & 07777;
  }
  check_replacing(file, loss);

  const FileDraft draft(target.parent_path());
  if (!draft.fill(bytes, mode)) throw system_error(action);
  if (!old.is_open()) {
    if (renameat2(AT_FDCWD, draft.name(), AT_FDCWD, target.c_str(), RENAME_NOREPLACE) == 0)
      return true;
    if (errno == EEXIST)
      return false;  // any other failure may be of a file system without that flag
  }
  if (rename(draft.name(), target.c_str()) != 0) throw system_error(action);
  return true;
}

}  // namespace

void check_replacing(const fs::path& file, const Loss& loss) {
  if (is_stream(file)) return;
  std::string old;
  if (is_file(file)) {
    if (!fs::is_regular_file(file) || fs::file_size(file) > limits::golden_file)
      throw WouldLose(file, "it is no file of Parlor's");
    old = read_bytes(file, limits::golden_file);
  }
  if (const auto lost = loss(old)) throw WouldLose(file, *lost);
}

fs::path keep_copy(const fs::path& file, std::string_view bytes, const fs::path& folder) {
  make_own_folders(folder);
  for (int number = 1;; ++number) {
    fs::path copy = folder / cat(file.stem().string(), '.', number, file.extension().string());
    if (is_entry(copy)) continue;
    write_file(copy, bytes, never_replace);
    return copy;
  }
}

void remove_file(const fs::path& file) {
  if (unlink(file.c_str()) != 0) throw system_error(cat("remove ", file.string()));
}

void write_file(const fs::path& file, std::string_view bytes, const Loss& loss) {
  if (is_stream(file)) {
    const Descriptor output(open(file.c_str(), O_WRONLY | O_CLOEXEC));
    if (!output.is_open() || !write_all(output.get(), bytes))
      throw system_error(cat("write ", file.string()));
    return;
  }
  while (!try_to_write(file, bytes, loss)) {
  }
}

}  // namespace parlor::host
