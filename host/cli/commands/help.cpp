#include "base/layout.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t width = 80;
constexpr std::string_view tagline = "a host for board games";

std::string flag_usage(const Flag& flag) {
  if (flag.takes == Flag::Takes::nothing) return cat("--", flag.name);
  if (flag.takes == Flag::Takes::one_or_nothing) return cat("--", flag.name, " [", flag.value, "]");
  return cat("--", flag.name, ' ', flag.value);
}

std::string flag_help(const Flag& flag) {
  return cat(flag.help, flag.takes == Flag::Takes::many ? " (repeatable)" : "");
}

std::string flag_table(std::span<const Flag> flags) {
  const std::string indent(24, ' ');
  std::string table;
  for (const Flag& flag : flags) {
    const std::string usage = cat("  ", flag_usage(flag), "  ");
    table +=
        usage + wrap(flag_help(flag), width, indent).substr(std::min(usage.size(), indent.size()));
  }
  return table;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text)
    escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\n' ? "\n.br\n\\&" : cat(c);
  return escaped + '\n';
}

std::string roff_flags(std::span<const Flag> flags) {
  std::string text;
  for (const Flag& flag : flags)
    text += cat(".TP\n.B ", roff(flag_usage(flag)), roff(flag_help(flag)));
  return text;
}

std::string man_page() {
  std::string page = cat(
      ".TH PARLOR 6 \"\" \"Parlor " PARLOR_VERSION "\"\n.SH NAME\nparlor \\- ", tagline,
      "\n.SH SYNOPSIS\n.B parlor\n[COMMAND] [ARGUMENT]... [FLAG]...\n.SH DESCRIPTION\n",
      roff("Parlor loads games from plugins, configures them from YAML, and lets people, bots and "
           "scripts play them. A VARIANT is a name that 'parlor list' shows, or the path of a YAML "
           "file."),
      ".SH COMMANDS\n");
  for (const Command& command : commands()) {
    page += cat(".SS ", roff(cat("parlor ", command.name, ' ', command.operands)),
                roff(cat(capitalised(command.summary), ". ", command.details)),
                roff_flags(command.own_flags()));
  }
  return cat(
      page, ".SH FLAGS OF EVERY COMMAND\n", roff_flags(common_flags()), ".SH ENVIRONMENT\n",
      roff("PARLOR_PLUGIN_PATH and PARLOR_CONFIG_PATH list folders of modules and of variants, "
           "between colons. "
           "PARLOR_DATA_DIR holds profiles and saved games. PARLOR_CPU_LEVEL forces a build of the "
           "modules: "
           "x86-64, x86-64-v2, x86-64-v3 or x86-64-v4. NO_COLOR turns colour off."),
      ".SH FILES\n",
      roff("~/.config/parlor/variants and its subfolders hold your variants, "
           "~/.local/share/parlor/plugins your modules, and ~/.local/share/parlor your profiles "
           "and saved games. The XDG variables move them."),
      ".SH EXIT STATUS\n",
      roff("0 for success, 1 for a failed check, test or run, 2 for a wrong call or unusable "
           "input."));
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += cat(command.name, ' ');
    cases += cat("    ", command.name,
                 ") variants=", command.operands.find("VARIANT") != std::string_view::npos ? 1 : 0,
                 " flags='");
    for (const Flag& flag : command.own_flags()) cases += cat("--", flag.name, ' ');
    for (const Flag& flag : common_flags()) cases += cat("--", flag.name, ' ');
    cases += "' ;;\n";
  }
  return cat(R"sh(# Bash completion for parlor.
_parlor() {
  local word=${COMP_WORDS[COMP_CWORD]} flags='' variants=0 offers=''
  case ${COMP_WORDS[1]} in
)sh",
             cases, R"sh(  esac
  if ((COMP_CWORD == 1)); then
    offers=')sh",
             names, R"sh('
  elif [[ $word == -* ]]; then
    offers=$flags
  elif ((variants && COMP_CWORD == 2)); then
    offers=$("${COMP_WORDS[0]}" list --names 2>/dev/null | grep -x '[[:alnum:]_-]*')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _parlor parlor
)sh");
}

int run_help(const Invocation& call) {
  print(call.has("man")           ? man_page()
        : call.has("bash")        ? bash_completion()
        : call.operands().empty() ? overview_text()
                                  : help_text(find_command(call.operands().front())));
  return 0;
}

}  // namespace

std::string overview_text() {
  std::vector<std::vector<std::string>> rows;
  for (const Command& command : commands())
    rows.push_back({cat("  ", command.name), std::string(command.summary)});
  return cat("Parlor is ", tagline, ".\n\nUsage: parlor [COMMAND] [ARGUMENT]... [FLAG]...\n\n",
             "Without a command, on a terminal, it offers a game. The commands:\n", tabulate(rows),
             "\nFlags of every command:\n", flag_table(common_flags()),
             "\n`parlor COMMAND --help` tells more, and `parlor --version` the version.\n");
}

std::string help_text(const Command& command) {
  const std::vector<Flag> flags = command.own_flags();
  return cat("Usage: parlor ", command.name, command.operands.empty() ? "" : " ", command.operands,
             " [FLAG]...\n\n",
             wrap(cat(capitalised(command.summary), ". ", command.details), width),
             flags.empty() ? "" : "\nFlags:\n", flag_table(flags), "\nFlags of every command:\n",
             flag_table(common_flags()));
}

Command help_command() {
  return {.name = "help",
          .operands = "[COMMAND]",
          .most_operands = 1,
          .summary = "show how to use Parlor, or one command",
          .flags = {{"man", Flag::Takes::nothing, "", "print the man page"},
                    {"bash", Flag::Takes::nothing, "", "print the completion script for bash"}},
          .run = run_help};
}

}  // namespace parlor::host
