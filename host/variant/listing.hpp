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
    fs::path file;           // empty for a game's defaults
    bool is_folded = false;  // one of so many that a menu shows it only on request
    // It extends nothing and lies in a folder of its module's name, so people take it for a game.
    bool stands_alone = false;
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

  // Keeps the variants that have each word in their name, their description or their game's name,
  // and the skipped files that have each in theirs.
  void search(std::string_view query);
  std::string text() const;
};

// The games whose modules load, without their variants. It forks: call it before threads start.
Listing probe_games(const Library& library);

// The games with the variants that a search finds, each of which is built. It forks too.
Listing list_all(const Library& library, std::string_view query = {});

// The same for a menu, which builds only those that are not folded.
Listing list_for_menu(const Library& library);

// Whether each word of the query is somewhere in the text, in any letter case, hyphens aside.
bool has_words(std::string_view text, std::string_view query);

// Adds the variants without building them, which takes no module and no fork.
Listing with_variants(Listing games, const Library& library);

}  // namespace parlor::host
