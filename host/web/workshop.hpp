// Variants for the page: the gallery, and drafts that it checks and paints.
//
// The page sends a draft as a variant's name and what it has changed, never as a path:
//   {"variant": "mine", "rules": {"size": 10, "obstacles": null}, "description": "Roomy"}
// So a secret option need not visit the page for a game to start.
#pragma once

#include <optional>

#include "variant/json.hpp"

namespace parlor::host {

// The variant that the command line names. It goes by its name, though it may be a file anywhere.
struct Featured {
  std::string name;
  fs::path file;  // empty for a game's defaults
  std::vector<std::string> settings{};
  std::optional<std::string> position{};
};

// Safe on many threads.
class Workshop {
 public:
  // `games` is from probe_games.
  Workshop(const Library& library, Listing games, std::optional<Featured> featured)
      : library_(library), games_(std::move(games)), featured_(std::move(featured)) {}

  // Only the first few come with their pictures, so that the reply stays small.
  // A brief one does not build the variants that are folded.
  Json gallery(bool is_brief) const;
  // One variant of the gallery.
  Json tile(const std::string& name, bool with_picture) const;

  // The options, their problems and a picture. It shows no secret option.
  Json check(const Json& request) const;

  // The same with secret options, canvases and the file's text, after the draft's "stroke".
  Json edit(const Json& request) const;

  VariantPtr build(const Json& request) const { return library_.build(read(request)); }

  // A variant as its files have it now, and the same with all that a request changes.
  Draft filed(std::string_view name) const;
  Draft read(const Json& request) const;

  // The defaults of the game whose own format a file has by its suffix, or nothing.
  VariantPtr reader_for(const fs::path& file) const;

 private:
  bool is_featured(std::string_view name) const;

  const Library& library_;
  Listing games_;
  std::optional<Featured> featured_;
};

// The "name" of a request, which is to become a file's.
std::string file_stem_in(const Json& request);

}  // namespace parlor::host
