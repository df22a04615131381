// The parts of which a rule book's sentences are made.
#pragma once

#include "options/reader.hpp"

namespace rulebook {

// "the-board-is-full" as "the board is full".
std::string spaced(std::string name);

// "a man", "an archer".
using common::with_article;

class Phrases {
 public:
  explicit Phrases(Reader& reader) : reader_(reader) {}

  // "3", "2 to 4" or "3 or more".
  std::string amount(const Value& value, Plain plain) const;

  // The items of a list, or the one name: "forward or sideways".
  static std::string choices(const Value& value);

  // "in any direction", "diagonally forward or sideways".
  std::string directions(const Value& value) const;

  // "the far rank", "enemy pieces next to the piece that moved".
  std::string region(const Value& value) const { return region(value, false); }

  // The same for one site of it: "an enemy piece next to the piece that moved".
  std::string one_of(const Value& value) const { return region(value, true); }

  // Of a player who is addressed: "you have a line of 4 or more".
  std::string condition(const Value& value) const;

 private:
  std::string region(const Value& value, bool is_one) const;
  std::string name(const Value& value, bool is_one) const;
  Names subject(const Value& value, bool is_one) const;
  Names fields(const Value& value, bool is_one) const;
  std::string presence(const Value& value, bool is_there) const;
  Names tests(const Value& value) const;
  Names counters(const Value& value) const;

  Reader& reader_;
};

}  // namespace rulebook
