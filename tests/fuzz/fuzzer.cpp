// libFuzzer's entry points. PARLOR_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.hpp"

namespace {
const parlor::fuzz::Target* chosen = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("PARLOR_FUZZ_TARGET");
  for (const parlor::fuzz::Target& target : parlor::fuzz::targets()) {
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (chosen == nullptr) {
    std::fputs("set PARLOR_FUZZ_TARGET to the name of a folder in tests/fuzz/corpus\n", stderr);
    std::exit(2);
  }
  parlor::fuzz::load_modules();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
