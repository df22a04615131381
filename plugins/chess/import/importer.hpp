// Variants from Fairy-Stockfish's variants.ini.
#pragma once

#include <vector>

#include <parlor/importing.hpp>

namespace parlor::chess {

std::vector<ImportedVariant> import_ini(std::string_view text, const VariantFinder& find);

}  // namespace parlor::chess
