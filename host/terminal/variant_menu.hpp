// The numbered variants to choose from, by game.
#pragma once

#include <string>
#include <vector>

#include "variant/listing.hpp"

namespace parlor::host {

class VariantMenu {
 public:
  using Rows = std::vector<std::vector<std::string>>;  // a number, a name and a description each

  explicit VariantMenu(Listing listing);

  // In the order of their numbers: the folded ones come last, so that the menu's have no gaps.
  const std::vector<std::string>& names() const { return names_; }

  // One row stands for all folded variants of a game.
  Rows rows() const;
  // For a small window: each game, and under it as many names of variants as three lines hold.
  Rows brief_rows(std::size_t width) const;
  // Those that a search finds, folded or not.
  Rows rows_with(std::string_view query) const;

 private:
  std::vector<std::string> row_of(const Listing::Game& game,
                                  const Listing::ListedVariant& variant) const;

  Listing listing_;
  std::vector<std::string> names_;
};

}  // namespace parlor::host
