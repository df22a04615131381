#include "base/utf16.hpp"

#include <utf8.h>

#include "base/encoding.hpp"
#include "base/error.hpp"

namespace parlor::host {

std::string as_utf8(std::string_view bytes, std::string_view file) {
  const bool is_little_endian = bytes.starts_with("\xFF\xFE");
  if (!is_little_endian && !bytes.starts_with("\xFE\xFF")) {
    require_utf8(bytes, file);
    return std::string(bytes);
  }
  std::u16string units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[is_little_endian ? i + 1 : i]);
    const auto low = static_cast<unsigned char>(bytes[is_little_endian ? i : i + 1]);
    units += static_cast<char16_t>((high << 8) | low);
  }
  const auto broken = [&] {
    return Error(Code::bad_argument, file, ": its UTF-16 is broken; save it as UTF-8");
  };
  if (bytes.size() % 2 != 0) throw broken();
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw broken();
  }
}

}  // namespace parlor::host
