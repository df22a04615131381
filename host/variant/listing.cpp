#include "variant/listing.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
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
                                      const Library& library, bool builds_folded) {
  std::vector<std::string> faults;
  while (faults.size() < variants.size()) {
    const auto rest = variants.subspan(faults.size());
    Child child([&](int output) {
      for (const Listing::ListedVariant& variant : rest) {
        try {
          if (!variant.file.empty() && (builds_folded || !variant.is_folded))
            library.build(read_variant_file(variant.file, library));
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

Listing without_faulty(Listing listing, const Library& library, bool builds_folded) {
  for (Listing::Game& game : listing.games) {
    std::vector<Listing::ListedVariant> all = std::exchange(game.variants, {});
    const std::vector<std::string> faults = first_faults(all, library, builds_folded);
    for (std::size_t i = 0; i < all.size(); ++i) {
      faults[i].empty() ? game.variants.push_back(std::move(all[i]))
                        : listing.skipped.push_back({all[i].file, faults[i]});
    }
  }
  return listing;
}

// A large collection in subfolders folds whole, and of the rest a screenful stays.
void fold(Listing::Game& game, const Library& library) {
  constexpr int most_in_subfolders = 6;
  constexpr int most_shown = 12;
  const auto is_in_subfolder = [&](const Listing::ListedVariant& variant) {
    const auto holds_it = [&](const fs::path& folder) {
      return folder / variant.file.filename() == variant.file;
    };
    return variant.name != game.name && std::ranges::none_of(library.folders().configs, holds_it);
  };
  const bool has_collection =
      std::ranges::count_if(game.variants, is_in_subfolder) > most_in_subfolders;
  for (int shown = 0; Listing::ListedVariant & variant : game.variants)
    variant.is_folded = (has_collection && is_in_subfolder(variant)) || ++shown > most_shown;
}

}  // namespace

bool has_words(std::string_view text, std::string_view query) {
  const auto plain = [](std::string_view spelt) {
    std::string small = folded(spelt);
    std::erase(small, '-');
    return small;
  };
  const std::string all = plain(text);
  return std::ranges::all_of(
      words(query), [&](std::string_view word) { return all.find(plain(word)) != all.npos; });
}

Listing list_all(const Library& library, std::string_view query) {
  Listing listing = with_variants(probe_games(library), library);
  listing.search(query);
  return without_faulty(std::move(listing), library, true);
}

Listing list_for_menu(const Library& library) {
  return without_faulty(with_variants(probe_games(library), library), library, false);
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
      game->variants.insert(
          name == game->name ? game->variants.begin() : game->variants.end(),
          {name,
           !draft.described_by.empty() && draft.described_by != name
               ? "A variant of " + draft.described_by
           : draft.description.empty() ? game->summary
                                       : draft.description,
           file, false, draft.files.size() == 1 && file.parent_path().filename() == game->name});
    } catch (const Error& error) {
      listing.skipped.push_back({file, std::string(lines_of(error.what()).front())});
    }
  }
  for (Listing::Game& game : listing.games) fold(game, library);
  return listing;
}

void Listing::search(std::string_view query) {
  if (trim(query).empty()) return;
  for (Game& game : games) {
    std::erase_if(game.variants, [&](const ListedVariant& variant) {
      return !has_words(cat(game.name, ' ', variant.name, ' ', variant.description), query);
    });
  }
  std::erase_if(games, [](const Game& game) { return game.variants.empty(); });
  std::erase_if(
      skipped, [&](const Skipped& entry) { return !has_words(entry.file.stem().string(), query); });
}

std::string Listing::text() const {
  std::vector<std::vector<std::string>> rows;
  for (const Game& game : games) {
    if (!game.variants.empty() && game.variants.front().name != game.name)
      rows.push_back({printable(game.name)});
    for (const ListedVariant& variant : game.variants) {
      rows.push_back({printable(cat(variant.name == game.name ? "" : "  ", variant.name)),
                      printable(variant.description)});
    }
  }
  std::string text = tabulate(rows);
  for (const auto& [file, cause] : skipped) {
    // The fault may lie in a file that many others extend.
    const bool names_file = cause.find(file.filename().string()) != cause.npos;
    text += cat("skipped: ", printable(names_file ? cause : cat(file.string(), ": ", cause)), '\n');
  }
  return text;
}

}  // namespace parlor::host
