// Finds the cases of golden files. What cannot be looked into is a case too, and fails.
#pragma once

#include "os/files.hpp"

namespace parlor::host {

struct GoldenCase {
  fs::path file;          // a transcript, or the input of a suite's case
  fs::path suite{};       // the folder above inputs/; empty for a transcript
  bool is_named = false;  // the command line names the suite or the input, not just a folder above
  std::string fault{};    // why it cannot run

  // Where its relative paths start.
  fs::path folder() const {
    return !suite.empty() ? suite : file.has_parent_path() ? file.parent_path() : ".";
  }

  // The case's file in "outputs", "statuses" or "stderr".
  fs::path beside(const char* folder) const {
    return suite / folder / file.lexically_relative(suite / "inputs");
  }
};

// In files and folders, however deep.
std::vector<GoldenCase> find_cases(const std::vector<fs::path>& paths);

// Whether the pattern is part of the case's path. In it, *, ? and [a-z] work as in a shell.
bool matches_filter(const GoldenCase& golden, const std::string& pattern);

}  // namespace parlor::host
