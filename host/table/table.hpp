// A live game: who sits where, bots that answer, the save after every change, and the rewards.
// The terminal and the page both drive one of these, from any number of threads.
//
//   Table table(new_game(variant, fresh_seed(), lineup), {.data_folder = folders.data});
//   Table again(load_record(Saves(folders.data).find(id), library).record, {.data_folder =
//   folders.data});
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "table/lineup.hpp"
#include "table/saves.hpp"
#include "table/snapshot.hpp"

namespace parlor::host {

struct TableSettings {
  fs::path data_folder;
  Milliseconds pause{0};    // the least time that a position shows before the table goes on
  bool people_roll = true;  // or else the table rolls for them too
  // The outside engines that the command line names. A bot takes the seat of any other.
  std::vector<std::string> engines{};
  std::vector<std::string> warnings{};  // from setting the game up
};

// The position has changed since the revision that came with a request.
class StaleRevision : public Error {
 public:
  StaleRevision() : Error(Code::illegal_move, "the position has changed meanwhile") {}
};

// A request that is refused throws an Error with the reason, and changes nothing. One that takes
// a revision is refused unless the position is still the one of that snapshot.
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

  // A record that lacks players or an id gets them.
  Table(Record record, TableSettings settings);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  // Stops a bot that thinks, and waits for a result that is being counted.
  ~Table();

  SnapshotPtr snapshot() const;
  // The first snapshot of all, from before any bot moved.
  const SnapshotPtr& opening() const { return opening_; }
  // The first snapshot after that revision, or the present one when the time is up.
  SnapshotPtr wait(std::uint64_t revision, Milliseconds limit) const;

  // These three are for the person whose turn it is. A move is text in the game's notation.
  void submit(std::string_view move, std::uint64_t revision);
  void roll(std::uint64_t revision);
  // It thinks on the caller's thread, without the lock. It costs the player the game's rewards.
  Move hint(std::uint64_t revision);

  // Back to that person's last move, at the same cost. A game that is over stays over.
  void undo(int seat, std::uint64_t revision);

  // Each ends the game: with that person last, or as it stands.
  void resign(int seat);
  void forfeit(int seat, std::string_view deed);  // "made an illegal move"
  void end();

  // The person leaves without rewards, and the bot plays on.
  void hand_over(int seat, const std::string& bot);

 private:
  using Lock = std::unique_lock<std::mutex>;

  // All of these need the lock.
  Snapshot current(std::uint64_t revision) const;
  void require_turn(Phase phase) const;
  void require_person(int seat) const;
  void stop(Stop how);
  void advance(Snapshot next);
  void save(Snapshot& next) const;
  void publish(Snapshot next);

  // These run on the table's thread, and give up the lock while they work.
  void run();
  void take_step(Lock& lock);
  void count_result(Lock& lock);

  const TableSettings settings_;
  const Saves saves_;

  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  SnapshotPtr opening_;
  SnapshotPtr now_;
  std::uint64_t position_revision_ = 0;  // at which the position or a seat last changed
  Clock::time_point position_time_;
  std::list<std::function<void()>> listeners_;
  bool closing_ = false;
  std::atomic<bool> stop_thinking_ = false;

  // By seat. Once a seat has a bot, only the table's thread uses it: the kernel ends an engine
  // with the thread that started it.
  std::vector<std::unique_ptr<Player>> bots_;
  std::thread thread_;
};

}  // namespace parlor::host
