// Small pieces of English that messages and descriptions share.
#pragma once

#include <string>
#include <vector>

#include "model/variant.hpp"

namespace parlor::chess {

// "a rook", "an elephant"
inline std::string with_article(std::string_view noun) {
  const bool vowel = std::string_view("aeiou").find(lower(noun.front())) != std::string_view::npos;
  return cat(vowel ? "an " : "a ", noun);
}

// "q, r or b"
inline std::string listed(std::vector<std::string> words, std::string_view last_link) {
  if (words.size() < 2) return join(words, "");
  const std::string last = std::move(words.back());
  words.pop_back();
  return cat(join(words, ", "), ' ', last_link, ' ', last);
}

inline const char* wall_noun(const Variant& variant) {
  return variant.walling == Walling::duck ? "duck" : "wall";
}

}  // namespace parlor::chess
