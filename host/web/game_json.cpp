#include "web/game_json.hpp"

#include <nlohmann/json.hpp>

#include "session/view_json.hpp"
#include "store/store_json.hpp"
#include "table/lineup.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t recent_steps = 8;

const char* awaited(Phase phase) {
  switch (phase) {
    case Phase::move:
      return "move";
    case Phase::roll:
      return "roll";
    case Phase::busy:
      return "table";
    default:
      return "nothing";
  }
}

Json events_json(const Session& session, std::size_t step, const Viewer& viewer) {
  Json events = Json::array();
  const Move move = session.steps().at(step).move;
  for (const Event& event : session.rules().events(session.state_before(step), move, viewer)) {
    events.push_back(to_json(event));
  }
  return events;
}

Json players_json(const Snapshot& snapshot) {
  Json players = Json::array();
  for (int seat = 0; seat < std::ssize(snapshot.record.players); ++seat) {
    players.push_back({{"name", snapshot.playing(seat).name()},
                       {"human", snapshot.is_person(seat)},
                       {"has_stake", snapshot.earns_rewards(seat)}});
  }
  return players;
}

void add_history(Json& json, const Session& session, const Viewer& viewer,
                 const std::vector<std::string>& names) {
  Json steps = Json::array();
  Json recent = Json::array();
  for (std::size_t step = 0; step < session.steps().size(); ++step) {
    const Actor actor = session.steps()[step].actor;
    steps.push_back({{"seat", actor.seat}, {"chance", actor.is_chance()}, {"text", names[step]}});
    if (step + recent_steps < session.steps().size()) continue;
    recent.push_back({{"steps", step + 1}, {"events", events_json(session, step, viewer)}});
  }
  json["steps"] = std::move(steps);
  json["recent"] = std::move(recent);
}

// The seed gives every secret away, so it comes last. As text, since JavaScript would round it.
Json result_json(const Snapshot& snapshot) {
  const Session& session = snapshot.session();
  if (!session.is_over()) return nullptr;
  Json awards = Json::array();
  for (const Award& award : snapshot.awards) awards.push_back(to_json(award));
  return {{"reason", session.result().reason}, {"seed", cat(session.seed())}, {"awards", awards}};
}

}  // namespace

Json game_json(const Snapshot& snapshot, int holder, MoveNames& names) {
  const Session& session = snapshot.session();
  const int person = snapshot.person();
  const bool covered = snapshot.awaits_handover(holder);
  const Viewer viewer = snapshot.viewer(holder);
  Json view = view_json(session, viewer);
  // What somebody else may play could tell what they hold.
  if (snapshot.phase != Phase::move || covered) view["moves"] = Json::array();
  Json notices = snapshot.warnings;
  if (!snapshot.fault.empty()) notices.push_back(snapshot.fault);

  Json json{{"id", snapshot.record.id},
            {"variant", session.variant().name},
            {"players", players_json(snapshot)},
            {"person", person == no_seat ? Json() : Json(person)},
            {"turn", session.turn()},
            {"awaiting", covered ? "handover" : awaited(snapshot.phase)},
            {"can_undo", snapshot.undo_point(person).has_value()},
            {"notices", std::move(notices)},
            {"result", result_json(snapshot)},
            {"view", std::move(view)}};
  add_history(json, session, viewer, names.of(session, viewer));
  return json;
}

Json frame_json(const Snapshot& snapshot, std::size_t steps) {
  const Session& session = snapshot.session();
  const Viewer viewer = snapshot.viewer(no_seat);
  return {{"steps", steps},
          {"events", steps == 0 ? Json::array() : events_json(session, steps - 1, viewer)},
          {"picture", to_json(session.rules().view(session.state_before(steps), viewer))}};
}

Json rule_book_json(const Variant& variant) {
  const About& about = variant.module().about();
  return {{"how_to_play", about.how_to_play},
          {"details", variant.rules->describe()},
          {"notation", about.notation}};
}

Json to_json(const SavedGame& game) {
  Json players = Json::array();
  for (const Who& who : game.players) players.push_back(who.name());
  const auto written = std::chrono::file_clock::to_sys(game.written).time_since_epoch();
  return {{"id", game.id},
          {"variant", game.variant},
          {"players", players},
          {"steps", game.steps},
          {"time", std::chrono::duration_cast<std::chrono::seconds>(written).count()}};
}

}  // namespace parlor::host
