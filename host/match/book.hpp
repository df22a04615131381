// Openings for a match, from a file.
#pragma once

#include <string>
#include <vector>

#include "variant/variant.hpp"

namespace parlor::host {

struct BookLine {
  std::string position;  // empty for the variant's start
  std::vector<Move> moves{};
};

struct OpeningBook {
  std::vector<BookLine> openings;  // in an order that the seed gives
  std::string fingerprint;
};

// The games of a file in the game's own format, each up to `most_moves`; or else a position on each
// line, where notes that end in ';' may follow it.
OpeningBook read_book(const fs::path& file, const VariantPtr& variant, std::uint64_t seed,
                      std::size_t most_moves);

}  // namespace parlor::host
