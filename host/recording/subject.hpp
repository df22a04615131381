// A variant as a golden file names it, so that the file passes wherever its project is put.
#pragma once

#include "variant/library.hpp"

namespace parlor::host {

struct Subject {
  std::string variant;  // a name, or a path from the golden file's folder
  std::vector<std::string> settings{};

  // The `new` request. Each of `more` takes the place of a setting with its key.
  std::string opening(std::uint64_t seed, const std::vector<std::string>& more = {}) const;

  // As a golden file in the working folder gets it.
  VariantPtr load(const Library& library) const;

  std::string text() const { return opening(0).substr(std::string_view("new ").size()); }

  // What a `new` request starts, whatever its seed and chance.
  static Subject of(std::string_view request);

  friend auto operator<=>(const Subject&, const Subject&) = default;
};

// Puts the process, which has one thread, where a golden file in that folder runs.
class TestSite {
 public:
  TestSite(const fs::path& folder, const Folders& from_flags);
  TestSite(const TestSite&) = delete;
  TestSite& operator=(const TestSite&) = delete;
  ~TestSite();

  const Library& library() const { return library_; }

 private:
  Library library_;
  fs::path before_;
};

// The plainest way to name `wanted`, which the user asked for as `asked`. If the file's folder is
// not known, or the variant is one of the user's own, its options are spelt out.
Subject subject_for(const Subject& asked, const Variant& wanted,
                    const std::optional<fs::path>& folder, const Folders& from_flags);

// The flags' folders, and that of the variant's module if a test would not find it.
Folders with_module_of(const Variant& variant, const Library& library, Folders from_flags);

}  // namespace parlor::host
