#include "base/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>

#include "base/error.hpp"

namespace parlor::host {
namespace {

// A locale of its own, so that no answer depends on the user's.
locale_t unicode() {
  static locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return locale;
}

}  // namespace

Character first_character(std::string_view text) {
  if ((text[0] & 0x80) == 0) return {static_cast<char32_t>(text[0]), 1, true};
  if (utf8::find_invalid(text.substr(0, 4)) == 0) return {0xFFFD, 1, false};
  const char* end = text.data();
  const char32_t code = utf8::unchecked::next(end);
  return {code, static_cast<std::size_t>(end - text.data()), true};
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes); }

void require_utf8(std::string_view bytes, std::string_view file) {
  const std::size_t fault = utf8::find_invalid(bytes);
  if (fault == std::string_view::npos) return;
  throw Error(Code::bad_argument, file, ':', 1 + std::ranges::count(bytes.substr(0, fault), '\n'),
              ": ", not_utf8);
}

std::string with_replacements(std::string_view bytes) { return utf8::replace_invalid(bytes); }

std::string plain_lines(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; (at = text.find('\r')) != std::string_view::npos;) {
    plain.append(text.substr(0, at)) += '\n';
    text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
  }
  plain += text;
  return plain;
}

std::size_t display_width(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; }))
    return text.size();
  locale_t before = uselocale(unicode());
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

std::string shortened(std::string_view text, std::size_t characters) {
  std::size_t kept = 0;
  for (; characters > 0 && kept < text.size(); --characters)
    kept += first_character(text.substr(kept)).length;
  return cat(text.substr(0, kept), kept < text.size() ? "…" : "");
}

std::string folded(std::string_view text) {
  std::string small;
  for (const char32_t code : utf8::utf8to32(with_replacements(text)))
    utf8::append(static_cast<char32_t>(towlower_l(towupper_l(code, unicode()), unicode())), small);
  return small;
}

}  // namespace parlor::host
