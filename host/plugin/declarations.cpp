#include "plugin/declarations.hpp"

#include <algorithm>

#include "plugin/squares.hpp"

namespace parlor::host {
namespace {

bool has_shape(const Value& value, const Option& option) {
  if (value.kind() == Value::Kind::list) {
    return option.type == Option::Type::list &&
           (!is_list_of_squares(option) ||
            std::ranges::all_of(value.items(), [](const Value& item) {
              return parse_square(item.text()) || !squares_in_range(item.text()).empty();
            }));
  }
  return value.kind() == Value::Kind::map &&
         (option.type == Option::Type::map || option.type == Option::Type::record) &&
         std::ranges::all_of(value.items(), [&](const Value& item) {
           return part_of(option, item.key()) != nullptr;
         });
}

}  // namespace

const Option* part_of(const Option& option, std::string_view key) {
  if (option.type == Option::Type::list || option.type == Option::Type::map)
    return option.children.data();
  if (option.type != Option::Type::record) return nullptr;
  const auto field = std::ranges::find(option.children, key, &Option::name);
  return field == option.children.end() ? nullptr : &*field;
}

bool is_list_of_squares(const Option& option) {
  return option.type == Option::Type::list && option.children[0].type == Option::Type::square;
}

const Option& shape_of(const Value& value, const Option& option) {
  if (option.type != Option::Type::one_of) return option;
  for (const Option& alternative : option.children) {
    if (const Option& shape = shape_of(value, alternative); has_shape(value, shape)) return shape;
  }
  return option;
}

Value spelt_out_default(const Value& value, const Option& option) {
  const Option& shape = shape_of(value, option);
  if (!has_shape(value, shape)) return value;
  Value whole = shape.type == Option::Type::list ? Value::list() : Value::map();
  if (shape.type == Option::Type::record) {
    for (const Option& field : shape.children) {
      const Value& given = value[field.name];
      whole.set(field.name,
                given.present() ? spelt_out_default(given, field) : field.default_value);
    }
    return whole;
  }
  for (const Value& item : value.items()) {
    if (shape.type == Option::Type::map) {
      whole.set(item.key(), spelt_out_default(item, shape.children[0]));
    } else if (is_list_of_squares(shape) && !parse_square(item.text())) {
      for (std::string& square : squares_in_range(item.text())) whole.push(std::move(square));
    } else {
      whole.push(spelt_out_default(item, shape.children[0]));
    }
  }
  return whole;
}

}  // namespace parlor::host
