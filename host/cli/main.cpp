// The program `parlor`: finds the subcommand and runs it.
#include <unistd.h>

#include "cli/commands.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

// Takes the command's name out of the arguments. Common flags may stand before it.
std::optional<std::string> take_command_name(std::vector<std::string>& arguments) {
  for (auto at = arguments.begin(); at < arguments.end(); ++at) {
    if (!at->starts_with('-')) {
      std::string name = *at;
      arguments.erase(at);
      return name;
    }
    const bool value_follows = at->find('=') == std::string::npos && *at != "--help" && *at != "-h";
    if (value_follows && ++at == arguments.end()) break;
  }
  return std::nullopt;
}

int run(std::vector<std::string> arguments) {
  if (!arguments.empty() && arguments.front() == "--version") {
    print(cat("parlor " PARLOR_VERSION " (plugin ABI ", int{PARLOR_ABI_MAJOR}, '.',
              int{PARLOR_ABI_MINOR}, ")\n"));
    return 0;
  }
  const std::optional<std::string> name = take_command_name(arguments);
  const bool on_terminal = isatty(STDIN_FILENO) != 0 && isatty(output_descriptor()) != 0;
  const Command& command = find_command(name.value_or(on_terminal ? "play" : "help"));
  const Invocation call(command, arguments);
  call.configure_output();
  if (command.outlives_reader) outlive_reader();
  if (!call.has("help")) return command.run(call);
  print(name ? help_text(command) : overview_text());
  return 0;
}

}  // namespace
}  // namespace parlor::host

int main(int argc, char** argv) {
  return parlor::host::run_guarded([&] { return parlor::host::run({argv + 1, argv + argc}); });
}
