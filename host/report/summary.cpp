#include "report/summary.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "report/page.hpp"
#include "session/who.hpp"

namespace parlor::host {
namespace {

double mean_points(const Tally::Side& side, const Tally& tally) {
  return static_cast<double>(side.points) /
         static_cast<double>(std::max<std::uint64_t>(tally.played_out(), 1));
}

Rows puzzle_rows(const Tally& tally, const std::vector<std::string>& names) {
  Rows rows{{"player", "solved", "failed", "mean score", "solved (95% interval)"}};
  for (std::size_t i = 0; i < tally.players.size(); ++i) {
    const Tally::Side& side = tally.players[i];
    rows.push_back({printable(names[i]), cat(side.wins), cat(side.losses),
                    fixed(mean_points(side, tally), 1), percent_text(tally.score_of(side))});
  }
  return rows;
}

std::uint64_t wins_of_side(const Tally& tally, int side) {
  return tally.seats[tally.sides.first_seat(side)].wins;
}

Rows player_rows(const Tally& tally, const std::vector<std::string>& names) {
  if (tally.sides.is_puzzle()) return puzzle_rows(tally, names);
  Rows rows{{"player", "wins", "draws", "losses", "score (95% interval)", "Elo (95% interval)"}};
  const bool has_score = tally.played_out() > 0;
  for (std::size_t i = 0; i < tally.players.size(); ++i) {
    const Tally::Side& side = tally.players[i];
    rows.push_back({printable(names[i]), cat(side.wins), cat(side.draws), cat(side.losses),
                    has_score ? percent_text(tally.score_of(side)) : "none",
                    has_score ? elo_text(elo_of(tally.score_of(side))) : "none"});
  }
  return rows;
}

std::string title(const Tally& tally) {
  return cat(printable(tally.heading.variant), ": ",
             counted(static_cast<long long>(tally.games), "game"), ", seed ", tally.heading.seed);
}

std::string test_words(const Tally& tally, const Sprt& test, const std::string& first) {
  const double ratio = tally.log_ratio(test);
  const Sprt::Verdict verdict = Sprt::verdict(ratio);
  const auto elo = [](double value) {
    return (value > 0 ? "+" : "") + fixed(value, value == std::round(value) ? 0 : 1);
  };
  const bool is_higher = verdict == Sprt::Verdict::higher;
  const std::string finding =
      verdict == Sprt::Verdict::open
          ? "The test is still open, and needs more games"
          : cat("The test accepts ", is_higher ? "H1: " : "H0: ", printable(first),
                " is nearer to ", elo(is_higher ? test.high : test.low), " Elo than to ",
                elo(is_higher ? test.low : test.high));
  return cat(finding, ". LLR ", fixed(ratio, 2), ", with bounds of ", fixed(Sprt::bound, 2),
             " either way. Pairs by the first player's half points, from 0 to 4: ",
             join(tally.pairs, ", "), '.');
}

std::vector<std::string> remarks(const Tally& tally, const std::vector<std::string>& names) {
  std::vector<std::string> by_seat;
  by_seat.reserve(tally.seats.size());
  for (int side = 0; side < tally.sides.count(); ++side)
    by_seat.push_back(cat(tally.sides.name(side), ' ', wins_of_side(tally, side)));
  const std::string wins = cat("Wins by ", tally.heading.teams.empty() ? "seat" : "team", ": ",
                               join(by_seat, ", "), ". ");
  std::vector<std::string> endings;
  endings.reserve(tally.reasons.size());
  for (const auto& [reason, count] : tally.reasons)
    endings.push_back(cat(reason, " (", count, ")"));
  std::vector<std::string> lines{printable(cat(tally.sides.is_puzzle() ? "" : wins, "A game took ",
                                               fixed(tally.turns.mean().value, 1), " moves.")),
                                 printable(cat("Endings: ", join(endings, ", "), "."))};
  for (std::size_t i = 0; i < tally.players.size(); ++i) {
    const auto forfeits = static_cast<long long>(tally.players[i].forfeits);
    if (forfeits > 0)
      lines.push_back(cat(printable(names[i]), " forfeited ", counted(forfeits, "game"),
                          ", which the figures leave out."));
  }
  if (const std::uint64_t distinct = tally.variety.distinct(); distinct < tally.played_out()) {
    lines.push_back(cat("Only ", distinct > Variety::most_counted ? "about " : "", distinct,
                        " of the games were distinct, and the intervals allow for that. A longer "
                        "--opening varies them."));
  }
  if (const std::string missing = missing_games(tally); !missing.empty()) {
    lines.push_back(cat("Missing from the match of ", tally.planned(), ": ", missing, "."));
  }
  if (tally.heading.test) lines.push_back(test_words(tally, *tally.heading.test, names.front()));
  return lines;
}

Json side_json(const std::string& name, const Tally::Side& side, const Tally& tally) {
  const bool has_elo = tally.played_out() > 0 && !tally.sides.is_puzzle();
  Json json{{"name", name},
            {"wins", side.wins},
            {"draws", side.draws},
            {"losses", side.losses},
            {"forfeits", side.forfeits},
            {"score", tally.played_out() > 0 ? to_json(tally.score_of(side)) : Json()},
            {"elo", has_elo ? to_json(elo_of(tally.score_of(side))) : Json()}};
  if (tally.sides.is_puzzle()) json["mean_score"] = mean_points(side, tally);
  return json;
}

}  // namespace

Json to_json(const Estimate& estimate) {
  const auto rounded = [](double value) {
    return std::isfinite(value) ? Json((std::round(value * 1e4) / 1e4) + 0.0) : Json();
  };
  return {{"value", rounded(estimate.value)},
          {"low", rounded(estimate.low)},
          {"high", rounded(estimate.high)}};
}

std::string missing_games(const Tally& tally) {
  constexpr std::size_t most_named = 20;
  const auto gaps = tally.numbers.gaps(0, tally.planned());
  std::vector<std::string> ranges;
  for (const auto& [first, last] : gaps) {
    if (ranges.size() == most_named) {
      ranges.emplace_back("more");
      break;
    }
    ranges.push_back(first == last ? cat(first + 1) : cat(first + 1, " to ", last + 1));
  }
  if (gaps.empty()) return {};
  return cat(gaps.size() == 1 && gaps[0].first == gaps[0].second ? "game " : "games ",
             listed(ranges, "and"));
}

std::string summary_text(const Tally& tally) {
  const std::vector<std::string> lines = remarks(tally, tally.heading.players);
  return cat(title(tally), "\n\n", tabulate(player_rows(tally, tally.heading.players), 0b1110),
             '\n', wrap(join(lines, "\n"), 100));
}

std::string summary_json(const Tally& tally) {
  const MatchHeading& match = tally.heading;
  Json json{{"format", 1},
            {"variant", match.variant},
            {"seed", cat(match.seed)},
            {"games", tally.games},
            {"distinct", tally.variety.distinct()},
            {"forfeits", tally.forfeits},
            {"planned", tally.planned()}};
  for (std::size_t i = 0; i < tally.players.size(); ++i)
    json["players"].push_back(side_json(match.players[i], tally.players[i], tally));
  for (std::size_t i = 0; i < tally.seats.size(); ++i)
    json["seats"].push_back(side_json(match.seats[i], tally.seats[i], tally));
  for (std::size_t i = 0; i < match.teams.size(); ++i) json["seats"][i]["team"] = match.teams[i];
  json["length"] = to_json(tally.length());
  json["endings"] = Json::object();
  for (const auto& [reason, count] : tally.reasons) json["endings"][reason] = count;
  json["missing"] = Json::array();
  for (const auto& [first, last] : tally.numbers.gaps(0, tally.planned()))
    json["missing"].push_back({first + 1, last + 1});
  if (const std::optional<Sprt>& test = match.test) {
    constexpr std::array verdicts{"open", "H0", "H1"};
    const double ratio = tally.log_ratio(*test);
    json["sprt"] = {{"elo0", test->low},
                    {"elo1", test->high},
                    {"llr", std::round(ratio * 1e4) / 1e4},
                    {"pairs", tally.pairs},
                    {"verdict", verdicts.at(static_cast<std::size_t>(Sprt::verdict(ratio)))}};
  }
  return json_text(json, 2) + '\n';
}

std::string public_name(const std::string& player) {
  const Who who(player);
  std::string name = who.name();
  for (const auto& [key, value] : who.settings()) {
    if (who.protocol() && parse_integer(value)) name += cat(',', key, '=', value);
  }
  return name;
}

std::string summary_html(const Tally& tally) {
  std::vector<std::string> names;
  std::vector<Page::Bar> scores;
  std::vector<Page::Bar> wins;
  for (std::size_t i = 0; i < tally.players.size(); ++i) {
    const Estimate score = tally.score_of(tally.players[i]);
    names.push_back(public_name(tally.heading.players[i]));
    scores.push_back({names.back(), score, percent_text(score), static_cast<int>(i)});
  }
  for (int side = 0; side < tally.sides.count(); ++side) {
    const Estimate share = tally.share_of_games(wins_of_side(tally, side));
    wins.push_back({tally.sides.name(side), share, percent_text(share), side});
  }
  const Estimate drawn = tally.share_of_games(tally.drawn);
  wins.push_back({"draw", drawn, percent_text(drawn), 4});

  Page page(summary_kind, title(tally));
  page.table(player_rows(tally, names));
  page.list(remarks(tally, names));
  if (tally.played_out() == 0) return page.text();
  if (!tally.sides.is_puzzle()) {
    page.heading("Players");
    page.bar_chart("Each player's score, with its 95% interval. The dashed line is an even match.",
                   scores, 1, 0.5);
    page.heading(tally.heading.teams.empty() ? "Seats" : "Teams");
    page.bar_chart("Who won, whichever player sat there.", wins, 1);
  }
  page.heading("Length");
  page.histogram("Games by their number of moves.", tally.lengths);
  return page.text();
}

}  // namespace parlor::host
