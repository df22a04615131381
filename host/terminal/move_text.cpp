#include "terminal/move_text.hpp"

#include <algorithm>
#include <utility>

#include "base/layout.hpp"
#include "base/text.hpp"

namespace parlor::host {

std::string typed_name(const Session& session, Move move) {
  const Rules& rules = session.rules();
  std::string notation = rules.name_move(session.state(), move, rules.referee());
  std::string shown = rules.name_move(session.state(), move, rules.referee(), Style::display);
  // A list of moves has spaces between them.
  if (shown == notation || shown.find(' ') != std::string::npos) return notation;
  try {
    return session.parse(shown) == move ? shown : notation;
  } catch (const Error& error) {
    if (error.code() != Code::illegal_move) throw;
    return notation;
  }
}

std::vector<std::string> typed_names(const Session& session) {
  std::vector<std::string> names;
  // To read a move back may take a list of all, which is too slow for thousands.
  constexpr std::size_t most_read_back = 400;
  const Rules& rules = session.rules();
  for (const Move move : session.moves()) {
    names.push_back(session.moves().size() > most_read_back
                        ? rules.name_move(session.state(), move, rules.referee())
                        : typed_name(session, move));
  }
  std::ranges::sort(names);
  return names;
}

Events set_off_by(const Session& session, std::size_t step, const Viewer& viewer) {
  const Rules& rules = session.rules();
  const auto events_of = [&](std::size_t index) {
    return rules.events(session.state_before(index), session.steps()[index].move, viewer);
  };
  const auto first_revealed = [](Events& events) {
    return std::ranges::find(events, Effect::reveal, &Event::effect);
  };
  Events events = events_of(step);
  // Chance may finish what the move before it has set off.
  if (step > 0 && session.steps()[step].actor.is_chance() &&
      std::ranges::count(events, Effect::roll, &Event::effect) == 0) {
    if (Events cause = events_of(step - 1); first_revealed(cause) != cause.end()) return events;
  }
  events.erase(events.begin(), first_revealed(events));
  return events;
}

std::string history_text(const Session& session, const Viewer& viewer, std::size_t width) {
  const std::vector<Session::Step>& steps = session.steps();
  if (steps.empty()) return "No move has been made.\n";
  std::string text;
  std::string round;
  std::string effects;
  int rounds = 0;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (round.empty()) round = cat(++rounds, '.');
    round += ' ' + session.name_of(step, viewer, Style::display);
    for (const Event& event : set_off_by(session, step, viewer)) effects += event.words + '\n';
    if (step + 1 < steps.size() && steps[step + 1].actor.seat >= steps[step].actor.seat) continue;
    text += wrap(std::exchange(round, ""), width);
    if (!effects.empty()) text += wrap(std::exchange(effects, ""), width, "   ");
  }
  return text;
}

}  // namespace parlor::host
