// What the readers of a rule book's parts share: its names, its numbers, and a place for faults.
#pragma once

#include <parlor/options.hpp>
#include <set>

#include "common/wording.hpp"
#include "model/book.hpp"

namespace rulebook {

using parlor::Value;
using Names = std::vector<std::string>;

// What a plain number means where a range may stand.
enum class Plain : std::uint8_t { exactly, at_least, at_most };

// The items of a list, or else the value itself if it is present.
std::vector<const Value*> each_of(const Value& value);

Names keys_of(const Value& map);

// "a, b or c".
using common::listed;

class Reader {
 public:
  Reader(const Value& all_options, parlor::Faults& faults)
      : options(all_options), faults_(faults) {}

  // The rules are read once for each seat, and a fault is told once.
  void fault(const Value& where, const std::string& message, int offset = -1);
  // Of an option that is absent.
  void lacks(const std::string& message) { fault(Value(), message); }
  // `noun` is what the name should have been.
  void unknown(const Value& where, std::string_view name, std::string_view noun,
               const Names& known);
  bool has_faults() const { return faults_.any(); }

  // Names within names can stand for any amount of work, so each part counts against a limit.
  bool may_read(const Value& part, int cost);
  static constexpr int dear_part = 5;  // one that looks at the whole board

  // A number, a parameter, or a sum of them. One that is at fault comes back as `least`.
  int number(const Value& value, int least, int most);
  Range range(const Value& value, Plain plain, int least, int most);

  // The index of the name in a text, or -1.
  int find(const Value& value, std::string_view noun, const Names& known);
  Mask find_all(const Value& value, std::string_view noun, const Names& known);
  // Those that a `by` names, or all.
  Mask seats_in(const Value& value);

  // The one of these keys that a record has, or nothing.
  const Value* one_key_of(const Value& record, const Names& keys, std::string_view noun);

  Names seat_names() const;
  Names piece_names() const;

  const Value& options;
  Book book;
  Board whole;  // the board without its gaps
  std::array<Place, most_seats> forward{};
  int seat = 0;  // for which the rules are being read
  bool uses_homes = false;
  std::set<std::string> used_parameters;

 private:
  std::optional<int> sum(const Value& value, std::string_view text);

  parlor::Faults& faults_;
  std::set<std::string> told_;
  int parts_read_ = 0;
};

}  // namespace rulebook
