// Regions: squares given by a name, as a list, by ranks and files, or for each side.
#pragma once

#include "model/variant.hpp"

namespace parlor::chess {

class Regions {
 public:
  // `declared` is the option `regions`, and `variant` has its board.
  Regions(const Value& declared, const Variant& variant, Faults& faults);

  // What is not given, or `true`, is `usual`; `false` is nowhere.
  Region read(const Value& value, const Region& usual) const;
  Region named(std::string_view name, const Value& where) const;

  const Region& board() const { return known_[0].second; }
  const Region& first_rank() const { return known_[1].second; }
  const Region& far_rank() const { return known_[2].second; }

 private:
  Squares listed(const Value& squares) const;
  Region by_lines(const Value& value) const;

  const Variant& variant_;
  Faults& faults_;
  std::vector<std::pair<std::string, Region>> known_;
};

// The number of the file that a value names, or nothing after a fault.
std::optional<int> read_file_letter(const Value& value, const Grid& grid, Faults& faults);

// A yes or no, of which any details mean yes.
inline bool is_on(const Value& value, bool usual) {
  if (!value.present()) return usual;
  return value.kind() != Value::Kind::boolean || value.boolean();
}

// The place of a choice among its names, as the enumerator of that number.
template <class Enum>
Enum chosen(const Value& value, std::initializer_list<std::string_view> names, Enum usual) {
  const auto* found = std::find(names.begin(), names.end(), value.text());
  return found == names.end() ? usual : static_cast<Enum>(found - names.begin());
}

}  // namespace parlor::chess
