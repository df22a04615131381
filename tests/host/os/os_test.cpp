#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "os/encoding.hpp"
#include "os/process.hpp"
#include "os/text.hpp"

namespace parlor::host {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

TEST(Encoding, FilesAsPeopleSaveThemReadAlike) {
  for (const std::string& bytes : {"aé\nb\n"s, "aé\r\nb\r\n"s, "aé\rb\r"s,
                                   "\xEF\xBB\xBF"
                                   "aé\nb\n"s,
                                   "a\xE9\r\nb\r\n"s,
                                   "\xFF\xFE"
                                   "a\0\xE9\0\r\0\n\0b\0\n\0"s,
                                   "\xFE\xFF\0a\0\xE9\0\n\0b\0\n"s}) {
    EXPECT_EQ(decode_text(bytes), "aé\nb\n") << printable(bytes);
  }
}

TEST(Encoding, AStreamMayBeCutAnywhere) {
  Decoder decoder;
  std::string text;
  for (const char byte :
       "\xFF\xFE"
       "a\0\r\0\n\0\x3C\xD8\xB2\xDF"s)
    decoder.feed({&byte, 1}, text);
  EXPECT_EQ(text, "a\n🎲");
}

TEST(Text, ControlsAndBrokenBytesBecomeEscapes) {
  EXPECT_EQ(printable("é\x1b[2J\n\xC2\x9B\xFF"), R"(é\x1b[2J\x0a\xc2\x9b\xff)");
}

TEST(Text, ArgumentsRoundTripThroughQuotes) {
  EXPECT_THAT(split_arguments(R"( a  k="{x: [1, 2]}" "" )"), ElementsAre("a", "k={x: [1, 2]}", ""));
  for (const char* word : {"", "a b", R"(say "\" \\)"})
    EXPECT_THAT(split_arguments(as_argument(word)), ElementsAre(word));
  EXPECT_THROW(split_arguments("a \"b"), Error);
}

TEST(Text, OnlyANearWordIsSuggested) {
  EXPECT_EQ(suggestion("szie", {"bombs", "size"}), "; did you mean 'size'?");
  EXPECT_EQ(suggestion("colour", {"bombs", "size"}), "");
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNoOther) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "kept";
  write_file(file, "old");
  Child child([&](int /*output*/) {
    // A limit on the size of files stands in for a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit small{10, 10};
    setrlimit(RLIMIT_FSIZE, &small);
    write_file(file, std::string(100, 'x'));
  });
  EXPECT_THAT(run_to_end(child, {}, std::chrono::minutes(1)).errors,
              testing::HasSubstr("cannot write"));
  EXPECT_EQ(read_bytes(file, 100), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Process, LargeInputAndOutputDoNotDeadlock) {
  const std::string input(3'000'000, 'x');
  Child child(Launch{{"cat"}});
  EXPECT_EQ(run_to_end(child, input, std::chrono::minutes(1)).output.size(), input.size());
}

TEST(Process, ATimeLimitEndsAChildThatWouldNot) {
  Child child(Launch{{"sleep", "1000"}});
  EXPECT_EQ(run_to_end(child, {}, Milliseconds(50)).ending.kind, Ending::Kind::timed_out);
}

}  // namespace
}  // namespace parlor::host
