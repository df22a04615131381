#include "cli/commands.hpp"
#include "lab/conformance.hpp"
#include "os/console.hpp"
#include "os/text.hpp"
#include "session/session.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

std::vector<fs::path> targets_in(const std::string& operand, const Library& library) {
  if (is_file(operand)) return {operand};
  if (!is_folder(operand)) {
    const std::vector<fs::path> named = library.find_variant(operand);
    if (!named.empty()) return {named.front()};
    throw Error(Code::bad_argument, "there is no file, folder or variant ", quote(operand));
  }
  std::vector<fs::path> files;
  for (const fs::path& entry : entries_of(operand)) {
    if (is_variant_file(entry) && is_file(entry)) files.push_back(entry);
  }
  if (files.empty())
    throw Error(Code::bad_argument, "the folder ", quote(operand), " holds no variant file");
  return files;
}

// Nothing if the variant makes a game.
std::string faults_of(const fs::path& file, const Library& library) {
  try {
    const Session first_turn(library.build(read_variant_file(file, library)), 0);
    return {};
  } catch (const VariantError& error) {
    return error.what();
  } catch (const Error& error) {
    return cat(printable(file.string()), ": ", printable(error.what()));
  }
}

Conformance check_variant(const fs::path& file, const Library& library,
                          const ConformanceSettings& settings) {
  if (!settings.forks) {
    const std::string faults = faults_of(file, library);
    return {faults.empty(), faults};
  }
  Child child([&](int output) { write_all(output, faults_of(file, library)); });
  const Run run = run_to_end(child, {}, settings.patience);
  print_error(run.errors);
  if (run.ending.is_success()) return {run.output.empty(), run.output};
  return {false, cat(printable(file.string()), ": its game's module ", run.ending.words())};
}

int run(const Invocation& call) {
  const Library library = call.library();
  const ConformanceSettings settings{
      .games = static_cast<int>(call.number("games", 1, 1'000'000).value_or(20)),
      .forks = !call.has("no-fork"),
      .patience = std::chrono::seconds(call.number("timeout", 1, 86400).value_or(10))};
  std::vector<fs::path> targets;
  for (const std::string& operand : call.operands()) {
    for (fs::path& target : targets_in(operand, library)) targets.push_back(std::move(target));
  }
  bool all_passed = true;
  for (const fs::path& target : targets) {
    const bool is_module = target.extension() == ".so";
    const auto [passed, text] = is_module ? check_module(target, library.folders(), settings)
                                          : check_variant(target, library, settings);
    const std::string name = printable(target.string());
    if (passed) print(cat("ok ", name, text.empty() ? "" : ": ", text, '\n'));
    if (!passed)
      print(cat(is_module ? cat(styled("FAIL", "1;31"), ' ', name, ": ") : "", trim(text), '\n'));
    all_passed = all_passed && passed;
  }
  return all_passed ? 0 : 1;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "TARGET...",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .summary = "check variant files, folders of them, or modules",
          .details =
              "A variant file gets every fault with its line. A module (NAME.so) plays seeded "
              "random games, at its "
              "default options and at the ends of each range; a failure names the broken promise "
              "and prints a golden "
              "transcript that shows it.",
          .flags = {{"games", Flag::Takes::one, "N",
                     "games at a module's default options (default: 20)"},
                    {"timeout", Flag::Takes::one, "SECONDS",
                     "how long a call into a module may take (default: 10)"},
                    {"no-fork", Flag::Takes::nothing, "", "check in this process, for a debugger"}},
          .run = run};
}

}  // namespace parlor::host
