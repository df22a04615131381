// A Value as the C boundary takes it.
#pragma once

#include <forward_list>
#include <vector>

#include "parlor/value.hpp"

namespace parlor::detail {

// It points into the value, which must outlive it.
class AbiValue {
 public:
  explicit AbiValue(const Value& value) : root_(convert(value)) {}
  AbiValue(const AbiValue&) = delete;
  AbiValue& operator=(const AbiValue&) = delete;

  const parlor_value* get() const { return &root_; }

 private:
  parlor_value convert(const Value& value) {
    std::vector<parlor_value> items;
    items.reserve(value.items().size());
    for (const Value& item : value.items()) items.push_back(convert(item));
    return {.kind = static_cast<std::uint32_t>(value.kind()),
            .item_count = static_cast<std::uint32_t>(items.size()),
            .items = items.empty() ? nullptr : arrays_.emplace_front(std::move(items)).data(),
            .key = value.key().c_str(),
            .text = value.text().c_str(),
            .integer = value.wide_integer()};
  }

  std::forward_list<std::vector<parlor_value>> arrays_;
  parlor_value root_;
};

}  // namespace parlor::detail
