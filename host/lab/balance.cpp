#include "lab/balance.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "lab/page.hpp"
#include "lab/summary.hpp"
#include "os/layout.hpp"
#include "os/text.hpp"

namespace parlor::host {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// A seat that scores within this of an even half is fair for any practical purpose.
constexpr double tolerance = 0.06;

std::string mean_text(const Estimate& mean) {
  return cat(fixed(mean.value, 1), " (", fixed(mean.low, 1), " to ", fixed(mean.high, 1), ")");
}

// The seat whose score is highest.
std::size_t leading_seat(const Tally& tally) {
  const auto fewer_points = [](const Tally::Side& a, const Tally::Side& b) {
    return a.half_points.total < b.half_points.total;
  };
  return std::max_element(tally.seats.begin(), tally.seats.end(), fewer_points) -
         tally.seats.begin();
}

Estimate leading_score(const Balance& balance) {
  return balance.even.score_of(balance.even.seats[leading_seat(balance.even)]);
}

// How much of the leader's score may be luck. Some seat always leads, so the more there are, the
// wider the margin: these are the normal quantiles of 5% shared among them.
double margin_of_luck(const Balance& balance) {
  constexpr std::array<double, max_seats - 1> reach{1.960, 2.128, 2.241, 2.326,
                                                    2.394, 2.450, 2.498};
  const Estimate score = leading_score(balance);
  return (score.value - score.low) * reach.at(balance.even.seats.size() - 2) / reach[0];
}

std::string fairness(const Balance& balance) {
  const std::string seat = balance.even.heading.seats[leading_seat(balance.even)];
  const Estimate score = leading_score(balance);
  const std::string evidence = cat(" scores ", percent_text(score), ", where 50% is even");
  const double lead = score.value - 0.5;
  const double luck = margin_of_luck(balance);
  // Half as much again is a lead that luck gives a few times in a thousand.
  if (lead > 1.5 * luck) {
    return cat(lead - luck > tolerance ? "It strongly favours " : "It favours ", seat, ", who",
               evidence, '.');
  }
  if (lead > luck) {
    return cat("It may favour ", seat, ", who", evidence,
               ". Luck sometimes gives such a lead; more --games would tell.");
  }
  if (score.high < 0.5 + (1.5 * tolerance))
    return cat("It looks fair: the best seat, ", seat, ',', evidence, '.');
  return cat("No seat is clearly ahead, but these games cannot rule it out: ", seat, evidence,
             ". More --games would tell.");
}

std::string skill_finding(const Balance& balance) {
  const Estimate score = balance.skill_score();
  const std::string evidence = cat("the stronger bot scores ", percent_text(score), ", which is ",
                                   elo_text(elo_of(score)), " Elo.");
  if (score.high < 0.5) return "The bot that should be stronger is weaker here: " + evidence;
  if (score.low <= 0.5) return "These games show no clear reward for skill: " + evidence;
  return cat(score.value >= 0.7 ? "Skill matters a lot: " : "Skill matters, but so does luck: ",
             evidence);
}

Rows comparison_rows(const std::vector<Balance>& settings) {
  Rows rows{{"setting", "best seat's score", "draws", "moves", "choices", "stronger bot's score"}};
  for (const Balance& balance : settings) {
    rows.push_back({printable(balance.setting),
                    cat(balance.even.heading.seats[leading_seat(balance.even)], ' ',
                        percent_text(leading_score(balance))),
                    fixed(100 * balance.draws().value, 1) + '%',
                    fixed(balance.even.turns.mean().value, 1), fixed(balance.choices().value, 1),
                    percent_text(balance.skill_score())});
  }
  return rows;
}

// Names the two ends of a sweep by one measure, if the games can tell them apart. A setting shares
// an end when it differs clearly from the other end alone.
template <class Measure>
std::string contrast(const std::vector<Balance>& settings, Measure measure, const char* topic,
                     const char* at_low, const char* at_high) {
  const auto is_clearly_below = [&](const Balance& lower, const Balance& higher) {
    const Estimate a = measure(lower);
    const Estimate b = measure(higher);
    return b.value - a.value > std::hypot(a.high - a.value, b.value - b.low);
  };
  const auto [low, high] = std::minmax_element(
      settings.begin(), settings.end(),
      [&](const Balance& a, const Balance& b) { return measure(a).value < measure(b).value; });
  if (!is_clearly_below(*low, *high))
    return cat("These games show no clear difference in ", topic, " between the settings.");
  std::vector<std::string> lows;
  std::vector<std::string> highs;
  for (const Balance& balance : settings) {
    const bool is_above = is_clearly_below(*low, balance);
    if (is_above != is_clearly_below(balance, *high))
      (is_above ? highs : lows).push_back(balance.setting);
  }
  return printable(
      cat(at_low, " with ", listed(lows), ", and ", at_high, " with ", listed(highs), '.'));
}

std::vector<std::string> comparison(const std::vector<Balance>& settings) {
  if (settings.size() < 2) return {};
  const auto skill = [](const Balance& balance) { return balance.skill_score(); };
  const auto length = [](const Balance& balance) { return balance.even.turns.mean(); };
  return {contrast(settings, leading_score, "fairness", "The game is fairest", "least fair"),
          contrast(settings, skill, "the reward for skill", "Skill counts least", "most"),
          contrast(settings, length, "length", "Games are shortest", "longest")};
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
      cat("Each setting had ", first.even.games, " games of ", report.plan.player,
          " against itself, and ", first.skill.games, " of ", report.plan.stronger,
          " against it with the seats rotated; seed ", report.plan.seed, '.', openings,
          " Brackets hold 95% intervals. People, or stronger bots, may find another balance."));
}

}  // namespace

Estimate Balance::choices() const {
  const Estimate tenths = even.tenths_of_choices.mean();
  return {tenths.value / 10, tenths.low / 10, tenths.high / 10};
}

std::vector<std::string> Balance::findings() const {
  std::vector<std::string> wins;
  wins.reserve(even.seats.size());
  for (std::size_t seat = 0; seat < even.seats.size(); ++seat)
    wins.push_back(cat(even.heading.seats[seat], ' ', percent_text(wins_of(seat))));
  return {fairness(*this), cat("Wins: ", listed(wins, "and"), '.'),
          cat(draws().low > 0.3 ? "Draws are common: " : "Draws: ", percent_text(draws()), '.'),
          cat("A game takes ", mean_text(even.turns.mean()), " moves, with ", mean_text(choices()),
              " choices a turn."),
          skill_finding(*this)};
}

Balance measure_balance(const VariantPtr& variant, std::string setting, const BalancePlan& plan,
                        const std::function<void()>& on_game) {
  const std::size_t seats = variant->rules->seat_count();
  if (seats < 2) throw Error(Code::unsupported, "a game of one seat has no balance");
  std::vector<std::string> players(seats, plan.player);
  // Among equals, a rotation would only play each opening twice.
  MatchHeading even = plan_match(*variant, players, plan.games, plan.seed, plan.opening);
  even.shares_openings = false;
  players.front() = plan.stronger;
  Balance balance{
      std::move(setting), Tally(even),
      Tally(plan_match(*variant, players, plan.skill_games(seats), plan.seed, plan.opening))};
  for (Tally* tally : {&balance.even, &balance.skill}) {
    run_match(variant, *tally,
              {.end = tally->heading.games,
               .threads = plan.threads,
               .on_game = [&](const GameResult&) { on_game(); }});
  }
  return balance;
}

std::string BalanceReport::text() const {
  constexpr std::size_t width = 100;
  std::string text;
  for (const Balance& balance : settings)
    text += cat(printable(balance.setting), '\n', wrap(join(balance.findings(), "\n"), width, "  "),
                '\n');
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
               {"opening", balance.even.heading.opening}};
    for (std::size_t seat = 0; seat < balance.even.seats.size(); ++seat) {
      entry["seats"].push_back(
          {{"name", balance.even.heading.seats[seat]},
           {"wins", to_json(balance.wins_of(seat))},
           {"score", to_json(balance.even.score_of(balance.even.seats[seat]))}});
    }
    entry["draws"] = to_json(balance.draws());
    entry["length"] = to_json(balance.even.turns.mean());
    entry["choices"] = to_json(balance.choices());
    entry["skill"] = {{"games", balance.skill.games},
                      {"score", to_json(balance.skill_score())},
                      {"elo", to_json(elo_of(balance.skill_score()))}};
    entry["findings"] = balance.findings();
    json["settings"].push_back(std::move(entry));
  }
  json["comparison"] = comparison(settings);
  return json_text(json, 2) + '\n';
}

std::string BalanceReport::html() const {
  std::vector<page::Bar> wins;
  std::vector<page::Bar> skill;
  std::vector<page::Bar> lengths;
  std::string details;
  double longest = 0;
  for (const Balance& balance : settings) {
    const std::string prefix = settings.size() > 1 ? balance.setting + ": " : "";
    for (std::size_t seat = 0; seat < balance.even.seats.size(); ++seat) {
      wins.push_back({prefix + balance.even.heading.seats[seat], balance.wins_of(seat),
                      percent_text(balance.wins_of(seat)), static_cast<int>(seat)});
    }
    wins.push_back({prefix + "draw", balance.draws(), percent_text(balance.draws()), 4});
    skill.push_back(
        {balance.setting, balance.skill_score(), percent_text(balance.skill_score()), 2});
    lengths.push_back(
        {balance.setting, balance.even.turns.mean(), mean_text(balance.even.turns.mean())});
    longest = std::max(longest, 1.1 * balance.even.turns.mean().high);
    if (settings.size() > 1)
      details += page::heading(balance.setting) + page::list(balance.findings());
    details += page::histogram("Games by their number of moves.", balance.even.lengths);
  }
  const std::string verdict = settings.size() > 1 ? page::list(comparison(settings)) +
                                                        page::table(comparison_rows(settings))
                                                  : page::list(settings.front().findings());
  return page::document(
      "The balance of " + variant,
      cat(verdict, page::heading("Is it fair?"),
          page::bar_chart("Who wins between equal bots. Where the seats' intervals overlap, "
                          "neither is clearly ahead.",
                          wins, 1),
          page::heading("Does skill matter?"),
          page::bar_chart("The stronger bot's score. At the dashed line, luck alone decides.",
                          skill, 1, 0.5),
          page::heading("How long is a game?"),
          page::bar_chart("Moves in an average game.", lengths, longest), details,
          page::heading("Method"), page::paragraph(method(*this))));
}

}  // namespace parlor::host
