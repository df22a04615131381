// The variants that Parlor offers as a UCI engine, and the one that a board's options select.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dialect/vocabulary.hpp"
#include "variant/library.hpp"

namespace parlor::host {

class UciVariants {
 public:
  // It offers the variants of the first one's game, and builds them all to know their dialects.
  UciVariants(const Library& library, const VariantPtr& first, EngineProtocol protocol);

  // The lines of the greeting: UCI_Variant, and each option that some variant's dialect sets.
  std::vector<std::string> option_lines() const;
  bool has_option(std::string_view name) const;

  // Takes UCI_Variant or one of those options.
  void set(std::string_view name, const std::string& value);
  // Refuses options that no variant has together.
  VariantPtr selected() const;
  // What `startpos` means where the selected variant deals its start: the usual one of its family,
  // if its rules accept that.
  std::optional<std::string> startpos() const;

 private:
  using Options = std::map<std::string, std::string>;  // in small letters

  struct Entry {
    Draft draft;
    std::string family;  // its name in its dialect, or else its own
    Options options;     // those that are on
    std::size_t changes;
  };

  void add(const Variant& variant, EngineProtocol protocol);
  const Entry& selected_entry() const;

  const Library& library_;
  std::map<std::string, Entry> entries_;             // by the names that engines give them
  std::map<std::string, std::string> declarations_;  // of the options, by name in small letters
  std::string first_;
  std::string chosen_;
  Options settings_;
};

}  // namespace parlor::host
