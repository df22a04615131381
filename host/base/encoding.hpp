// All text is UTF-8. Nothing else is guessed at.
#pragma once

#include <string>
#include <string_view>

namespace parlor::host {

struct Character {
  char32_t code;
  std::size_t length;  // in bytes; 1 if it is not valid
  bool valid;
};

// `text` is not empty.
Character first_character(std::string_view text);

bool is_utf8(std::string_view bytes);

// What to tell of bytes that are not, after their place.
inline constexpr std::string_view not_utf8 =
    "this is not UTF-8; save it as UTF-8, or convert it with `iconv -f ENCODING -t UTF-8`";

// Refuses other bytes, with the line of the first. `file` is for that message.
void require_utf8(std::string_view bytes, std::string_view file);

// With U+FFFD for each byte that is not UTF-8.
std::string with_replacements(std::string_view bytes);

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Without a BOM, and with a newline for CRLF and for CR.
std::string plain_lines(std::string_view text);

// The columns that text fills on a terminal.
std::size_t display_width(std::string_view text);

// The start of a text, cut between characters, and with "…" if that is not all.
std::string shortened(std::string_view text, std::size_t characters);

// In small letters, whatever the alphabet.
std::string folded(std::string_view text);

}  // namespace parlor::host
