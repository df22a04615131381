#include "variant/schema.hpp"

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "plugin/declarations.hpp"
#include "variant/convert.hpp"
#include "variant/json.hpp"
#include "variant/parameters.hpp"
#include "variant/shortening.hpp"

namespace parlor::host {
namespace {

std::string square_pattern() { return "[a-zA-Z](1[0-9]|2[0-6]|[1-9])"; }
std::string key_pattern() { return cat(R"(\+?[A-Za-z0-9_-]{1,)", limits::name, '}'); }

Json matching(const std::string& pattern, const char* expected) {
  return {{"type", "string"},
          {"pattern", cat('^', pattern, '$')},
          {"patternErrorMessage", cat("Expected ", expected, '.')}};
}

// An editor guesses types where Parlor goes by the declaration, so it sees `12` as a number.
Json any_text() { return {{"type", {"string", "number", "boolean"}}}; }

Json as_an_editor_reads(const std::vector<std::string>& names) {
  Json values = Json::array();
  for (const std::string& name : names) {
    values.push_back(name);
    if (name == "true" || name == "false") values.push_back(name == "true");
    if (const auto number = parse_integer(name)) values.push_back(*number);
  }
  return values;
}

Json schema_of(const Option& option);

Json list_schema(const Option& option) {
  Json schema{{"type", "array"}, {"items", schema_of(option.children[0])}};
  std::int64_t fewest = option.minimum;
  if (is_list_of_squares(option)) {
    schema["items"] = matching(cat(square_pattern(), "( *- *", square_pattern(), ")?"),
                               "a square such as c3, or a range such as a1-h1");
    fewest = std::min<std::int64_t>(fewest, 1);  // one range may be all of them
  }
  if (fewest > 0) schema["minItems"] = fewest;
  if (option.maximum < type::any_length) schema["maxItems"] = option.maximum;
  return schema;
}

Json record_schema(const std::vector<Option>& fields) {
  Json properties = Json::object();
  for (const Option& field : fields) properties[field.name] = schema_of(field);
  return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

Json type_schema(const Option& option) {
  switch (option.type) {
    case Option::Type::integer:
      return {{"type", "integer"}, {"minimum", option.minimum}, {"maximum", option.maximum}};
    case Option::Type::boolean:
      return {{"anyOf", Json::array({Json{{"type", "boolean"}},
                                     matching("(yes|no|on|off)", "true or false")})}};
    case Option::Type::choice: {
      std::vector<std::string> names;
      names.reserve(option.children.size());
      for (const Option& choice : option.children) names.push_back(choice.name);
      return {{"enum", as_an_editor_reads(names)}};
    }
    case Option::Type::text:
      return any_text();
    case Option::Type::square:
      return matching(square_pattern(), "a square such as c3");
    case Option::Type::list:
      return list_schema(option);
    case Option::Type::map:
      return {{"type", "object"},
              {"propertyNames", {{"pattern", cat('^', key_pattern(), '$')}}},
              {"maxProperties", most_map_keys},
              {"additionalProperties", schema_of(option.children[0])}};
    case Option::Type::record:
      return record_schema(option.children);
    case Option::Type::one_of:
      break;
  }
  Json alternatives = Json::array();
  for (const Option& child : option.children) alternatives.push_back(schema_of(child));
  return {{"anyOf", alternatives}};
}

Json schema_of(const Option& option) {
  Json schema = type_schema(option);
  if (!option.help.empty()) schema["description"] = option.help;
  if (option.default_value.present() && !option.is(PARLOR_OPTION_SECRET))
    schema["default"] = to_json(shortened(option.default_value, option));
  return schema;
}

// The keys under `rules`. Each refers to its part of the game's options, so none is spelt twice.
class RulesSchema {
 public:
  explicit RulesSchema(const Module& module)
      // The name of a parameter is the variant's own, so any key may be one.
      : others_(parameter_holder(module) == nullptr ? Json(false) : Json{{"type", "integer"}}) {
    for (const Option& option : module.about().options) {
      add({option.name, option.name}, option,
          cat("#/definitions/", module.name(), ".options/properties/", option.name));
    }
  }

  Json json() const {
    return {{"type", {"object", "null"}},
            {"properties", named_},
            {"patternProperties", patterns_},
            {"additionalProperties", others_}};
  }

 private:
  struct Key {
    std::string name;  // empty once it has passed through a map, whose keys are the user's
    std::string pattern;
  };

  void add(const Key& key, const Option& option, const std::string& pointer) {
    Json& schema = key.name.empty() ? patterns_[cat('^', key.pattern, '$')] : named_[key.name];
    if (schema.is_null()) schema["anyOf"].push_back({{"type", "null"}});
    // Alternatives may have fields of one name.
    schema["anyOf"].insert(schema["anyOf"].begin(), Json{{"$ref", pointer}});
    if (!option.help.empty()) schema["description"] = option.help;
    add_parts(key, option, pointer);
  }

  // A key that is a field of one alternative is not also one of another's map, or both would judge
  // it.
  static std::string unless_a_field(const Option& one_of) {
    std::vector<std::string> fields;
    for (const Option& alternative : one_of.children) {
      for (const Option& field : alternative.children) {
        if (alternative.type == Option::Type::record) fields.push_back(field.name);
      }
    }
    return fields.empty() ? "" : cat("(?!(", join(fields, "|"), R"()(\.|$)))");
  }

  void add_parts(const Key& key, const Option& option, const std::string& pointer,
                 const std::string& guard = {}) {
    for (std::size_t i = 0; i < option.children.size(); ++i) {
      const Option& part = option.children[i];
      if (option.type == Option::Type::one_of) {
        add_parts(key, part, cat(pointer, "/anyOf/", i), unless_a_field(option));
      } else if (option.type == Option::Type::map) {
        add({"", cat(key.pattern, R"(\.)", guard, key_pattern())}, part,
            pointer + "/additionalProperties");
      } else if (option.type == Option::Type::record) {
        add({key.name.empty() ? "" : cat(key.name, '.', part.name),
             cat(key.pattern, R"(\.)", part.name)},
            part, cat(pointer, "/properties/", part.name));
      }
    }
  }

  Json others_;
  Json named_ = Json::object();
  Json patterns_ = Json::object();
};

Json described(Json schema, const char* description) {
  schema["description"] = description;
  return schema;
}

Json section_schema(const std::vector<Option>& fields, const char* description) {
  Json schema = described(record_schema(fields), description);
  schema["type"] = {"object", "null"};
  return schema;
}

Json key_is_among(const char* key, const std::vector<std::string>& names) {
  return {{"required", Json::array({key})},
          {"properties", {{key, {{"enum", as_an_editor_reads(names)}}}}}};
}

Json top_keys(const std::vector<std::string>& games, const std::vector<std::string>& variants) {
  Json parent = described(any_text(), "A variant's name, or a path from this file");
  parent["examples"] = variants;
  return {{"game", described({{"enum", as_an_editor_reads(games)}}, "The game's name")},
          {"extends", parent},
          {"description", described({{"type", {"string", "number", "boolean", "null"}}},
                                    "One line, for lists and menus")},
          {"rules", described({{"type", {"object", "null"}}},
                              "The game's options. A dotted key changes one entry of an option")},
          {"position", described(any_text(), "A starting position in the game's notation")},
          {"play", section_schema(play_declarations(), "How the game is played in a terminal")},
          {"rewards", section_schema(reward_declarations(), "What a game counts for")},
          {"format", described({{"const", 1}}, "The version of this file's format")}};
}

}  // namespace

std::string schema_text(const Listing& listing, const Library& library) {
  std::vector<std::string> games;
  std::vector<std::string> variants;
  Json definitions = Json::object();
  Json cases = Json::array();
  Json any_game = Json::array();
  for (const Listing::Game& game : listing.games) {
    const Module& module = library.module(game.name);
    definitions[module.name() + ".options"] = record_schema(module.about().options);
    definitions[module.name() + ".rules"] = RulesSchema(module).json();
    const Json rules{{"$ref", cat("#/definitions/", module.name(), ".rules")}};
    any_game.push_back(rules);

    std::vector<std::string> own;
    own.reserve(game.variants.size());
    for (const Listing::ListedVariant& variant : game.variants) own.push_back(variant.name);
    Json signs = Json::array({key_is_among("game", {game.name})});
    if (!own.empty()) signs.push_back(key_is_among("extends", own));
    cases.push_back({{"if", {{"anyOf", signs}}}, {"then", {{"properties", {{"rules", rules}}}}}});
    games.push_back(game.name);
    variants.insert(variants.end(), own.begin(), own.end());
  }
  const Json has_game{{"required", Json::array({"game"})}};
  Json known = Json::array({has_game});
  if (!variants.empty()) known.push_back(key_is_among("extends", variants));
  cases.push_back(
      {{"if", {{"anyOf", known}}}, {"else", {{"properties", {{"rules", {{"anyOf", any_game}}}}}}}});
  return json_text(
      {{"$schema", "http://json-schema.org/draft-07/schema#"},
       {"title", "A variant for Parlor"},
       {"type", "object"},
       {"properties", top_keys(games, variants)},
       {"additionalProperties", false},
       {"anyOf", Json::array({has_game, Json{{"required", Json::array({"extends"})}}})},
       {"allOf", cases},
       {"definitions", definitions}},
      2);
}

}  // namespace parlor::host
