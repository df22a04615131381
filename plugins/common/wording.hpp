// Small pieces of English for messages and descriptions.
#pragma once

#include <parlor/text.hpp>
#include <span>
#include <string>
#include <vector>

namespace common {

// "a rook", "an elephant"
inline std::string with_article(std::string_view noun) {
  const bool has_vowel = parlor::lower(noun).find_first_of("aeiou") == 0;
  return parlor::cat(has_vowel ? "an " : "a ", noun);
}

// "q, r or b"
inline std::string listed(const std::vector<std::string>& words, std::string_view link = "or") {
  if (words.size() < 2) return parlor::join(words, "");
  return parlor::cat(parlor::join(std::span(words).first(words.size() - 1), ", "), ' ', link, ' ',
                     words.back());
}

}  // namespace common
