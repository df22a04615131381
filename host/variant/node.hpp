// A tree of texts that know their places. Types come later, from the declarations.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/value.hpp"
#include "variant/problem.hpp"

namespace parlor::host {

struct Node {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string text{};  // of a null, "null" if it is spelt out
  std::vector<Node> items{};
  std::string key{};  // in the map above
  Place key_place{};
  Place place{};
  Place text_place{};  // of the first character of `text`; each line of it starts in that column
  bool is_default = false;  // it is part of a declared default, and nobody wrote it

  // Under `rules`, a key with `null` spelt out. One without any value is a slip, and so a fault.
  bool is_removal() const { return kind == Kind::null && !text.empty(); }

  const Node* find(std::string_view wanted) const;

  // The deepest node on a path such as "pieces/c/leaps/0".
  const Node& follow(std::string_view path) const;

  // Adds a key to a map, or replaces it whole.
  void set(Node item);

  Place place_of(std::size_t offset) const;
};

// Stands for the empty value that removes an entry, since a Value's map cannot hold an absent one.
inline Value removal() { return std::string(1, '\0'); }

// A tree without places.
Node node_from(const Value& value);
// The other way. Every scalar is text, and removals stay.
Value value_of(const Node& node);

}  // namespace parlor::host
