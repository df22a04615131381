// No reply tells a viewer what another seat holds.
#include <gmock/gmock.h>

#include "parlor/text.hpp"
#include "support/pipe.hpp"

namespace parlor::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Secrets, OnlyTheHolderOfAHandAndTheRefereeLearnItsMoves) {
  Pipe pipe;
  pipe.ok("new cards");
  for (const char* viewer : {"public", "south"}) {
    pipe.ok(cat("as ", viewer));
    for (const char* request : {"moves", "hint", "hint random", "divide 1", "perft 1"})
      EXPECT_THAT(pipe.ask(request), StartsWith("? secret: ")) << request;
    EXPECT_EQ(pipe.ask("play zz"), "? illegal-move: 'zz' is not a legal move");
  }
  for (const char* viewer : {"north", "referee"}) {
    pipe.ok(cat("as ", viewer));
    EXPECT_THAT(pipe.ok("moves"), HasSubstr(pipe.ok("hint")));
    EXPECT_THAT(pipe.ask("play zz"), HasSubstr("card"));
  }
  pipe.ok("as south");
  EXPECT_THAT(pipe.ok("go") + pipe.ok("history") + pipe.ok("events"),
              Not(testing::ContainsRegex("card[0-9]")));
}

TEST(Secrets, MovesThatTellNothingAreListedToAll) {
  Pipe pipe;
  pipe.ok("new liars-dice");
  EXPECT_THAT(pipe.ok("moves"), HasSubstr(pipe.ok("hint")));
  EXPECT_THAT(pipe.ask("play zz"), HasSubstr("1x1"));
}

}  // namespace
}  // namespace parlor::test
