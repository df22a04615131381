#include "session/view_json.hpp"

#include <array>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

namespace parlor::host {
namespace {

template <class Enum, std::size_t Count>
const char* word_for(Enum value, const std::array<const char*, Count>& words) {
  return words.at(static_cast<std::size_t>(value));
}

// A whole number is written without a point, and no number depends on the last bits of a double.
Json number(double value) {
  const double rounded = std::round(value * 1000) / 1000;
  return rounded == std::floor(rounded) ? Json(static_cast<int>(rounded)) : Json(rounded);
}

Json seat_json(int seat) { return seat == no_seat ? Json() : Json(seat); }

void set_unless_empty(Json& json, const char* key, const std::string& text) {
  if (!text.empty()) json[key] = text;
}

Json site_json(const Site& site) {
  Json json{{"name", site.name},
            {"x", number(site.x)},
            {"y", number(site.y)},
            {"width", number(site.width)},
            {"height", number(site.height)},
            {"shape", word_for(site.shape, std::array{"square", "hexagon", "circle"})}};
  if (site.tint != 0) json["tint"] = colour_text(site.tint);
  if (!site.mark.glyph.empty() || !site.mark.letter.empty()) {
    json["mark"] = {
        {"glyph", site.mark.glyph}, {"letter", site.mark.letter}, {"label", site.mark.label}};
  }
  if (site.backdrop) json["backdrop"] = true;
  if (site.alert) json["alert"] = true;
  return json;
}

Json token_json(const Token& token) {
  Json json{{"site", token.site},
            {"seat", seat_json(token.seat)},
            {"look", word_for(token.look, std::array{"disc", "pawn", "figure", "block", "die",
                                                     "pile", "wedge", "tile", "card"})},
            {"count", token.count}};
  set_unless_empty(json, "id", token.id);
  set_unless_empty(json, "glyph", token.glyph);
  set_unless_empty(json, "letter", token.letter);
  set_unless_empty(json, "label", token.label);
  if (token.facing != 0) json["facing"] = token.facing;
  if (token.ink != 0) json["ink"] = colour_text(token.ink);
  return json;
}

Json moves_json(const Session& session, const View& view, const Viewer& viewer) {
  std::map<Move, Json> ways;
  for (const Way& way : view.ways) {
    Json picks = Json::array();
    for (const Pick& pick : way.picks) {
      picks.push_back({{"kind", word_for(pick.kind, std::array{"site", "token", "choice"})},
                       {"name", pick.name}});
      set_unless_empty(picks.back(), "glyph", pick.glyph);
    }
    ways[way.move].push_back(std::move(picks));
  }
  const Rules& rules = session.rules();
  Json moves = Json::array();
  for (const auto& [name, move] : session.named_moves()) {
    if (!ways.contains(move)) continue;
    Traits traits{};
    rules.traits(session.state(), {&move, 1}, &traits);
    moves.push_back({{"name", name},
                     {"display", rules.name_move(session.state(), move, viewer, Style::display)},
                     {"pass", rules.is_pass(session.state(), move)},
                     {"forcing", is_forcing(traits)},
                     {"ways", std::move(ways[move])}});
  }
  return moves;
}

}  // namespace

std::string_view name_of(Effect effect) {
  return word_for(effect,
                  std::array{"say", "place", "move", "remove", "convert", "roll", "reveal"});
}

Json to_json(const View& view) {
  Json json;
  for (const char* key : {"sites", "tokens", "panels", "labels"}) json[key] = Json::array();
  for (const Site& site : view.sites) json["sites"].push_back(site_json(site));
  for (const Token& token : view.tokens) json["tokens"].push_back(token_json(token));
  for (const Panel& panel : view.panels) {
    json["panels"].push_back({{"name", panel.name},
                              {"title", panel.title},
                              {"text", panel.text},
                              {"seat", seat_json(panel.seat)}});
  }
  for (const Label& label : view.labels) {
    json["labels"].push_back(
        {{"x", number(label.x)}, {"y", number(label.y)}, {"text", label.text}});
  }
  for (const auto& [x1, y1, x2, y2] : view.lines) {
    json["lines"].push_back(
        {{"x1", number(x1)}, {"y1", number(y1)}, {"x2", number(x2)}, {"y2", number(y2)}});
  }
  return json;
}

Json to_json(const Event& event) {
  return {{"effect", name_of(event.effect)},
          {"seat", seat_json(event.seat)},
          {"sites", event.sites},
          {"words", event.words}};
}

Json view_json(const Session& session, const Viewer& viewer) {
  const Result result = session.result();
  Json json{{"format", 1},
            {"status", session.status()},
            {"actor", word_for(session.actor().kind, std::array{"nobody", "seat", "chance"})},
            {"seat", seat_json(session.actor().seat)},
            {"seats", Json::array()}};
  const std::vector<Seat>& seats = session.rules().outline().seats;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    json["seats"].push_back({{"name", seats[seat].name},
                             {"colour", colour_text(seats[seat].colour)},
                             {"symbol", cat(viewer.symbols.at(seat))},
                             {"score", result.scores[seat]},
                             {"rank", result.ranks[seat]}});
    set_unless_empty(json["seats"].back(), "team", seats[seat].team);
  }
  const View view = session.view(viewer);
  json.update(to_json(view));
  json["moves"] = moves_json(session, view, viewer);
  return json;
}

std::string view_json_text(const Session& session, const Viewer& viewer) {
  return json_text(view_json(session, viewer));
}

}  // namespace parlor::host
