#include "lab/diff.hpp"

#include <fstream>

#include "os/process.hpp"
#include "os/text.hpp"

namespace parlor::host {

std::string unified_diff(std::string_view expected, std::string_view actual,
                         std::string_view file) {
  const TemporaryFolder folder;
  std::ofstream(folder.path() / "expected", std::ios::binary) << printable_lines(expected);
  const std::string name = printable(file);
  Child diff(Launch{
      {"diff", "-u", "--label", name + "\texpected", "--label", name + "\tactual", "expected", "-"},
      folder.path(),
      {{"LC_ALL", "C"}}});
  return run_to_end(diff, printable_lines(actual), std::chrono::minutes(1)).output;
}

}  // namespace parlor::host
