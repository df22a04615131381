// Parses a command line. Boost.ProgramOptions stays in this file.
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/positional_options.hpp>

#include "base/text.hpp"
#include "cli/command.hpp"

namespace parlor::host {
namespace {

namespace po = boost::program_options;

// Boost would hand an operand to no flag, and take none for a flag that may go without a value.
std::vector<std::string> with_optional_values(std::vector<std::string> arguments,
                                              const std::vector<Flag>& flags) {
  for (const Flag& flag : flags) {
    if (flag.takes != Flag::Takes::one_or_nothing) continue;
    const auto found = std::find(arguments.begin(), arguments.end(), cat("--", flag.name));
    if (found != arguments.end() && (found + 1 == arguments.end() || found[1].starts_with('-'))) {
      arguments.insert(found + 1, "");
    }
  }
  return arguments;
}

std::vector<po::option> parse(const std::vector<std::string>& arguments,
                              const std::vector<Flag>& flags) {
  po::options_description known;
  std::vector<std::string> names;
  for (const Flag& flag : flags) {
    names.push_back(cat("--", flag.name));
    const std::string name = flag.name == "help" ? "help,h" : std::string(flag.name);
    if (flag.takes == Flag::Takes::nothing) {
      known.add_options()(name.c_str(), "");
    } else {
      known.add_options()(name.c_str(), po::value<std::string>(), "");
    }
  }
  try {
    return po::command_line_parser(with_optional_values(arguments, flags))
        .options(known)
        .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::unknown_option& unknown) {
    const std::string name = unknown.get_option_name();
    throw Error(Code::bad_argument, "unknown flag ", quote(name),
                suggestion(name.substr(0, name.find('=')), names));
  } catch (const po::error& error) {
    throw Error(Code::bad_argument, printable(error.what()));
  }
}

}  // namespace

Invocation::Invocation(const Command& command, const std::vector<std::string>& arguments)
    : arguments_(arguments) {
  std::vector<Flag> flags = command.own_flags();
  flags.insert(flags.end(), common_flags().begin(), common_flags().end());
  const auto end = command.passes_on_arguments ? std::find(arguments.begin(), arguments.end(), "--")
                                               : arguments.end();
  if (end != arguments.end()) after_dashes_.assign(end + 1, arguments.end());

  for (const po::option& option : parse({arguments.begin(), end}, flags)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& f) { return f.name == option.string_key; });
    if (flag == flags.end()) {
      operands_.push_back(value);
      continue;
    }
    if (has(flag->name) && flag->takes != Flag::Takes::many) {
      throw Error(Code::bad_argument, "--", flag->name, " is given twice");
    }
    values_[option.string_key].push_back(value);
  }

  const std::string usage = cat("; usage: parlor ", command.name, ' ', command.operands);
  if (has("help")) return;
  if (operands_.size() < command.fewest_operands)
    throw Error(Code::bad_argument, "too few arguments", usage);
  if (operands_.size() > command.most_operands) {
    throw Error(Code::bad_argument, quote(operands_[command.most_operands]),
                " is one argument too many", usage);
  }
}

}  // namespace parlor::host
