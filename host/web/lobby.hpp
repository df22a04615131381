// The games that are live in the server. Each is saved after every move, so one that has been
// idle makes room for another, and comes back from its save when it is asked for.
#pragma once

#include <condition_variable>
#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "table/rules_watch.hpp"
#include "web/step_list.hpp"

namespace parlor::host {

class LiveGame {
 public:
  using Report = std::function<void()>;

  // `opening` differs each time that a game is opened.
  LiveGame(std::shared_ptr<Table> table, std::uint64_t opening, Report report);

  Table& table() const { return *table_; }
  const std::string& id() const { return id_; }
  StepList& step_list() const { return step_list_; }
  // Whether closing it would lose nothing and disturb nobody.
  bool can_close() const { return !is_held() && table_->snapshot()->saved; }
  bool is_held() const { return table_.use_count() > 1; }

  // A table counts its revisions from 1 again when it is reopened. The page's never repeat.
  std::uint64_t page_revision(const Snapshot& snapshot) const { return base_ + snapshot.revision; }
  std::uint64_t table_revision(std::uint64_t page_revision) const { return page_revision - base_; }

 private:
  std::shared_ptr<Table> table_;
  std::string id_;
  std::uint64_t base_;
  mutable StepList step_list_;
  Table::Listener listener_;
};

using LiveGamePtr = std::shared_ptr<const LiveGame>;

// Safe on many threads.
class Lobby {
 public:
  static constexpr std::size_t most_games = 32;
  static constexpr int most_waiters = 16;

  struct Changes {
    std::uint64_t count;                             // of all changes so far
    std::map<std::string, std::uint64_t> revisions;  // by the id of each live game
    std::string shared;
  };

  // With a reader, its games follow their modules and variants.
  Lobby(const Library& library, TableSettings settings, RulesWatch::Reader read = {})
      : library_(library), settings_(std::move(settings)), read_(std::move(read)) {}

  LiveGamePtr open(OpenGame game, std::vector<std::string> warnings = {});
  // A table that somebody else has set up. It stays live while they hold it.
  LiveGamePtr adopt(std::shared_ptr<Table> table);
  // The same for the table that the terminal is at. The page follows it from one to the next.
  LiveGamePtr share(std::shared_ptr<Table> table);
  bool is_shared(const LiveGame& game);
  // A live game or a saved one, or else the one that has taken its place under newer rules.
  LiveGamePtr find(std::string_view id);

  // Closes a game and deletes its save. It refuses one that the command line has opened.
  void remove(std::string_view id);

  // Waits until the count of changes is no longer `seen`, or the time is up.
  Changes changes(std::optional<std::uint64_t> seen, Milliseconds limit);
  // Ends all waiting, for good.
  void close();

 private:
  // These need `games_mutex_`.
  void make_room();
  LiveGamePtr add(std::shared_ptr<Table> table);

  void report_change();

  const Library& library_;
  const TableSettings settings_;
  const RulesWatch::Reader read_;

  // Tables report under their own locks, so no table is called while this one is held.
  std::mutex changes_mutex_;
  std::condition_variable changed_;
  std::uint64_t change_count_ = 0;
  int waiters_ = 0;
  bool closed_ = false;

  std::mutex games_mutex_;
  std::uint64_t openings_ = 0;
  std::string shared_id_;
  std::list<LiveGamePtr> games_;                                // the most recently used first
  std::map<std::string, std::string, std::less<>> successors_;  // by id
  std::optional<RulesWatch> watch_;  // from the first game on, since a thread forbids a fork
};

}  // namespace parlor::host
