#include "web/workshop.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "players/player.hpp"
#include "session/game_file.hpp"
#include "session/view_json.hpp"
#include "variant/parameters.hpp"
#include "variant/variant_file.hpp"
#include "web/game_json.hpp"

namespace parlor::host {
namespace {

enum class Audience { player, author };

Json preview_json(const VariantPtr& variant) {
  const Session start(variant, 0);
  return {{"seats", seats_json(variant->rules->outline().seats)},
          {"picture", to_json(start.view(variant->rules->viewer()))}};
}

Json canvas_json(const Canvas& canvas) {
  constexpr std::array kinds{"brush", "button", "switch"};
  Json tools = Json::array();
  for (const Tool& tool : canvas.tools) {
    tools.push_back({{"id", tool.id},
                     {"label", tool.label},
                     {"kind", kinds.at(static_cast<std::size_t>(tool.kind))},
                     {"seat", tool.seat == no_seat ? Json() : Json(tool.seat)},
                     {"glyph", tool.glyph}});
  }
  return {{"id", canvas.id},
          {"title", canvas.title},
          {"help", canvas.help},
          {"tools", tools},
          {"seats", seats_json(canvas.seats)},
          {"picture", to_json(canvas.view)}};
}

// What is wrong with them is told by `verdict`.
Value usable_options(const Draft& draft, const Module& module) {
  Problems ignored;
  return typed_options(draft, module, ignored);
}

Json verdict(const Draft& draft, const Module& module, Audience audience) {
  Json json{{"description", draft.description.empty() ? module.about().summary : draft.description},
            {"editable", module.has_editing()},
            {"options", Json::array()},
            {"values", Json::object()},
            {"problems", Json::array()},
            {"playable", nullptr}};
  const Value values = usable_options(draft, module);
  for (const Option& option : module.about().options) {
    if (option.is(PARLOR_OPTION_SECRET) && audience == Audience::player) continue;
    json["options"].push_back(to_json(option));
    json["values"][option.name] = to_json(values[option.name]);
  }
  // An author edits them where they are declared.
  for (const Option& parameter :
       parameters_of(audience == Audience::player ? values : Value(), module)) {
    json["options"].push_back(to_json(parameter));
    json["values"][parameter.name] = to_json(parameter.default_value);
  }
  try {
    const VariantPtr variant = build_variant(draft, module);
    json["playable"] = preview_json(variant);
    json["playable"]["has_positions"] = variant->rules->has_positions();
    json["playable"]["seeded_start"] = variant->rules->outline().seeded_start;
    json["playable"]["clock"] = variant->play.clock ? variant->play_keys["clock"].text() : "none";
    json["playable"]["bots"] = bot_names(*variant);
    json["playable"]["book"] = rules_help_json(*variant);
    if (audience == Audience::author) json["playable"]["text"] = variant_file_text(*variant);
  } catch (const VariantError& error) {
    for (const Problem& problem : error.problems()) {
      const std::string option(split(problem.path, '/').front());
      const bool is_hidden = values[option].present() && !json["values"].contains(option);
      json["problems"].push_back(
          {{"path", is_hidden ? option : problem.path},
           {"message",
            is_hidden ? "this secret option does not fit the others" : problem.message}});
    }
  }
  return json;
}

Stroke stroke_from(const Json& json) {
  return {json.at("canvas"), json.at("tool"), json.value("site", ""),
          json.value("switches", std::vector<std::string>())};
}

}  // namespace

std::string file_stem_in(const Json& request) {
  const std::string name = request.at("name");
  if (is_identifier(name) && !name.starts_with('-')) return lower(name);
  throw Error(Code::bad_argument, quote(name), " is no name: use 1 to ", limits::name,
              " letters, digits, '-' and '_', and no '-' first");
}

bool Workshop::is_featured(std::string_view name) const {
  return featured_ && featured_->name == name &&
         (featured_->file.empty() || is_file(featured_->file));
}

Draft Workshop::filed(std::string_view name) const {
  const bool has_path = is_featured(name) && !featured_->file.empty();
  Draft draft =
      has_path ? read_variant_file(featured_->file, library_) : library_.draft_by_name(name);
  // A module that failed its probe might take the server down.
  if (std::ranges::count(games_.games, draft.game, &Listing::Game::name) == 0) {
    throw Error(Code::unknown_variant, "the game ", quote(draft.game),
                " was missing or broken when this server started");
  }
  return draft;
}

Draft Workshop::read(const Json& request) const {
  const Draft origin = filed(request.at("variant").get<std::string>());
  Draft draft = origin;
  if (is_featured(draft.name)) {
    for (const std::string& setting : featured_->settings) draft.set(setting);
    if (featured_->position) draft.set_position(*featured_->position);
  }
  const Json rules = request.value("rules", Json::object());
  if (!rules.is_object()) throw Error(Code::bad_argument, "\"rules\" is not an object");
  for (const auto& [name, value] : rules.items()) draft.set(name, value_from(value));
  if (request.contains("position")) draft.set_position(request["position"]);

  // A description speaks of the rules that it was written for.
  const Module& module = library_.module(draft.game);
  const bool is_changed = usable_options(draft, module) != usable_options(origin, module) ||
                          trim(draft.position.text) != trim(origin.position.text);
  if (const std::string given = request.value("description", ""); !trim(given).empty()) {
    draft.description = given;
  } else if (is_changed) {
    draft.description = "A variant of " + draft.name;
  } else if (!draft.described_by.empty() && draft.described_by != draft.name) {
    draft.description = "A variant of " + draft.described_by;
  }
  return draft;
}

VariantPtr Workshop::reader_for(const fs::path& file) const {
  for (const Listing::Game& game : games_.games) {
    if (is_game_file(file, library_.module(game.name))) return library_.load(game.name);
  }
  return nullptr;
}

Json Workshop::tile(const std::string& name, bool with_picture) const {
  const VariantPtr variant = build({{"variant", name}});
  Json entry{{"name", name},
             {"game", variant->module().name()},
             {"description", variant->description},
             {"editable", variant->module().has_editing()}};
  if (with_picture) entry.update(preview_json(variant));
  return entry;
}

Json Workshop::gallery(bool is_brief) const {
  const Listing listing = with_variants(games_, library_);
  Json json{{"variants", Json::array()}, {"skipped", Json::array()}};
  for (const Listing::Skipped& file : listing.skipped) json["skipped"].push_back(file.cause);
  constexpr int most_pictures = 40;
  int pictures = 0;
  const auto add = [&](const std::string& name, const Json& marks) {
    try {
      json["variants"].push_back(tile(name, pictures < most_pictures));
      json["variants"].back().update(marks);
      ++pictures;
    } catch (const Error& error) {
      json["skipped"].push_back(error.what());
    }
  };
  if (featured_ && is_featured(featured_->name)) add(featured_->name, Json::object());
  for (const Listing::Game& game : listing.games) {
    for (const Listing::ListedVariant& variant : game.variants) {
      if (is_featured(variant.name)) continue;
      Json marks = Json::object();
      if (variant.stands_alone) marks["stands_alone"] = true;
      if (variant.is_folded && !variant.stands_alone) marks["folded"] = true;
      if (is_brief && variant.is_folded) {
        json["variants"].push_back({{"name", variant.name},
                                    {"game", game.name},
                                    {"description", variant.description},
                                    {"editable", library_.module(game.name).has_editing()}});
        json["variants"].back().update(marks);
      } else {
        add(variant.name, marks);
      }
    }
  }
  return json;
}

Json Workshop::check(const Json& request) const {
  const Draft draft = read(request);
  return verdict(draft, library_.module(draft.game), Audience::player);
}

Json Workshop::edit(const Json& request) const {
  Draft draft = read(request);
  const Module& module = library_.module(draft.game);
  if (!module.has_editing()) throw Error(Code::unsupported, module.name(), " has no editor");
  Json painted = Json::object();
  if (request.contains("stroke")) {
    const Stroke stroke = stroke_from(request["stroke"]);
    for (const auto& [name, value] : module.paint(usable_options(draft, module), stroke)) {
      draft.set(name, value);
      painted[name] = to_json(value);
    }
  }
  Json json = verdict(draft, module, Audience::author);
  json["painted"] = std::move(painted);
  json["position"] = draft.position.text;
  json["canvases"] = Json::array();
  for (const Canvas& canvas : module.canvases(usable_options(draft, module))) {
    json["canvases"].push_back(canvas_json(canvas));
  }
  return json;
}

}  // namespace parlor::host
