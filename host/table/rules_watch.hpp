// Tells live games when their module is rebuilt or their variant is saved.
#pragma once

#include <list>

#include "os/watch.hpp"
#include "table/table.hpp"

namespace parlor::host {

// Safe on many threads.
class RulesWatch {
 public:
  // Gives a variant as its files have it now, by its name.
  using Reader = std::function<Draft(const std::string&)>;

  RulesWatch(const Library& library, Reader read);

  // While the table lives, it is outdated by new rules, and told of those that are broken.
  void follow(const std::shared_ptr<Table>& table);

 private:
  struct Followed {
    std::weak_ptr<Table> table;
    Value changes;  // that the game has made to its variant's options
    bool has_own_start;
    bool was_broken = false;
  };

  std::vector<fs::path> files();
  void look_at(Followed& followed);

  const Library& library_;
  const Reader read_;
  std::mutex mutex_;
  std::list<Followed> followed_;
  std::vector<fs::path> own_files_;  // of the variants, which may lie outside the library
  Watch watch_;
  std::jthread thread_;
};

}  // namespace parlor::host
