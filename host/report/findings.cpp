#include "report/findings.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace parlor::host {
namespace {

constexpr double chance_of_luck = 0.05;

// A seat that scores within this of an even half is fair for any practical purpose.
constexpr double tolerance = 0.06;

std::string fairness(const Balance& balance, std::size_t settings) {
  const std::string seat = balance.even.heading.seats[balance.leading_seat()];
  const Estimate score = balance.leading_score();
  const std::string evidence = cat(" scores ", percent_text(score), ", where 50% is even");
  // Some seat always leads. In a sweep, half of the chance is left for the comparison.
  const double tail = chance_of_luck / static_cast<double>(balance.even.seats.size() *
                                                           (settings > 1 ? 2 * settings : 1));
  const double at_least = balance.leading_score(tail).low;
  if (balance.leading_score(tail / 16).low > 0.5)
    return cat(at_least > 0.5 + tolerance ? "It strongly favours " : "It favours ", seat, ", who",
               evidence, '.');
  if (at_least > 0.5)
    return cat("It may favour ", seat, ", who", evidence,
               ". Luck sometimes gives such a lead; more --games would tell.");
  if (score.high < 0.5 + (1.5 * tolerance))
    return cat("It looks fair: the best seat, ", seat, ',', evidence, '.');
  const bool mostly_repeats = balance.even.variety.repeats() > 2;
  return cat("No seat is clearly ahead, but these games cannot rule it out: ", seat, evidence,
             mostly_repeats ? ". A longer --opening would tell." : ". More --games would tell.");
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

// Names the two ends of a sweep by one measure, if the games can tell them apart. A setting shares
// an end when it differs clearly from the other end alone.
template <class Measure>
std::string contrast(const std::vector<Balance>& settings, Measure measure, double tail,
                     const char* topic, const char* at_low, const char* at_high) {
  const auto is_clearly_below = [&](const Balance& lower, const Balance& higher) {
    const Estimate a = measure(lower, tail);
    const Estimate b = measure(higher, tail);
    return b.value - a.value > std::hypot(a.high - a.value, b.value - b.low);
  };
  const auto [low, high] = std::minmax_element(
      settings.begin(), settings.end(), [&](const Balance& a, const Balance& b) {
        return measure(a, tail).value < measure(b, tail).value;
      });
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

}  // namespace

std::string mean_text(const Estimate& mean) {
  return cat(fixed(mean.value, 1), " (", fixed(mean.low, 1), " to ", fixed(mean.high, 1), ")");
}

std::vector<std::string> findings(const Balance& balance, std::size_t settings) {
  const Tally& even = balance.even;
  std::vector<std::string> wins;
  wins.reserve(even.seats.size());
  for (std::size_t seat = 0; seat < even.seats.size(); ++seat)
    wins.push_back(cat(even.heading.seats[seat], ' ', percent_text(balance.wins_of(seat))));
  return {fairness(balance, settings),
          cat("Wins: ", listed(wins, "and"), '.'),
          cat(balance.draws().low > 0.3 ? "Draws are common: " : "Draws: ",
              percent_text(balance.draws()), '.'),
          cat("A game takes ", mean_text(even.length()), " moves, with ",
              mean_text(balance.choices()), " choices a turn."),
          skill_finding(balance),
          cat(even.variety.distinct(), " of the ", even.games,
              " games between equals were distinct; one that is repeated is no new evidence.")};
}

std::vector<std::string> comparison(const std::vector<Balance>& settings) {
  if (settings.size() < 2) return {};
  // Each of three measures is compared between each two settings, in either direction.
  const double tail =
      chance_of_luck / 2 / 3 / static_cast<double>(settings.size() * (settings.size() - 1));
  const auto lead = [](const Balance& balance, double t) {
    return balance.leading_score(t / static_cast<double>(balance.even.seats.size() - 1));
  };
  const auto skill = [](const Balance& balance, double t) { return balance.skill_score(t); };
  const auto length = [](const Balance& balance, double t) {
    constexpr double fewest_games = 8;  // that tell anything of the spread
    const Estimate mean = balance.even.length(t);
    const bool is_known =
        static_cast<double>(balance.even.games) >= fewest_games * balance.even.variety.repeats();
    return is_known ? mean : Estimate{mean.value, -HUGE_VAL, HUGE_VAL};
  };
  return {contrast(settings, lead, tail, "fairness", "The game is fairest", "least fair"),
          contrast(settings, skill, tail, "the reward for skill", "Skill counts least", "most"),
          contrast(settings, length, tail, "length", "Games are shortest", "longest")};
}

}  // namespace parlor::host
