#include "cli/commands.hpp"

#include "base/text.hpp"

namespace parlor::host {

const std::vector<Command>& commands() {
  // clang-format off
  static const std::vector<Command> all{
      play_command(),
      serve_command(),
      list_command(),
      describe_command(),
      replay_command(),
      review_command(),
      saves_command(),
      profile_command(),
      leaderboard_command(),
      pipe_command(),
      test_command(),
      record_command(),
      diff_command(),
      check_command(),
      schema_command(),
      import_command(),
      new_command(),
      perft_command(),
      match_command(),
      report_command(),
      balance_command(),
      analyse_command(),
      train_command(),
      bench_command(),
      engine_command(),
      help_command(),
  };
  // clang-format on
  return all;
}

const Command& find_command(std::string_view name) {
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  throw Error(Code::bad_argument, quote(name), " is no command",
              suggestion_or_all(name, names, "commands"));
}

}  // namespace parlor::host
