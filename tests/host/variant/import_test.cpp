// `parlor import`, with the importer of tests/fixtures/rally.cpp.
#include "variant_files.hpp"

namespace parlor::host {
namespace {

using testing::HasSubstr;

class Import : public VariantFile {
 protected:
  test::Outcome import_text(const std::string& text, const std::string& folder = "out") {
    box.write("club.rally", text);
    return box.parlor({"import", "club.rally", "--out", folder});
  }

  // Without the first line, which tells where the file is from.
  std::string written(const std::string& name) {
    const std::string text = box.read(cat("out/", name, ".yaml"));
    return text.substr(text.find('\n') + 1);
  }
};

TEST_F(Import, EachFileHoldsWhatDiffersFromItsParent) {
  const test::Outcome outcome = import_text(
      "[long:rally]\nlaps = 9\nzone.mud = a1 b1 c1 d1 h4\n"
      "[fast:long]\nlaps = 9\ncar.hare = 5\ncar.fox = 3\nzone.ice = c3\n"
      "[lonely:fast]\ncar.tortoise = none\n[plain]\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(
      outcome.out,
      "wrote out/long.yaml\nwrote out/fast.yaml\nwrote out/lonely.yaml\nwrote out/plain.yaml\n"
      "Imported 4 of 4 variants into out.\n");
  EXPECT_EQ(written("long"), "extends: rally\nrules:\n  laps: 9\n  zones: {mud: [a1-d1, h4]}\n");
  EXPECT_EQ(
      written("fast"),
      "extends: long\nrules:\n  cars.hare.pace: 5\n  cars.fox: {pace: 3}\n  zones.ice: [c3]\n");
  EXPECT_EQ(written("lonely"), "extends: fast\nrules:\n  cars.tortoise: null\n");
  EXPECT_EQ(written("plain"), "game: rally\n");
  EXPECT_EQ(box.parlor({"check", "out"}).status, 0);
}

TEST_F(Import, AFaultySectionAndItsHeirsAreNamedAndTheRestIsWritten) {
  const test::Outcome outcome = import_text(
      "[wet]\nrain = 1\n[wetter:wet]\n[wettest:wetter]\n[far]\nzone.moon = z9\n[orphan:nobody]\n"
      "[foreign:reversi]\n[dry]\nlaps = 1\n[dry]\nlaps = 2\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(
      outcome.out,
      "club.rally:2: skipped 'wet': rain: a rally has no such rule\n"
      "club.rally:3: skipped 'wetter': it extends 'wet', which was skipped\n"
      "club.rally:4: skipped 'wettest': it extends 'wetter', which was skipped\n"
      "club.rally:5: skipped 'far': zones.moon.0: z9 is off the board; the squares are a1 to h4\n"
      "club.rally:7: skipped 'orphan': there is no variant 'nobody' of rally to extend\n"
      "club.rally:8: skipped 'foreign': there is no variant 'reversi' of rally to extend\n"
      "wrote out/dry.yaml\n"
      "club.rally:11: skipped 'dry': the section on line 9 has that name too\n"
      "Imported 1 of 8 variants into out; 7 skipped.\n");
  EXPECT_THAT(entries_of(box.path() / "out"), testing::ElementsAre(box.path() / "out/dry.yaml"));
  EXPECT_EQ(written("dry"), "game: rally\nrules:\n  laps: 1\n");
}

TEST_F(Import, ReplacesOnlyItsOwnUnchangedFiles) {
  box.write("out/mine.yaml", "game: reversi\n");
  box.write("out/short.yml", "game: reversi\n");
  import_text("[kept]\n[edited]\n");
  const std::string edited = box.read("out/edited.yaml") + "description: Ours\n";
  box.write("out/edited.yaml", edited);

  const test::Outcome outcome =
      import_text("[kept]\nlaps = 2\n[edited]\nlaps = 2\n[mine]\n[short]\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("it has been changed since it was imported"),
                                 HasSubstr("it exists already, and is not from this file"),
                                 HasSubstr("would hide it"), HasSubstr("Imported 1 of 4")));
  EXPECT_EQ(written("kept"), "game: rally\nrules:\n  laps: 2\n");
  EXPECT_EQ(box.read("out/edited.yaml"), edited);
  EXPECT_EQ(box.read("out/mine.yaml"), "game: reversi\n");
  EXPECT_FALSE(fs::exists(box.path() / "out/short.yaml"));
}

TEST_F(Import, TellsOfAnEarlierFileWhoseSectionIsNowSkipped) {
  import_text("[cup]\n[final:cup]\nlaps = 8\n");
  const std::string old = box.read("out/final.yaml");
  EXPECT_EQ(import_text("[cup]\ncar.hare = 3\n[final:cup]\nrain = 1\n").out,
            "wrote out/cup.yaml\n"
            "club.rally:4: skipped 'final': rain: a rally has no such rule; out/final.yaml stays "
            "from an earlier import\n"
            "Imported 1 of 2 variants into out; 1 skipped.\n");
  EXPECT_EQ(box.read("out/final.yaml"), old);
}

TEST_F(Import, ASecondImportIntoAFolderOfVariantsIsAsTheFirst) {
  box.write("modules/cup.yaml", "game: rally\nrules: {laps: 7}");
  const std::string text = "[cup:cup]\ncar.hare = 3\n[final:cup]\nlaps = 8\n";
  const std::string own = "home/.config/parlor/variants";
  const std::string said = import_text(text, own).out;
  const std::string cup = box.read(own + "/cup.yaml");
  EXPECT_THAT(said, AllOf(HasSubstr("it has the name of"), HasSubstr("Imported 2 of 2")));
  EXPECT_EQ(import_text(text, own).out, said);
  EXPECT_EQ(box.read(own + "/cup.yaml"), cup);
}

TEST_F(Import, AParentThatALaterSectionWouldHideIsSpeltOut) {
  box.write("modules/cup.yaml", "game: rally\nrules: {laps: 7}");
  EXPECT_THAT(import_text("[heat:cup]\n[cup]\nlaps = 1\n").out, HasSubstr("it extends nothing"));
  EXPECT_EQ(written("heat"), "game: rally\nrules:\n  laps: 7\n");
}

TEST_F(Import, NoNameLeadsOutOfTheFolder) {
  EXPECT_EQ(import_text("[../up]\n[heir:../up]\n[.hidden]\n").status, 0);
  EXPECT_EQ(written("_._up"), "game: rally\n");
  EXPECT_EQ(written("heir"), "extends: _._up\n");
  EXPECT_EQ(written("_hidden"), "game: rally\n");
}

TEST_F(Import, ReadsAFileAsWindowsSavesIt) {
  EXPECT_EQ(import_text("\uFEFF[one]\r\nlaps = 1\r\n").status, 0);
  EXPECT_EQ(written("one"), "game: rally\nrules:\n  laps: 1\n");
}

TEST_F(Import, AWrongCallSaysWhyAndMakesNothing) {
  box.write("club.txt", "[one]");
  box.write("empty.rally", "");
  box.write("loose.rally", "\nlaps = 2");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"club.txt", "usage: parlor import FILE --out FOLDER"},
      {"club.txt --out out", "rally reads .rally"},
      {"club.txt --out out --for reversi", "reversi imports no variants"},
      {"gone.rally --out out", "gone.rally"},
      {"empty.rally --out out", "empty.rally: it holds no variant"},
      {"loose.rally --out out", "loose.rally: line 2: expected a [section]"},
      {"club.txt --for rally --out club.txt", "club.txt"},
  };
  for (const auto& [arguments, cause] : cases) {
    const test::Outcome outcome = box.shell("parlor import " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
  }
  EXPECT_FALSE(fs::exists(box.path() / "out"));
  EXPECT_EQ(box.shell("parlor import club.txt --out out --for rally").status, 0);
}

}  // namespace
}  // namespace parlor::host
