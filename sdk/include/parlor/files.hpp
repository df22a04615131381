// Games in a file format that other programs use. abi/files.h explains each field.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "parlor/turn.hpp"
#include "parlor/value.hpp"

namespace parlor {

struct Tag {
  std::string name{};
  std::string value{};

  friend bool operator==(const Tag&, const Tag&) = default;
};

// One game as `read_file` found it.
struct ReadGame {
  struct WrittenMove {
    std::string text{};
    int line = 0;
  };

  std::string variant{};  // that the file names, or the game's name for its usual rules
  Value options = Value::map();
  std::string position{};
  std::vector<WrittenMove> moves{};
  std::vector<std::string> players{};  // by seat
  std::vector<int> ranks{};            // by seat; empty if the file claims no result
  std::vector<Tag> tags{};
  std::string fault{};  // "line 7: ...", if this game cannot be read; the others may be
};

// `read_file` calls it with each game as soon as that is whole, so a large file takes little
// memory.
using GameTaker = std::function<void(const ReadGame&)>;

// One game for `write_file`, beside its first state.
struct PlayedGame {
  std::string variant{};
  std::vector<Move> moves{};
  std::vector<std::string> players{};  // by seat; a name is empty if unknown
  std::vector<int> ranks{};            // by seat; empty while the game goes on
  std::vector<Tag> tags{};
};

}  // namespace parlor
