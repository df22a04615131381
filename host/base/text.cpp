#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "parlor/spelling.hpp"

namespace parlor::host {
namespace {

// C0 and C1 controls, the marks that reorder or break the text around them, and the two
// non-characters that XML forbids.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

std::string escape(std::string_view text, bool keep_newlines) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    if ((text[0] >= ' ' && text[0] <= '~') || (keep_newlines && text[0] == '\n')) {
      shown += text[0];
      text.remove_prefix(1);
      continue;
    }
    const Character next = first_character(text);
    if (next.valid && !is_control(next.code)) {
      shown += text.substr(0, next.length);
    } else {
      for (const unsigned char byte : text.substr(0, next.length)) {
        shown += "\\x" + hexadecimal(byte, 2);
      }
    }
    text.remove_prefix(next.length);
  }
  return shown;
}

}  // namespace

std::string printable(std::string_view text) { return escape(text, false); }
std::string printable_lines(std::string_view text) { return escape(text, true); }

std::string quote(std::string_view text) {
  std::size_t kept = 0;
  while (kept < std::min(text.size(), limits::name))
    kept += first_character(text.substr(kept)).length;
  return cat('\'', printable(text.substr(0, kept)), kept < text.size() ? "...'" : "'");
}

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : cat(' ', last, ' ');
    text += items[i];
  }
  return text;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  if (word.size() > limits::name) return {};
  const std::string nearest = nearest_spelling(word, known);
  return nearest.empty() ? "" : cat("; did you mean ", quote(nearest), "?");
}

std::string suggestion_or_all(std::string_view word, const std::vector<std::string>& known,
                              std::string_view plural) {
  if (known.empty()) return cat("; there are no ", plural);
  std::string nearest = suggestion(word, known);
  return nearest.empty() ? cat("; the ", plural, " are ", listed(known, "and")) : nearest;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::vector<std::string> split_arguments(std::string_view line) {
  std::vector<std::string> arguments;
  bool in_word = false;
  bool in_quotes = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!in_quotes && is_space(line[i])) {
      in_word = false;
      continue;
    }
    if (!in_word) arguments.emplace_back();
    in_word = true;
    const std::string_view rest = line.substr(i);
    if (rest[0] == '"') {
      in_quotes = !in_quotes;
    } else if (in_quotes && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) {
      arguments.back() += line[++i];
    } else if (!in_quotes && (rest.starts_with("“") || rest.starts_with("”"))) {
      throw Error(Code::bad_argument, "curly quotes do not quote; write \" instead");
    } else {
      arguments.back() += rest[0];
    }
  }
  if (in_quotes) throw Error(Code::bad_argument, "a double quote is not closed");
  return arguments;
}

std::string as_argument(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string_view::npos)
    return std::string(word);
  std::string quoted = "\"";
  for (const char c : word) quoted += c == '"' || c == '\\' ? cat('\\', c) : cat(c);
  return quoted + '"';
}

std::string shell_word(const std::string& text) {
  if (text.find_first_not_of(
          "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./") ==
      std::string::npos)
    return text;
  return cat('\'', join(split(printable(text), '\''), "'\\''"), '\'');
}

bool is_identifier(std::string_view text) {
  return !text.empty() && text.size() <= limits::name &&
         std::all_of(text.begin(), text.end(),
                     [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; });
}

void check_name_length(std::string_view name) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  const std::size_t length = std::count_if(name.begin(), name.end(), starts_character);
  if (length > limits::name) {
    throw Error(Code::too_large, "the name ", quote(name), " is longer than the limit of ",
                limits::name, " characters");
  }
}

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t minimum,
                           std::uint64_t maximum) {
  const auto number = parse_integer<std::uint64_t>(text);
  if (number && *number >= minimum && *number <= maximum) return *number;
  throw Error(Code::bad_argument, what, " must be a whole number from ", minimum, " to ", maximum,
              ", not ", quote(text));
}

std::string hexadecimal(std::uint64_t value, int digits) {
  return fmt::format("{:0{}x}", value, digits);
}

std::string fixed(double value, int decimals) { return fmt::format("{:.{}f}", value, decimals); }

}  // namespace parlor::host
