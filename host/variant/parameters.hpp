// The numbers that a variant names itself, which users set like the main options of a game.
#pragma once

#include <vector>

#include "plugin/module.hpp"

namespace parlor::host {

// The option that holds them, if the game has one.
const Option* parameter_holder(const Module& module);

// Each as a declaration, whose default is its value in these options.
std::vector<Option> parameters_of(const Value& options, const Module& module);

// What people are asked for before a game: the main options, and then the parameters. The default
// of each is its value in these options.
std::vector<Option> main_settings(const Value& options, const Module& module);

}  // namespace parlor::host
