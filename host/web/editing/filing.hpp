// Saves, renames and removes variants for the page. Requests are drafts, as Workshop reads them.
#pragma once

#include "web/editing/shelf.hpp"
#include "web/workshop.hpp"

namespace parlor::host {

// Safe on many threads.
class Filing {
 public:
  Filing(const Library& library, const Workshop& workshop)
      : library_(library), workshop_(workshop), shelf_(library) {}

  // The draft's file: where it is, its version, what it says, and the lines that the draft changes.
  Json status(const Json& request) const;

  // What saving under the request's "name" would do. The open variant's name means its own file.
  Json plan(const Json& request) const;
  // Unless told to "replace", it refuses a name that is taken. It also refuses if the "version" of
  // the open file, or the one that it "replaces", is no longer that on disk.
  Json save(const Json& request) const;

  Json dependents(const Json& request) const;
  Json rename(const Json& request) const;
  Json remove(const Json& request) const;

 private:
  struct Plan {
    fs::path file;
    std::string old;
    std::string text;
    bool hides;  // a variant of that name that lies elsewhere
  };

  Plan plan_of(const Json& request) const;
  std::string text_for(const Json& request, const Draft& filed, const fs::path& target) const;
  fs::path movable_file(const Json& request) const;

  const Library& library_;
  const Workshop& workshop_;
  Shelf shelf_;
};

}  // namespace parlor::host
