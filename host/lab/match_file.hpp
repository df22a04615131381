// The results of a match as a file: a line of JSON for each game, whole in itself.
#pragma once

#include "lab/tally.hpp"
#include "os/descriptor.hpp"
#include "os/files.hpp"

namespace parlor::host {

std::string result_line(const MatchHeading& match, const GameResult& game);
std::pair<MatchHeading, GameResult> parse_result_line(std::string_view line);

struct Reading {
  std::optional<Tally> tally{};  // once there is a game
  std::uint64_t repeated = 0;    // games that were there already
  std::uint64_t cut_lines = 0;
};

// Adds a file's games. It refuses those of another match, and passes over a last line that was
// cut off. If a tally is there already, `keep` says which of its games count.
void read_results(const fs::path& file, Reading& reading,
                  const std::function<bool(std::uint64_t)>& keep = {});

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
