// Variants for the page: the gallery, drafts that it checks and paints, and files that it saves.
//
// The page sends a draft as a variant's name and what it has changed, never as a path:
//   {"variant": "mine", "rules": {"size": 10, "obstacles": null}, "description": "Roomy"}
// So a secret option need not visit the page for a game to start.
#pragma once

#include <optional>

#include "variant/json.hpp"

namespace parlor::host {

// Safe on many threads.
class Workshop {
 public:
  // `games` is from probe_games. `featured` is from the command line, and goes by its name.
  Workshop(const Library& library, Listing games, std::optional<Draft> featured)
      : library_(library), games_(std::move(games)), featured_(std::move(featured)) {}

  // Only the first few come with their pictures, so that the reply stays small.
  Json gallery() const;
  // One variant of the gallery.
  Json tile(const std::string& name, bool with_picture) const;

  // The options, their problems and a picture. It shows no secret option.
  Json check(const Json& request) const;

  // The same with secret options, canvases and the file's text, after the draft's "stroke".
  Json edit(const Json& request) const;

  VariantPtr build(const Json& request) const { return library_.build(read(request)); }

  // Writes the draft under its "name". Unless told to "replace", it refuses a name that is taken.
  fs::path save(const Json& request) const;

 private:
  Draft named(std::string_view name) const;
  Draft read(const Json& request) const;

  const Library& library_;
  Listing games_;
  std::optional<Draft> featured_;
};

// The "name" of a request, which is to become a file's.
std::string file_stem_in(const Json& request);

}  // namespace parlor::host
