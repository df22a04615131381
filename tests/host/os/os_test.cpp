#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "os/line_reader.hpp"
#include "os/process.hpp"
#include "os/writing.hpp"

namespace parlor::host {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

TEST(Encoding, ABomAndAnyEndOfLineDoNoHarm) {
  for (const std::string& bytes : {"aé\nb\n"s, "aé\r\nb\r\n"s, "aé\rb\r"s, "\uFEFFaé\nb\n"s}) {
    EXPECT_EQ(plain_lines(bytes), "aé\nb\n") << printable(bytes);
    Child child(Launch{{"printf", "%s", bytes}});
    LineReader lines(child.output.get(), 100);
    EXPECT_EQ(lines.next().value().text, "aé");
    EXPECT_EQ(lines.next().value().text, "b");
    EXPECT_FALSE(lines.next());
  }
}

TEST(Encoding, NoOtherIsGuessedAt) {
  EXPECT_THAT([] { require_utf8("a\n\xCA\xE0\xF0\n", "f"); },
              testing::ThrowsMessage<Error>(
                  testing::AllOf(testing::StartsWith("f:2: "), testing::HasSubstr("iconv"))));
}

TEST(Encoding, TextIsCutBetweenCharacters) { EXPECT_EQ(shortened("Карпов", 3), "Кар…"); }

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

TEST(Files, OneThatIsTooLargeIsRefusedUnread) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "hollow";
  write_file(file, "", never_replace);
  constexpr std::size_t more_than_memory = std::size_t{1} << 40;
  fs::resize_file(file, more_than_memory + 1);
  EXPECT_THROW(read_bytes(file, more_than_memory), Error);
  EXPECT_THROW(read_bytes("/dev/zero", 100'000), Error);
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNoOther) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "kept";
  write_file(file, "old", never_replace);
  Child child([&](int /*output*/) {
    // A limit on the size of files stands in for a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit small{10, 10};
    setrlimit(RLIMIT_FSIZE, &small);
    write_file(file, std::string(100, 'x'), with_consent);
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

TEST(Files, OfManyWritersEachSeesWhatTheLastWrote) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "count";
  const auto add_ten = [&] {
    for (int added = 0; added < 10;) {
      const std::string seen = is_file(file) ? read_bytes(file, 100) : "";
      try {
        write_file(file, seen + 'x', [&](const std::string& old) {
          return old == seen ? std::nullopt : std::optional("changed"s);
        });
        ++added;
      } catch (const WouldLose&) {
        continue;
      }
    }
  };
  {
    const std::array writers{std::jthread(add_ten), std::jthread(add_ten), std::jthread(add_ten)};
  }
  EXPECT_EQ(read_bytes(file, 100).size(), 30);
}

}  // namespace
}  // namespace parlor::host
