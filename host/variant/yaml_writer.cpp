// Writes values as YAML. yaml-cpp's emitter decides what needs quotes.
#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t longest_flow = 72;

void emit(YAML::Emitter& out, const Value& value, bool flow) {
  switch (value == removal() ? Value::Kind::none : value.kind()) {
    case Value::Kind::none:
      out << YAML::LowerNull << YAML::Null;
      break;
    case Value::Kind::integer:
      out << value.wide_integer();
      break;
    case Value::Kind::boolean:
      out << value.boolean();
      break;
    case Value::Kind::text:
      if (!flow && value.text().find('\n') != std::string::npos && !is_space(value.text()[0])) {
        out << YAML::Literal << std::string(trim(value.text()));
      } else {
        out << value.text();
      }
      break;
    case Value::Kind::list:
      out << YAML::Flow << YAML::BeginSeq;
      for (const Value& item : value.items()) emit(out, item, true);
      out << YAML::EndSeq;
      break;
    case Value::Kind::map:
      out << (flow || value.items().empty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
      for (const Value& item : value.items()) {
        out << YAML::Key << item.key() << YAML::Value;
        // The sections of a file stay open; what is in them goes on one line if it fits.
        const bool is_inner_map = item.kind() == Value::Kind::map && !value.key().empty();
        emit(out, item, flow || (is_inner_map && to_flow_yaml(item).size() <= longest_flow));
      }
      out << YAML::EndMap;
  }
}

// Whether a reader that guesses types would take it for a number, a date or a boolean.
bool looks_typed(std::string_view text) {
  const std::string word = lower(text);
  for (const char* special : {"true", "false", "yes", "no", "on", "off", ".nan", "<<", "="}) {
    if (word == special) return true;
  }
  const std::size_t first = word.find_first_not_of("+-.");
  if (first == std::string::npos || !is_digit(word[first])) return word.ends_with(".inf");
  const bool has_base = word[first] == '0' && word.find_first_of("xob") == first + 1;
  return word.find_first_not_of(has_base ? "+-0123456789abcdefxo_" : "+-.0123456789e_:") ==
         std::string::npos;
}

void emit_text(YAML::Emitter& out, const std::string& text) {
  if (looks_typed(text)) out << YAML::DoubleQuoted;
  out << text;
}

void emit_typed(YAML::Emitter& out, const Value& value) {
  if (value.kind() == Value::Kind::text && value != removal()) return emit_text(out, value.text());
  if (value.items().empty()) return emit(out, value, true);
  const bool is_map = value.kind() == Value::Kind::map;
  out << YAML::Flow << (is_map ? YAML::BeginMap : YAML::BeginSeq);
  for (const Value& item : value.items()) {
    if (is_map) emit_text(out << YAML::Key, item.key());
    emit_typed(is_map ? out << YAML::Value : out, item);
  }
  out << (is_map ? YAML::EndMap : YAML::EndSeq);
}

std::string typed_flow(const Value& value) {
  YAML::Emitter out;
  emit_typed(out, value);
  return out.c_str();
}

// Whether a | block keeps it as it is.
bool is_block_text(const std::string& text) {
  return text.find('\n') != std::string::npos && !is_space(text.front()) &&
         !text.ends_with("\n\n") && printable_lines(text) == text;
}

std::string key_text(std::string_view key, std::size_t indent) {
  return cat(std::string(indent, ' '), typed_flow(std::string(key)), ':');
}

std::string with_comment(std::string line, std::string_view comment) {
  constexpr std::size_t column = 46;
  if (comment.empty()) return line + '\n';
  line.append(column - std::min(column, display_width(line)), ' ');
  return cat(line, "  # ", printable(comment), '\n');
}

}  // namespace

bool is_short_entry(std::string_view key, const Value& value, std::size_t indent) {
  constexpr std::size_t longest_line = 100;
  return !is_block_text(value.text()) &&
         key_text(key, indent).size() + typed_flow(value).size() < longest_line;
}

std::string to_yaml_heading(std::string_view key, std::size_t indent) {
  return key_text(key, indent) + '\n';
}

std::string to_yaml_entry(std::string_view key, const Value& value, std::size_t indent,
                          std::string_view comment) {
  const std::string start = key_text(key, indent);
  const std::string margin(indent + 2, ' ');
  if (is_block_text(value.text())) {
    std::string text = with_comment(start + (value.text().ends_with('\n') ? " |" : " |-"), comment);
    for (const auto line : lines_of(value.text())) text += cat(margin, line, '\n');
    return text;
  }
  const bool is_map = value.kind() == Value::Kind::map;
  const auto has_items = [](const Value& item) { return !item.items().empty(); };
  const bool can_open = is_map ? has_items(value) : std::ranges::any_of(value.items(), has_items);
  if (!can_open || is_short_entry(key, value, indent))
    return with_comment(cat(start, ' ', typed_flow(value)), comment);
  std::string text = with_comment(start, comment);
  for (const Value& item : value.items()) {
    text += is_map ? to_yaml_entry(item.key(), item, indent + 2)
                   : cat(margin, "- ", typed_flow(item), '\n');
  }
  return text;
}

std::string to_flow_yaml(const Value& value) {
  YAML::Emitter out;
  emit(out, value, true);
  return out.c_str();
}

std::string to_block_yaml(const Value& map) {
  YAML::Emitter out;
  emit(out, map, false);
  return cat(out.c_str(), '\n');
}

}  // namespace parlor::host
