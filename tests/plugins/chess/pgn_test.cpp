// PGN, in and out.
#include "text/pgn.hpp"

#include <gmock/gmock.h>

#include "engine/engine.hpp"
#include "rules.hpp"
#include "support.hpp"
#include "text/fen.hpp"
#include "text/notation.hpp"
#include "text/pgn_names.hpp"

namespace parlor::chess {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<ReadGame> games_in(std::string_view text) {
  std::vector<ReadGame> games;
  read_pgn(text, [&](const ReadGame& game) { games.push_back(game); });
  return games;
}

std::string moves_of(const ReadGame& game) {
  std::vector<std::string> texts;
  texts.reserve(game.moves.size());
  for (const ReadGame::WrittenMove& move : game.moves) texts.push_back(move.text);
  return join(texts, " ");
}

std::string written(const Value& options, std::string_view moves, PlayedGame game) {
  const Rules<OrthodoxEngine<1>> engine(variant_of(options));
  Position position = engine.variant().start;
  for (const std::string_view text : words(moves)) {
    game.moves.push_back(read_move(engine, position, text));
    position = engine.after(position, game.moves.back());
  }
  game.players.resize(2);
  return write_pgn(engine, engine.variant().start, game);
}

TEST(Pgn, ReadsTheMainLineOfEachGame) {
  const std::vector<ReadGame> games = games_in(
      "\xEF\xBB\xBF[Event \"A \\\"quoted\\\" ] name\"]\r\n[White \"Left\"][Black \"?\"]\r\n\r\n"
      "% an escape 1. h4\r\n"
      "1.e4 {a (comment) [%clk 1:00]} 1...e5!? $14 (1...c5 {)} (1...e6 1-0) 2. Nf3) ; 2. a3\r\n"
      "2. Nf3 +- Nc6 0-1\r\n\r\n"
      "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 9\"]\n9. 0-0 Kd7*\n"
      "1. d4 1/2-1/2");
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(moves_of(games[0]), "e4 e5!? Nf3 Nc6");
  EXPECT_EQ(games[0].moves.back().line, 6);
  EXPECT_THAT(games[0].tags, ElementsAre(Tag{"Event", "A \"quoted\" ] name"}));
  EXPECT_THAT(games[0].players, ElementsAre("Left", ""));
  EXPECT_THAT(games[0].ranks, ElementsAre(2, 1));
  EXPECT_EQ(games[1].position, "4k3/8/8/8/8/8/8/4K2R w K - 0 9");
  EXPECT_EQ(moves_of(games[1]), "0-0 Kd7");
  EXPECT_THAT(games[1].ranks, ElementsAre());
  EXPECT_THAT(games[2].ranks, ElementsAre(1, 1));
}

TEST(Pgn, ReadsMovesAsBooksPrintThem) {
  EXPECT_EQ(moves_of(games_in("1. ♘f3 1…♞f6 2. e8=♕ 2… e5").at(0)), "Nf3 Nf6 e8=Q e5");
  EXPECT_EQ(moves_of(games_in("1.\u00A0e4\u00A0e5 2.\u202FO–O 1–0").at(0)), "e4 e5 O-O");
}

TEST(Pgn, ReadsWhatProgramsAddToTheStandard) {
  const std::vector<ReadGame> games = games_in(
      "[Opening \"The \"Fried\" Liver\"]\n[Round \"\"1\"\"]\n1. e4 D e5 N *\n"
      "[Result \"0-0\"]\n\n0-0\n1. d4 *");
  ASSERT_EQ(games.size(), 3);
  EXPECT_THAT(games[0].tags,
              ElementsAre(Tag{"Opening", "The \"Fried\" Liver"}, Tag{"Round", "\"1\""}));
  EXPECT_EQ(moves_of(games[0]), "e4 e5");
  EXPECT_EQ(moves_of(games[1]), "");
  EXPECT_EQ(moves_of(games_in("[Variant \"mine\"] 1. 0-0 e5 *").at(0)), "0-0 e5");
}

TEST(Pgn, TagsStartANewGameEvenWithoutAResult) {
  EXPECT_EQ(games_in("[Round \"1\"] 1. e4 [Round \"2\"] 1. d4").size(), 2);
}

TEST(Pgn, AGameOfTagsAloneLendsNothingToTheNext) {
  for (const char* first :
       {"[Event \"a\"]\n[FEN \"x\"]\n\n", "[Event \"a\"]\n[FEN \"x\"]\n", "[FEN \"x\"]\n\n"}) {
    const std::vector<ReadGame> games = games_in(cat(first, "[Event \"b\"]\n1. e4 *"));
    ASSERT_EQ(games.size(), 2) << first;
    EXPECT_EQ(games[1].position, "");
  }
  EXPECT_EQ(games_in("[Event \"a\"]\n\n[White \"b\"]\n\n[FEN \"x\"]\n\n1. e4 *").size(), 1);
}

TEST(Pgn, BrokenTextSpoilsItsOwnGameAndNamesItsLine) {
  EXPECT_THAT([] { games_in(" \n"); }, ThrowsMessage<Refusal>(HasSubstr("holds no game")));
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"1. e4\n{open\n\n", "line 2: this comment has no closing }"},
           {"1. e4\n(1. d4\n(1. c4)", "line 2: this variation has no closing )"},
           {"1. e4 )", "line 1: this ) closes nothing"},
           {"\n\n[Event \"open]\n1. e4", "line 3: a tag is written"},
           {"1. e4 Z0", "line 1: a null move"},
           {"1. e4 --", "line 1: a null move"}}) {
    const std::vector<ReadGame> games =
        games_in(cat(text, "\n[Event \"next\"]\n1. d4 {fine} d5 *"));
    ASSERT_EQ(games.size(), 2) << text;
    EXPECT_THAT(games[0].fault, HasSubstr(message));
    EXPECT_EQ(games[1].fault + moves_of(games[1]), "d4 d5");
  }
}

TEST(Pgn, VariationsMayNestDeeperThanAnyStack) {
  const std::string text =
      cat("1. e4 ", std::string(500'000, '('), std::string(500'000, ')'), " e5");
  EXPECT_EQ(moves_of(games_in(text).at(0)), "e4 e5");
}

TEST(Pgn, WritesTheExportFormat) {
  EXPECT_EQ(written(options_with(), "f3 e5 g4 Qh4",
                    {.players = {"A \"B\"\n[C\\", ""},
                     .ranks = {2, 1},
                     .tags = {{"ECO", "A00"},
                              {"Annotator", "C"},
                              {"ECO", "B00"},
                              {"Site", "Here"},
                              {"Result", "1-0"}}}),
            "[Event \"?\"]\n[Site \"Here\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
            "[White \"A \\\"B\\\" [C\\\\\"]\n[Black \"?\"]\n[Result \"0-1\"]\n"
            "[Annotator \"C\"]\n[ECO \"A00\"]\n\n"
            "1. f3 e5 2. g4 Qh4# 0-1\n\n");
}

TEST(Pgn, WritesThePositionAndTheVariantOnlyWhereNeeded) {
  EXPECT_THAT(written(options_with("4k3/8/8/8/8/8/8/R3K3 b Q - 3 9"), "Kd7 O-O-O", {}),
              testing::EndsWith(
                  "[Result \"*\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 9\"]\n[SetUp \"1\"]\n\n"
                  "9... Kd7 10. O-O-O+ *\n\n"));
  EXPECT_THAT(written(options_with("k3/4/4/3K"), "", {.variant = "tiny"}),
              HasSubstr("[Variant \"tiny\"]"));
  for (const Value& options : {options_with().set("double_step", false),
                               options_with().set("promotions", Value::list({"n"}))}) {
    EXPECT_THAT(written(options, "", {.variant = "odd"}), HasSubstr("[Variant \"odd\"]"));
  }
  EXPECT_THROW(written(options_with().set("random_power_ups", 1), "", {}), Refusal);
}

TEST(Pgn, NamesVariantsAsLichessDoes) {
  EXPECT_EQ(tag_of_variant("kingofthehill"), "King of the Hill");
  EXPECT_EQ(tag_of_variant("3check"), "Three-check");
  EXPECT_EQ(tag_of_variant("chess960"), "Chess960");
  for (const PgnName& name : pgn_names) {
    EXPECT_EQ(variant_of_tag(tag_of_variant(std::string(name.variant))), name.variant);
  }
}

}  // namespace
}  // namespace parlor::chess
