#include "terminal/replay.hpp"

#include <algorithm>

#include "os/text.hpp"
#include "table/lineup.hpp"
#include "terminal/reports.hpp"
#include "terminal/screen.hpp"

namespace parlor::host {
namespace {

// The game after `count` of its steps.
Snapshot snapshot_at(const Record& record, std::size_t count) {
  const Session& whole = record.session;
  Snapshot snapshot{.record = record};
  snapshot.record.players.resize(whole.rules().seat_count(), {.who = "human"});
  snapshot.symbols = seat_symbols(snapshot.record.players, whole.rules());
  if (count < whole.steps().size()) snapshot.record.session = whole.until(count);
  return snapshot;
}

void print_all(const Record& record) {
  for (std::size_t count = 0; count <= record.session.steps().size(); ++count) {
    const Snapshot snapshot = snapshot_at(record, count);
    if (count > 0) print(join(story_of(snapshot, count - 1, no_seat), "\n") + '\n');
    if (!snapshot.session().actor().is_chance()) print(stream_text({snapshot, no_seat}));
    if (snapshot.session().is_over()) print(result_text(snapshot));
  }
}

}  // namespace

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
        faint("Enter: next   b: back   s: start   e: end   a number: that move   q: quit"));
    show_screen(lines);
    const Input input = prompt.read(cat("move ", count, " of ", last, "> "));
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
