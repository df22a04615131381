#include "plugin/detach.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/descriptor.hpp"

namespace parlor::host {
namespace {

std::uintptr_t address_in(std::string_view text) {
  std::uintptr_t address = 0;
  std::from_chars(text.data(), text.data() + text.size(), address, 16);
  return address;
}

}  // namespace

void detach_from_file(const fs::path& file) {
  const Descriptor memory(open("/proc/self/mem", O_RDONLY | O_CLOEXEC));
  if (!memory.is_open()) return;
  const std::string name = ' ' + fs::canonical(file).string();
  const std::string maps = read_bytes("/proc/self/maps", limits::record);
  for (const std::string_view line : lines_of(maps)) {
    // "START-END rwxp OFFSET DEVICE INODE FILE"
    const std::vector<std::string_view> fields = words(line);
    if (!line.ends_with(name) || fields.at(1)[0] != 'r') continue;
    const std::uintptr_t start = address_in(fields[0]);
    const std::size_t size = address_in(split(fields[0], '-').at(1)) - start;
    const int rights =
        PROT_READ | (fields[1][1] == 'w' ? PROT_WRITE : 0) | (fields[1][2] == 'x' ? PROT_EXEC : 0);

    void* copy = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (copy == MAP_FAILED) return;
    const bool is_moved =
        pread(memory.get(), copy, size, static_cast<off_t>(start)) == static_cast<ssize_t>(size) &&
        mprotect(copy, size, rights) == 0 &&
        mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, start) != MAP_FAILED;
    if (!is_moved) munmap(copy, size);
  }
}

}  // namespace parlor::host
