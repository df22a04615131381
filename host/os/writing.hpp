// The one way to write a file: whole or not at all, and never at the cost of what it held.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "os/files.hpp"

namespace parlor::host {

// What would be lost if a file with these bytes were replaced, as in "it is no record of a game".
// A file that is not there has no bytes.
using Loss = std::function<std::optional<std::string>(const std::string& old)>;

// For a file that the user has agreed to lose.
inline std::optional<std::string> with_consent(const std::string& /*old*/) { return std::nullopt; }

// For a file that must be new.
inline std::optional<std::string> never_replace(const std::string& old) {
  return old.empty() ? std::nullopt : std::optional<std::string>("it exists already");
}

// For a file that was read, and must not have changed since.
inline Loss only_over(std::string known) {
  return [known = std::move(known)](const std::string& old) {
    return old == known ? std::nullopt : std::optional<std::string>("it has changed meanwhile");
  };
}

class WouldLose : public Error {
 public:
  WouldLose(const fs::path& file, std::string_view loss)
      : Error(Code::io, file.string(), " was left alone: ", loss) {}
};

// Throws as write_file would, for a command to ask before it does its work.
void check_replacing(const fs::path& file, const Loss& loss);

// Writes beside the file and renames. No other Parlor replaces it between `loss` and that.
void write_file(const fs::path& file, std::string_view bytes, const Loss& loss);

// Keeps what a file held as NAME.N.SUFFIX in that folder of Parlor's own, and returns the copy.
fs::path keep_copy(const fs::path& file, std::string_view bytes, const fs::path& folder);

// For a file that the user has asked to be rid of.
void remove_file(const fs::path& file);

}  // namespace parlor::host
