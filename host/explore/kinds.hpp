// Tells a game's sentences apart by kind: "a1 flips no disc" and "h8 flips no disc" are both
// "_ flips no disc".
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "session/session.hpp"

namespace parlor::host {

class Kinds {
 public:
  // It learns the names of seats, sites, pieces and cards from the start of the game.
  explicit Kinds(const VariantPtr& variant);

  // `echo` is what the user typed, which the sentence may repeat.
  std::string of(std::string_view sentence, std::string_view echo = {}) const;

  // An event about one piece keeps that piece's name, since each has rules of its own.
  const std::string& of_event(const std::string& sentence);

 private:
  std::string without_names(std::string_view sentence, std::string_view echo) const;
  std::string without_cards(std::string sentence) const;

  std::unordered_set<std::string> names_;
  std::vector<std::string> pieces_;
  std::vector<std::string> cards_;
  std::unordered_map<std::string, std::string> events_;
};

}  // namespace parlor::host
