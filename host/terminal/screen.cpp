#include "terminal/screen.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/console.hpp"
#include "session/board_text.hpp"
#include "terminal/drawing/hands.hpp"
#include "terminal/drawing/lines.hpp"
#include "terminal/drawing/turning.hpp"
#include "terminal/move_text.hpp"

namespace parlor::host {
namespace {

using Lines = std::vector<std::string>;

constexpr int gutter = 3;
constexpr int narrowest_sidebar = 24;
constexpr int widest_sidebar = 56;
constexpr int usual_height = 17;
constexpr int narrowest_hand = 19;
constexpr int usual_hand = 40;

void append(Lines& lines, std::string_view text) {
  for (const std::string_view line : lines_of(text)) lines.emplace_back(line);
}

int widest_of(const Lines& lines) {
  std::size_t widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, visible_width(line));
  return static_cast<int>(widest);
}

// The first step of the latest run of moves by one seat, with what chance added.
std::size_t last_turn_start(const Session& session) {
  const auto& steps = session.steps();
  std::size_t start = steps.size();
  while (start > 0 && !steps[start - 1].actor.is_seat()) --start;
  const int turn = start > 0 ? steps[start - 1].turn : 0;
  while (start > 0 && steps[start - 1].actor.is_seat() && steps[start - 1].turn == turn) --start;
  return start;
}

// A draw is among all who are left. Anything less is a shared first place.
std::string verdict_of(const Snapshot& snapshot, const Result& result) {
  const Session& session = snapshot.session();
  const Sides& sides = session.rules().sides();
  if (sides.is_puzzle()) return capitalised(session.verdict());
  Lines firsts;
  for (int side = 0; side < sides.count(); ++side) {
    if (result.ranks[sides.first_seat(side)] == 1) firsts.push_back(side_title(snapshot, side));
  }
  if (firsts.size() == 1) return firsts.front() + " wins";
  const bool is_draw = std::ssize(firsts) + std::ssize(session.withdrawn()) == sides.count();
  return is_draw || firsts.empty() ? "Draw" : listed(firsts, "and") + " share first place";
}

std::string clock_cell(const GameClock& clock, int seat) {
  const Milliseconds left = clock.left(seat);
  const std::string face = padded(clock_face(left), left < std::chrono::hours(1) ? 6 : 8);
  if (left < std::chrono::seconds(10)) return styled(face, "1;31");
  return clock.is_running() && clock.seat() == seat ? bold(face) : faint(face);
}

class ScenePainter {
 public:
  explicit ScenePainter(Scene scene)
      : scene_(std::move(scene)),
        session_(scene_.snapshot.session()),
        viewer_(scene_.snapshot.viewer(scene_.holder)),
        view_(session_.view(viewer_)),
        tokens_{session_.rules().outline().seats, scene_.snapshot.symbols, scene_.spells_out},
        is_carrying_(carry_piece(view_, scene_.emphasis.picks)) {
    if (scene_.is_turned) view_ = turned(std::move(view_));
    scene_.emphasis.add(session_.events_since(last_turn_start(session_), viewer_));
  }

  // With the hands.
  Lines board(ScreenSize room) const {
    const auto hands = [&](int width) {
      return draw_hands(view_, tokens_, scene_.is_turned, std::max(width, narrowest_hand));
    };
    const HandLines roomy = hands(room.columns);
    room.rows -= static_cast<int>(roomy.above.size() + roomy.below.size());
    const Lines middle = is_plain() ? plain_board(!roomy.above.empty() || !roomy.below.empty())
                                    : draw_board(view_, tokens_, scene_.emphasis, room);
    auto [lines, below] = hands(std::min(room.columns, std::max(widest_of(middle), usual_hand)));
    lines.insert(lines.end(), middle.begin(), middle.end());
    lines.insert(lines.end(), below.begin(), below.end());
    return lines;
  }

  Lines sidebar(std::size_t width, std::size_t height) const {
    Lines lines{faint(clipped(printable(session_.variant().name), width))};
    const std::string status = wrap(headline(scene_.snapshot), width);
    for (const std::string_view line : lines_of(status)) lines.push_back(bold(line));
    lines.emplace_back();
    add_seats(lines, width);
    const std::size_t before = lines.size();
    lines.emplace_back();
    add_panels(lines, width);
    add_legend(lines, width);
    if (lines.size() > before + 1) lines.emplace_back();
    add_story(lines, width, height);
    return lines;
  }

  void add_panels(Lines& lines, std::size_t width) const {
    for (const Panel& panel : view_.panels) {
      if (is_hand(view_, panel)) continue;
      Lines items{faint(panel.title + ':')};
      for (const std::string_view word : words(panel.text)) items.emplace_back(word);
      for (const Token& token : view_.tokens) {
        if (token.site == panel.name) items.push_back(tokens_.aside(token));
      }
      if (items.size() > 1 && !is_plain()) flow(lines, items, " ", width);
    }
  }

 private:
  // Without colour a text board says more, unless the sites are the crossings of lines.
  bool is_plain() const { return !use_colour() && !stands_on_lines(view_); }

  // It includes the panels. The game's own is of no use if the view has been changed.
  Lines plain_board(bool has_hands) const {
    View rest = view_;
    std::erase_if(rest.panels, [&](const Panel& panel) { return is_hand(view_, panel); });
    const bool is_changed = scene_.is_turned || is_carrying_ || has_hands;
    Lines lines;
    append(lines, is_changed ? board_text(rest, viewer_.symbols) : board_text(session_, viewer_));
    return lines;
  }

  void add_seats(Lines& lines, std::size_t width) const {
    const Result result = session_.result();
    const int seats = session_.rules().seat_count();
    std::size_t widest = 0;
    for (int seat = 0; seat < seats; ++seat) {
      widest = std::max(widest, display_width(seat_title(scene_.snapshot, seat)));
    }
    const std::optional<GameClock>& clock = scene_.snapshot.record.clock;
    const std::size_t around_title = clock ? 19 : 11;
    widest = std::min(widest, std::max(width, around_title + 4) - around_title);
    for (int seat = 0; seat < seats; ++seat) {
      const bool acts = session_.actor().seat == seat;
      const std::string title = padded(clipped(seat_title(scene_.snapshot, seat), widest), widest);
      lines.push_back(cat(acts ? glyph_or("▸", ">") : " ", ' ', tokens_.badge(seat), ' ',
                          acts ? bold(title) : title, clock ? "  " + clock_cell(*clock, seat) : "",
                          "  ", result.scores[seat]));
      const std::string& team = session_.rules().outline().seats[seat].team;
      if (!team.empty() && visible_width(lines.back()) + 2 + team.size() <= width)
        lines.back() += "  " + faint(team);
    }
  }

  // Explains the marks on the board, and the tokens that belong to nobody.
  void add_legend(Lines& lines, std::size_t width) const {
    Lines items;
    const auto add = [&](const Mark& mark) {
      const std::string item = cat(glyph_or(mark.glyph, mark.letter), ' ', faint(mark.label));
      if (std::count(items.begin(), items.end(), item) == 0) items.push_back(item);
    };
    for (const Site& site : view_.sites) {
      if (!site.mark.label.empty() && use_colour()) add(site.mark);
    }
    for (const Token& token : view_.tokens) {
      const bool is_sign =
          token.look == Look::figure || (token.look == Look::block && !token.glyph.empty());
      if (token.seat == no_seat && is_sign && !token.label.empty()) {
        add({tokens_.glyph_of(token), token.letter, token.label});
      }
    }
    flow(lines, items, "  ", width);
  }

  // Whether something went off in the last round, at or before a step that has no room.
  bool hides_a_surprise(std::size_t last) const {
    const int first_turn = session_.steps().back().turn - session_.rules().seat_count();
    for (std::size_t step = last + 1; step-- > 0 && session_.steps()[step].turn > first_turn;) {
      if (!set_off_by(session_, step, viewer_).empty()) return true;
    }
    return false;
  }

  // As many of the latest events as fit, and the last move's at all costs.
  void add_story(Lines& lines, std::size_t width, std::size_t height) const {
    const std::size_t fresh = last_turn_start(session_);
    Lines story;
    for (std::size_t step = session_.steps().size(); step-- > 0;) {
      Lines told;
      append(told, wrap(join(story_of(scene_.snapshot, step, scene_.holder), "\n"), width));
      if (!story.empty() && lines.size() + story.size() + told.size() > height) {
        if (hides_a_surprise(step))
          story.insert(story.begin(), bold(clipped("More in `history`", width)));
        break;
      }
      for (std::string& line : told) line = step < fresh ? faint(line) : line;
      story.insert(story.begin(), told.begin(), told.end());
    }
    lines.insert(lines.end(), story.begin(), story.end());
  }

  Scene scene_;
  const Session& session_;
  Viewer viewer_;
  View view_;
  TokenPainter tokens_;
  bool is_carrying_;
};

}  // namespace

std::string seat_title(const Snapshot& snapshot, int seat) {
  std::string name = snapshot.playing(seat).name();
  if (snapshot.has_resigned(seat))
    name +=
        cat(name.empty() ? "" : ", ", snapshot.is_out_of_time(seat) ? "out of time" : "resigned");
  return capitalised(snapshot.session().rules().seat_name(seat)) +
         (name.empty() ? "" : cat(" (", name, ')'));
}

std::string side_title(const Snapshot& snapshot, int side) {
  const Rules& rules = snapshot.session().rules();
  const int seat = rules.sides().first_seat(side);
  const std::string& team = rules.outline().seats[seat].team;
  return team.empty() ? seat_title(snapshot, seat) : "Team " + team;
}

std::string headline(const Snapshot& snapshot) {
  const Session& session = snapshot.session();
  if (session.is_over()) {
    const Result result = session.result();
    return cat(verdict_of(snapshot, result), result.reason.empty() ? "" : ": ", result.reason);
  }
  const Actor actor = session.actor();
  return cat("Turn ", session.turn(), ": ", seat_title(snapshot, actor.seat),
             actor.is_chance() ? " to roll" : " to move", actor.threatened ? ", under attack" : "");
}

std::vector<std::string> story_of(const Snapshot& snapshot, std::size_t step, int holder) {
  const Session& session = snapshot.session();
  Viewer viewer = snapshot.viewer(holder);
  viewer.reveal = false;
  const auto& [actor, move, turn, time_left] = session.steps().at(step);
  Lines story;
  for (const Event& event : session.rules().events(session.state_before(step), move, viewer)) {
    if (!event.words.empty()) story.push_back(event.words);
  }
  if (story.empty()) {
    story.push_back(cat(capitalised(session.rules().seat_name(actor.seat)),
                        actor.is_chance() ? " draws " : " plays ",
                        session.name_of(step, viewer, Style::display)));
  }
  return story;
}

std::vector<std::string> screen_lines(Scene scene, int footer_rows) {
  const ScreenSize size = screen_size();
  const ScenePainter painter(std::move(scene));
  const int rows = size.rows - footer_rows;
  Lines lines = painter.board({size.columns - gutter - narrowest_sidebar - 1, rows});
  const int board_width = widest_of(lines);
  const int width = std::min(size.columns - board_width - gutter - 1, widest_sidebar);
  if (width < narrowest_sidebar - gutter) {
    for (std::string& line : painter.sidebar(size.columns - 1, 0)) lines.push_back(std::move(line));
    return lines;
  }
  const std::size_t height = std::max<int>(std::ssize(lines), std::min(rows, usual_height));
  const Lines sidebar = painter.sidebar(width, height);
  lines.resize(std::max(height, sidebar.size()));
  for (std::size_t row = 0; row < sidebar.size(); ++row) {
    lines[row] = padded(lines[row], board_width + gutter) + sidebar[row];
  }
  return lines;
}

std::string stream_text(Scene scene) {
  const Snapshot& snapshot = scene.snapshot;
  const ScreenSize size;
  const ScenePainter painter(std::move(scene));
  Lines lines = painter.board(size);
  painter.add_panels(lines, size.columns);
  Lines scores;
  const Result result = snapshot.session().result();
  for (int seat = 0; const int score : result.scores) {
    const std::optional<GameClock>& clock = snapshot.record.clock;
    scores.push_back(cat(snapshot.session().rules().seat_name(seat), ' ', score,
                         clock ? cat(" (", clock_face(clock->left(seat)), ')') : ""));
    ++seat;
  }
  return cat('\n', join(lines, "\n"), "\nScore: ", join(scores, ", "), '\n', headline(snapshot),
             '\n');
}

void show_screen(const std::vector<std::string>& lines) {
  print(cat("\x1b[H", join(lines, "\x1b[K\n"), "\x1b[K\n\x1b[J"));
}

void mend_screen(const std::vector<std::string>& old, const std::vector<std::string>& lines) {
  std::string changes;
  for (std::size_t row = 0; row < std::min(old.size(), lines.size()); ++row) {
    if (old[row] != lines[row]) changes += cat("\x1b[", row + 1, 'H', lines[row], "\x1b[K");
  }
  if (!changes.empty()) print(cat("\0337", changes, "\0338"));
}

void make_room() { print(std::string(std::max(screen_size().rows, 1), '\n')); }

void erase_screen() { print("\x1b[H\x1b[2J\x1b[3J"); }

}  // namespace parlor::host
