#include <gmock/gmock.h>

#include "explore/kinds.hpp"
#include "parlor/text.hpp"
#include "support/pipe.hpp"
#include "support/program.hpp"
#include "variant/library.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::map<std::string, std::string> files_in(const Sandbox& box, const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const fs::path& file : host::entries_of(box.path() / folder))
    files[file.filename()] = box.read(file);
  return files;
}

std::string examples() { return build_folder() / "examples/modules"; }

TEST(Kinds, DifferInMoreThanNamesAndNumbers) {
  host::Kinds kinds(library().load("chess"));
  EXPECT_EQ(kinds.of("the rook on a1 is not Black's"), "the _ on _ is not _'s");
  EXPECT_EQ(kinds.of("White flips 12 discs"), kinds.of("Black flips 1 disc"));
  EXPECT_EQ(kinds.of("'a b' is no move; play a1, b2 or c3"), "_ is no move; play _");
  EXPECT_EQ(kinds.of("zz is no square", "zz"), "_ is no square");
  EXPECT_EQ(kinds.of_event("White captures the rook on a1"), "_ captures the rook on _");
  EXPECT_EQ(kinds.of_event("It removes the white pawn on g2, the black rook on g9"),
            "It removes the _ on _");
}

TEST(Suite, PinsRareRulesInShortFilesThatTheSeedRepeats) {
  const Sandbox box;
  box.parlor({"record", "reversi", "--set", "size=6", "--suite", "one"});
  box.parlor({"record", "reversi", "--set", "size=6", "--suite", "two"});
  const auto files = files_in(box, "one");
  EXPECT_EQ(files, files_in(box, "two"));
  std::string all;
  for (const auto& [name, text] : files) {
    EXPECT_TRUE(text.starts_with("# Pins ")) << name;
    EXPECT_LT(split(text, '\n').size(), 60) << name;
    all += text;
  }
  for (const char* part :
       {"= over draw", "= over winner black", "= over winner white", "> play pass\n=", "size=26",
        "size=27\n? bad-option: ...", "flips no disc", "? game-over: ...", "> perft"})
    EXPECT_THAT(all, HasSubstr(part));
  EXPECT_EQ(box.parlor({"test", "one", "--require-coverage"}).status, 0);
}

TEST(Suite, AddsOnlyWhatCoverageMisses) {
  const Sandbox box;
  const std::vector<std::string> record{"record", "reversi-4", "--suite", "golden"};
  box.write("golden/mine.golden",
            "> new reversi-4\n=\n> play a1\n? illegal-move: a1 flips no disc\n> play a2\n...\n");
  const Outcome gaps = box.parlor({"test", "--coverage"});
  EXPECT_EQ(gaps.status, 0);
  EXPECT_THAT(gaps.out, AllOf(HasSubstr("reversi-4: 1 of "), HasSubstr("  a pass by white\n"),
                              HasSubstr("the event place"), Not(HasSubstr("flips no disc"))));
  EXPECT_EQ(box.parlor({"test", "--require-coverage", "--junit", "report.xml"}).status, 1);
  EXPECT_THAT(box.read("report.xml"),
              AllOf(HasSubstr("failures=\"1\""), HasSubstr("no file pins")));
  box.parlor({"test", "--filter", "absent", "--junit", "report.xml"});
  EXPECT_THAT(box.read("report.xml"), HasSubstr("errors=\"1\""));
  EXPECT_THAT(box.parlor(record).out, Not(HasSubstr("flips-no-disc")));

  const auto files = files_in(box, "golden");
  EXPECT_THAT(box.parlor(record).out, HasSubstr("all were pinned already"));
  fs::remove(box.path() / "golden/reversi-4-option-size-26.golden");
  EXPECT_THAT(box.parlor(record).out, HasSubstr("; 1 new file"));
  EXPECT_EQ(files_in(box, "golden"), files);
}

TEST(Suite, PinsTheEndsOfAParameter) {
  const Sandbox box;
  box.write("mine.yaml", R"(extends: tic-tac-toe
rules:
  parameters: {side: {value: 4, minimum: 3, maximum: 5}}
  board: {square: side})");
  box.parlor({"record", "mine.yaml", "--suite", "golden"});
  EXPECT_THAT(box.read("golden/mine-option-side-5.golden"),
              AllOf(HasSubstr("side=5\n=\n"), HasSubstr("side=6\n? bad-option")));
}

TEST(Suite, PinsChanceAndEachSeatsSecrets) {
  const Sandbox box;
  box.parlor({"record", "liars-dice", "--suite", ".", "--plugin-dir", examples()});

  std::string all;
  for (const auto& [name, text] : files_in(box, ".")) all += name + text;
  EXPECT_THAT(all, AllOf(HasSubstr("-outcome-6"), HasSubstr("> as gold\n"),
                         HasSubstr("> as teal\n"), HasSubstr("> as public\n")));
  EXPECT_EQ(box.parlor({"test", "--require-coverage", "--plugin-dir", examples()}).status, 0);
}

TEST(Suite, PinsWhatStaysSecretAtTheEnd) {
  const Sandbox box;
  box.parlor({"record", "party", "--set", "lasting=true", "--set", "teams=1", "--suite", ".",
              "--plugin-dir", build_folder() / "tests/fixtures"});
  EXPECT_THAT(files_in(box, "."), testing::Contains(testing::Pair(
                                      HasSubstr("ending"),
                                      testing::ContainsRegex("= over .*> as public\n=\n> board"))));
}

TEST(Suite, IsRecordedAfreshWhenItsMovesAreRefused) {
  const Sandbox box;
  box.write("mine.yaml", "extends: reversi\nrules: {size: 4}");
  box.parlor({"record", "mine.yaml", "--suite", "golden"});
  box.shell("parlor record mine.yaml --seed 3 >golden/random.golden");
  const std::string before = box.read("golden/random.golden");
  box.write("mine.yaml", "extends: reversi\nrules: {size: 6}");
  EXPECT_THAT(box.parlor({"test", "--update"}).out, HasSubstr("--update --afresh"));
  EXPECT_EQ(box.read("golden/random.golden"), before);
  EXPECT_EQ(box.parlor({"test", "--update", "--afresh", "--data-dir", "data"}).status, 0);
  EXPECT_EQ(box.read("data/previous/random.golden.1.old"), before);
  EXPECT_THAT(box.read("golden/random.golden"),
              AllOf(HasSubstr("> new ../mine.yaml seed=3\n"), HasSubstr("= over")));
  EXPECT_THAT(box.read("golden/mine-pass-by-white.golden"), HasSubstr("> play pass\n="));
  EXPECT_EQ(box.parlor({"test"}).status, 0);
}

TEST(Record, NamesTheVariantSoThatItsFilePasses) {
  const Sandbox box;
  box.write("variants/mine.yaml", "extends: reversi\nrules: {size: 4}");
  box.write("home/.config/parlor/variants/own.yaml", "extends: ataxx\nrules: {size: 5}");
  box.write("home/.config/parlor/variants/reversi.yaml", "game: reversi\nrules: {size: 6}");
  box.shell(
      "mkdir golden; parlor record variants/mine.yaml >golden/path.golden; "
      "parlor record variants/mine.yaml | cat >golden/piped.golden; "
      "parlor record own >golden/own.golden; parlor record reversi >golden/hiding.golden; "
      "echo 'variants: variants' >parlor.suite; parlor record variants/mine.yaml "
      ">golden/name.golden");
  EXPECT_THAT(box.read("golden/path.golden"), HasSubstr("> new ../variants/mine.yaml\n"));
  EXPECT_THAT(box.read("golden/name.golden"), HasSubstr("> new mine\n"));
  EXPECT_THAT(box.read("golden/hiding.golden"), HasSubstr("> new reversi size=6\n"));
  EXPECT_EQ(box.parlor({"test", "golden"}).out, "5 passed, 0 failed\n");
}

TEST(Record, TurnsAPlayedGameIntoATest) {
  const Sandbox box;
  box.parlor({"pipe"},
             "new ludo-duel seed=5\ngo random\ngo random\nresign\nsave a.json\nnew chess\nsetup "
             "7k/8/6K1/8/8/8/8/R7 w - - 0 1\nplay Ra8\nsave b.pgn\n");
  box.shell("parlor record --from a.json >a.golden; parlor record --from b.pgn >b.golden");
  EXPECT_THAT(box.read("a.golden"),
              AllOf(HasSubstr("> new ludo-duel chance=manual seed=5\n"), HasSubstr(" resigned)")));
  EXPECT_THAT(box.read("b.golden"), AllOf(HasSubstr("> play a1a8\n"), HasSubstr("checkmate")));
  EXPECT_EQ(box.parlor({"test"}).out, "2 passed, 0 failed\n");
}

TEST(Record, PinsNoResignationForALossOnTime) {
  const Sandbox box;
  box.parlor({"pipe"}, "new ataxx\nplay b6\nresign\nsave a.json\n");
  const std::string pinned =
      box.shell("sed -i 's/resigned/has run out of time/' a.json; parlor record --from a.json").out;
  EXPECT_THAT(pinned, AllOf(HasSubstr("> play b6\n"), Not(HasSubstr("resign"))));
}

TEST(Record, KnowsTheVariantsOfItsSuiteByName) {
  const Sandbox box;
  box.write("parlor.suite", "variants: house\n");
  box.write("house/tiny.yaml", "game: reversi\nrules: {size: 4}\n");
  EXPECT_THAT(box.shell("parlor record tiny >a.golden; cat a.golden").out, HasSubstr("> new tiny"));
}

}  // namespace
}  // namespace parlor::test
