// The games of a match in the game's own file format, for other programs.
#pragma once

#include "match/tally.hpp"
#include "os/descriptor.hpp"

namespace parlor::host {

// It only ever appends.
class GameExport {
 public:
  // Refuses a file whose suffix is not that of the game's format.
  GameExport(const fs::path& file, VariantPtr variant);

  // `names` are those of the match's players.
  void append(const MatchHeading& match, const GameResult& game,
              const std::vector<std::string>& names);

 private:
  std::string name_;
  VariantPtr variant_;
  Descriptor file_;
};

}  // namespace parlor::host
