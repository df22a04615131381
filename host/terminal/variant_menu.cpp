#include "terminal/variant_menu.hpp"

#include <algorithm>
#include <span>

#include "base/layout.hpp"
#include "base/text.hpp"

namespace parlor::host {

VariantMenu::VariantMenu(Listing listing) : listing_(std::move(listing)) {
  for (const bool is_folded : {false, true}) {
    for (const Listing::Game& game : listing_.games) {
      for (const Listing::ListedVariant& variant : game.variants) {
        if (variant.is_folded == is_folded) names_.push_back(variant.name);
      }
    }
  }
}

std::vector<std::string> VariantMenu::row_of(const Listing::Game& game,
                                             const Listing::ListedVariant& variant) const {
  return {cat(std::ranges::find(names_, variant.name) - names_.begin() + 1, ')'),
          printable(cat(variant.name == game.name ? "" : "  ", variant.name)),
          printable(variant.description.empty() ? game.summary : variant.description)};
}

VariantMenu::Rows VariantMenu::rows() const {
  Rows rows;
  for (const Listing::Game& game : listing_.games) {
    for (const Listing::ListedVariant& variant : game.variants) {
      if (!variant.is_folded) rows.push_back(row_of(game, variant));
    }
    const auto more = std::ranges::count(game.variants, true, &Listing::ListedVariant::is_folded);
    if (more == 0) continue;
    rows.push_back({"", cat("  and ", more, " more"),
                    cat("`list ", printable(game.name), "` shows them, and any word searches")});
  }
  return rows;
}

VariantMenu::Rows VariantMenu::brief_rows(std::size_t width) const {
  Rows rows;
  for (const Listing::Game& game : listing_.games) {
    if (game.variants.empty()) continue;
    rows.push_back(row_of(game, game.variants.front()));
    std::vector<std::string> others;
    for (const Listing::ListedVariant& variant : std::span(game.variants).subspan(1))
      others.push_back(printable(variant.name));
    const auto text = [&](std::size_t count) {
      return wrap(cat(join(std::span(others).first(count), " "),
                      count < others.size() ? cat(" and ", others.size() - count, " more") : ""),
                  width);
    };
    std::size_t count = 0;
    while (count < others.size() && lines_of(text(count + 1)).size() <= 3) ++count;
    for (const std::string names = text(count); const std::string_view line : lines_of(names))
      rows.push_back({"", "", std::string(line)});
  }
  return rows;
}

VariantMenu::Rows VariantMenu::rows_with(std::string_view query) const {
  Listing found = listing_;
  found.search(query);
  Rows rows;
  for (const Listing::Game& game : found.games) {
    for (const Listing::ListedVariant& variant : game.variants)
      rows.push_back(row_of(game, variant));
  }
  return rows;
}

}  // namespace parlor::host
