#include "web/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "os/log.hpp"
#include "os/text.hpp"

namespace parlor::host {

std::string url_escaped(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    escaped += is_identifier({&byte, 1}) ? std::string(1, byte)
                                         : '%' + hexadecimal(static_cast<unsigned char>(byte), 2);
  }
  return escaped;
}

// A Child would not do: it ends with this process, and so would a browser that it started.
void open_in_browser(std::string url) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), url.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  } else {
    log::warn("xdg-open is missing, so open the address in a browser yourself");
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
}

}  // namespace parlor::host
