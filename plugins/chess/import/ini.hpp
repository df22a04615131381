// The sections of Fairy-Stockfish's variants.ini.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::chess {

struct IniKey {
  std::string name;
  std::string value;
  int line = 0;
};

// `[name:parent]` and the keys below it.
struct IniSection {
  std::string name{};
  std::string parent{};
  int line = 0;
  std::vector<IniKey> keys{};
  std::string fault{};  // about a line that is no key
};

// Throws a Refusal if the text is no such file.
std::vector<IniSection> read_ini(std::string_view text);

}  // namespace parlor::chess
