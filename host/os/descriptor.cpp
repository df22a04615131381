#include "os/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace parlor::host {

void Descriptor::close() {
  const int cause = errno;
  if (is_open()) ::close(std::exchange(number_, -1));
  errno = cause;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd wanted{descriptor, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

Error system_error(std::string_view action) {
  std::string cause = std::generic_category().message(errno);
  cause[0] = lower(cause[0]);
  return Error(Code::io, "cannot ", action, ": ", cause);
}

}  // namespace parlor::host
