// Finds games and variants by name, in the folders' search order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/folders.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// The files of a variant of that name in this folder itself.
std::vector<fs::path> variant_files_called(std::string_view name, const fs::path& folder);

class Library {
 public:
  explicit Library(Folders folders);

  const Folders& folders() const { return folders_; }

  // Loads that game's module, and no other.
  const Module& module(std::string_view game) const;

  // Reads a variant and those that it extends. `variant` is a name, a game's name, or a path.
  Draft draft(std::string_view variant) const;

  // Takes names only, for callers that must not reach a file by its path.
  Draft draft_by_name(std::string_view name) const;

  VariantPtr build(const Draft& draft) const;

  // With overrides in the form KEY=VALUE.
  VariantPtr load(std::string_view variant, const std::vector<std::string>& overrides = {}) const;

  // In search order, also those that an earlier one of the same name hides.
  std::vector<fs::path> module_files() const;
  std::vector<fs::path> variant_files() const;
  std::vector<fs::path> find_variant(std::string_view name) const;

  // Offers the files of that name in search order, and looks no further once one is taken.
  bool any_variant_file(std::string_view name,
                        const std::function<bool(const fs::path&)>& takes) const;

  // In search order: each folder of variants, and after it its subfolders.
  std::vector<fs::path> variant_folders() const;

  std::optional<fs::path> find_module(std::string_view game) const;

  // Of all games and variants, sorted. It opens no file.
  std::vector<std::string> names() const;

 private:
  // A variant that comes to ship must not take the name of a user's own game.
  bool yields_to_module(const fs::path& variant) const;
  std::vector<fs::path> subfolders_of(const fs::path& folder) const;

  Folders folders_;
  std::vector<fs::path> trees_;  // the folders whose subfolders count
};

}  // namespace parlor::host
