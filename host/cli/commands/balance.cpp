
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/console.hpp"
#include "os/progress.hpp"
#include "players/models.hpp"
#include "players/player.hpp"
#include "report/balance_report.hpp"
#include "report/page.hpp"

namespace parlor::host {
namespace {

// "KEY=A,B" as "KEY=A" and "KEY=B". A comma within brackets belongs to its value.
std::vector<std::string> settings_of(const std::string& sweep) {
  const std::size_t start = sweep.find('=') + 1;
  if (start <= 1 || start == sweep.size())
    throw Error(Code::bad_argument, "--sweep is KEY=A,B,C, not ", quote(sweep));
  std::vector<std::string> settings{sweep.substr(0, start)};
  int depth = 0;
  for (const char c : sweep.substr(start)) {
    depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    if (c == ',' && depth == 0) {
      settings.push_back(sweep.substr(0, start));
    } else {
      settings.back() += c;
    }
  }
  return settings;
}

int run_balance(const Invocation& call) {
  const Library library = call.library();
  const Draft draft = call.draft(library, call.operands().front());
  const Loss loss = Page::replacing_only(BalanceReport::kind);
  const std::optional<fs::path> page = call.report_file("html", loss);
  // Settings are compared by one bot, and a model fits only one of them.
  const bool finds_model =
      !call.has("player") && !call.has("sweep") && own_model(*library.build(draft)).model;
  const std::string player = call.text("player").value_or(
      finds_model ? "medium:nodes=2500,model=auto" : "medium:nodes=2500");
  BalanceReport report{
      draft.name,
      {.player = player,
       .stronger = call.text("stronger").value_or(stronger_than(Who(player)).text()),
       .games = call.number("games", 1, 10'000'000).value_or(400),
       .opening = call.opening(),
       .seed = call.seed(),
       .threads = call.threads()},
      {}};

  // Every setting is checked before any is played.
  std::vector<std::pair<std::string, VariantPtr>> variants;
  if (!call.has("sweep")) variants.emplace_back(draft.name, library.build(draft));
  for (const std::string& setting :
       call.has("sweep") ? settings_of(*call.text("sweep")) : std::vector<std::string>()) {
    Draft changed = draft;
    changed.set(setting);
    variants.emplace_back(setting, library.build(changed));
  }
  std::uint64_t games = 0;
  for (const auto& [setting, variant] : variants) {
    for (const std::string& who : {player, report.plan.stronger})
      make_player(Who(who), *variant, Engines::allowed);
    print_notices(model_notices({player, report.plan.stronger}, *variant));
    games += report.plan.games + report.plan.skill_games(variant->rules->sides().count());
  }
  {
    Progress progress(games);
    for (const auto& [setting, variant] : variants) {
      report.settings.push_back(
          measure_balance(variant, setting, report.plan,
                          [&, note = printable(setting)] { progress.advance(note); }));
    }
  }
  print(call.has("json") ? report.json() : report.text());
  if (page) write_file(*page, report.html(), loss);
  return 0;
}

}  // namespace

Command balance_command() {
  return {.name = "balance",
          .operands = "VARIANT",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "tell whether a variant is fair, and whether skill matters",
          .details = "A bot plays itself, and then a stronger one in a quarter as many games.",
          .takes_variant = true,
          .outlives_reader = true,
          .flags = {{"sweep", Flag::Takes::one, "KEY=A,B,C",
                     "compare these values of an option, or with dots of one entry of it"},
                    {"games", Flag::Takes::one, "N",
                     "games between equals for each setting (default: 400)"},
                    {"player", Flag::Takes::one, "WHO",
                     "the bot in every seat (default: medium:nodes=2500, with the variant's model "
                     "unless it sweeps)"},
                    {"stronger", Flag::Takes::one, "WHO",
                     "the stronger bot (default: that one with eight times the budget)"},
                    opening_flag,
                    threads_flag,
                    html_flag,
                    json_flag},
          .run = run_balance};
}

}  // namespace parlor::host
