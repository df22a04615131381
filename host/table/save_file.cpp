#include "table/save_file.hpp"

#include "base/limits.hpp"
#include "os/writing.hpp"

namespace parlor::host {

SaveFile::SaveFile(const Saves& saves, std::string_view id, std::string known)
    : unfinished_(saves.unfinished_file(id)),
      finished_(saves.finished_file(id)),
      known_(std::move(known)) {}

void SaveFile::write(const Record& record) {
  std::string text = writer_.text(record);
  const fs::path& file = place();
  if (text == known_ && is_file(file)) return;
  make_own_folders(file.parent_path());
  write_file(file, text, [this](const std::string& old) -> std::optional<std::string> {
    if (old.empty() ? !is_file(finished_) : old == known_) return std::nullopt;
    return "another program has changed it";
  });
  known_ = std::move(text);
}

std::optional<std::string> SaveFile::news() {
  std::error_code failure;
  const fs::file_time_type written = fs::last_write_time(place(), failure);
  if (failure || written == known_since_) return std::nullopt;
  try {
    std::string bytes = read_bytes(place(), limits::record);
    if (bytes != known_) return bytes;
  } catch (const Error&) {
    return std::nullopt;  // it is on its way to the finished ones, or `write` will tell
  }
  // Two writes in one tick of the file system's clock bear the same time.
  if (fs::file_time_type::clock::now() - written > std::chrono::seconds(3)) known_since_ = written;
  return std::nullopt;
}

void SaveFile::retire() const {
  if (!is_file(unfinished_)) return;
  make_own_folders(finished_.parent_path());
  std::error_code failure;
  fs::rename(unfinished_, finished_, failure);
  if (failure && is_file(unfinished_))
    throw Error(Code::io, "cannot move ", unfinished_.string(), ": ", lower(failure.message()));
}

}  // namespace parlor::host
