#include "terminal/replay.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "session/timing.hpp"
#include "table/lineup.hpp"
#include "terminal/reports.hpp"
#include "terminal/screen.hpp"

namespace parlor::host {
namespace {

void print_all(const Record& record) {
  const std::vector<Session::Step>& steps = record.session.steps();
  Snapshot snapshot = snapshot_at(record, 0);
  snapshot.record.clock.reset();
  Session& session = snapshot.record.session;
  for (std::size_t count = 0; count <= steps.size(); ++count) {
    if (count == steps.size()) {
      session = record.session;
    } else if (count > 0) {
      session.play(steps[count - 1].move);
    }
    if (count < steps.size()) session.overrule_adjudication();
    if (count > 0) print(join(story_of(snapshot, count - 1, no_seat), "\n") + '\n');
    if (!session.actor().is_chance()) print(stream_text({snapshot, no_seat}));
  }
  if (session.is_over()) print(result_text(snapshot));
}

}  // namespace

Snapshot snapshot_at(const Record& record, std::size_t count, int watcher) {
  Snapshot snapshot{.record = record, .watcher = watcher};
  snapshot.record.players.resize(record.session.rules().seat_count());
  snapshot.symbols = seat_symbols(snapshot.record.players, record.session.rules());
  if (count >= record.session.steps().size()) return snapshot;
  snapshot.record.session = record.session.until(count);
  set_clock_by_steps(snapshot.record);
  return snapshot;
}

void replay(const Record& record, Prompt& prompt) {
  if (!prompt.has_screen()) {
    print_all(record);
    return;
  }
  constexpr int footer_rows = 3;
  const std::size_t last = record.session.steps().size();
  make_room();
  for (std::size_t count = 0;;) {
    std::vector<std::string> lines =
        screen_lines({snapshot_at(record, count), no_seat}, footer_rows);
    lines.emplace_back();
    lines.push_back(
        faint("Enter: next   b: back   s: start   e: end   a number: that step   q: quit"));
    show_screen(lines);
    const Input input = prompt.read(cat("step ", count, " of ", last, "> "));
    const std::string key = lower(input.text);
    if (input.kind == Input::Kind::woken) continue;
    if (input.kind == Input::Kind::ended) print("\n");
    if (input.kind == Input::Kind::ended || key == "q" || key == "quit") return;
    if (key.empty() || key == "n" || key == "next") ++count;
    if ((key == "b" || key == "back") && count > 0) --count;
    if (key == "s" || key == "start") count = 0;
    if (key == "e" || key == "end") count = last;
    count = std::min(parse_integer<std::size_t>(key).value_or(count), last);
  }
}

}  // namespace parlor::host
