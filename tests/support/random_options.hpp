// Seeded options that fit a game's declarations, whether or not they make a game.
#pragma once

#include <array>

#include "parlor/random.hpp"
#include "plugin/declarations.hpp"
#include "variant/variant.hpp"

namespace parlor::test {

class RandomOptions {
 public:
  RandomOptions(const host::Module& module, std::uint64_t seed)
      : module_(module), all_(type::record(module.about().options)), random_(seed) {}

  // Both have their types and the defaults.
  Value fresh() { return typed(value_for(all_)); }
  Value near(const Value& options) { return typed(changed(changed(options, all_), all_)); }

 private:
  int below(std::size_t count) { return static_cast<int>(random_.below(count)); }

  // Some that YAML would take for another type.
  std::string word() {
    const std::array words{"a", "+b", "Cc", "12", "no", "null"};
    return words.at(below(words.size()));
  }

  Value typed(const Value& options) const {
    host::Problems none;
    return host::typed_options({.rules = host::node_from(options)}, module_, none);
  }

  Value value_for(const Option& option) {
    const auto child = [&]() -> const Option& {
      return option.children[below(option.children.size())];
    };
    Value value = option.type == Option::Type::list ? Value::list() : Value::map();
    switch (option.type) {
      case Option::Type::integer:
        return option.minimum + below(option.maximum - option.minimum + 1);
      case Option::Type::boolean:
        return below(2) == 0;
      case Option::Type::choice:
        return child().name;
      case Option::Type::text:
        return word();
      case Option::Type::square:
        return square_name({below(4), below(2)});
      case Option::Type::one_of:
        return value_for(child());
      case Option::Type::list:
        if (host::is_list_of_squares(option) && below(2) == 0) value.push("a1-d2");
        for (int count = below(3); count > 0; --count) value.push(value_for(child()));
        break;
      case Option::Type::map:
        for (int count = below(4); count > 0; --count) value.set(word(), value_for(child()));
        break;
      case Option::Type::record:
        for (const Option& field : option.children) {
          if (below(3) > 0) value.set(field.name, value_for(field));
        }
    }
    return value;
  }

  // One part of it is replaced, added or removed.
  Value changed(Value value, const Option& declared) {
    if (value.kind() != Value::Kind::map || below(8) == 0) return value_for(declared);
    const Option& option = host::shape_of(value, declared);
    const Option& part = option.children[below(option.children.size())];
    const std::string key = option.type == Option::Type::map ? word() : part.name;
    return value.set(key, below(6) == 0 ? Value() : changed(value[key], part));
  }

  const host::Module& module_;
  Option all_;
  Random random_;
};

}  // namespace parlor::test
