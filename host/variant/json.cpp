#include "variant/json.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "variant/convert.hpp"

namespace parlor::host {

Json to_json(const Value& value) {
  Json json;
  switch (value.kind()) {
    case Value::Kind::none:
      return nullptr;
    case Value::Kind::integer:
      return value.wide_integer();
    case Value::Kind::boolean:
      return value.boolean();
    case Value::Kind::text:
      return value.text();
    case Value::Kind::list:
      json = Json::array();
      for (const Value& item : value.items()) json.push_back(to_json(item));
      break;
    case Value::Kind::map:
      json = Json::object();
      for (const Value& item : value.items()) json[item.key()] = to_json(item);
  }
  return json;
}

Value value_from(const Json& json) {
  if (json.is_null()) return {};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_string()) return json.get<std::string>();
  // As text, the declarations refuse a fraction or a huge number in their own words.
  if (json.is_number()) {
    const auto whole = parse_integer<std::int64_t>(json.dump());
    return whole ? Value(*whole) : Value(json.dump());
  }
  Value value = json.is_array() ? Value::list() : Value::map();
  for (auto item = json.begin(); item != json.end(); ++item) {
    json.is_array() ? value.push(value_from(*item)) : value.set(item.key(), value_from(*item));
  }
  return value;
}

std::string colour_text(Colour colour) { return '#' + hexadecimal(colour, 6); }

Json to_json(const Option& option) {
  static constexpr std::array type_names{"",       "integer", "boolean", "choice", "text",
                                         "square", "list",    "map",     "record", "one_of"};
  Json json = Json::object();
  if (!option.name.empty()) json["name"] = option.name;
  if (!option.help.empty()) json["help"] = option.help;
  json["type"] = type_names.at(static_cast<std::size_t>(option.type));
  json["expects"] = expectation(option);
  if (option.type == Option::Type::integer || option.type == Option::Type::list) {
    json["minimum"] = option.minimum;
    json["maximum"] = option.maximum;
  }
  for (const Option& child : option.children) {
    if (option.type == Option::Type::choice) json["choices"].push_back(child.name);
    if (option.type == Option::Type::record) json["fields"].push_back(to_json(child));
    if (option.type == Option::Type::one_of) json["alternatives"].push_back(to_json(child));
    if (option.type == Option::Type::list || option.type == Option::Type::map)
      json["item"] = to_json(child);
  }
  if (option.default_value.present()) json["default"] = to_json(option.default_value);
  if (option.is(PARLOR_OPTION_SECRET)) json["secret"] = true;
  if (option.is(PARLOR_OPTION_MAIN)) json["main"] = true;
  if (option.is(PARLOR_OPTION_SEATS)) json["seats"] = true;
  if (option.is(PARLOR_OPTION_COMPUTED)) json["computed"] = true;
  return json;
}

std::string listing_json_text(const Listing& listing) {
  Json json{{"games", Json::array()}, {"variants", Json::array()}, {"skipped", Json::array()}};
  for (const Listing::Game& game : listing.games) {
    json["games"].push_back(
        {{"name", game.name}, {"summary", game.summary}, {"file", game.file.string()}});
    for (const Listing::ListedVariant& variant : game.variants) {
      json["variants"].push_back(
          {{"name", variant.name},
           {"game", game.name},
           {"description", variant.description},
           {"file", variant.file.empty() ? Json() : Json(variant.file.string())}});
    }
  }
  for (const Listing::Skipped& entry : listing.skipped) {
    json["skipped"].push_back({{"file", entry.file.string()}, {"cause", entry.cause}});
  }
  return json_text(json, 2);
}

Json seats_json(const std::vector<Seat>& seats) {
  Json json = Json::array();
  for (const Seat& seat : seats) {
    json.push_back(
        {{"name", seat.name}, {"colour", colour_text(seat.colour)}, {"symbol", cat(seat.symbol)}});
    if (!seat.team.empty()) json.back()["team"] = seat.team;
  }
  return json;
}

Json description_json(const Variant& variant) {
  const About& about = variant.module().about();
  const Outline& outline = variant.rules->outline();
  Json json{{"name", variant.name},
            {"game", about.name},
            {"description", variant.description},
            {"how_to_play", outline.how_to_play},
            {"details", variant.rules->describe()},
            {"notation", outline.notation},
            {"position", variant.position},
            {"chance", outline.chance},
            {"secrets", outline.secrets},
            {"bots", about.bots},
            {"seats", seats_json(outline.seats)},
            {"options", Json::array()}};
  for (const Option& option : about.options) {
    Json entry = to_json(option);
    if (!option.is(PARLOR_OPTION_SECRET)) entry["value"] = to_json(variant.options[option.name]);
    json["options"].push_back(std::move(entry));
  }
  return json;
}

Json to_json(const Variant& variant) {
  return {{"name", variant.name},
          {"game", variant.module().name()},
          {"rules_version", variant.module().about().rules_version},
          {"description", variant.description},
          {"rules", to_json(variant.options)},
          {"position", variant.position},
          {"play", to_json(variant.play_keys)},
          {"rewards", to_json(variant.reward_keys)}};
}

Draft draft_from(const Json& json) {
  const auto section = [&](const char* key) {
    const Json map = json.value(key, Json::object());
    if (!map.is_object()) throw Error(Code::bad_argument, "\"", key, "\" is not an object");
    return node_from(value_from(map));
  };
  Draft draft{.name = json.at("name").get<std::string>(),
              .game = json.at("game").get<std::string>(),
              .description = json.value("description", ""),
              .rules = section("rules"),
              .play = section("play"),
              .rewards = section("rewards")};
  check_name_length(draft.name);
  draft.set_position(json.value("position", ""));
  return draft;
}

}  // namespace parlor::host
