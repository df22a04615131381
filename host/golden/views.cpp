#include "golden/views.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json.hpp"

namespace parlor::host {
namespace {

// Null for a line that is no view.
Json view_in(std::string_view line) {
  if (!line.starts_with("= {") || !line.ends_with('}')) return {};
  try {
    return parse_json(line.substr(2));
  } catch (const Error&) {
    return {};
  }
}

bool is_same(const Json& one, const Json& other) {
  if (!one.is_structured() || one.type() != other.type()) return one == other;
  if (one.is_array())
    return std::equal(one.begin(), one.end(), other.begin(), other.end(), is_same);
  for (const auto& [key, value] : one.items()) {
    if (!other.contains(key) || !is_same(value, other[key])) return false;
  }
  return one.size() == other.size();
}

std::string item_line(const std::string& list, const Json& item) {
  if (!item.is_object()) return cat(list, ": ", json_text(item));
  std::string name = list;
  std::vector<std::string> fields;
  for (const auto& [key, value] : item.items()) {
    if ((key == "name" || key == "site") && value.is_string()) {
      name += '.' + value.get<std::string>();
    } else {
      fields.push_back(cat(key, ' ', json_text(value)));
    }
  }
  std::ranges::sort(fields);
  return cat(name, ": ", join(fields, ", "));
}

}  // namespace

bool is_view(std::string_view line) { return !view_in(line).is_null(); }

bool view_matches(std::string_view written, std::string_view printed) {
  const Json expected = view_in(written);
  const Json actual = expected.empty() ? Json() : view_in(printed);
  for (const auto& [key, value] : expected.items()) {
    if (!actual.contains(key) || !is_same(value, actual[key])) return false;
  }
  return !expected.empty();
}

std::string view_with_keys(std::string_view printed, const std::vector<std::string>& keys) {
  const Json all = view_in(printed);
  Json kept;
  for (const std::string& key : keys) {
    if (all.contains(key)) kept[key] = all[key];
  }
  return "= " + json_text(kept.empty() ? all : kept);
}

std::string view_with_keys_of(std::string_view written, std::string_view printed) {
  std::vector<std::string> keys;
  const Json view = view_in(written);
  for (const auto& item : view.items()) keys.push_back(item.key());
  return view_with_keys(printed, keys);
}

std::vector<std::string> view_lines(std::string_view line) {
  std::vector<std::string> lines;
  const Json view = view_in(line);
  for (const auto& [key, value] : view.items()) {
    if (!value.is_array()) {
      lines.push_back(cat(key, ": ", json_text(value)));
      continue;
    }
    for (const Json& item : value) lines.push_back(item_line(key, item));
  }
  return lines;
}

}  // namespace parlor::host
