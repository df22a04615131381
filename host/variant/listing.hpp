// All games and variants at hand, and what could not be used.
#pragma once

#include <string>
#include <vector>

#include "variant/library.hpp"

namespace parlor::host {

struct Listing {
  struct ListedVariant {
    std::string name;
    std::string description;
    fs::path file;  // empty for a game's defaults
  };
  struct Game {
    std::string name;
    std::string summary;
    fs::path file;
    std::vector<ListedVariant> variants{};  // the one with the game's name comes first
  };
  struct Skipped {
    fs::path file;
    std::string cause;  // names the file
  };

  std::vector<Game> games;
  std::vector<Skipped> skipped;

  std::string text() const;
};

// The games whose modules load, without their variants. It forks: call it before threads start.
Listing probe_games(const Library& library);

// The games with their variants, each of which is built. It forks too.
Listing list_all(const Library& library);

// Adds the variants without building them, which takes no module and no fork.
Listing with_variants(Listing games, const Library& library);

}  // namespace parlor::host
