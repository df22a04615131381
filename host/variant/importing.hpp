// Turns the sections of another program's configuration file into variant files.
#pragma once

#include <functional>
#include <string>

#include "variant/library.hpp"

namespace parlor::host {

// What became of one section.
struct ImportedSection {
  std::string name{};
  int line = 0;         // of its fault, or else of its start
  fs::path file{};      // empty if it was skipped
  std::string fault{};  // why it was
  std::string note{};   // what else the user should know of the file
};

// Each file is read back, and stays only if it gives exactly the options that the module returned.
// It replaces nothing but what an import from a file of the same name wrote, and nobody has
// changed.
void import_variants(const fs::path& source, const fs::path& folder, const Module& module,
                     const Library& library,
                     const std::function<void(const ImportedSection&)>& tell);

}  // namespace parlor::host
