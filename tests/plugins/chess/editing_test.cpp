// The board and piece editors.
#include <gmock/gmock.h>

#include <parlor/random.hpp>

#include "editing/editor.hpp"
#include "editing/spelling.hpp"
#include "support.hpp"

namespace parlor::chess {
namespace {

Value paint(const Value& options, const char* canvas, const char* tool, const char* site = "",
            bool symmetry = true) {
  Stroke stroke{canvas, tool, site};
  if (symmetry) stroke.switches = {"symmetry"};
  return apply_stroke(options, stroke);
}

Value vectors(Coordinates by) { return Value::list({Value::list({by.file, by.rank})}); }

TEST(ChessEditor, PaintsABoardThatPlays) {
  Value options = paint(options_with("k3/4/4/3K"), "board", "gap", "b2");
  options = paint(options, "board", "black-r", "b4");
  options = paint(options, "board", "clone", "c3");
  EXPECT_EQ(options["board"].text(), "kr..\n....\n.*..\n...K\n");
  EXPECT_EQ(options["power_ups"], Value::map().set("clone", Value::list({"c3"})));
  EXPECT_TRUE(variant_of(options).has_chance);
  EXPECT_FALSE(paint(options, "board", "white-p", "c3")["power_ups"].present());
}

TEST(ChessEditor, GrowsBetweenTheArmiesAndMovesPowerUpsAlong) {
  const Value small = paint(options_with("k3/4/4/3K"), "board", "mystery", "c3");
  const Value large = paint(paint(small, "board", "taller"), "board", "wider");
  EXPECT_EQ(large["board"].text(), "k....\n.....\n.....\n.....\n...K.\n");
  EXPECT_EQ(large["power_ups"]["mystery"], Value::list({"c4"}));
  const Value back = paint(paint(large, "board", "shorter"), "board", "narrower");
  EXPECT_EQ(back["power_ups"], small["power_ups"]);
  EXPECT_EQ(back["board"].text(), "k...\n....\n....\n...K\n");
  const Value least = paint(back, "board", "shorter");
  EXPECT_THROW(paint(least, "board", "shorter"), Refusal);
}

TEST(ChessEditor, KeepsWhatOnlyAFenCanSay) {
  EXPECT_EQ(paint(options_with("r2k/4/4/R2K w - - 0 1"), "board", "gap", "b2")["board"].text(),
            "r2k/4/1*2/R2K w -");
  EXPECT_EQ(paint(options_with("r2k/4/4/R2K b Qq"), "board", "empty", "a1")["board"].text(),
            "r2k/4/4/3K b q");
  for (const char* rest : {"w Q", "w Aa", "w Qq - 7 30"}) {
    const Value options = options_with(cat("r2k/4/4/R2K ", rest));
    EXPECT_EQ(paint(options, "board", "gap", "b2")["board"].text(), cat("r2k/4/1*2/R2K ", rest));
  }
}

TEST(ChessEditor, DrawsAPiece) {
  Value options = paint(options_with(), "board", "new-piece");
  EXPECT_EQ(options["pieces"]["a"], Value::map());
  options = paint(options, "piece-a", "leap", "-1,3");
  options = paint(options, "piece-a", "slide", "3,-3");
  options = paint(options, "piece-a", "leap", "0,2", false);
  options = paint(options, "piece-a", "slide", "0,-4", false);
  EXPECT_EQ(options["pieces"]["a"], Value::map()
                                        .set("leaps", vectors({3, 1}))
                                        .set("slides", vectors({1, 1}))
                                        .set("offsets", vectors({0, 2}))
                                        .set("betza", "bR"));
  View view = all_canvases(options).at(1).view;
  EXPECT_EQ(view.site("3,-1").mark.label, "leaps here");
  EXPECT_EQ(view.site("0,-3").mark.label, "slides here");
  EXPECT_EQ(view.site("0,3").mark.label, "");
}

TEST(ChessEditor, RemovesAPieceFromEverywhere) {
  Value options = with_piece(options_with("kc2/4/4/C2K"), "c", "C");
  options = paint(options.set("promotions", Value::list({"q", "c"})), "piece-c", "remove");
  EXPECT_EQ(options,
            options_with("k...\n....\n....\n...K\n").set("promotions", Value::list({"q"})));
}

TEST(ChessEditor, SpellsAnyMovementSoThatItReadsBack) {
  for (const char* betza :
       {"fmWfcF", "NN", "R3", "W2mW", "hrN", "lfCC", "fsZ2", "mRcB", "bQ", "vDD"}) {
    const Variant before = variant_of(with_piece(options_with(), "x", betza));
    const Value entry = spelled(Value::map(), before.pieces[first_custom].movement);
    const Variant after = variant_of(options_with().set("pieces", Value::map().set("x", entry)));
    EXPECT_TRUE(after.pieces[first_custom].movement == before.pieces[first_custom].movement)
        << betza;
  }
}

TEST(ChessEditor, TakesAnyStrokeOnOptionsThatMakeNoGame) {
  Random random(1);
  for (const char* board : {"", "k", "xx/9/!/99999999999", "rnbqkbnr/ppp/8/8/8/8/8/KK w X"}) {
    Value options = with_piece(with_piece(options_with(board), "k", "N"), "long", "?");
    int accepted = 0;
    for (int n = 0; n < 100; ++n) {
      const std::vector<Canvas> canvases = all_canvases(options);
      const Canvas& canvas = canvases[random.below(canvases.size())];
      const Tool& tool = canvas.tools[random.below(canvas.tools.size())];
      const Site& site = canvas.view.sites[random.below(canvas.view.sites.size())];
      try {
        options = apply_stroke(options, {canvas.id, tool.id, site.name});
        ++accepted;
      } catch (const Refusal& refusal) {
        EXPECT_STRNE(refusal.what(), "");
      }
    }
    EXPECT_GT(accepted, 60) << board;
  }
}

}  // namespace
}  // namespace parlor::chess
