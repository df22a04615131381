// Text that stays text in XML and HTML.
#pragma once

#include <string>
#include <string_view>

namespace parlor::host {

// Safe between tags and in a quoted attribute. `text` has no control characters but tab and
// newline.
inline std::string markup_text(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    switch (c) {
      case '&':
        safe += "&amp;";
        break;
      case '<':
        safe += "&lt;";
        break;
      case '>':
        safe += "&gt;";
        break;
      case '"':
        safe += "&quot;";
        break;
      default:
        safe += c;
    }
  }
  return safe;
}

}  // namespace parlor::host
