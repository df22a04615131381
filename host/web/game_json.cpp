#include "web/game_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "session/view_json.hpp"
#include "store/store_json.hpp"
#include "table/lineup.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t fewest_recent_steps = 8;
constexpr std::size_t most_recent_steps = 200;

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
  const std::vector<Seat>& seats = snapshot.session().rules().outline().seats;
  for (int seat = 0; seat < std::ssize(snapshot.record.players); ++seat) {
    const std::string& chosen = snapshot.player(seat).symbol;
    players.push_back({{"name", snapshot.playing(seat).name()},
                       {"human", snapshot.is_person(seat)},
                       {"side", snapshot.session().rules().sides().of(seat)},
                       {"resigned", snapshot.has_resigned(seat)},
                       {"symbol", chosen == cat(seats.at(seat).symbol) ? "" : chosen},
                       {"has_stake", snapshot.earns_rewards(seat)}});
  }
  return players;
}

// Where the story begins: at the last turn of a person, so that no answer pushes out what it set
// off. Among bots it is the last turn.
std::size_t story_start(const Snapshot& snapshot) {
  const std::vector<Session::Step>& steps = snapshot.session().steps();
  const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const Session::Step& step) {
    return snapshot.person_count() == 0 || snapshot.is_person(step.actor.seat);
  });
  if (last == steps.rend()) return 0;
  return std::ranges::find(steps, last->turn, &Session::Step::turn) - steps.begin();
}

void add_history(Json& json, const Snapshot& snapshot, const Viewer& viewer, StepList& list) {
  const Session& session = snapshot.session();
  const std::vector<ListedStep> all = list.of(session, viewer);
  const std::size_t story = story_start(snapshot);
  const std::size_t recent_steps =
      std::clamp(all.size() - story, fewest_recent_steps, most_recent_steps);
  Json steps = Json::array();
  Json recent = Json::array();
  for (std::size_t step = 0; step < all.size(); ++step) {
    const Actor actor = session.steps()[step].actor;
    steps.push_back(
        {{"seat", actor.seat}, {"chance", actor.is_chance()}, {"text", all[step].text}});
    if (all[step].is_notable) steps.back()["notable"] = true;
    if (step + recent_steps < all.size()) continue;
    recent.push_back({{"steps", step + 1}, {"events", events_json(session, step, viewer)}});
  }
  json["steps"] = std::move(steps);
  json["recent"] = std::move(recent);
  json["story"] = story;
}

Json position_json(const Rules& rules, const State& state, const Viewer& viewer) {
  return rules.has_positions() ? Json(rules.position(state, viewer)) : Json();
}

// In milliseconds, as it stands now.
Json clock_json(const Snapshot& snapshot) {
  const std::optional<GameClock>& clock = snapshot.record.clock;
  if (!clock) return nullptr;
  Json json{{"control", clock->control().text()},
            {"running", clock->is_running() ? Json(clock->seat()) : Json()}};
  for (int seat = 0; seat < snapshot.session().rules().seat_count(); ++seat)
    json["left"].push_back(clock->left(seat).count());
  return json;
}

// The seed gives every secret away, so it comes last. As text, since JavaScript would round it.
Json result_json(const Snapshot& snapshot) {
  const Session& session = snapshot.session();
  if (!session.is_over()) return nullptr;
  Json awards = Json::array();
  for (const Award& award : snapshot.awards) awards.push_back(to_json(award));
  return {{"verdict", session.verdict()},
          {"reason", session.result().reason},
          {"seed", session.shows_all() ? Json(cat(session.seed())) : Json()},
          {"awards", awards}};
}

}  // namespace

Json choice_order(const View& view) {
  Json names = Json::array();
  for (const Way& way : view.ways) {
    for (const Pick& pick : way.picks) {
      if (pick.kind == Pick::Kind::choice &&
          std::find(names.begin(), names.end(), pick.name) == names.end())
        names.push_back(pick.name);
    }
  }
  return names;
}

Json game_json(const Snapshot& snapshot, int holder, StepList& list) {
  const Session& session = snapshot.session();
  const int person = snapshot.person();
  const bool covered = snapshot.awaits_handover(holder);
  const Viewer viewer = snapshot.viewer(holder);
  Json view = view_json(session, viewer);
  // What somebody else may play could tell what they hold.
  const bool offers_moves = snapshot.phase == Phase::move && !covered;
  if (!offers_moves) view["moves"] = Json::array();
  view["choices"] = offers_moves ? choice_order(session.view(viewer)) : Json::array();
  const int undoer = snapshot.undoer();
  const Module& module = session.variant().module();
  Json notices = snapshot.warnings;
  if (!snapshot.fault.empty()) notices.push_back(snapshot.fault);

  Json json{{"id", snapshot.record.id},
            {"variant", session.variant().name},
            {"players", players_json(snapshot)},
            {"person", person == no_seat ? Json() : Json(person)},
            {"turn", session.turn()},
            {"awaiting", covered ? "handover" : awaited(snapshot.phase)},
            {"can_undo", undoer != no_seat},
            {"undoer", undoer == no_seat ? Json() : Json(undoer)},
            {"can_draw", snapshot.can_agree_draw()},
            {"resigning_ends", person == no_seat || !snapshot.goes_on_without(person)},
            {"clock", clock_json(snapshot)},
            {"practice", snapshot.record.is_practice},
            {"position", position_json(session.rules(), session.state(), viewer)},
            {"suffix", module.has_files() ? module.about().file_suffix : ""},
            {"notices", std::move(notices)},
            {"result", result_json(snapshot)},
            {"view", std::move(view)}};
  add_history(json, snapshot, viewer, list);
  return json;
}

Json frame_json(const Snapshot& snapshot, std::size_t steps) {
  const Session& session = snapshot.session();
  const Viewer viewer = snapshot.viewer(no_seat);
  return {{"steps", steps},
          {"events", steps == 0 ? Json::array() : events_json(session, steps - 1, viewer)},
          {"position", position_json(session.rules(), session.state_before(steps), viewer)},
          {"picture", to_json(session.rules().view(session.state_before(steps), viewer))}};
}

Json rules_help_json(const Variant& variant) {
  const Outline& outline = variant.rules->outline();
  return {{"how_to_play", outline.how_to_play},
          {"details", variant.rules->describe()},
          {"notation", outline.notation}};
}

Json to_json(const SavedGame& game) {
  Json players = Json::array();
  for (const Who& who : game.players) players.push_back(who.name());
  const auto written = std::chrono::file_clock::to_sys(game.written).time_since_epoch();
  return {{"id", game.id},
          {"variant", game.variant},
          {"players", players},
          {"steps", game.steps},
          {"status", game.status},
          {"time", std::chrono::duration_cast<std::chrono::seconds>(written).count()}};
}

}  // namespace parlor::host
