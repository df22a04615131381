// Text helpers for notation and messages, and the exception that refuses a user's input.
#pragma once

#include <charconv>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace parlor {

// Joins text, characters and integers: cat("token ", 2, " is home").
template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  [[maybe_unused]] const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      static_assert(
          std::is_same_v<Part, char> || std::is_convertible_v<const Part&, std::string_view>,
          "cat joins text, characters and integers; convert anything else first");
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

// Thrown for input that is wrong, with the reason. Any other exception is a fault of the game.
class Refusal : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Refusal(std::string_view first, const Parts&... rest)
      : std::runtime_error(cat(first, rest...)) {}
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

inline std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

inline std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty()) result[0] = upper(result[0]);
  return result;
}

// "1 disc", "2 discs".
inline std::string counted(long long count, std::string_view noun) {
  return cat(count, ' ', noun, count == 1 ? "" : "s");
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

// The parts between separators, empty ones too. They point into `text`.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

// The parts between runs of white space. They point into `text`.
inline std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> parts;
  while (!(text = trim(text)).empty()) {
    std::size_t end = 0;
    while (end < text.size() && !is_space(text[end])) ++end;
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return parts;
}

template <class Parts>
std::string join(const Parts& parts, std::string_view separator) {
  std::string text;
  bool first = true;
  for (const auto& part : parts) {
    if (!first) text += separator;
    text += cat(part);
    first = false;
  }
  return text;
}

// A decimal number that is all of `text` and fits the type.
template <class Integer = int>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace parlor
