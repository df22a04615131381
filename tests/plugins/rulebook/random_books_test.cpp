// The words combine freely: a rule book drawn at random is refused, or else keeps every promise.
#include "book.hpp"
#include "conformance/properties.hpp"
#include "support/game_checks.hpp"

namespace parlor::test {
namespace {

class Author {
 public:
  explicit Author(std::uint64_t seed) : random_(seed) {}

  std::string write() {
    std::string text =
        cat("seats: ", any("[a, b]|[a, b]|[a, b]|[a]|[a, b, c]|[a, b, c, d]"), "\nboard: ",
            any("{square: 4}|{square: 5, directions: orthogonal}|{rectangle: [9, 8], gaps: "
                "c3}|{rhombus: 4}|{hexagon: 3}|"
                "{lines: [a1-d1, a1-a4, a1-d4, a4-d4, d1-d4, a4-d1]}"),
            "\npieces: ",
            any("[man, king]|{man: {}, king: {seat: a}}|{man: {promotes: {to: king, in: "
                "far-rank}}, king: {}}"),
            "\nregions: {home: {in: first-rank, except: corners}, mills: {line: 3}}\nstart: ",
            any("{man: home}|{king: home}|{man: home, wall: centre}"), '\n');
    text += perhaps(
                "hands: {start: {man: 3, king: 1}}\n|hands: {captures: kept}\n|hands: {start: 2, "
                "captures: returned}\n") +
            perhaps("passing: true\n|passing: when-stuck\n");
    text += perhaps("swap: true\n|repetition: forbidden\n|dice: {sides: 3}\n") +
            "scoring: {captures: 1, count: " + region() + "}\nmoves:\n";
    for (int number = 0; number < 4; ++number)
      text += cat("  m", number, ": {", move(number), "}\n");
    text += "effects:\n";
    for (int number = 0; number < 2; ++number) {
      text += cat("  e", number, ": {",
                  random_.below(4) == 0 ? any("score: 1|extra_turn: true")
                                        : any("capture: |flip: |wall: ") + aftermath(),
                  perhaps(", after: m1|, when: " + condition()), "}\n");
    }
    return cat(text, "endings:\n  first: {", any("win|lose|draw"), ": ",
               any(condition() + "|no-move|{repeats: 2}"),
               "}\n  time: {win: {turn: 12}, goes_to: ", any("more-pieces|higher-score|a"), "}\n",
               perhaps("  stuck: {lose: no-move}\n"));
  }

 private:
  std::string any(std::string_view choices) {
    return std::string(any_of(split(choices, '|'), random_));
  }
  std::string perhaps(std::string_view choices) {
    return random_.below(3) == 0 ? any(choices) : "";
  }

  std::string region() {
    return any(
        "board|board|edge|dark|own|enemy|{except: mills}|{next_to: own}|{seen_from: moved}|[king, "
        "far-rank]");
  }
  std::string aftermath() {
    return any(
        "flanked|origin|{in: enemy, next_to: moved}|{surrounded: enemy}|{surrounded: own}|mills");
  }
  std::string condition() {
    return any(
        "{line: 3}|{line: 2, exactly: true}|{left: 1}|{reach: far-rank}|{connect: [left-edge, "
        "right-edge]}|{score: 9}|{turn: 2-3}|e0|full-board");
  }

  std::string move(int number) {
    const std::string way = any("any|orthogonal|forward|[forward, sideways]");
    const std::string capture = perhaps(", capture: may|, capture: must");
    const std::string chain = perhaps(", chain: may|, chain: must");
    const std::vector<std::string> verbs{
        "place: " + region() + perhaps(", piece: [man, king]|, piece: wall") + capture,
        "fall: left",
        "remove: " + region(),
        "step: " + way + capture + chain,
        "slide: " + way + capture +
            perhaps(", over: own|, distance: 2-3|, distance: farthest|, distance: pieces-in-line"),
        "hop: " + way + chain +
            any("|, capture: may|, capture: must|, capture: must, lift: after-turn") +
            perhaps(", distance: any"),
        "hop: " + way + ", capture: must, chain: must, forced: longest",
        "step: " + way + any(", push: 1-3|, push: {own: 1, enemy: 0-1}|, piece: wall"),
        "leap: 2" + capture,
        "fly: " + region()};
    std::string text = any_of(verbs, random_);
    if (number >= 2)
      text += perhaps(cat(", after: m", number - 2, "|, after: [m0, m1], optional: true"));
    if (text.find("forced") == std::string::npos)
      text += perhaps(", forced: true|, last_resort: true");
    return text +
           perhaps(cat(", when: ", condition(), "|, never: ", condition(), "|, must: e0|, by: a"));
  }

  Random random_;
};

TEST(RandomBooks, AreRefusedOrKeepThePromises) {
  const char* more = std::getenv("PARLOR_RANDOM_BOOKS");
  const int books = more != nullptr ? std::stoi(more) : is_sanitized ? 8 : 100;
  int played = 0;
  for (int seed = 0; seed < books; ++seed) {
    const std::string rules = Author(seed).write();
    const Book book(rules);
    if (book.opening.starts_with("? bad-option")) continue;
    ASSERT_EQ(book.opening, "=") << rules;
    const auto breach =
        test_game(library(), library().load(book.file),
                  {.seed = seed % 20 == 19 ? 0U : 1U, .closer_looks = is_sanitized ? 2 : 8});
    EXPECT_FALSE(breach) << rules << breach->trail.promise << ": " << breach->detail << "\nplay "
                         << join(breach->trail.moves, " ");
    ++played;
  }
  EXPECT_GT(played, books / 3);
}

}  // namespace
}  // namespace parlor::test
