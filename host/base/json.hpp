// Reading and writing JSON safely.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// To name the key in a complaint, nlohmann-json links each value to its parent. For a JSON type
// that keeps its keys in order, it would link a whole list anew for each item that is added, which
// takes quadratic time. Parsing links all values without that.
NLOHMANN_JSON_NAMESPACE_BEGIN
namespace detail {
template <class>
struct is_ordered_map;
template <class... Arguments>
struct is_ordered_map<ordered_map<Arguments...>> : std::false_type {};
}  // namespace detail
NLOHMANN_JSON_NAMESPACE_END

namespace parlor::host {

// Keys keep their order, so equal input gives equal bytes that people can read.
using Json = nlohmann::ordered_json;

// Refuses text that is no JSON, nests too deeply or has huge objects, with the place.
Json parse_json(std::string_view text);

// On one line unless `indent` is given. Bytes that are no UTF-8 are replaced.
std::string json_text(const Json& json, int indent = -1);

// What nlohmann-json says of a failure, without its error number.
std::string json_complaint(const std::exception& failure);

// Refuses a stored object whose "format" is not this one.
void require_format(const Json& stored, int format);

// `List` only puts off the use of Json until it is a complete type.
template <class Item, class List = Json>
List list_json(const std::vector<Item>& items) {
  List list = List::array();
  for (const Item& item : items) list.push_back(to_json(item));
  return list;
}

}  // namespace parlor::host
