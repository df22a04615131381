#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "compare/telling.hpp"
#include "golden/difference.hpp"
#include "os/console.hpp"

namespace parlor::host {
namespace {

// What the command line says of A or of B.
struct Contender {
  Subject subject;
  Folders folders;

  Contender(const Invocation& call, const std::string& variant, char letter)
      : subject{variant, call.settings()}, folders(call.flag_folders()) {
    subject = Subject::of(subject.opening(0, call.all(cat("set-", letter))));
    const std::string flag = cat("plugin-dir-", letter);
    const std::optional<fs::path> own = call.text(flag);
    if (own) require_folder(*folders.plugins.insert(folders.plugins.begin(), *own), "--" + flag);
    // Another build of the game would be compared in silence.
    const std::string game = library().draft(variant).game;
    if (own && !is_entry(*own / cat(lower(game), ".so")))
      throw Error(Code::bad_argument, "--", flag, ": there is no ", printable(lower(game)),
                  ".so in ", quote(own->string()));
  }

  Library library() const { return Library(Folders::find(folders)); }

  std::unique_ptr<Side> side(Milliseconds patience) const {
    std::vector<std::string> arguments;
    arguments.reserve(folders.plugins.size() + folders.configs.size());
    for (const fs::path& folder : folders.plugins)
      arguments.push_back("--plugin-dir=" + folder.string());
    for (const fs::path& folder : folders.configs)
      arguments.push_back("--config-dir=" + folder.string());
    return make_module_side(std::move(arguments), subject, patience);
  }
};

std::set<std::string> ignored_aspects(const Invocation& call) {
  std::set<std::string> ignored;
  for (const std::string& list : call.all("ignore")) {
    for (const std::string_view name : split(list, ',')) {
      if (std::ranges::count(aspects(), *ignored.insert(lower(trim(name))).first) == 0)
        throw Error(Code::bad_argument, "--ignore: ", quote(name), " is not compared",
                    suggestion_or_all(name, aspects(), "things that are"));
    }
  }
  return ignored;
}

void write_divergence(const fs::path& file, const Divergence& divergence, const Contender& tested,
                      bool trusts_b) {
  const VariantPtr variant = tested.subject.load(tested.library());
  const Subject subject =
      subject_for(tested.subject, *variant, fs::absolute(file).parent_path(), tested.folders);
  write_file(file, divergence_file(divergence, subject, variant->rules->outline(), trusts_b),
             never_replace);
}

int run_diff(const Invocation& call) {
  const Milliseconds patience = std::chrono::seconds(call.number("timeout", 1, 86400).value_or(10));
  const CompareSettings settings{call.seed(), call.number("games", 1), ignored_aspects(call)};
  const std::optional<fs::path> out = call.report_file("out", never_replace);
  const std::string& second = call.operands().back();
  const bool is_engine = call.operands().size() > 1 && second.find(':') != std::string::npos &&
                         find_protocol(lower(second.substr(0, second.find(':'))));
  if (is_engine && (call.has("set-b") || call.has("plugin-dir-b")))
    throw Error(Code::bad_argument,
                "B is an engine, so it takes neither --set-b nor --plugin-dir-b");
  if (call.operands().size() == 1 && !call.has("set-a") && !call.has("set-b") &&
      !call.has("plugin-dir-a") && !call.has("plugin-dir-b"))
    throw Error(Code::bad_argument,
                "nothing tells B from A; name another variant, or give --plugin-dir-b or --set-b");

  const Contender a(call, call.operands()[0], 'a');
  const auto side_a = a.side(patience);
  const auto side_b = is_engine ? make_engine_side(Who(second), a.library(), a.subject)
                                : Contender(call, second, 'b').side(patience);
  const auto [games, positions, divergence] = compare_sides(*side_a, *side_b, settings);
  if (!divergence) {
    print(cat("No difference", is_engine ? " in the moves of " : " in ",
              counted(static_cast<long long>(positions), "position"), " of ",
              counted(static_cast<long long>(games), "game"), ".\n"));
    return 0;
  }
  print(coloured_difference(divergence_text(*divergence)));
  if (out) {
    write_divergence(*out, *divergence, is_engine ? a : Contender(call, second, 'b'), is_engine);
    print(cat("\nwrote ", printable(out->string()), '\n'));
  }
  return 1;
}

}  // namespace

Command diff_command() {
  return {
      .name = "diff",
      .operands = "A [B]",
      .fewest_operands = 1,
      .most_operands = 2,
      .summary = "find a game that two variants or builds play differently",
      .details =
          "A and B are variants, each in a process of its own. B is the same as A if it is left "
          "out, and may be an engine such as uci:stockfish, whose moves are then compared. If they "
          "differ, it shows a short game and exits with 1.",
      .takes_variant = true,
      .outlives_reader = true,
      .flags = {{"plugin-dir-a", Flag::Takes::one, "DIR", "take A's module from here"},
                {"plugin-dir-b", Flag::Takes::one, "DIR", "take B's module from here"},
                {"set-a", Flag::Takes::many, "KEY=VALUE", "override an option of A alone"},
                {"set-b", Flag::Takes::many, "KEY=VALUE", "override an option of B alone"},
                {"ignore", Flag::Takes::many, "WHAT",
                 "leave out moves, result, score, events, position, board or view"},
                {"games", Flag::Takes::one, "N",
                 "play that many (default: enough for 30,000 positions)"},
                {"timeout", Flag::Takes::one, "SECONDS", "how long a reply may take (default: 10)"},
                {"out", Flag::Takes::one, "FILE",
                 "write a new golden file that holds B to the replies of A, or A to the engine"}},
      .run = run_diff};
}

}  // namespace parlor::host
