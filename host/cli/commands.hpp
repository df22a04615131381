// All subcommands. Each lives in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace parlor::host {

Command balance_command();
Command check_command();
Command diff_command();
Command engine_command();
Command match_command();
Command new_command();
Command report_command();
Command describe_command();
Command help_command();
Command import_command();
Command leaderboard_command();
Command list_command();
Command analyse_command();
Command train_command();
Command bench_command();
Command perft_command();
Command pipe_command();
Command play_command();
Command profile_command();
Command record_command();
Command replay_command();
Command review_command();
Command saves_command();
Command schema_command();
Command serve_command();
Command test_command();

// In the order of the help.
const std::vector<Command>& commands();

// A command by its name, or a bad-argument.
const Command& find_command(std::string_view name);

std::string overview_text();
std::string help_text(const Command& command);

}  // namespace parlor::host
