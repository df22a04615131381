// What the importer refuses, and where it says the cause lies. family.mjs judges what it accepts.
#include <gmock/gmock.h>

#include <parlor/random.hpp>

#include "import/fairy_pieces.hpp"
#include "import/importer.hpp"
#include "support.hpp"
#include "support/sanitized.hpp"

namespace parlor::chess {
namespace {

std::vector<ImportedVariant> imported(std::string_view text) {
  return import_ini(text, [](std::string_view name) {
    return name == "chess" ? std::optional(options_with()) : std::nullopt;
  });
}

std::string fault_of(std::string_view keys) {
  return imported(cat("[a:chess]\n", keys)).at(0).fault;
}

TEST(ChessImport, NamesTheKeyAndTheLineThatCannotBePlayed) {
  EXPECT_EQ(fault_of("checking = false\nconnectN = 4"),
            "line 3: connectN: Parlor does not have this rule");
  EXPECT_EQ(fault_of("connectN = 0"), "");
  EXPECT_EQ(fault_of("mustCaptur = true"), "line 2: mustCaptur: Fairy-Stockfish has no such key");
  EXPECT_EQ(fault_of("mustCapture = yes"), "line 2: mustCapture: it is true or false");
  EXPECT_EQ(fault_of("flagPiece = z"), "line 2: flagPiece: no piece has the letter z");
  EXPECT_EQ(fault_of("\npassWhite = true"),
            "line 3: passWhite: Parlor has this rule only for both sides");
  EXPECT_EQ(fault_of("wallingRule = edge"), "line 2: wallingRule: Parlor does not place walls so");
  EXPECT_EQ(fault_of("mustCapture"), "line 2: a key is written name = value");
  EXPECT_THAT(fault_of("startFen = 8/8/8/8/8/8/8/kX5K"),
              testing::StartsWith("line 2: startFen: 'X' on b1 is no piece"));
}

TEST(ChessImport, SkipsOnlyAFaultySectionAndItsHeirs) {
  const auto all = imported("[a:chess]\ntwoBoards = true\n[b:a]\n[c:chess]\n[d:go]\n");
  ASSERT_EQ(all.size(), 4);
  EXPECT_EQ(all[1].fault, "line 3: its parent a was skipped");
  EXPECT_EQ(all[2].fault, "");
  EXPECT_THAT(all[3].fault, testing::HasSubstr("its parent go is neither"));
}

TEST(ChessImport, ChangesOnlyWhatTheSectionDoes) {
  EXPECT_EQ(imported("[a:chess]").at(0).options, options_with());
  Value options = imported("[a:chess]\nmustCapture = true").at(0).options;
  EXPECT_EQ(options["captures"], Value::map().set("forced", true));
  EXPECT_EQ(options.set("captures", {}), options_with());
}

TEST(ChessImport, ReadsDirectionsAsFairyStockfishDoes) {
  EXPECT_EQ(fairy_movement("fN"), betza("ffN"));
  EXPECT_EQ(fairy_movement("fsW"), betza("fWsW"));
  EXPECT_THROW(fairy_movement("CC"), Refusal);
}

TEST(ChessImport, AnyValueGivesAVariantOrAFaultWithItsLine) {
  const auto keys = words(
      "maxRank maxFile startFen pawn king commoner customPiece1 soldier pawnTypes flagRegion "
      "flagPiece "
      "promotedPieceType promotionLimit promotionPieceTypes nFoldRule nMoveRule "
      "castlingKingsideFile "
      "soldierPromotionRank pieceDrops dropNoDoubled dropNoDoubledCount extinctionPieceTypes "
      "extinctionValue extinctionPieceCount checkCounting countingRule castlingKingPiece chess960");
  const auto values =
      words("- * 0 1 3 99 -1 z k p k:N p:q p:- q:0 x:pR9 true win makruk *8 a99 8/8 [] ::");
  Random random(0);
  for (int trial = 0; trial < (test::is_sanitized ? 20 : 600); ++trial) {
    std::string text = "[a:chess]\n";
    for (int line = 0; line < 2; ++line) {
      text +=
          cat(keys[random.below(keys.size())], " = ", values[random.below(values.size())], '\n');
    }
    const ImportedVariant variant = imported(text).at(0);
    ASSERT_TRUE(variant.fault.empty() ? variant.options.present()
                                      : variant.fault.starts_with("line "))
        << text;
  }
}

}  // namespace
}  // namespace parlor::chess
