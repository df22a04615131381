#include "variant/node.hpp"

#include <algorithm>

namespace parlor::host {

const Node* Node::find(std::string_view wanted) const {
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const Node& item) { return item.key == wanted; });
  return kind != Kind::map || found == items.end() ? nullptr : &*found;
}

const Node& Node::follow(std::string_view path) const {
  const Node* node = this;
  for (const std::string_view step : split(path, '/')) {
    const auto index = parse_integer<std::size_t>(step);
    const bool is_item = node->kind == Kind::list && index && *index < node->items.size();
    const Node* next = is_item ? &node->items[*index] : node->find(step);
    if (next == nullptr) break;
    node = next;
  }
  return *node;
}

void Node::set(Node item) {
  kind = Kind::map;
  std::erase_if(items, [&](const Node& old) { return old.key == item.key; });
  items.push_back(std::move(item));
}

Place Node::place_of(std::size_t offset) const {
  if (kind != Kind::scalar || offset > text.size()) return place;
  const std::string_view before = std::string_view(text).substr(0, offset);
  Place found = text_place;
  found.line += static_cast<int>(std::count(before.begin(), before.end(), '\n'));
  found.column += static_cast<int>(offset - (before.rfind('\n') + 1));
  return found;
}

Value value_of(const Node& node) {
  if (node.kind == Node::Kind::null) return node.is_removal() ? removal() : Value();
  if (node.kind == Node::Kind::scalar) return node.text;
  Value value = node.kind == Node::Kind::list ? Value::list() : Value::map();
  for (const Node& item : node.items)
    node.kind == Node::Kind::list ? value.push(value_of(item))
                                  : value.set(item.key, value_of(item));
  return value;
}

Node node_from(const Value& value) {
  Node node{.kind = Node::Kind::scalar, .text = value.text(), .key = value.key()};
  if (!value.present()) return {.key = value.key()};
  if (value == removal()) return {.text = "null", .key = value.key()};
  if (value.kind() == Value::Kind::list) node.kind = Node::Kind::list;
  if (value.kind() == Value::Kind::map) node.kind = Node::Kind::map;
  if (value.kind() == Value::Kind::integer) node.text = cat(value.wide_integer());
  if (value.kind() == Value::Kind::boolean) node.text = value.boolean() ? "true" : "false";
  for (const Value& item : value.items()) node.items.push_back(node_from(item));
  return node;
}

}  // namespace parlor::host
