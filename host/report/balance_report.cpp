#include "report/balance_report.hpp"

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "report/findings.hpp"
#include "report/page.hpp"
#include "report/summary.hpp"

namespace parlor::host {
namespace {

Rows comparison_rows(const std::vector<Balance>& settings) {
  Rows rows{{"setting", "best seat's score", "draws", "moves", "choices", "stronger bot's score"}};
  for (const Balance& balance : settings) {
    rows.push_back({printable(balance.setting),
                    cat(balance.even.heading.seats[balance.leading_seat()], ' ',
                        percent_text(balance.leading_score())),
                    fixed(100 * balance.draws().value, 1) + '%',
                    fixed(balance.even.length().value, 1), fixed(balance.choices().value, 1),
                    percent_text(balance.skill_score())});
  }
  return rows;
}

std::string method(const BalanceReport& report) {
  const Balance& first = report.settings.front();
  int opening = 0;
  for (const Balance& balance : report.settings)
    opening = std::max(opening, balance.even.heading.opening);
  const std::string openings = opening == 0 ? ""
                                            : cat(" Each game began with up to ",
                                                  counted(opening, "random move"), " (--opening).");
  return printable(
      cat("Each setting had ", first.even.games, " games of ", public_name(report.plan.player),
          " against itself, and ", first.skill.games, " of ", public_name(report.plan.stronger),
          " against it with the seats rotated; seed ", report.plan.seed, '.', openings,
          " Brackets hold 95% intervals. People, or stronger bots, may find another balance."));
}

}  // namespace

std::string BalanceReport::text() const {
  constexpr std::size_t width = 100;
  std::string text;
  for (const Balance& balance : settings)
    text += cat(printable(balance.setting), '\n',
                wrap(join(findings(balance, settings.size()), "\n"), width, "  "), '\n');
  if (settings.size() > 1)
    text += cat(tabulate(comparison_rows(settings)), '\n',
                wrap(join(comparison(settings), "\n"), width), '\n');
  return text + wrap(method(*this), width);
}

std::string BalanceReport::json() const {
  Json json{{"format", 1},
            {"variant", variant},
            {"player", plan.player},
            {"stronger", plan.stronger},
            {"seed", cat(plan.seed)}};
  for (const Balance& balance : settings) {
    Json entry{{"setting", balance.setting},
               {"games", balance.even.games},
               {"distinct", balance.even.variety.distinct()},
               {"opening", balance.even.heading.opening}};
    for (std::size_t seat = 0; seat < balance.even.seats.size(); ++seat) {
      entry["seats"].push_back(
          {{"name", balance.even.heading.seats[seat]},
           {"wins", to_json(balance.wins_of(seat))},
           {"score", to_json(balance.even.score_of(balance.even.seats[seat]))}});
    }
    entry["draws"] = to_json(balance.draws());
    entry["length"] = to_json(balance.even.length());
    entry["choices"] = to_json(balance.choices());
    entry["skill"] = {{"games", balance.skill.games},
                      {"distinct", balance.skill.variety.distinct()},
                      {"score", to_json(balance.skill_score())},
                      {"elo", to_json(elo_of(balance.skill_score()))}};
    entry["findings"] = findings(balance, settings.size());
    json["settings"].push_back(std::move(entry));
  }
  json["comparison"] = comparison(settings);
  return json_text(json, 2) + '\n';
}

std::string BalanceReport::html() const {
  std::vector<Page::Bar> wins;
  std::vector<Page::Bar> skill;
  std::vector<Page::Bar> lengths;
  double longest = 0;
  const bool is_sweep = settings.size() > 1;
  for (const Balance& balance : settings) {
    const std::string prefix = is_sweep ? balance.setting + ": " : "";
    for (std::size_t seat = 0; seat < balance.even.seats.size(); ++seat) {
      wins.push_back({prefix + balance.even.heading.seats[seat], balance.wins_of(seat),
                      percent_text(balance.wins_of(seat)), static_cast<int>(seat)});
    }
    wins.push_back({prefix + "draw", balance.draws(), percent_text(balance.draws()), 4});
    skill.push_back(
        {balance.setting, balance.skill_score(), percent_text(balance.skill_score()), 2});
    lengths.push_back({balance.setting, balance.even.length(), mean_text(balance.even.length())});
    longest = std::max(longest, 1.1 * balance.even.length().high);
  }

  Page page(kind, "The balance of " + variant);
  page.list(is_sweep ? comparison(settings) : findings(settings.front()));
  if (is_sweep) page.table(comparison_rows(settings));
  page.heading("Is it fair?");
  page.bar_chart(
      "Who wins between equal bots. Where the seats' intervals overlap, neither is clearly ahead.",
      wins, 1);
  page.heading("Does skill matter?");
  page.bar_chart("The stronger bot's score. At the dashed line, luck alone decides.", skill, 1,
                 0.5);
  page.heading("How long is a game?");
  page.bar_chart("Moves in an average game.", lengths, longest);
  for (const Balance& balance : settings) {
    if (is_sweep) page.heading(balance.setting);
    if (is_sweep) page.list(findings(balance, settings.size()));
    page.histogram("Games by their number of moves.", balance.even.lengths);
  }
  page.heading("Method");
  page.paragraph(method(*this));
  return page.text();
}

}  // namespace parlor::host
