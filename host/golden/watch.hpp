// Notices a change to anything that the cases depend on.
#pragma once

#include <map>
#include <set>

#include "golden/comparison.hpp"

namespace parlor::host {

class Watch {
 public:
  // Takes note of the cases below these paths, their variants and the modules, as they are now.
  Watch(std::vector<fs::path> paths, const Folders& from_flags);

  // Returns once something has changed, and then stayed as it is for a moment.
  void wait() const;

 private:
  using Stamps = std::map<fs::path, fs::file_time_type>;

  void add_needs_of(const GoldenCase& golden, const Folders& from_flags);
  Stamps stamps() const;

  std::vector<fs::path> paths_;
  std::set<fs::path> folders_;  // of variants and modules
  std::set<fs::path> files_;
  std::set<fs::path> written_;  // by the cases themselves
  Stamps before_;
};

}  // namespace parlor::host
