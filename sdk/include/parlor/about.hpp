// What a game says about itself, and about one variant of it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "parlor/abi/base.h"
#include "parlor/options.hpp"

namespace parlor {

// 0xRRGGBB. Zero means "none given", so write black as 0x010101.
using Colour = parlor_colour;

// What an engine protocol calls this game. See abi/dialects.h.
struct Dialect {
  std::string protocol{};
  std::string game{};
  std::array<std::string, 2> seats{};
  std::string pass{};
  std::string size_option{};
  // What an engine must be set to, to play by these rules: each option's name and value.
  std::vector<std::pair<std::string, std::string>> options{};
};

struct About {
  std::string name{};         // the module's file is NAME.so
  std::string summary{};      // one line
  std::string how_to_play{};  // the host wraps each line that is not indented
  std::string notation{};     // how moves and positions are written
  std::vector<Option> options{};
  std::vector<std::string> bots{};  // the game's own, which `choose` plays
  std::vector<Dialect> dialects{};
  std::string file_suffix{};        // of the files that `write_file` makes
  std::uint32_t rules_version = 1;  // raise it when the same moves would give another game
  std::string import_suffix{};      // of the files that `import_variants` reads
};

struct Seat {
  std::string name{};  // one lower-case word
  Colour colour = 0;
  char symbol = '?';   // marks its tokens in plain text
  std::string team{};  // one lower-case word; the seats that have the same share their rank
};

// What stays the same throughout a game of one variant.
struct Outline {
  std::vector<Seat> seats{};
  int max_moves = 0;          // no turn lists more
  bool chance = false;        // `turn` may return `chance_for`
  bool secrets = false;       // something is hidden; needs `redraw`
  bool seat_secrets = false;  // and one seat knows what another must not see
  int full_score = 0;         // the score of a seat that holds the whole board
  bool seeded_start = false;  // what all see at the start depends on the seed
  // Each of these, unless it is empty, takes the place of About's.
  std::string how_to_play{};
  std::string notation{};
  std::vector<Dialect> dialects{};
  bool lasting_secrets = false;  // the end shows only what `view` does, and not the seed
  // Where one class plays many games, some of them may do without its `evaluate` or `adjudicate`.
  bool evaluates = true;
  bool adjudicates = true;
};

}  // namespace parlor
