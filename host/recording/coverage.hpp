// Holds what golden files pin against what their variants can do.
#pragma once

#include <map>

#include "golden/comparison.hpp"
#include "recording/witness.hpp"

namespace parlor::host {

// Whether a game was played by a subject's rules, perhaps with other settings on top.
bool is_game_of(const Subject& game, const Subject& subject);

class Coverage {
 public:
  explicit Coverage(Folders from_flags) : from_flags_(std::move(from_flags)) {}

  // Runs the case in this process. Of suites, only those that speak the protocol count.
  void add(const GoldenCase& golden, const GoldenSettings& settings);

  // Its path, if it has one, starts from the working folder.
  std::set<Feature> pinned_of(const Subject& subject) const;

  struct Report {
    std::string text{};
    std::size_t missing = 0;
  };
  // Searches each variant that the files play.
  Report report() const;

 private:
  struct Played {
    fs::path folder{};  // of one of the files
    std::size_t games = 0;
    std::map<std::vector<std::string>, std::set<Feature>> by_settings{};
    std::map<std::string, std::size_t> setting_counts{};
  };

  Folders from_flags_;
  std::map<std::string, Played> variants_;  // by name or whole path
};

}  // namespace parlor::host
