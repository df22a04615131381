// Declaring a game's options, and reporting those that make no game.
//
//   option("size", "Squares along each side", type::integer(4, 26)).defaults_to(8).main()
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "parlor/abi/options.h"
#include "parlor/grid.hpp"
#include "parlor/value.hpp"

namespace parlor {

struct Option {
  enum class Type : std::uint32_t {
    integer = PARLOR_TYPE_INTEGER,
    boolean = PARLOR_TYPE_BOOLEAN,
    choice = PARLOR_TYPE_CHOICE,
    text = PARLOR_TYPE_TEXT,
    square = PARLOR_TYPE_SQUARE,
    list = PARLOR_TYPE_LIST,
    map = PARLOR_TYPE_MAP,
    record = PARLOR_TYPE_RECORD,
    one_of = PARLOR_TYPE_ONE_OF,
  };
  using ComputeDefault = Value (*)(const Value& options);

  std::string name{};
  std::string help{};
  Type type = Type::text;
  std::uint32_t flags = 0;
  std::int64_t minimum = 0;  // of an integer, or of a list's length
  std::int64_t maximum = 0;
  std::vector<Option> children{};  // the choices, fields or alternatives, or the type of all items
  Value default_value{};
  ComputeDefault compute_default = nullptr;

  Option defaults_to(Value value) && {
    default_value = std::move(value);
    return std::move(*this);
  }
  // A default that depends on other options. It sees those given and the plain defaults. Beside it,
  // `defaults_to` tells only what it usually is.
  Option computed(ComputeDefault compute) && {
    compute_default = compute;
    return std::move(*this).with(PARLOR_OPTION_COMPUTED);
  }
  // Its value is never shown to a player.
  Option secret() && { return std::move(*this).with(PARLOR_OPTION_SECRET); }
  // People are asked for it before a game.
  Option main() && { return std::move(*this).with(PARLOR_OPTION_MAIN); }
  // It is the number of seats, so a list of players can set it.
  Option seats() && { return std::move(*this).with(PARLOR_OPTION_SEATS); }

  bool is(std::uint32_t flag) const { return (flags & flag) != 0; }

 private:
  Option with(std::uint32_t flag) && {
    flags |= flag;
    return std::move(*this);
  }
};

inline Option option(std::string name, std::string help, Option type) {
  type.name = std::move(name);
  type.help = std::move(help);
  return type;
}

namespace type {

inline constexpr std::int64_t any_length = INT32_MAX;
inline constexpr int max_parameter = 9999;

inline Option integer(std::int64_t minimum, std::int64_t maximum) {
  return {.type = Option::Type::integer, .minimum = minimum, .maximum = maximum};
}
inline Option boolean() { return {.type = Option::Type::boolean}; }
inline Option text() { return {.type = Option::Type::text}; }
inline Option square() { return {.type = Option::Type::square}; }

inline Option choice(const std::vector<std::string>& names) {
  Option result{.type = Option::Type::choice};
  for (const std::string& name : names) result.children.push_back({.name = name});
  return result;
}
inline Option list(Option item, std::int64_t shortest = 0, std::int64_t longest = any_length) {
  return {.type = Option::Type::list,
          .minimum = shortest,
          .maximum = longest,
          .children = {std::move(item)}};
}
inline Option map(Option item) {
  return {.type = Option::Type::map, .children = {std::move(item)}};
}
inline Option record(std::vector<Option> fields) {
  return {.type = Option::Type::record, .children = std::move(fields)};
}
// The game gets the value as the first alternative that it fits, and tells which by its kind.
inline Option one_of(std::vector<Option> alternatives) {
  return {.type = Option::Type::one_of, .children = std::move(alternatives)};
}

// Numbers that a variant names itself: `size: 9`, or `size: {value: 9, minimum: 5, maximum: 19}`.
// Users set each like a main option.
inline Option parameters() {
  const Option number = integer(-max_parameter, max_parameter);
  const Option value = option("value", "The number", number);
  Option result = map(one_of({value, record({value, option("minimum", "Its least value", number),
                                             option("maximum", "Its greatest value", number),
                                             option("help", "What it means", text())})}));
  result.flags = PARLOR_OPTION_PARAMETERS;
  return result;
}

}  // namespace type

// A part of a variant's options that play should bring to bear. See abi/clauses.h.
struct Clause {
  std::string path{};
  std::string complaint{};
  bool is_gap = false;
};

// Collects all that is wrong with the options; the host adds the file, line and column. Rules
// that were built despite a fault are thrown away unused.
class Faults {
 public:
  struct Fault {
    std::string path;
    int offset;
    std::string message;
  };

  void add(const Value& where, std::string message) { add(where, -1, std::move(message)); }

  // `offset` is the byte of the value's text that is at fault.
  void add(const Value& where, int offset, std::string message) {
    faults_.push_back({where.path(), offset, std::move(message)});
  }

  // The square that a value names. One that is off the board is a fault.
  std::optional<int> square(const Value& value, const Grid& grid) {
    try {
      return grid.parse(value.text());
    } catch (const Refusal& refusal) {
      add(value, refusal.what());
      return std::nullopt;
    }
  }

  bool any() const { return !faults_.empty(); }
  const std::vector<Fault>& all() const { return faults_; }

 private:
  std::vector<Fault> faults_;
};

}  // namespace parlor
