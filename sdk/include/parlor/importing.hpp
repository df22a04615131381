// Variants from another program's configuration file. abi/importing.h explains each field.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/value.hpp"

namespace parlor {

// One section as `import_variants` found it.
struct ImportedVariant {
  std::string name{};
  std::string extends{};  // an earlier section, a variant that the host knows, or nothing
  std::string description{};
  Value options{};  // all of them, the inherited ones too
  int line = 0;
  std::string fault{};  // "line 12: ...", if this section must be skipped
};

// All the options, with the defaults, of a variant of this game that the host knows.
using VariantFinder = std::function<std::optional<Value>(std::string_view name)>;

}  // namespace parlor
