// The results of a match as a file: a line of JSON for each game, whole in itself.
#pragma once

#include "match/tally.hpp"
#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace parlor::host {

std::string result_line(const MatchHeading& match, const GameResult& game);
std::pair<MatchHeading, GameResult> parse_result_line(std::string_view line);

// Hands over each game of a file; what `take` throws gets the line. It passes over a last line that
// was cut off, and returns whether there was one.
bool read_results(const fs::path& file,
                  const std::function<void(const MatchHeading&, const GameResult&)>& take);

// Refuses a game whose heading is not that of this match.
void require_same_match(const MatchHeading& found, const MatchHeading& match);

// Appends games to a file, which other processes may be appending to as well.
class ResultWriter {
 public:
  // Drops a last line that was cut off.
  explicit ResultWriter(const fs::path& file);

  void append(const MatchHeading& match, const GameResult& game);

 private:
  std::string name_;
  Descriptor file_;
};

}  // namespace parlor::host
