#include "cli/web_program.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "os/console.hpp"
#include "program/program.hpp"

namespace parlor::host {

void exec_web_program(std::string_view command, const Invocation& call) {
  const fs::path program = web_program_path();
  std::vector<std::string> words{program.string(), std::string(command)};
  words.insert(words.end(), call.arguments().begin(), call.arguments().end());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  release_stdout();
  execv(program.c_str(), arguments.data());
  throw Error(Code::io, "cannot start ", program.string(), ": ", std::strerror(errno));
}

}  // namespace parlor::host
