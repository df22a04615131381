#include "os/encoding.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>

namespace parlor::host {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

std::string to_utf8(char32_t code) {
  if (code < 0x80) return {static_cast<char>(code)};
  const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>((0xFF80 >> trailing) | (code >> (6 * trailing)))};
  for (int i = trailing - 1; i >= 0; --i)
    bytes += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
  return bytes;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view from_0x80 =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  constexpr Character invalid{replacement, 1, false};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return invalid;
  char32_t code = lead & (0x7F >> length);
  for (const unsigned char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return invalid;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  if (code < smallest[length] || code > 0x10FFFF || is_surrogate(code)) return invalid;
  return {code, length, true};
}

std::size_t first_invalid_byte(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const Character next = first_character(text.substr(at));
    if (!next.valid) return at;
    at += next.length;
  }
  return std::string_view::npos;
}

std::size_t display_width(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; })) {
    return text.size();
  }
  // A locale of its own, so that the answer does not depend on the user's.
  static locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before = uselocale(unicode);
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    const int columns = wcwidth(static_cast<wchar_t>(next.code));
    width += columns < 0 ? 1 : columns;
    text.remove_prefix(next.length);
  }
  uselocale(before);
  return width;
}

void Decoder::feed(std::string_view piece, std::string& text) {
  pending_ += piece;
  if (encoding_ == Encoding::unknown) detect(piece.empty());
  if (encoding_ == Encoding::utf8) {
    if (!after_return_ && pending_.find('\r') == std::string::npos) {
      text += pending_;
    } else {
      for (const char byte : pending_) put(byte, text);
    }
    pending_.clear();
  } else if (encoding_ != Encoding::unknown) {
    decode_utf16(text);
  }
}

void Decoder::detect(bool at_end) {
  const bool may_be_mark = pending_.size() < 3 && utf8_mark.starts_with(pending_);
  if (!at_end && (may_be_mark || (pending_.size() < 2 && pending_ != "\n"))) return;
  const auto is_ascii = [](char c) { return c >= '\t' && c <= '~'; };
  std::size_t mark = 0;
  encoding_ = Encoding::utf8;
  if (pending_.starts_with(utf8_mark)) {
    mark = 3;
  } else if (pending_.starts_with("\xFF\xFE") || pending_.starts_with("\xFE\xFF")) {
    encoding_ = pending_[0] == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
    mark = 2;
  } else if (pending_.size() >= 4 && is_ascii(pending_[0]) && pending_[1] == 0 &&
             is_ascii(pending_[2]) && pending_[3] == 0) {
    encoding_ = Encoding::utf16_little;
  }
  pending_.erase(0, mark);
}

void Decoder::decode_utf16(std::string& text) {
  const auto unit = [this](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(pending_[at]);
    const auto second = static_cast<unsigned char>(pending_[at + 1]);
    return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
  };
  std::size_t at = 0;
  for (; at + 2 <= pending_.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800) {
      if (at + 4 > pending_.size()) break;
      if ((unit(at + 2) & 0xFC00) == 0xDC00) {
        at += 2;
        code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
      }
    }
    for (const char byte : to_utf8(is_surrogate(code) ? replacement : code)) put(byte, text);
  }
  pending_.erase(0, at);
}

void Decoder::put(char byte, std::string& text) {
  if (byte != '\n' || !after_return_) text += byte == '\r' ? '\n' : byte;
  after_return_ = byte == '\r';
}

std::string decode_text(std::string_view bytes) {
  Decoder decoder;
  std::string decoded;
  decoder.feed(bytes, decoded);
  decoder.feed({}, decoded);
  if (first_invalid_byte(decoded) == std::string::npos) return decoded;

  std::string text;
  for (std::string_view rest = decoded; !rest.empty();) {
    const Character next = first_character(rest);
    text += to_utf8(next.valid ? next.code : from_windows_1252(rest[0]));
    rest.remove_prefix(next.length);
  }
  return text;
}

}  // namespace parlor::host
