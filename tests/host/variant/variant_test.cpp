#include "base/text.hpp"
#include "variant_files.hpp"

namespace parlor::host {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST_F(VariantFile, EveryFaultIsReportedWithItsPlace) {
  EXPECT_EQ(faults("game: reversi\nrules:\n  szie: 6\n  must_flip: maybe\n  obstacles: [a1, "
                   "z9]\nplay:\n  on_quit: sve\nrewads: {}\n"),
            "v.yaml:3:3: unknown option 'szie'; did you mean 'size'?\n"
            "v.yaml:4:14: must_flip: expected true or false, not 'maybe'\n"
            "v.yaml:5:19: obstacles.1: z9 is off the board; the squares are a1 to h8\n"
            "v.yaml:7:12: play.on_quit: expected save or score, not 'sve'\n"
            "v.yaml:8:1: unknown key 'rewads'; did you mean 'rewards'?");
}

TEST_F(VariantFile, EachKindOfMistakeNamesItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"game: reversi\nrules:\n  size: 6\n  size: 8",
       "v.yaml:4:3: the key 'size' is repeated; it is also on line 3"},
      {"game: reversi\nrules: {size: 27}",
       "v.yaml:2:15: size: expected a whole number from 4 to 26, not '27'"},
      {"game: reversi\nrules: {size: 6.0}", "not '6.0'"},
      {"game: reversi\nrules:\n  size:\n  must_flip: true",
       "v.yaml:3:3: size: expected a whole number from 4 to 26, not nothing"},
      {"game: reversi\nrules:\n\tsize: 6", "v.yaml:3:1: a tab is used as indent"},
      {"game:\u00A0reversi", "v.yaml:1:6: this is a no-break space"},
      {"```yaml\ngame: reversi\n```", "v.yaml:1:1: this is a Markdown fence"},
      {"game: “reversi”", "v.yaml:1:7: curly quotes"},
      {"game: reversi\ndescription: \"open\nrules: {}\n", "v.yaml:2:14: a quote is not closed"},
      {"game: reversi\nplay.clock: 5+3\n", "write 'clock' indented under 'play:'"},
      {"game: reversi\nrules: {size:6}\n", "put a space after the colon"},
      {"game: crazyhouse\n", "that is a variant, which a file names with `extends`"},
      {"game: reversi\nrules:\n  obstacles: [a1, b2\n", "v.yaml:3:14: this [ is not closed"},
      {"{game: reversi},", "a stray comma"},
      {"game: reversi\n---\ngame: ataxx", "v.yaml:2:1: a second document"},
      {"  game: reversi\nrules: {size: 6}", "v.yaml:2:1: this is indented less than the first key"},
      {"game: reversi\nrules: &a {size: *a}", "an alias refers to a value that holds it"},
      {"game: reversi\nrules: {<<: {size: 6}}", "unknown option '<<'"},
      {"game: chess\nrules:\n  board:\n    - k...\n    - ...K", "write several lines as a | block"},
      {"game: chess\nrules:\n  board: *k2/4/4/3K", "quote the text"},
      {"game: chess\nrules:\n  board: |\n    k...\n    ..x.\n    ....\n    ...K",
       "v.yaml:5:7: board:"},
      {"game: revrsi", "v.yaml:1:7: there is no game 'revrsi'; did you mean 'reversi'?"},
      {"game: reversi\nposition: XO X", "v.yaml:2:11: position:"},
      {"game: ludo\nrewards: {xp: {3: [1, 0]}}", "v.yaml:2:19: rewards.xp.3:"},
      {"game: reversi\nformat: 2", "format 1, not '2'"},
      {"game: reversi\ndescription: \xCA\xE0\xF0", "v.yaml:2:14: this is not UTF-8"},
      {"extends: v.yaml", "v.yaml:1:10: a cycle of 'extends': v.yaml -> v.yaml"},
      {"extends: reversi\ngame: ataxx", "is of the game reversi"},
      {"", "a variant file is a map"},
      {std::string("\x7F"
                   "ELF\0\0",
                   6),
       "not a text file"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(faults(text), HasSubstr(cause)) << text;
}

TEST_F(VariantFile, AWrongTypeHidesNoFaultAndInventsNone) {
  EXPECT_EQ(faults("game: reversi\nrules: {size: ten, obstacles: [j10, 7, b2, b2]}"),
            "v.yaml:2:15: size: expected a whole number from 4 to 26, not 'ten'\n"
            "v.yaml:2:37: obstacles.1: expected a square such as c3, not '7'\n"
            "v.yaml:2:44: obstacles.3: b2 already holds an obstacle");
  const std::string said = faults(
      "game: chess\nrules:\n  board: kyz1/4/4/3K\n  pieces:\n    y: {betza: W, value: high}\n    "
      "z: {betza: '?'}\n");
  EXPECT_THAT(split(said, '\n'),
              testing::ElementsAre(HasSubstr("pieces.y.value"), HasSubstr("pieces.z.betza")));
}

TEST_F(VariantFile, AFaultThatShowsInTheParentNamesTheLineThatCausedIt) {
  EXPECT_THAT(
      faults("extends: capablanca\nrules:\n  double_step: false\n  pieces: {z: {betza: W}}"),
      testing::AllOf(HasSubstr("v.yaml:4:3: pieces: this replaces the inherited value whole"),
                     testing::Not(HasSubstr("v.yaml:3"))));
}

TEST_F(VariantFile, ListShowsNoBrokenOneAsSound) {
  box.write("own/broken.yaml", "extends: chess\nrules: {board: nonsense}");
  box.write("own/club.yaml", "extends: chess");
  EXPECT_THAT(box.parlor({"list", "--config-dir", "own"}).out,
              testing::AllOf(testing::ContainsRegex("\n  club +A variant of chess\n"),
                             HasSubstr("skipped: own/broken.yaml:2:"),
                             testing::Not(HasSubstr("\n  broken"))));
}

TEST_F(VariantFile, ScalarsAreReadByTheirDeclaredType) {
  EXPECT_EQ(load("game: reversi\nrules: {size: 010}")->options["size"].integer(), 10);
  EXPECT_EQ(
      load("game: chess\nrules: {promotions: [N]}")->options["promotions"].items().at(0).kind(),
      Value::Kind::text);
  EXPECT_EQ(load("---\ngame: Reversi\nrules:\n  obstacles: [C3]\nplay:\n...\n")
                ->options["obstacles"]
                .items()
                .at(0)
                .text(),
            "c3");
}

TEST_F(VariantFile, ExtendsReplacesEachKeyWholeAndOverridesComeLast) {
  box.write("base é/first.yaml",
            "extends: othello-bomb\nrules: {size: 10, counts: {evil: 1, nice: 2}}");
  const fs::path file =
      box.write("v.yaml", "extends: base é/first.yaml\nrules: {counts: {silly: 1}, size: 6}");
  const VariantPtr variant = test::library().load(file.string(), {"size=8"});
  EXPECT_EQ(variant->name, "v");
  EXPECT_EQ(variant->options["size"].integer(), 8);
  EXPECT_EQ(variant->options["counts"]["evil"].integer(), 0);
  EXPECT_EQ(variant->options["bombs"].integer(), 0);
  EXPECT_TRUE(variant->play.score_on_quit);
}

TEST_F(VariantFile, LimitsAreRefusedByName) {
  EXPECT_THAT(faults("game: reversi\n#" + std::string(1 << 20, 'x')), HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(faults("rules: " + repeated("[", 40) + repeated("]", 40)),
              HasSubstr("deeper than the limit of 32"));
  EXPECT_THAT(faults("rules: " + repeated("[", 1'000'000)), HasSubstr("32 deep"));
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 9; ++i)
    laughs += cat('a', i, ": &a", i, " [", repeated(cat("*a", i - 1, ", "), 9), "x]\n");
  EXPECT_THAT(faults(laughs), HasSubstr("limit of 100000 nodes"));

  box.write("level0.yaml", "game: reversi");
  for (int i = 1; i <= 32; ++i)
    box.write(cat("level", i, ".yaml"), cat("extends: level", i - 1, ".yaml"));
  EXPECT_EQ(faults("extends: level31.yaml"), "no fault");
  EXPECT_THAT(faults("extends: level32.yaml"), HasSubstr("32 levels"));
}

TEST_F(VariantFile, WrittenOutEachShippedVariantReadsTheSame) {
  for (const std::string& name : test::shipped_variants()) {
    const VariantPtr original = test::library().load(name);
    const VariantPtr again = load(variant_file_text(*original));
    EXPECT_EQ(variant_file_text(*again), variant_file_text(*original));
    EXPECT_EQ(again->options, original->options) << name;
    EXPECT_EQ(again->rules->position(again->rules->start(1), again->rules->viewer()),
              original->rules->position(original->rules->start(1), original->rules->viewer()));
  }
}

TEST_F(VariantFile, FlagsComeBeforeTheEnvironmentBeforeXdgBeforeWhatShips) {
  const auto first_moves = [&](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"pipe", "reversi"});
    return box.parlor(flags, "moves\n").out;
  };
  box.write("reversi.yaml", "game: reversi\nrules: {size: 20}");
  EXPECT_EQ(first_moves({}), "= c4 d3 e6 f5\n\n");
  box.write("home/.config/parlor/variants/reversi.yaml", "extends: reversi\nrules: {size: 4}");
  EXPECT_EQ(first_moves({}), "= a2 b1 c4 d3\n\n");
  box.environment["PARLOR_CONFIG_PATH"] =
      ":" +
      box.write("listed/reversi.yaml", "game: reversi\nrules: {size: 6}").parent_path().string();
  EXPECT_EQ(first_moves({}), "= b3 c2 d5 e4\n\n");
  EXPECT_EQ(first_moves({"--config-dir", "."}), "= i10 j9 k12 l11\n\n");
}

TEST_F(VariantFile, CheckReportsEveryFileAndFails) {
  box.write("all/bad.yaml", "game: reversi\nrules:\n  szie: 6\n");
  box.write("all/good.yaml", "game: reversi\n");
  const test::Outcome outcome = box.parlor({"check", "all"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out,
            "all/bad.yaml:3:3: unknown option 'szie'; did you mean 'size'?\nok all/good.yaml\n");
}

TEST_F(VariantFile, AnyEndOfLineABomAndUtf16AreRead) {
  const auto wide = [](std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char c : text) bytes += {c, '\0'};
    return bytes;
  };
  for (const std::string& text : {std::string("\uFEFFgame: reversi\r\ndescription: é\r\n"),
                                  std::string("game: reversi\rdescription: é\r"),
                                  wide("game: reversi\r\ndescription: '\xE9'\r\n")}) {
    EXPECT_EQ(load(text)->description, "é");
  }
  EXPECT_THAT(faults(wide("game: reversi\ndescription: \"open\nrules: {}\n")),
              HasSubstr("v.yaml:2:14: a quote is not closed"));
}

TEST_F(VariantFile, ExtendsWhatLiesBesideItWhereverALinkToItStands) {
  box.write("proj/base.yml", "game: reversi\nrules: {size: 4}");
  box.write("other/base.yml", "game: ataxx");
  for (const char* parent : {"base.yml", "base"}) {
    fs::remove(box.path() / "other/mine.yaml");
    fs::create_symlink(box.write("proj/mine.yaml", cat("extends: ", parent)),
                       box.path() / "other/mine.yaml");
    EXPECT_EQ(box.parlor({"pipe", "mine", "--config-dir", "other"}, "moves\n").out,
              "= a2 b1 c4 d3\n\n")
        << parent;
  }
}

TEST_F(VariantFile, SubfoldersAreSearchedAfterTheirFolderAndBeforeTheNext) {
  const auto first_moves = [&](const std::string& name) {
    return box.parlor({"pipe", name, "--config-dir", "own"}, "moves\n").out;
  };
  box.write("own/club/winter/reversi.yaml", "extends: reversi\nrules: {size: 4}");
  box.write("own/.old/tiny.yaml", "game: reversi");
  fs::create_directory_symlink("..", box.path() / "own/club/loop");
  EXPECT_EQ(first_moves("reversi"), "= a2 b1 c4 d3\n\n");
  EXPECT_EQ(first_moves("tiny"), "");
  box.write("own/reversi.yaml", "game: reversi\nrules: {size: 6}");
  EXPECT_EQ(first_moves("reversi"), "= b3 c2 d5 e4\n\n");

  box.write("own/club/winter/cup.yaml", "extends: reversi");
  EXPECT_EQ(first_moves("cup"), "= a2 b1 c4 d3\n\n");
  EXPECT_THAT(box.parlor({"list", "--names", "--config-dir", "own"}).out, HasSubstr("\ncup\n"));
}

TEST_F(VariantFile, StartingAGameReadsItsOwnFilesHoweverManyOthersThereAre) {
  box.write("own/base.yaml", "game: reversi");
  for (int i = 0; i < 120; ++i) box.write(cat("own/family/v", i, ".yaml"), "extends: base");
  const test::Outcome outcome =
      box.parlor({"pipe", "v77", "--config-dir", "own", "--log-level", "debug"}, "moves\n");
  std::vector<std::string> read;
  for (const std::string_view line : lines_of(outcome.err)) {
    if (line.find("reading ") != std::string_view::npos) read.push_back(fs::path(line).filename());
  }
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(read, testing::ElementsAre("v77.yaml", "base.yaml"));
}

TEST_F(VariantFile, AFileInASubfolderExtendsWhatLiesAboveItBeforeAnEarlierFoldersNamesake) {
  box.write("first/base.yaml", "game: ataxx");
  box.write("second/base.yaml", "game: reversi\nrules: {size: 4}");
  box.write("second/family/heir.yaml", "extends: base");
  EXPECT_EQ(
      box.parlor({"pipe", "heir", "--config-dir", "first", "--config-dir", "second"}, "moves\n")
          .out,
      "= a2 b1 c4 d3\n\n");
}

}  // namespace
}  // namespace parlor::host
