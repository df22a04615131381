#include "program/program.hpp"

#include <algorithm>

namespace parlor::host {

fs::path program_path() {
  static const fs::path path = fs::read_symlink("/proc/self/exe");
  return path;
}

fs::path install_prefix() {
  const std::string program = program_path();
  constexpr std::string_view web_program = "/" PARLOR_WEB_PROGRAM;
  if (!program.ends_with(web_program)) return program_path().parent_path().parent_path();
  return program.substr(0, std::max<std::size_t>(program.size() - web_program.size(), 1));
}

fs::path web_program_path() { return install_prefix() / PARLOR_WEB_PROGRAM; }

}  // namespace parlor::host
