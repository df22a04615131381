#include "variant/convert.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "plugin/declarations.hpp"
#include "plugin/squares.hpp"

namespace parlor::host {
namespace {

using Type = Option::Type;

std::vector<std::string> names_of(const std::vector<Option>& options) {
  std::vector<std::string> names(options.size());
  std::transform(options.begin(), options.end(), names.begin(),
                 [](const Option& o) { return o.name; });
  return names;
}

std::string below(const std::string& path, const std::string& key) {
  return path.empty() ? key : cat(path, '/', key);
}

// A range counts as its squares.
std::int64_t length_of(const Node& list, const Option& option) {
  if (!is_list_of_squares(option)) return std::ssize(list.items);
  std::int64_t length = 0;
  for (const Node& item : list.items)
    length += std::max<std::int64_t>(std::ssize(squares_in_range(item.text)), 1);
  return length;
}

std::string found_instead(const Node& node, const Option& option) {
  if (node.kind == Node::Kind::scalar) return quote(node.text);
  if (node.kind == Node::Kind::list) return cat("a list of ", length_of(node, option));
  return node.kind == Node::Kind::map ? "a map" : "nothing";
}

// Of a one_of, those of all its alternatives.
std::vector<std::string> choices_of(const Option& option) {
  if (option.type == Type::choice) return names_of(option.children);
  std::vector<std::string> choices;
  for (const Option& child : option.children) {
    if (option.type == Type::one_of)
      std::ranges::move(choices_of(child), std::back_inserter(choices));
  }
  return choices;
}

std::string with_dashes(std::string word) {
  std::ranges::replace(word, '_', '-');
  return word;
}

Value convert_scalar(const std::string& text, const Option& option) {
  const std::string folded = lower(trim(text));
  switch (option.type) {
    case Type::integer: {
      const auto number =
          parse_integer<std::int64_t>(folded.substr(folded.starts_with('+') ? 1 : 0));
      return number && *number >= option.minimum && *number <= option.maximum ? *number : Value();
    }
    case Type::boolean:
      if (folded == "true" || folded == "yes" || folded == "on") return true;
      return folded == "false" || folded == "no" || folded == "off" ? false : Value();
    case Type::choice:
      for (const Option& choice : option.children) {
        if (lower(choice.name) == folded) return choice.name;
      }
      for (const Option& choice : option.children) {
        if (with_dashes(lower(choice.name)) == with_dashes(folded)) return choice.name;
      }
      return {};
    case Type::square:
      return parse_square(folded) ? folded : Value();
    case Type::text:
      return text.find('\0') == std::string::npos ? text : Value();
    default:
      return {};
  }
}

Value convert(const Node& node, const Option& option, const std::string& path, Problems& problems);

Value convert_list(const Node& node, const Option& item, const std::string& path,
                   Problems& problems) {
  Value list = Value::list();
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    const std::vector<std::string> range =
        squares_in_range(item.type == Type::square ? node.items[i].text : "");
    for (const std::string& square : range) list.push(square);
    if (range.empty()) list.push(convert(node.items[i], item, below(path, cat(i)), problems));
  }
  return list;
}

Value convert_map(const Node& node, const Option& item, const std::string& path,
                  Problems& problems) {
  Value map = Value::map();
  if (node.items.size() > most_map_keys) {
    problems.push_back({node.place, path, cat("more than the limit of ", most_map_keys, " keys")});
    return map;
  }
  for (const Node& entry : node.items) {
    if (is_map_key(entry.key)) {
      map.set(entry.key, convert(entry, item, below(path, entry.key), problems));
    } else {
      problems.push_back({entry.key_place, path,
                          cat("the key ", quote(entry.key),
                              " is not a word of at most 64 letters, digits, '-' and '_', with or "
                              "without a '+' before it")});
    }
  }
  return map;
}

Value convert(const Node& node, const Option& option, const std::string& path, Problems& problems) {
  if (const Option& chosen = alternative_for(node, option); &chosen != &option)
    return convert(node, chosen, path, problems);
  if (node.kind == Node::Kind::list && fits_itself(node, option)) {
    return convert_list(node, option.children[0], path, problems);
  }
  if (node.kind == Node::Kind::map && option.type == Type::map) {
    return convert_map(node, option.children[0], path, problems);
  }
  if (node.kind == Node::Kind::map && option.type == Type::record) {
    return with_defaults(convert_fields(node, option.children, path, "key", problems),
                         option.children);
  }
  if (node.kind == Node::Kind::scalar) {
    if (Value value = convert_scalar(node.text, option); value.present()) return value;
  }
  std::string message =
      cat("expected ", expectation(option), ", not ", found_instead(node, option));
  if (option.type == Type::text && node.kind == Node::Kind::list) {
    message += "; give one text, or write several lines as a | block";
  }
  if (option.type == Type::text && node.kind == Node::Kind::null)
    message += "; a text that starts with # needs quotes";
  if (option.type == Type::one_of && node.kind == Node::Kind::scalar)
    message += suggestion(node.text, choices_of(option));
  problems.push_back({node.place, path, std::move(message)});
  return {};
}

bool takes_shape(const Node& node, const Option& option) {
  if (node.kind == Node::Kind::list) return option.type == Type::list;
  return node.kind == Node::Kind::map && (option.type == Type::map || option.type == Type::record);
}

}  // namespace

bool is_map_key(std::string_view key) {
  return is_identifier(key.substr(key.starts_with('+') ? 1 : 0));
}

const Option& alternative_for(const Node& node, const Option& option) {
  if (option.type != Type::one_of) return option;
  std::vector<const Option*> candidates;
  for (const Option& child : option.children) {
    const Option& alternative = alternative_for(node, child);
    if (node.kind == Node::Kind::scalar && fits_itself(node, alternative)) return alternative;
    if (takes_shape(node, alternative)) candidates.push_back(&alternative);
  }
  if (candidates.size() == 1) return *candidates.front();
  const Option* closest = &option;
  std::size_t fewest = SIZE_MAX;
  for (const Option* candidate : candidates) {
    Problems problems;
    convert(node, *candidate, "", problems);
    // A fault of the whole, such as an unknown key, says more against it than one of a part.
    const std::size_t weight = problems.size() + std::ranges::count(problems, "", &Problem::path);
    if (weight < fewest) closest = candidate;
    fewest = std::min(fewest, weight);
  }
  return *closest;
}

Value convert_fields(const Node& map, const std::vector<Option>& fields, const std::string& path,
                     const char* noun, Problems& problems) {
  const std::vector<std::string> names = names_of(fields);
  for (const Node& entry : map.items) {
    if (std::find(names.begin(), names.end(), entry.key) == names.end()) {
      problems.push_back({entry.key_place, path,
                          cat("unknown ", noun, ' ', quote(entry.key),
                              entry.key.find(':') != std::string::npos
                                  ? "; put a space after the colon"
                                  : suggestion_or_all(entry.key, names, cat(noun, 's')))});
    }
  }
  Value values = Value::map();
  for (const Option& field : fields) {
    const Node* node = map.find(field.name);
    if (node == nullptr) continue;
    const std::size_t known_problems = problems.size();
    Value value = convert(*node, field, below(path, field.name), problems);
    if (problems.size() == known_problems) values.set(field.name, std::move(value));
  }
  return values;
}

Value typed_where_it_fits(const Node& node, const Option& option) {
  Problems problems;
  if (Value whole = convert(node, option, "", problems); problems.empty()) return whole;
  const Option& shape = alternative_for(node, option);
  if (!takes_shape(node, shape)) return value_of(node);
  Value value = node.kind == Node::Kind::list ? Value::list() : Value::map();
  for (const Node& item : node.items) {
    const Option* part = part_of(shape, item.key);
    Value inner = part == nullptr ? value_of(item) : typed_where_it_fits(item, *part);
    node.kind == Node::Kind::list ? value.push(std::move(inner))
                                  : value.set(item.key, std::move(inner));
  }
  for (const Option& field : shape.children) {
    if (shape.type == Type::record && !value[field.name].present())
      value.set(field.name, field.default_value);
  }
  return value;
}

bool fits_itself(const Node& node, const Option& option) {
  const std::int64_t length = length_of(node, option);
  if (node.kind == Node::Kind::list)
    return option.type == Type::list && length >= option.minimum && length <= option.maximum;
  if (node.kind == Node::Kind::map)
    return option.type == Type::record ||
           (option.type == Type::map && node.items.size() <= most_map_keys);
  return node.kind == Node::Kind::scalar && convert_scalar(node.text, option).present();
}

std::vector<Value> extreme_values(const Option& option) {
  std::vector<Value> values;
  if (option.type == Type::integer) values = {option.minimum, option.maximum};
  if (option.type == Type::boolean) values = {false, true};
  for (const Option& child : option.children) {
    if (option.type == Type::choice) values.emplace_back(child.name);
    if (option.type == Type::one_of)
      std::ranges::move(extreme_values(child), std::back_inserter(values));
  }
  return values;
}

std::vector<std::string> extreme_settings(const std::vector<Option>& options) {
  std::vector<std::string> settings;
  for (const Option& option : options) {
    for (const Value& value : extreme_values(option)) {
      if (value != option.default_value)
        settings.push_back(cat(option.name, '=', node_from(value).text));
    }
  }
  return settings;
}

Value with_defaults(const Value& given, const std::vector<Option>& fields) {
  Value values = Value::map();
  for (const Option& field : fields) {
    const bool is_settled = given[field.name].present() || field.is(PARLOR_OPTION_COMPUTED);
    values.set(field.name, is_settled ? given[field.name] : field.default_value);
  }
  return values;
}

std::string expectation(const Option& option) {
  switch (option.type) {
    case Type::integer:
      return cat("a whole number from ", option.minimum, " to ", option.maximum);
    case Type::boolean:
      return "true or false";
    case Type::choice:
      return listed(names_of(option.children));
    case Type::text:
      return "text";
    case Type::square:
      return "a square such as c3";
    case Type::list: {
      std::string length;
      if (option.minimum > 0) length = cat(" of at least ", option.minimum);
      if (option.maximum < type::any_length)
        length = cat(" of ", option.minimum, " to ", option.maximum);
      if (option.minimum == option.maximum) length = cat(" of ", option.minimum);
      return cat("a list", length, ", each ", expectation(option.children[0]));
    }
    case Type::map:
      return cat("a map, each value ", expectation(option.children[0]));
    case Type::record: {
      constexpr std::size_t most_named = 10;
      std::vector<std::string> names = names_of(option.children);
      if (names.size() <= most_named) return cat("a map with ", listed(names));
      names.resize(3);
      return cat("a map with keys such as ", listed(names, "and"));
    }
    case Type::one_of: {
      std::vector<std::string> alternatives;
      alternatives.reserve(option.children.size());
      for (const Option& child : option.children) alternatives.push_back(expectation(child));
      return join(alternatives, ", or else ");
    }
  }
  return {};
}

}  // namespace parlor::host
