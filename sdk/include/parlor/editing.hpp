// Options edited by painting: a game offers canvases and tools, and turns each stroke into
// changed options. abi/editing.h explains each field.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/abi/editing.h"
#include "parlor/view.hpp"

namespace parlor {

struct Tool {
  enum class Kind : std::uint32_t {
    brush = PARLOR_TOOL_BRUSH,
    button = PARLOR_TOOL_BUTTON,
    toggle = PARLOR_TOOL_SWITCH,  // `switch` is a keyword
  };

  std::string id{};
  std::string label{};
  Kind kind = Kind::brush;
  int seat = no_seat;
  std::string glyph{};
};

struct Canvas {
  std::string id{};
  std::string title{};
  std::string help{};
  std::vector<Tool> tools{};
  std::vector<Seat> seats{};
  View view{};
};

struct Stroke {
  std::string canvas{};
  std::string tool{};
  std::string site{};
  std::vector<std::string> switches{};

  bool is_on(std::string_view id) const {
    return std::find(switches.begin(), switches.end(), id) != switches.end();
  }
};

}  // namespace parlor
