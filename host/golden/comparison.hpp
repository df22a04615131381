// What a case gave, beside what its files expect.
#pragma once

#include "golden/cases.hpp"
#include "golden/isolation.hpp"
#include "golden/transcript.hpp"

namespace parlor::host {

struct GoldenSettings {
  bool update = false;
  bool shows_all = false;  // every reply that differs, not only the first of a file
  Milliseconds time_limit{};
  Folders folders{};                     // only those that the command line gave
  std::vector<std::string> arguments{};  // for the cases of suites, in place of their own
};

// A file that holds what is expected, and what it would hold after an update.
struct Pin {
  // A missing file is read as an empty one if it `may_be_missing`.
  Pin(fs::path name, std::string_view subject, bool may_be_missing = false);

  // Keeps the file's BOM and its kind of line end.
  void update() const;

  fs::path file;
  std::string_view holds;  // "the output", "the exit status"
  std::string bytes;       // as it is
  std::string expected;
  std::string actual;
  std::vector<Mismatch> mismatches;  // of a suite's file, they have no request
};

struct Comparison {
  std::vector<Pin> pins{};  // only those that differ
  Isolation isolation{};
  std::vector<Exchange> exchanges{};  // of a transcript
  std::string errors{};
  std::string breakage{};  // why the run must not be pinned
  int broken_line = 1;
  bool is_cut_short = false;  // after a new refusal, so that some replies are missing
};

Comparison compare_case(const GoldenCase& golden, const GoldenSettings& settings);

// Refuses a file that is none.
Transcript read_transcript(const fs::path& file);

// What a suite's case gives to Parlor.
std::vector<std::string> suite_arguments(const fs::path& suite, const GoldenSettings& settings);

}  // namespace parlor::host
