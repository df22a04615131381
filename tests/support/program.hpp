// Runs the built program as a user would, in a folder of its own with a home of its own.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "os/process.hpp"

namespace parlor::test {

namespace fs = std::filesystem;

fs::path source_folder();
fs::path build_folder();
fs::path program();

struct Outcome {
  int status;  // 128 and the signal after a crash, as in a shell; -1 after a timeout
  std::string out;
  std::string err;
};

class Sandbox {
 public:
  const fs::path& path() const { return folder_.path(); }

  // Both take a path within the sandbox. `write` makes the folders on the way.
  fs::path write(const fs::path& file, std::string_view bytes) const;
  std::string read(const fs::path& file) const;

  Outcome parlor(std::vector<std::string> arguments, std::string_view input = {}) const;
  // A line of bash, in which `parlor` is the program.
  Outcome shell(const std::string& line, std::string_view input = {}) const;
  // Any program, named by the first argument.
  Outcome run(std::vector<std::string> arguments, std::string_view input = {}) const;
  host::Launch launch(std::vector<std::string> arguments) const;

  std::map<std::string, std::string> environment;

 private:
  host::TemporaryFolder folder_;
};

}  // namespace parlor::test
