// Finds games and variants by name, in the folders' search order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/folders.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// The files of a variant of that name in these folders, in their order.
std::vector<fs::path> variant_files_called(std::string_view name,
                                           const std::vector<fs::path>& folders);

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

  std::optional<fs::path> find_module(std::string_view game) const;

  // Of all games and variants, sorted. It opens no file.
  std::vector<std::string> names() const;

 private:
  Folders folders_;
};

}  // namespace parlor::host
