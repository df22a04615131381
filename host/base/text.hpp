// Users' text: reading its words and numbers, and showing it safely in messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/text.hpp"

namespace parlor::host {

// Control characters, newlines too, and bytes that are no UTF-8 become escapes such as \x1b.
std::string printable(std::string_view text);

// The same, but it keeps the newlines.
std::string printable_lines(std::string_view text);

// A user's text for a message: printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

// "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view last = "or");

// "; did you mean 'size'?" if a known word is close, and otherwise nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

// The suggestion, or else all known words: "; the keys are a, b and c".
std::string suggestion_or_all(std::string_view word, const std::vector<std::string>& known,
                              std::string_view plural);

// The lines of a text; a final newline starts none.
std::vector<std::string_view> lines_of(std::string_view text);

// Splits at white space outside double quotes. Within them, \" and \\ stand for " and \.
std::vector<std::string> split_arguments(std::string_view line);

// The other way: quotes a word if it needs that.
std::string as_argument(std::string_view word);

// The same for a command that people are to paste into a shell.
std::string shell_word(const std::string& text);

// Letters, digits, '-' and '_', within the limit for names.
bool is_identifier(std::string_view text);

// Refuses a name of more characters than the limit.
void check_name_length(std::string_view name);

// A whole number in a range, or a bad-argument error that names `what`.
std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t minimum = 0,
                           std::uint64_t maximum = UINT64_MAX);

// In small letters, with zeros in front up to that many digits.
std::string hexadecimal(std::uint64_t value, int digits);

// A number with that many decimals.
std::string fixed(double value, int decimals);

}  // namespace parlor::host
