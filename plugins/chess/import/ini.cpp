// Reads line by line. A comment starts with # or ;.
#include "import/ini.hpp"

#include <parlor/text.hpp>

namespace parlor::chess {
namespace {

IniSection section_headed(std::string_view line, int number) {
  const std::size_t end = line.find(']');
  const std::string_view inside = line.substr(1, end - 1);
  const std::size_t colon = inside.find(':');
  IniSection section{.name = std::string(trim(inside.substr(0, colon))), .line = number};
  if (colon != std::string_view::npos) section.parent = trim(inside.substr(colon + 1));
  if (end == std::string_view::npos) section.fault = cat("line ", number, ": the ] is missing");
  return section;
}

}  // namespace

std::vector<IniSection> read_ini(std::string_view text) {
  constexpr std::size_t most_sections = 2000;
  std::vector<IniSection> sections;
  int number = 0;
  for (std::string_view line : split(text, '\n')) {
    ++number;
    line = trim(line.substr(0, line.find_first_of("#;")));
    if (line.empty()) continue;
    if (line.starts_with('[')) {
      if (sections.size() == most_sections) {
        throw Refusal("line ", number, ": a file has at most ", most_sections, " sections");
      }
      sections.push_back(section_headed(line, number));
      continue;
    }
    if (sections.empty()) {
      throw Refusal("line ", number, ": a section such as [myvariant:chess] must come first");
    }
    IniSection& section = sections.back();
    if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
      section.keys.push_back({std::string(trim(line.substr(0, equals))),
                              std::string(trim(line.substr(equals + 1))), number});
    } else if (section.fault.empty()) {
      section.fault = cat("line ", number, ": a key is written name = value");
    }
  }
  if (sections.empty()) throw Refusal("the file has no section, such as [myvariant:chess]");
  return sections;
}

}  // namespace parlor::chess
