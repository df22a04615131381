// Hands a call over to `parlor-web`, whose libraries take too long to load for every command.
#pragma once

#include "cli/command.hpp"

namespace parlor::host {

// This process becomes that program, with the command's name and its arguments.
[[noreturn]] void exec_web_program(std::string_view command, const Invocation& call);

}  // namespace parlor::host
