// Chess as books, web pages and word processors print it.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace parlor::chess {

// The length of the space that the text starts with, if that is a wider one than ASCII's. A byte
// of another encoding arrives as U+FFFD, and between moves that is its no-break space.
constexpr std::size_t wide_space_at(std::string_view text) {
  for (const std::string_view space :
       {"\u00A0", "\u2009", "\u202F", "\u200B", "\uFEFF", "\uFFFD"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

// With letters for figurines, and ASCII for dashes and the like.
inline std::string in_ascii(std::string_view text) {
  static constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"♔", "K"},   {"♕", "Q"},     {"♖", "R"},    {"♗", "B"}, {"♘", "N"}, {"♙", "P"},
       {"♚", "K"},   {"♛", "Q"},     {"♜", "R"},    {"♝", "B"}, {"♞", "N"}, {"♟", "P"},
       {"–", "-"},   {"—", "-"},     {"‑", "-"},    {"−", "-"}, {"×", "x"}, {"…", "..."},
       {"½", "1/2"}, {"\uFE0E", ""}, {"\uFE0F", ""}});
  std::string plain;
  while (!text.empty()) {
    const auto starts = [text](const auto& sign) { return text.starts_with(sign.first); };
    const auto* sign = (text[0] & 0x80) == 0 ? signs.end() : std::ranges::find_if(signs, starts);
    plain += sign == signs.end() ? text.substr(0, 1) : sign->second;
    text.remove_prefix(sign == signs.end() ? 1 : sign->first.size());
  }
  return plain;
}

}  // namespace parlor::chess
