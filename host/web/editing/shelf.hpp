// The user's own variant files. Whatever replaces or removes one first keeps what it held.
#pragma once

#include <string>
#include <vector>

#include "variant/library.hpp"

namespace parlor::host {

class Shelf {
 public:
  explicit Shelf(const Library& library) : library_(library) {}

  // Whether the draft's file is the user's to change: it may be written, and does not ship.
  static bool is_own(const Draft& draft);
  // Whether a name leads to the draft's file, as it need not to one that was given by its path.
  bool is_listed(const Draft& draft) const;

  // The user's file of that name, whatever the case of its letters, or else where it would go.
  fs::path place_for(const std::string& name) const;

  // The variants that would change if this file were written or removed.
  std::vector<std::string> dependents(const fs::path& file) const;

  // `old` is what the file was seen to hold. Both return where that is kept, if anywhere.
  fs::path write(const fs::path& file, const std::string& text, const std::string& old) const;
  fs::path remove(const fs::path& file) const;

  // The files that extend it follow. It returns the new file.
  fs::path rename(const fs::path& file, const std::string& name) const;

 private:
  std::vector<Draft> heirs_of(const fs::path& file) const;
  fs::path keep(const fs::path& file, const std::string& bytes) const;

  const Library& library_;
};

// Empty for a file that is not there.
std::string variant_bytes(const fs::path& file);

bool is_same_file(const fs::path& one, const fs::path& other);

}  // namespace parlor::host
