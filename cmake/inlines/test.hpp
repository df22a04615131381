// What most tests read.
#pragma once

#include <gmock/gmock.h>

#include "host.hpp"

// Never called: the templates that it uses are then compiled once, and not in each unit.
inline void use_common_matchers(const std::string& text, const std::vector<std::string>& list) {
  EXPECT_EQ(text, text) << text;
  EXPECT_EQ(text, "");
  EXPECT_EQ(list, list);
  EXPECT_EQ(list.size(), 1U);
  EXPECT_THAT(text, testing::AllOf(testing::HasSubstr(""), testing::Not(testing::HasSubstr(""))));
  EXPECT_THAT(text, testing::StartsWith(""));
  EXPECT_THAT(list, testing::ElementsAre("", ""));
}
