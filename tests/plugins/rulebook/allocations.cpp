// Random games of each rule book that ships must not allocate. A program of its own, since it takes
// the place of malloc.
#include <cstdio>
#include <cstdlib>

#include "variant/library.hpp"

namespace {

long allocations = 0;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" void* __libc_malloc(std::size_t size);
extern "C" void* __libc_memalign(std::size_t alignment, std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept {
  ++allocations;
  return __libc_malloc(size);
}

extern "C" void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  ++allocations;
  return __libc_memalign(alignment, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

int main() try {
  using namespace parlor::host;
  const Library library(Folders::only({}));
  int books = 0;
  for (const fs::path& file : entries_of(shipped("configs") / "rulebook")) {
    const VariantPtr variant = library.load(file.string());
    const Rules& rules = *variant->rules;
    const State start = rules.start(0);
    State state = start;
    const long before_text = allocations;
    rules.position(start, rules.viewer());
    if (allocations == before_text) return std::puts("the module's allocations are not seen"), 1;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      state = start;
      const long before = allocations;
      rules.playout(state, seed, 1000);
      if (allocations != before) return std::printf("%s allocates\n", file.c_str()), 1;
    }
    ++books;
  }
  return books > 0 ? 0 : 1;
} catch (const std::exception& error) {
  return std::puts(error.what()), 1;
}
