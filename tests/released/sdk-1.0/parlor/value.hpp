// The tree of option values that a game is built from.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/abi/options.h"

namespace parlor {

class Value {
 public:
  enum class Kind : std::uint32_t {
    none = PARLOR_VALUE_NONE,
    integer = PARLOR_VALUE_INTEGER,
    boolean = PARLOR_VALUE_BOOLEAN,
    text = PARLOR_VALUE_TEXT,
    list = PARLOR_VALUE_LIST,
    map = PARLOR_VALUE_MAP,
  };

  Value() = default;
  template <std::integral Number>
  Value(Number number)
      : kind_(std::same_as<Number, bool> ? Kind::boolean : Kind::integer),
        integer_(static_cast<std::int64_t>(number)) {}
  Value(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
  Value(const char* text) : Value(std::string(text)) {}

  static Value list(std::vector<Value> items = {}) {
    Value value;
    value.kind_ = Kind::list;
    value.items_ = std::move(items);
    return value;
  }

  static Value map() {
    Value value;
    value.kind_ = Kind::map;
    return value;
  }

  // Copies a tree from the boundary. Each node learns its path, by which a fault finds its line.
  static Value from_abi(const parlor_value& source, const std::string& path = {}) {
    Value value;
    value.kind_ = static_cast<Kind>(source.kind);
    value.integer_ = source.integer;
    if (source.text != nullptr) value.text_ = source.text;
    if (source.key != nullptr) value.key_ = source.key;
    value.path_ = path;
    for (std::uint32_t i = 0; i < source.item_count; ++i) {
      const parlor_value& item = source.items[i];
      const bool named = value.kind_ == Kind::map && item.key != nullptr;
      std::string item_path = path.empty() ? path : path + '/';
      item_path += named ? item.key : std::to_string(i);
      value.items_.push_back(from_abi(item, item_path));
    }
    return value;
  }

  Kind kind() const { return kind_; }
  // False for an option that was not given and has no default.
  bool present() const { return kind_ != Kind::none; }

  int integer() const { return static_cast<int>(integer_); }
  std::int64_t wide_integer() const { return integer_; }
  bool boolean() const { return integer_ != 0; }
  const std::string& text() const { return text_; }
  const std::string& key() const { return key_; }
  const std::string& path() const { return path_; }

  // The items of a list or a map; anything else has none.
  const std::vector<Value>& items() const { return items_; }

  // A map's value for that key, or one that is not present.
  const Value& operator[](std::string_view key) const {
    static const Value absent;
    for (const Value& item : items_) {
      if (item.key_ == key) return item;
    }
    return absent;
  }

  Value& push(Value item) {
    kind_ = Kind::list;
    item.key_.clear();
    items_.push_back(std::move(item));
    return *this;
  }

  // Adds or replaces a key of a map. A value that is not present removes the key.
  Value& set(std::string_view key, Value item) {
    kind_ = Kind::map;
    item.key_ = key;
    auto place = items_.begin();
    while (place != items_.end() && place->key_ != item.key_) ++place;
    if (place != items_.end()) place = items_.erase(place);
    if (item.present()) items_.insert(place, std::move(item));
    return *this;
  }

  // Compares contents, wherever the two stand in their trees.
  friend bool operator==(const Value& a, const Value& b) {
    if (a.kind_ != b.kind_ || a.integer_ != b.integer_ || a.text_ != b.text_) return false;
    if (a.items_.size() != b.items_.size()) return false;
    for (std::size_t i = 0; i < a.items_.size(); ++i) {
      if (a.kind_ == Kind::map && a.items_[i].key_ != b.items_[i].key_) return false;
      if (a.items_[i] != b.items_[i]) return false;
    }
    return true;
  }

 private:
  Kind kind_ = Kind::none;
  std::int64_t integer_ = 0;
  std::string text_;
  std::string key_;
  std::string path_;
  std::vector<Value> items_;
};

}  // namespace parlor
