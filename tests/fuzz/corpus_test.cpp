// Runs the fuzzers' seeds, and all that they ever found, in every build.
#include <gtest/gtest.h>

#include "base/limits.hpp"
#include "fuzz/targets.hpp"
#include "support/program.hpp"

namespace parlor::fuzz {
namespace {

TEST(Corpus, NoInputIsAFinding) {
  for (const Target& target : targets()) {
    const auto files = host::entries_of(test::source_folder() / "tests/fuzz/corpus" / target.name);
    EXPECT_FALSE(files.empty()) << target.name;
    for (const auto& file : files) {
      const std::string input = host::read_bytes(file, host::limits::record);
      // Seeds are good input, so that the fuzzer starts deep within each parser.
      if (file.filename().string().starts_with("seed")) {
        EXPECT_NO_THROW(target.parse(input)) << file;
      }
      EXPECT_NO_THROW(target.run(input)) << file;
    }
  }
}

}  // namespace
}  // namespace parlor::fuzz
