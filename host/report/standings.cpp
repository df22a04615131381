#include "report/standings.hpp"

#include <nlohmann/json.hpp>
#include <numeric>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "match/ratings.hpp"
#include "report/page.hpp"
#include "report/summary.hpp"

namespace parlor::host {
namespace {

struct Standing {
  int player = 0;
  Estimate elo{};
  Tally::Side sums{};
  std::map<int, double> scores{};  // against each rival that it has met
};

// The best first.
std::vector<Standing> standings_in(std::span<const Tally> tallies) {
  std::vector<Standing> all;
  for (const Estimate& elo : ratings_of(tallies))
    all.push_back({static_cast<int>(all.size()), elo});
  for (const Tally& tally : tallies) {
    for (const int side : {0, 1}) {
      Standing& standing = all[tally.heading.pairing[side]];
      const Tally::Side& here = tally.players[side];
      standing.sums.wins += here.wins;
      standing.sums.draws += here.draws;
      standing.sums.losses += here.losses;
      standing.sums.forfeits += here.forfeits;
      if (tally.played_out() > 0)
        standing.scores[tally.heading.pairing[1 - side]] = tally.score_of(here).value;
    }
  }
  std::ranges::stable_sort(all, std::greater(),
                           [](const Standing& standing) { return standing.elo.value; });
  return all;
}

std::uint64_t games_in(std::span<const Tally> tallies) {
  return std::accumulate(tallies.begin(), tallies.end(), std::uint64_t{0},
                         [](std::uint64_t sum, const Tally& tally) { return sum + tally.games; });
}

std::string heading_of(std::span<const Tally> tallies) {
  const MatchHeading& match = tallies.front().heading;
  return cat(printable(match.variant), ": a round robin of ",
             counted(static_cast<long long>(games_in(tallies)), "game"), ", seed ", match.seed);
}

Rows rows_of(std::span<const Tally> tallies, const std::vector<std::string>& names) {
  const std::vector<Standing> all = standings_in(tallies);
  Rows rows{{"", "player", "wins", "draws", "losses", "Elo (95% interval)"}};
  for (std::size_t place = 1; place <= all.size(); ++place) rows[0].push_back(cat("v ", place));
  for (const auto& [player, elo, sums, scores] : all) {
    rows.push_back({cat(rows.size()), printable(names[player]), cat(sums.wins), cat(sums.draws),
                    cat(sums.losses), elo_text(elo)});
    for (const Standing& rival : all)
      rows.back().push_back(
          scores.contains(rival.player) ? fixed(100 * scores.at(rival.player), 1) + '%' : "-");
  }
  return rows;
}

std::vector<std::string> notes_on(std::span<const Tally> tallies,
                                  const std::vector<std::string>& names) {
  std::vector<std::string> notes{
      "The mean rating is 0. The last columns are the scores against each rival."};
  for (const Standing& standing : standings_in(tallies)) {
    if (const auto forfeits = static_cast<long long>(standing.sums.forfeits); forfeits > 0)
      notes.push_back(cat(printable(names[standing.player]), " forfeited ",
                          counted(forfeits, "game"), ", which the figures leave out."));
  }
  const std::uint64_t planned =
      tallies.front().heading.games * names.size() * (names.size() - 1) / 2;
  if (games_in(tallies) < planned)
    notes.push_back(cat(planned - games_in(tallies), " of ", planned, " games are missing."));
  return notes;
}

}  // namespace

std::string standings_text(std::span<const Tally> tallies) {
  const std::vector<std::string>& names = tallies.front().heading.field;
  return cat(heading_of(tallies), "\n\n", tabulate(rows_of(tallies, names), 0b11101), '\n',
             wrap(join(notes_on(tallies, names), "\n"), 100));
}

std::string standings_json(std::span<const Tally> tallies) {
  const MatchHeading& match = tallies.front().heading;
  Json json{{"format", 1},
            {"variant", match.variant},
            {"seed", cat(match.seed)},
            {"games", games_in(tallies)}};
  for (const auto& [player, elo, sums, scores] : standings_in(tallies)) {
    json["players"].push_back({{"name", match.field[player]},
                               {"wins", sums.wins},
                               {"draws", sums.draws},
                               {"losses", sums.losses},
                               {"forfeits", sums.forfeits},
                               {"elo", to_json(elo)}});
  }
  for (const Tally& tally : tallies) json["matches"].push_back(parse_json(summary_json(tally)));
  return json_text(json, 2) + '\n';
}

std::string standings_html(std::span<const Tally> tallies) {
  std::vector<std::string> names;
  for (const std::string& player : tallies.front().heading.field)
    names.push_back(public_name(player));
  Page page(summary_kind, heading_of(tallies));
  page.table(rows_of(tallies, names));
  page.list(notes_on(tallies, names));
  return page.text();
}

}  // namespace parlor::host
