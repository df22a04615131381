// What players and engines are told about a variant.
#pragma once

#include <parlor/about.hpp>
#include <string>
#include <vector>

#include "reversi/variant.hpp"

namespace reversi {

// Sentences for a game's rules: how a turn goes, and who wins once `when`.
std::string turn_help(const Variant& variant);
std::string ending_help(const Variant& variant, const char* when);

std::string how_to_play(const Variant& variant);

// GTP's Othello knows a board by one size, and cannot tell an engine of another goal.
std::vector<parlor::Dialect> dialects_of(const Variant& variant);

}  // namespace reversi
