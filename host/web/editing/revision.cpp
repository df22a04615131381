#include "web/editing/revision.hpp"

#include "variant/merging.hpp"
#include "variant/yaml.hpp"
#include "web/editing/option_keys.hpp"
#include "web/editing/yaml_edit.hpp"

namespace parlor::host {
namespace {

// Leaving a key out would bring the inherited value back, so an option that returns to its default
// is then spelt out. Without a default it is `null`, since a game may tell an empty value from
// none.
void revise(OptionKeys& keys, const Revision& revision, const Module& module) {
  Problems ignored;
  const Value was = written_options(revision.filed, module);
  const Value now = written_options(revision.edited, module);
  const Value wanted = typed_options(revision.edited, module, ignored);
  const Node inherited = merged_rules(revision.parent.rules, module, ignored);
  for (const Option& option : module.about().options) {
    const std::string& name = option.name;
    if (now[name] == was[name]) continue;
    if (now[name].present() || inherited.find(name) == nullptr) {
      const bool goes_without_saying = !was[name].present() && now[name] == option.default_value;
      if (!goes_without_saying) keys.change(option, was[name], now[name]);
    } else if (wanted[name].present()) {
      keys.change(option, was[name], wanted[name]);
    } else {
      keys.replace(option, removal());
    }
  }
  // A computed default may come out otherwise with these keys, and entries in another order.
  const Value read = keys.options();
  for (const Option& option : module.about().options) {
    const Value& value = wanted[option.name];
    if (value.present() && read[option.name] != value) keys.replace(option, value);
  }
}

}  // namespace

std::string revised_text(const Revision& revision, const Module& module) {
  Problems ignored;
  const Value held = value_of(parse_yaml(revision.text, "", ignored));
  // A new key goes behind the one that precedes it here.
  const auto document = [&](const Value& description, const Value& rules, const Value& position) {
    Value keys = Value::map().set("game", held["game"]).set("extends", held["extends"]);
    return keys.set("description", description).set("rules", rules).set("position", position);
  };

  const Value own = held["rules"].kind() == Value::Kind::map ? held["rules"] : Value();
  OptionKeys keys(own, revision.parent, module);
  revise(keys, revision, module);

  Value description = held["description"];
  const std::string old = description == removal() ? "" : description.text();
  if (const auto& given = revision.description; given && words(*given) != words(old))
    description = trim(*given).empty() ? Value() : Value(*given);

  Value position = held["position"];
  if (const std::string start(trim(revision.edited.position.text));
      start != trim(revision.filed.position.text))
    position = start.empty() && revision.parent.position.text.empty() ? Value() : Value(start);

  const Value& after = keys.after();
  const Value rules =
      after.items().empty() ? (own.items().empty() ? keys.before() : Value()) : after;
  return edited_yaml(revision.text, document(held["description"], keys.before(), held["position"]),
                     document(description, rules, position));
}

}  // namespace parlor::host
