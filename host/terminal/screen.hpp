// A game as text: the board, with the seats, the panels and what just happened beside it.
#pragma once

#include <string>
#include <vector>

#include "table/snapshot.hpp"
#include "terminal/drawing/board.hpp"

namespace parlor::host {

// "Black (Ada)", or "Black" for a guest.
std::string seat_title(const Snapshot& snapshot, int seat);
// "Team north-south", or the title of a seat that plays alone.
std::string side_title(const Snapshot& snapshot, int side);

// "Turn 3: Black (Ada) to move", or who has won and why.
std::string headline(const Snapshot& snapshot);

// In words, one line an event. Secrets that the end uncovers stay out of the steps before it.
std::vector<std::string> story_of(const Snapshot& snapshot, std::size_t step, int holder);

struct Scene {
  const Snapshot& snapshot;
  int holder;  // of the screen, as Snapshot::viewer takes it
  Emphasis emphasis{};
  bool is_turned = false;
  bool spells_out = false;  // letters stand for wide glyphs
};

// For a screen: lines that leave `footer_rows` free, if the board allows that.
std::vector<std::string> screen_lines(Scene scene, int footer_rows);

// For a stream: the board and two lines, whatever the size of the window.
std::string stream_text(Scene scene);

// Draws over the last screen, and leaves the cursor under it.
void show_screen(const std::vector<std::string>& lines);
// Draws only the lines that differ, and leaves the cursor where it is.
void mend_screen(const std::vector<std::string>& old, const std::vector<std::string>& lines);
// Scrolls what is on the screen into the terminal's history.
void make_room();
// Erases the screen and that history.
void erase_screen();

}  // namespace parlor::host
