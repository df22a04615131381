// Hands a call over to `parlor-web`, whose libraries take too long to load for every command.
#pragma once

#include "cli/command.hpp"

namespace parlor::host {

inline constexpr Flag watch_flag{"watch", Flag::Takes::nothing, "",
                                 "replay the game so far whenever its module or variant changes"};
inline constexpr Flag port_flag{
    "port", Flag::Takes::one, "N",
    "serve the page on that port (default: the last one, if it is free)"};
inline constexpr Flag no_open_flag{"no-open", Flag::Takes::nothing, "",
                                   "print the page's address, but open no browser"};

// This process becomes that program, with the command's name and its arguments.
[[noreturn]] void exec_web_program(std::string_view command, const Invocation& call);

}  // namespace parlor::host
