// Chooses moves so that rare rules come up. It knows only their names.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "parlor/random.hpp"

namespace parlor::host {

class Wanderer {
 public:
  explicit Wanderer(std::uint64_t seed) : random_(seed) {}

  // Games take turns to be uniform, to seek moves that were seldom on offer, and to move to and
  // fro, which repeats positions.
  void begin_game();

  // An index into `names`, which is not empty.
  std::size_t choose(const std::vector<std::string>& names);

 private:
  enum class Mood { uniform, curious, restless };

  std::size_t preferred(const std::vector<std::string>& names);

  Random random_;
  std::size_t games_ = 0;
  Mood mood_ = Mood::uniform;
  std::size_t calm_ = 0;  // moves before a restless game shows it
  std::vector<std::string> played_;
  std::unordered_map<std::string, int> offers_;
};

}  // namespace parlor::host
