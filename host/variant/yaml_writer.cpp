// Writes values as YAML. yaml-cpp's emitter decides what needs quotes.
#include <yaml-cpp/emitter.h>

#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t longest_flow = 72;

void emit(YAML::Emitter& out, const Value& value, bool flow) {
  switch (value == removal() ? Value::Kind::none : value.kind()) {
    case Value::Kind::none:
      out << YAML::Null;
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

}  // namespace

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
