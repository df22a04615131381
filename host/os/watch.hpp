// Notices a change to a set of files, and to which files are in it.
#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <vector>

#include "os/files.hpp"

namespace parlor::host {

using FileLister = std::function<std::vector<fs::path>()>;

class Watch {
 public:
  // Takes note of the files as they are now.
  explicit Watch(FileLister files) : files_(std::move(files)), known_(stamps()) {}

  // Returns true once something has changed since it last did, and has then stayed as it is for a
  // moment. It returns false if it is stopped.
  bool wait(const std::stop_token& stop = {});

 private:
  using Stamps = std::map<fs::path, fs::file_time_type>;

  Stamps stamps() const;

  FileLister files_;
  Stamps known_;
};

}  // namespace parlor::host
