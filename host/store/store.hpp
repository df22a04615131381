// Profiles and leaderboards. Both are sums over the results of games, each of which counts once.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ranking.hpp"
#include "os/files.hpp"
#include "store/profile.hpp"

namespace parlor::host {

// How one profile did in a game.
struct Placing {
  std::string name;
  int rank = 1;
  bool won = false;
  int xp = 0;
  std::optional<double> mark{};  // its score, or else its share of the board in percent
};

struct FinishedGame {
  std::string id;
  std::string variant;
  std::string leaderboard;
  Ranking ranking = Ranking::wins;
  std::vector<Placing> placings{};
};

// What a game did for a profile.
struct Award {
  Profile before;
  Profile after;
  std::optional<double> best{};  // mark, if this game set a new one
  Ranking ranking = Ranking::wins;

  std::string unlocked() const { return after.symbols().substr(before.symbols().size()); }
};

struct Leaderboard {
  struct Entry {
    int rank;  // equal entries share one
    std::string name;
    int wins;
    int played;
    double best;  // mark
  };

  std::string name;
  Ranking ranking = Ranking::wins;
  std::vector<Entry> entries{};  // best first; it takes a win, unless scores count
};

// Safe on many threads and in many processes. A database that is damaged, locked, read-only or
// from a newer Parlor gives an `io` error that says so, and stays as it is.
class Store {
 public:
  explicit Store(const fs::path& data_folder) : file_(data_folder / "profiles.db") {}

  // These five write nothing, and make no file.
  std::vector<Profile> profiles() const;
  std::optional<Profile> profile(std::string_view name) const;
  Leaderboard leaderboard(std::string_view name, Ranking ranking) const;
  std::vector<Leaderboard> leaderboards() const;
  // What the game of that id earned when it was counted, if it was.
  std::vector<Award> awards(const std::string& id) const;

  // The profile of that name, which is created if it is new.
  Profile enrol(std::string_view name) const;

  // These three refuse a name that no profile has. A profile that is removed takes its results
  // along.
  void keep_symbol(const std::string& name, const std::string& symbol) const;
  void rename(std::string_view name, const std::string& new_name) const;
  void remove(std::string_view name) const;

  // One award for each placing, or nothing if a game with this id has been counted before.
  std::optional<std::vector<Award>> count(const FinishedGame& game) const;

 private:
  fs::path file_;
};

}  // namespace parlor::host
