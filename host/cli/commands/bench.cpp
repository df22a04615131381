#include "base/layout.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "players/benchmark.hpp"

namespace parlor::host {
namespace {

int run_bench(const Invocation& call) {
  // The count must not depend on what else the user has installed.
  const Library library = call.operands().empty() ? Library(Folders::only({})) : call.library();
  std::vector<std::string> names = call.operands();
  for (const fs::path& module :
       call.operands().empty() ? library.module_files() : std::vector<fs::path>())
    names.push_back(module.stem());
  Rows rows{{"variant", "bot", "nodes", "signature", "nodes a second"}};
  Benchmark total;
  const auto add_row = [&](const std::string& name, const Benchmark& result) {
    const double seconds = std::max(std::chrono::duration<double>(result.time).count(), 1e-9);
    rows.push_back({printable(name), result.bot, cat(result.nodes),
                    cat(result.signature % 1'000'000),
                    fixed(static_cast<double>(result.nodes) / seconds, 0)});
  };
  for (const std::string& name : names) {
    const Benchmark result = run_benchmark(library.load(name));
    add_row(name, result);
    total = {"", total.nodes + result.nodes, mix(total.signature, result.signature),
             total.time + result.time};
  }
  add_row("total", total);
  print(tabulate(rows, 0b11100));
  return 0;
}

}  // namespace

Command bench_command() {
  return {.name = "bench",
          .operands = "[VARIANT]...",
          .most_operands = Command::any_number,
          .summary = "count the nodes of a fixed search, and time it",
          .details =
              "Without a variant it takes each game that ships. The nodes and the signature are "
              "the same on every machine, and "
              "change when the search, a game's evaluation or its model does.",
          .run = run_bench};
}

}  // namespace parlor::host
