#include "web/editing/revision.hpp"

#include "variant/convert.hpp"
#include "variant/yaml.hpp"
#include "web/editing/yaml_edit.hpp"

namespace parlor::host {
namespace {

Value empty_value(const Option& option) {
  if (option.type == Option::Type::list) return Value::list();
  return option.type == Option::Type::text ? Value("") : Value::map();
}

// `rules` are the file's own keys. Leaving one out would bring the inherited value back, so an
// option that returns to its default is then spelt out.
Value revised_rules(Value rules, const Revision& revision, const Module& module) {
  Problems ignored;
  const Value was = written_options(revision.filed, module);
  const Value now = written_options(revision.edited, module);
  const Value wanted = typed_options(revision.edited, module, ignored);
  Draft as_read = revision.edited;
  for (const Option& option : module.about().options) {
    const std::string& name = option.name;
    const bool is_inherited = revision.parent.rules.find(name) != nullptr;
    Value value = now[name];
    if (!value.present() && is_inherited) {
      value = wanted[name].present() ? wanted[name] : empty_value(option);
      as_read.set(name, value);
    }
    const bool goes_without_saying = !was[name].present() && value == option.default_value;
    if (value != was[name] && !goes_without_saying) rules.set(name, value);
  }
  // A computed default may tell an empty value from none.
  const Value read = typed_options(as_read, module, ignored);
  for (const Value& value : wanted.items()) {
    if (read[value.key()] != value) rules.set(value.key(), value);
  }
  return rules.items().empty() ? Value() : rules;
}

}  // namespace

Value written_options(const Draft& draft, const Module& module) {
  Problems ignored;
  const Value typed = convert_fields(draft.rules, module.about().options, "", "option", ignored);
  Value written = value_of(draft.rules);
  for (const Value& value : typed.items()) written.set(value.key(), value);
  return written;
}

std::string revised_text(const Revision& revision, const Module& module) {
  Problems ignored;
  const Value held = value_of(parse_yaml(revision.text, "", ignored));
  // A new key goes behind the one that precedes it here.
  const auto document = [&](const Value& description, const Value& rules, const Value& position) {
    Value keys = Value::map().set("game", held["game"]).set("extends", held["extends"]);
    return keys.set("description", description).set("rules", rules).set("position", position);
  };

  Value rules = held["rules"];
  const Value typed = written_options(revision.filed, module);
  for (const Value& own : held["rules"].items()) rules.set(own.key(), typed[own.key()]);

  Value description = held["description"];
  if (const auto& given = revision.description; given && words(*given) != words(description.text()))
    description = trim(*given).empty() ? Value() : Value(*given);

  Value position = held["position"];
  if (const std::string start(trim(revision.edited.position.text));
      start != trim(revision.filed.position.text))
    position = start.empty() && revision.parent.position.text.empty() ? Value() : Value(start);

  const Value revised = revised_rules(rules, revision, module);
  return edited_yaml(
      revision.text, document(held["description"], rules, held["position"]),
      document(description, revised.present() || !rules.items().empty() ? revised : rules,
               position));
}

}  // namespace parlor::host
