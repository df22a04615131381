// When the lines that a file expects stand for those that were printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::host {

using Lines = std::vector<std::string>;

inline constexpr std::string_view any_lines = "...";
inline constexpr std::string_view any_part = "[...]";

// A printed line as a golden file writes it, and back.
std::string escaped(std::string_view line);
std::string_view unescaped(std::string_view line);

// "? CODE" of a refusal's first line.
inline std::string_view refusal_in(std::string_view line) { return line.substr(0, line.find(':')); }

// Whether a written line, which may leave parts open, stands for a printed one.
bool line_matches(std::string_view written, std::string_view printed);

// In these two, the actual lines are escaped.
bool reply_matches(const Lines& written, const Lines& actual);
// What to write for a reply that has changed. It leaves open what was open.
Lines rewritten(const Lines& written, Lines actual);

// Each reply of the protocol's output, escaped.
std::vector<Lines> replies_in(std::string_view output);

}  // namespace parlor::host
