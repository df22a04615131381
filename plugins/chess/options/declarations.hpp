// The options of chess, as a variant's file may give them.
#pragma once

#include <parlor/options.hpp>

namespace parlor::chess {

std::vector<Option> variant_options();

// Checkmate, stalemate, repetition, the fifty-move rule and insufficient material.
Value orthodox_endings();

// A map of these entries.
Value map_of(std::initializer_list<std::pair<std::string_view, Value>> entries);

}  // namespace parlor::chess
