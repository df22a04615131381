#include "web/editing/yaml_edit.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

using Lines = std::vector<std::string>;
using Path = std::vector<std::string>;

Lines own_lines(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text);
  return {lines.begin(), lines.end()};
}

Node tree_of(const Lines& lines) {
  Problems ignored;
  return parse_yaml(join(lines, "\n") + '\n', "", ignored);
}

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

bool is_content(std::string_view line) { return !trim(line).empty() && trim(line)[0] != '#'; }

// With the spaces before it; empty if the line has none.
std::string_view comment_of(std::string_view line) {
  char open_quote = 0;
  char last = ':';  // that is no space
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (open_quote != 0) {
      if (open_quote == '"' ? c == '\\' : line.substr(i, 2) == "''") {
        ++i;
      } else if (c == open_quote) {
        open_quote = 0;
      }
    } else if (c == '#' && (i == 0 || is_space(line[i - 1]))) {
      return line.substr(line.substr(0, i).find_last_not_of(" \t") + 1);
    } else if ((c == '"' || c == '\'') &&
               std::string_view(":[{,-").find(last) != std::string::npos) {
      open_quote = c;
    }
    if (!is_space(c)) last = c;
  }
  return {};
}

// Whatever the types, and the order of keys.
bool reads_alike(const Value& one, const Value& other) {
  if (trim(node_from(one).text) != trim(node_from(other).text) ||
      one.present() != other.present() || one.items().size() != other.items().size())
    return false;
  for (std::size_t i = 0; i < one.items().size(); ++i) {
    const Value& item = one.items()[i];
    if (!reads_alike(item, one.kind() == Value::Kind::map ? other[item.key()] : other.items()[i]))
      return false;
  }
  return true;
}

// Whether a map is changed entry by entry, which leaves the entries that stay in their order.
bool is_patch(const Value& before, const Value& after) {
  return after.kind() == Value::Kind::map && !after.items().empty() &&
         (!before.present() || before.kind() == Value::Kind::map);
}

// Without `previous` the new entry comes first.
Value with_entry_behind(const Value& map, const std::string& previous, const std::string& key,
                        const Value& value) {
  Value result = Value::map();
  if (previous.empty()) result.set(key, value);
  for (const Value& item : map.items()) {
    result.set(item.key(), item);
    if (item.key() == previous) result.set(key, value);
  }
  return result;
}

// The lines of a file. It is read again for each change, since a change moves the lines below it.
class Document {
 public:
  explicit Document(Lines lines) : lines_(std::move(lines)) {}

  const Lines& lines() const { return lines_; }

  // Keys are added before any is removed, so the map is never empty.
  void change_map(const Path& path, const Value& before, const Value& after) {
    std::string previous;
    for (const Value& item : after.items()) {
      change(path, item.key(), previous, before[item.key()], item);
      if (node_at(path).find(item.key()) != nullptr) previous = item.key();
    }
    for (const Value& item : before.items()) {
      if (!after[item.key()].present()) change(path, item.key(), "", item, {});
    }
  }

  bool is_block(const Node& node) const {
    return !node.items.empty() && first_mark(node) != '{' && first_mark(node) != '[';
  }

 private:
  Node node_at(const Path& path) const { return tree_of(lines_).follow(join(path, "/")); }

  char first_mark(const Node& node) const {
    const std::string& line = lines_.at(node.place.line - 1);
    return node.place.column <= std::ssize(line) ? line[node.place.column - 1] : ' ';
  }

  bool is_text_block(const Node& node) const {
    return node.kind == Node::Kind::scalar && (first_mark(node) == '|' || first_mark(node) == '>');
  }

  // The line after an entry. Comments that follow it belong to what comes next.
  std::size_t end_of(const Node& entry) const {
    if (entry.kind == Node::Kind::map && is_block(entry)) return end_of(entry.items.back());
    std::size_t end = entry.key_place.line;
    const std::size_t indent = indent_of(lines_.at(end - 1));
    for (std::size_t i = end; i < lines_.size(); ++i) {
      const std::string_view line = trim(lines_[i]);
      const bool is_text =
          is_text_block(entry) && !line.empty() &&
          std::cmp_greater_equal(indent_of(lines_[i]) + 1, entry.text_place.column);
      if (!is_text && !is_content(line)) continue;
      const bool goes_on = line.starts_with("- ") || line[0] == ']' || line[0] == '}';
      if (indent_of(lines_[i]) <= indent && !goes_on) break;
      end = i + 1;
    }
    return end;
  }

  void change(Path path, const std::string& key, const std::string& previous, const Value& before,
              const Value& after) {
    if (before == after) return;
    const Node parent = node_at(path);
    const Node* entry = parent.find(key);
    const std::size_t indent = parent.items.at(0).key_place.column - 1;
    const bool is_section = path.empty();
    path.push_back(key);
    if (entry == nullptr) {
      const Node* above = parent.find(previous);
      const std::size_t at =
          above != nullptr ? end_of(*above) : parent.items.front().key_place.line - 1;
      if (after.present()) splice(at, at, spelt(key, after, indent, indent + 2, is_section));
    } else if (!is_block(*entry) || after.items().empty()) {
      replace(*entry, with_changes(value_of(*entry), before, after), indent,
              is_section && entry->items.empty());
    } else if (entry->kind == Node::Kind::map && is_patch(before, after)) {
      change_map(path, before, after);
    } else if (entry->kind == Node::Kind::list && before.items().size() == entry->items.size()) {
      change_list(*entry, before, after);
    } else {
      replace(*entry, after, indent, false);
    }
  }

  // A list of one item a line. Items that stay keep their lines.
  void change_list(const Node& list, const Value& before, const Value& after) {
    const std::string margin(list.place.column - 1, ' ');
    const std::size_t end = end_of(list);
    std::vector<Value> added = after.items();
    Lines fresh;
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      const std::size_t next = i + 1 < list.items.size() ? list.items[i + 1].place.line - 1 : end;
      const auto kept = std::ranges::find(added, before.items()[i]);
      for (std::size_t line = list.items[i].place.line - 1; line < next; ++line) {
        if (kept != added.end()) {
          fresh.push_back(lines_[line]);
        } else if (const auto comment = comment_of(lines_[line]); !comment.empty()) {
          fresh.push_back(cat(margin, trim(comment)));
        }
      }
      if (kept != added.end()) added.erase(kept);
    }
    for (const Value& item : added) fresh.push_back(cat(margin, "- ", to_flow_yaml(item)));
    // New items stand last, which is not the same list if they belong between the others.
    if (!std::ranges::equal(added, std::span(after.items()).last(added.size())))
      return replace(list, after, list.key_place.column - 1, false);
    splice(list.items.front().place.line - 1, end, fresh);
  }

  void replace(const Node& entry, const Value& value, std::size_t indent, bool as_block) {
    const std::size_t first = entry.key_place.line - 1;
    const std::size_t end = end_of(entry);
    const std::size_t inner = is_text_block(entry) ? entry.text_place.column - 1 : indent + 2;
    Lines fresh;
    for (std::size_t line = value.present() ? first + 1 : first;
         line < (is_text_block(entry) ? first + 1 : end); ++line) {
      const std::string_view comment = trim(comment_of(lines_[line]));
      if (!comment.empty()) fresh.push_back(cat(std::string(indent, ' '), comment));
    }
    if (value.present()) {
      Lines spelling = spelt(entry.key, value, indent, inner, as_block);
      spelling.front() += comment_of(lines_[first]);
      fresh.insert(fresh.end(), spelling.begin(), spelling.end());
    }
    splice(first, end, fresh);
  }

  // `inner` is the indent of the lines after the first.
  static Lines spelt(const std::string& key, const Value& value, std::size_t indent,
                     std::size_t inner, bool as_block) {
    constexpr std::size_t longest_flow = 72;
    const bool flows =
        value.kind() == Value::Kind::map && !as_block && to_flow_yaml(value).size() <= longest_flow;
    Lines lines = flows ? Lines{cat(to_flow_yaml(key), ": ", to_flow_yaml(value))}
                        : own_lines(to_block_yaml(Value::map().set(key, value)));
    lines.front().insert(0, indent, ' ');
    for (std::string& line : std::span(lines).subspan(1)) line.replace(0, 2, inner, ' ');
    return lines;
  }

  void splice(std::size_t first, std::size_t end, const Lines& fresh) {
    const auto at = [this](std::size_t line) {
      return lines_.begin() + static_cast<std::ptrdiff_t>(line);
    };
    lines_.insert(lines_.erase(at(first), at(end)), fresh.begin(), fresh.end());
  }

  Lines lines_;
};

std::optional<Lines> patched(const Lines& lines, const Value& before, const Value& after,
                             const Value& wanted) {
  Document document(lines);
  if (!document.is_block(tree_of(lines))) return std::nullopt;
  try {
    document.change_map({}, before, after);
    if (!reads_alike(wanted, value_of(tree_of(document.lines())))) return std::nullopt;
  } catch (const VariantError&) {
    return std::nullopt;
  }
  return document.lines();
}

Lines written_anew(const Lines& old, const Value& wanted) {
  Lines lines;
  for (const std::string& line : old) {
    if (!comment_of(line).empty()) lines.emplace_back(trim(comment_of(line)));
  }
  for (std::string& line : own_lines(to_block_yaml(wanted))) lines.push_back(std::move(line));
  return lines;
}

}  // namespace

Value with_changes(const Value& held, const Value& before, const Value& after) {
  if (before == after) return held;
  if (held.kind() != Value::Kind::map || !is_patch(before, after)) return after;
  Value result = held;
  std::string previous;
  for (const Value& item : after.items()) {
    const std::string& key = item.key();
    const Value changed = with_changes(held[key], before[key], item);
    if (!changed.present()) continue;
    if (held[key].present()) {
      result.set(key, changed);
    } else {
      result = with_entry_behind(result, previous, key, changed);
    }
    previous = key;
  }
  for (const Value& item : before.items()) {
    if (!after[item.key()].present()) result.set(item.key(), {});
  }
  return result;
}

std::string edited_yaml(std::string_view text, const Value& before, const Value& after) {
  if (before == after) return std::string(text);
  const Lines old = own_lines(plain_lines(text));
  const Value wanted = with_changes(value_of(tree_of(old)), before, after);
  const std::optional<Lines> lines = patched(old, before, after, wanted);
  const char* line_end = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  return cat(text.starts_with(byte_order_mark) ? byte_order_mark : "",
             join(lines ? *lines : written_anew(old, wanted), line_end), line_end);
}

}  // namespace parlor::host
