#include "variant/listing.hpp"

#include <algorithm>
#include <map>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "os/process.hpp"
#include "plugin/probe.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

// The first file of each name, by name. It notes the others.
std::map<std::string, fs::path> first_of_each(const std::vector<fs::path>& files,
                                              Listing& listing) {
  std::map<std::string, fs::path> firsts;
  for (const fs::path& file : files) {
    const auto [first, is_new] = firsts.emplace(file.stem().string(), file);
    if (is_new) continue;
    listing.skipped.push_back({file, cat(file.string(), " is hidden by ", first->second.string(),
                                         ", which comes first in the search order")});
  }
  return firsts;
}

// For each variant a line, which is empty if it makes a game. A child builds them, so a module that
// crashes or hangs costs only the variant that it was at.
std::vector<std::string> first_faults(std::span<const Listing::ListedVariant> variants,
                                      const Library& library) {
  std::vector<std::string> faults;
  while (faults.size() < variants.size()) {
    const auto rest = variants.subspan(faults.size());
    Child child([&](int output) {
      for (const Listing::ListedVariant& variant : rest) {
        try {
          if (!variant.file.empty()) library.build(read_variant_file(variant.file, library));
        } catch (const Error& error) {
          write_all(output, lines_of(error.what()).front());
        }
        write_all(output, "\n");
      }
    });
    const Run run =
        run_to_end(child, {}, std::chrono::seconds(3) + (rest.size() * Milliseconds(50)));
    for (const std::string_view line : lines_of(run.output)) faults.emplace_back(line);
    if (faults.size() < variants.size())
      faults.push_back(
          cat(variants[faults.size()].file.string(), ": its module ", run.ending.words()));
  }
  return faults;
}

}  // namespace

Listing list_all(const Library& library) {
  Listing listing = with_variants(probe_games(library), library);
  for (Listing::Game& game : listing.games) {
    std::vector<Listing::ListedVariant> all = std::exchange(game.variants, {});
    const std::vector<std::string> faults = first_faults(all, library);
    for (std::size_t i = 0; i < all.size(); ++i) {
      faults[i].empty() ? game.variants.push_back(std::move(all[i]))
                        : listing.skipped.push_back({all[i].file, faults[i]});
    }
  }
  return listing;
}

Listing probe_games(const Library& library) {
  Listing listing;
  for (const auto& [name, file] : first_of_each(library.module_files(), listing)) {
    Probe probe = probe_module(file);
    if (probe.works) {
      listing.games.push_back({name, std::move(probe.text), file});
    } else {
      listing.skipped.push_back({file, std::move(probe.text)});
    }
  }
  return listing;
}

Listing with_variants(Listing games, const Library& library) {
  Listing listing = std::move(games);
  const auto files = first_of_each(library.variant_files(), listing);
  for (Listing::Game& game : listing.games) {
    if (!files.contains(game.name)) game.variants.push_back({game.name, game.summary, {}});
  }
  for (const auto& [name, file] : files) {
    try {
      const Draft draft = read_variant_file(file, library);
      const auto game = std::find_if(listing.games.begin(), listing.games.end(),
                                     [&](const Listing::Game& g) { return g.name == draft.game; });
      if (!draft.problems.empty()) throw VariantError(draft.problems);
      if (game == listing.games.end()) {
        throw Error(Code::unknown_variant, file.string(), " needs the game ", quote(draft.game));
      }
      game->variants.insert(name == game->name ? game->variants.begin() : game->variants.end(),
                            {name,
                             !draft.described_by.empty() && draft.described_by != name
                                 ? "A variant of " + draft.described_by
                             : draft.description.empty() ? game->summary
                                                         : draft.description,
                             file});
    } catch (const Error& error) {
      listing.skipped.push_back({file, std::string(lines_of(error.what()).front())});
    }
  }
  return listing;
}

std::string Listing::text() const {
  std::vector<std::vector<std::string>> rows;
  for (const Game& game : games) {
    for (const ListedVariant& variant : game.variants) {
      rows.push_back({printable(cat(variant.name == game.name ? "" : "  ", variant.name)),
                      printable(variant.description)});
    }
  }
  std::string text = tabulate(rows);
  for (const Skipped& entry : skipped) text += cat("skipped: ", printable(entry.cause), '\n');
  return text;
}

}  // namespace parlor::host
