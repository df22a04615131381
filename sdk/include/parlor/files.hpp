// Games in a file format that other programs use. abi/files.h explains each field.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "parlor/abi/files.h"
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
    std::optional<std::int64_t> milliseconds_left{};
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

enum class Lapse : std::uint32_t {
  none = PARLOR_LAPSE_NONE,
  inaccuracy = PARLOR_LAPSE_INACCURACY,
  mistake = PARLOR_LAPSE_MISTAKE,
  blunder = PARLOR_LAPSE_BLUNDER,
};

struct MoveNote {
  std::optional<std::int64_t> milliseconds_left{};
  Lapse lapse = Lapse::none;
  std::optional<int> value{};
  std::string comment{};
  std::vector<Move> better{};

  static MoveNote from_abi(const parlor_move_note& note) {
    return {note.milliseconds_left < 0 ? std::nullopt : std::optional(note.milliseconds_left),
            static_cast<Lapse>(note.lapse),
            note.has_value == 0 ? std::nullopt : std::optional(note.value),
            note.comment == nullptr ? "" : note.comment,
            {note.better, note.better + note.better_count}};
  }
};

// One game for `write_file`, beside its first state.
struct PlayedGame {
  std::string variant{};
  std::vector<Move> moves{};
  std::vector<std::string> players{};  // by seat; a name is empty if unknown
  std::vector<int> ranks{};            // by seat; empty while the game goes on
  std::vector<Tag> tags{};
  std::vector<MoveNote> notes{};  // by move, or none
};

}  // namespace parlor
