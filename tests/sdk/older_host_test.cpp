// What a host of ABI 1.0 gets of a view that uses more.
#include <gtest/gtest.h>

#include "parlor/detail/to_abi.hpp"
#include "plugin/from_abi.hpp"

namespace parlor {
namespace {

View received(std::uint32_t size_of_sink) {
  View sent;
  sent.tokens = {{.site = "a1", .look = Look::wedge, .facing = -90, .ink = 0xC01818}};
  sent.lines = {{0, 0, 1, 2}};
  View view;
  parlor_view_sink sink = host::sink_into(view);
  sink.size = size_of_sink;
  detail::send(sent, sink);
  return view;
}

TEST(OlderHost, GetsFiguresAndNeitherLinesNorStyles) {
  const View now = received(sizeof(parlor_view_sink));
  EXPECT_EQ(now.lines.at(0).y2, 2);
  EXPECT_EQ(now.tokens.at(0).look, Look::wedge);
  EXPECT_EQ(now.tokens.at(0).facing, 270);
  EXPECT_EQ(now.tokens.at(0).ink, 0xC01818);

  const View then = received(offsetof(parlor_view_sink, line));
  EXPECT_TRUE(then.lines.empty());
  EXPECT_EQ(then.tokens.at(0).look, Look::figure);
  EXPECT_EQ(then.tokens.at(0).facing, 0);
}

}  // namespace
}  // namespace parlor
