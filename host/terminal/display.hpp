// Shows a live game: drawn anew on a screen, or told line by line to a stream. What a stream gets
// does not depend on which snapshots were seen on the way.
#pragma once

#include <string>
#include <vector>

#include "terminal/chooser.hpp"
#include "terminal/screen.hpp"

namespace parlor::host {

class Display {
 public:
  // A stream is told every step after `opening`.
  Display(const Snapshot& opening, bool has_screen, std::string banner);

  // `holder` is the seat whose secrets may show. The chooser is there when a person is to move.
  void show(const SnapshotPtr& snapshot, int holder, const std::optional<Chooser>& chooser);

  // Brings the clocks on the screen up to date, unless what was drawn has moved.
  void tick(int holder, const std::optional<Chooser>& chooser);

  void turn_board();
  // Between wide glyphs, such as kanji, and letters.
  void switch_letters();

  // A short answer. It stays until `forget_notice`.
  void notice(std::string_view text);
  void forget_notice() { notice_.clear(); }
  // A long answer stands under the board. The next `show` leaves it unless the game has changed.
  void keep_page() {
    page_shows_ = true;
    drawn_.clear();
  }

 private:
  Scene scene_of(const Snapshot& snapshot, int holder, const std::optional<Chooser>& chooser) const;
  std::vector<std::string> lines_for(const Snapshot& snapshot, int holder,
                                     const std::optional<Chooser>& chooser) const;
  void tell(const Snapshot& snapshot, int holder, const std::optional<Chooser>& chooser);

  bool has_screen_;
  std::string banner_;
  std::string notice_;
  bool page_shows_ = false;
  bool is_turned_ = false;
  bool spells_out_ = false;
  std::size_t opening_steps_;
  SnapshotPtr shown_;
  std::vector<std::string> drawn_;  // the screen, if it still stands where it was drawn
  bool board_told_ = false;         // of the position in shown_
  std::string choice_told_;
};

// Whether two snapshots have the same steps and players, and are both over or both not.
bool is_same_position(const Snapshot& one, const Snapshot& other);

}  // namespace parlor::host
