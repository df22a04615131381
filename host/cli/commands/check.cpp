#include "base/text.hpp"
#include "cli/commands.hpp"
#include "conformance/conformance.hpp"
#include "os/console.hpp"
#include "plugin/loader.hpp"
#include "variant/variant_file.hpp"

namespace parlor::host {
namespace {

struct Target {
  fs::path file;
  std::string fault{};  // why it cannot be looked at

  bool is_module() const { return file.extension() == ".so"; }
};

void add_targets(const std::string& operand, const Library& library, std::vector<Target>& targets) {
  const std::size_t before = targets.size();
  if (is_file(operand)) {
    targets.push_back({operand});
  } else if (is_folder(operand)) {
    const auto visit = [&](const fs::path& entry) {
      if (is_file(entry) && (is_variant_file(entry) || Target{entry}.is_module()))
        targets.push_back({entry});
      return !is_level_folder(entry) && entry.filename() != "CMakeFiles";
    };
    walk(operand, visit,
         [&](const fs::path& path, const std::string& cause) { targets.push_back({path, cause}); });
  } else if (const std::vector<fs::path> named = library.find_variant(operand); !named.empty()) {
    targets.push_back({named.front()});
  } else if (const auto module = library.find_module(operand)) {
    targets.push_back({*module});
  }
  if (targets.size() > before) return;
  if (is_folder(operand))
    throw Error(Code::bad_argument, "the folder ", quote(operand),
                " holds no variant file and no module");
  throw Error(Code::bad_argument, "there is no file, folder, variant or game ", quote(operand));
}

// A variant finds its game among the modules that are being checked, first among those beside it.
Library library_for(const Target& variant, const std::vector<Target>& targets, Folders from_flags) {
  const auto add = [&](const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (std::ranges::count(from_flags.plugins, folder) == 0) from_flags.plugins.push_back(folder);
  };
  for (const Target& target : targets) {
    if (target.is_module() && target.file.parent_path() == variant.file.parent_path())
      add(target.file);
  }
  for (const Target& target : targets) {
    if (target.is_module()) add(target.file);
  }
  return Library(Folders::find(from_flags));
}

int run_check(const Invocation& call) {
  const Library library = call.library();
  const ConformanceSettings settings{
      .games = static_cast<int>(call.number("games", 1, 1'000'000).value_or(20)),
      .forks = !call.has("no-fork"),
      .patience = std::chrono::seconds(call.number("timeout", 1, 86400).value_or(10))};
  std::vector<Target> targets;
  for (const std::string& operand : call.operands()) add_targets(operand, library, targets);
  bool all_passed = true;
  for (const Target& target : targets) {
    const auto [passed, text] =
        !target.fault.empty() ? Conformance{false, target.fault}
        : target.is_module()
            ? check_module(target.file, library.folders(), settings)
            : check_variant(target.file, library_for(target, targets, call.flag_folders()),
                            settings);
    const std::string name = printable(target.file.string());
    // Lines that start with a file's name are for editors to jump to.
    const bool names_place = !target.is_module() && text.find(':') < text.find('\n') &&
                             is_variant_file(text.substr(0, text.find(':')));
    if (passed) print(cat("ok ", name, text.empty() ? "" : ": ", text, '\n'));
    if (!passed)
      print(cat(names_place ? "" : cat(styled("FAIL", "1;31"), ' ', name, ": "), trim(text), '\n'));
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
          .summary = "check variants and modules, or folders of them",
          .details =
              "A variant file gets every fault with its line, and is then played in seeded random "
              "games. A module (NAME.so) is played at its default options and at the ends of each "
              "range. A failure names the broken promise, and prints a golden file that fails "
              "until it is mended.",
          .outlives_reader = true,
          .flags = {{"games", Flag::Takes::one, "N",
                     "games at a module's default options (default: 20); any other variant gets a "
                     "quarter as many"},
                    {"timeout", Flag::Takes::one, "SECONDS",
                     "how long a call into a module may take (default: 10)"},
                    {"no-fork", Flag::Takes::nothing, "", "check in this process, for a debugger"}},
          .run = run_check};
}

}  // namespace parlor::host
