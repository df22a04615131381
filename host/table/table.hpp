// A live game: who sits where, bots that answer, the save after every change, and the rewards.
// The terminal and the page both drive one of these, from any number of threads. Where another
// process holds the same game, each table follows the moves that the other saves.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "os/last_deed.hpp"
#include "table/lineup.hpp"
#include "table/save_file.hpp"
#include "table/saves.hpp"
#include "table/seated_bots.hpp"
#include "table/snapshot.hpp"

namespace parlor::host {

struct TableSettings {
  fs::path data_folder;
  Milliseconds pause{0};    // the least time that a position shows before the table goes on
  bool people_roll = true;  // or else the table rolls for them too
  // The outside engines that the command line names. A bot stands in for any other.
  std::vector<Who> engines{};
  std::vector<std::string> warnings{};  // from setting the game up
  SnapshotPtr cut_from{};               // a longer game, whose later moves did not fit these rules
};

// The position has changed since the revision that came with a request.
class StaleRevision : public Error {
 public:
  StaleRevision() : Error(Code::illegal_move, "the position has changed meanwhile") {}
};

// A request that is refused throws an Error with the reason, and changes nothing. One that takes
// an Asker is refused unless the position is still the one that the asker saw.
class Table {
 public:
  // While one lives, its function hears of every new revision. It must not outlive the table.
  class Listener {
   public:
    // `wake` runs under the table's lock, on any thread: it must be quick, and not call the table.
    Listener(Table& table, std::function<void()> wake);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

   private:
    Table& table_;
    std::list<std::function<void()>>::iterator entry_;
  };

  // A record that lacks players gets them.
  Table(OpenGame game, TableSettings settings);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  // Stops a bot that thinks, and waits for a result that is being counted.
  ~Table();

  SnapshotPtr snapshot() const;
  // The first snapshot of all, from before any bot moved.
  const SnapshotPtr& opening() const { return opening_; }
  // For the report of a crash.
  std::string how_to_see_again() const;

  // The first snapshot after that revision, or the present one when the time is up.
  SnapshotPtr wait(std::uint64_t revision, Milliseconds limit) const;

  // These three are for the person whose turn it is. A move is text in the game's notation.
  void submit(Asker asker, std::string_view move);
  void roll(Asker asker);
  // It thinks on the caller's thread, and names the move. It costs the player the game's rewards.
  std::string hint(Asker asker);

  // Back to that person's last move, at the same cost. A game that is over stays over.
  void undo(Asker asker);

  // With either, that person's side ranks last. The game goes on if two sides and a person are
  // left.
  void resign(int seat);
  void forfeit(int seat, std::string_view deed);  // "made an illegal move"
  // The front end has asked all the people.
  void agree_draw(Asker asker);
  // Ends it as it stands. Any of the people may have picked the moment, so none earns anything.
  void quit();

  // The person leaves without rewards, and the bot plays on.
  void hand_over(int seat, const Who& bot);

  // No more is played here: whoever holds the table is to go on under these rules.
  void outdate(VariantPtr newer);
  void tell(std::string_view warning);
  const TableSettings& settings() const { return settings_; }

 private:
  using Lock = std::unique_lock<std::mutex>;

  // Applies `edit` to the newest state of the game, saves that and then shows it. If time has run
  // out, it does that in its place, and throws. A bot's own count of the time comes in `timed`.
  void change(const std::function<void(Snapshot&)>& edit, const Record* timed = nullptr);
  void save_clock();
  void require_seen(Asker asker, const Snapshot& now) const;

  // These need `writing_`.
  bool follow();
  void seat_stand_ins(Snapshot& next) const;
  void save(Snapshot& next);
  void publish(Snapshot next, bool is_followed = false);

  // These run on the table's thread.
  void run();
  void take_step(const Snapshot& seen);
  void wait_on(const Snapshot& seen);
  void count_result(Snapshot next);

  const TableSettings settings_;

  // One change at a time holds this while it writes to disk. It is taken before `mutex_`.
  std::mutex writing_;
  SaveFile save_;
  Clock::time_point next_clock_save_{};

  // This is held only for a moment, so no reader waits for the disk.
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  SnapshotPtr opening_;
  SnapshotPtr now_;
  std::uint64_t position_revision_ = 0;  // at which the position or a seat last changed
  Clock::time_point position_time_;
  bool is_following_ = false;  // another process has made this position
  std::list<std::function<void()>> listeners_;
  bool closing_ = false;
  std::atomic<bool> stop_thinking_ = false;

  SeatedBots bots_;  // for the table's thread
  std::thread thread_;
  std::optional<LastDeed> last_clock_save_;
};

}  // namespace parlor::host
