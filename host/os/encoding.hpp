// Turns text as people save it into UTF-8 with plain newlines.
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

// The offset of the first byte that is no UTF-8, or npos.
std::size_t first_invalid_byte(std::string_view text);

// The columns that UTF-8 text fills on a terminal.
std::size_t display_width(std::string_view text);

// Decodes a stream piece by piece: it drops a BOM, reads UTF-16, and makes CRLF and CR a newline.
class Decoder {
 public:
  // Appends to `text` all that is certain. An empty piece ends the stream.
  void feed(std::string_view piece, std::string& text);

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  void detect(bool at_end);
  void decode_utf16(std::string& text);
  void put(char byte, std::string& text);

  Encoding encoding_ = Encoding::unknown;
  std::string pending_;
  bool after_return_ = false;
};

// A whole file at once. Bytes that are no UTF-8 are read as Windows-1252, as Notepad wrote it.
std::string decode_text(std::string_view bytes);

}  // namespace parlor::host
