// Records small golden files, one for each feature of a variant.
#pragma once

#include "explore/survey.hpp"
#include "golden/comparison.hpp"
#include "recording/subject.hpp"

namespace parlor::host {

struct RecordedSuite {
  std::vector<fs::path> files{};  // those that are new
  std::size_t feature_count = 0;
  std::size_t game_count = 0;
};

// Adds what the golden files in the folder do not pin yet, and changes none of them.
RecordedSuite record_suite(const fs::path& folder, const Subject& subject,
                           const Folders& from_flags, std::uint64_t seed);

// Records files again, for what their first comment says that they pin.
class Rerecorder {
 public:
  explicit Rerecorder(Folders from_flags) : from_flags_(std::move(from_flags)) {}

  // Only a file that Parlor recorded can be.
  static bool can_record(const GoldenCase& golden);

  // Returns a copy of the old file, to which someone may have added requests.
  fs::path record(const GoldenCase& golden);

 private:
  Folders from_flags_;
  std::map<std::pair<fs::path, Subject>, Survey> surveys_;
};

}  // namespace parlor::host
