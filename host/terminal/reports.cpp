#include "terminal/reports.hpp"

#include <algorithm>
#include <numeric>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "table/lineup.hpp"
#include "terminal/screen.hpp"

namespace parlor::host {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string percent(double value) { return fixed(value, 1) + '%'; }

std::string mark_text(double mark, Ranking ranking) {
  return ranking == Ranking::share ? percent(mark) : fixed(mark, 0);
}

std::string award_text(const Award& award) {
  const Profile& now = award.after;
  const std::string name = printable(now.name);
  std::string text =
      cat(name, " earns ", now.xp - award.before.xp, " XP: level ", now.level(), ", ", now.xp,
          " XP, won ", now.won, " of ", now.played, " (", percent(now.win_percentage()), ")\n");
  if (!award.unlocked().empty()) {
    text += bold(cat(name, " reaches level ", now.level(), " and unlocks ",
                     join(award.unlocked(), " "))) +
            '\n';
  }
  if (award.best) {
    text += bold(cat("A new best for ", name, ": ", mark_text(*award.best, award.ranking),
                     award.ranking == Ranking::share ? " of the board" : "")) +
            '\n';
  }
  return text;
}

std::string age_text(fs::file_time_type then) {
  using std::chrono::minutes;
  const auto age = std::chrono::duration_cast<minutes>(fs::file_time_type::clock::now() - then);
  if (age < minutes(1)) return "just now";
  if (age < std::chrono::hours(1)) return counted(age.count(), "minute") + " ago";
  if (age < std::chrono::days(1)) return counted(age / std::chrono::hours(1), "hour") + " ago";
  return counted(age / std::chrono::days(1), "day") + " ago";
}

}  // namespace

std::string result_text(const Snapshot& snapshot) {
  const Result result = snapshot.session().result();
  const Sides& sides = snapshot.session().rules().sides();
  std::vector<int> seats(result.ranks.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::sort(seats.begin(), seats.end(), [&](int a, int b) {
    return std::pair(result.ranks[a], a) < std::pair(result.ranks[b], b);
  });
  Rows rows;
  std::string notes;
  for (const int seat : seats) {
    rows.push_back({sides.is_puzzle() ? "Score:" : cat(sides.place_of(result.ranks, seat), '.'),
                    seat_title(snapshot, seat), cat(result.scores[seat])});
    const std::string name = printable(snapshot.player(seat).who.profile());
    if (snapshot.phase == Phase::over && !name.empty() && !snapshot.earns_rewards(seat))
      notes +=
          name +
          (snapshot.record.is_practice
               ? " earns nothing with changed rules or from a set-up position\n"
               : " earns nothing after a hint, undo, early review or quitting, or from a copy\n");
  }
  if (snapshot.session().shows_all())
    rows.front().push_back(faint(cat("  (seed ", snapshot.session().seed(), ')')));
  for (const Award& award : snapshot.awards) notes += award_text(award);
  return tabulate(rows, 0b100) + notes;
}

std::string profile_text(const Profile& profile) {
  return cat(bold(printable(profile.name)), '\n',
             tabulate({{"Level", cat(profile.level())},
                       {"XP", cat(profile.xp, " (", (profile.level() * xp_per_level) - profile.xp,
                                  " to the next level)")},
                       {"Played", cat(profile.played)},
                       {"Won", cat(profile.won, " (", percent(profile.win_percentage()), ')')},
                       {"Symbols", join(profile.symbols(), " ")}}));
}

std::string profiles_text(const std::vector<Profile>& profiles) {
  if (profiles.empty())
    return "No profiles yet. `parlor play VARIANT --player human:NAME` makes one.\n";
  Rows rows{{"Name", "Level", "XP", "Played", "Won", "Win %", "Symbols"}};
  for (const Profile& profile : profiles) {
    rows.push_back({printable(profile.name), cat(profile.level()), cat(profile.xp),
                    cat(profile.played), cat(profile.won), fixed(profile.win_percentage(), 1),
                    join(profile.symbols(), " ")});
  }
  return tabulate(rows, 0b111110);
}

std::string leaderboard_text(const Leaderboard& leaderboard) {
  const Ranking ranking = leaderboard.ranking;
  constexpr std::array measures{"wins", "best share of the board", "best score"};
  const std::string title = cat(bold(printable(leaderboard.name)), ", by ",
                                measures.at(static_cast<std::size_t>(ranking)), '\n');
  if (leaderboard.entries.empty())
    return cat(title, "Nobody has ", ranking == Ranking::score ? "played" : "won", " yet.\n");
  Rows rows;
  for (const Leaderboard::Entry& entry : leaderboard.entries) {
    rows.push_back({cat(entry.rank, '.'), printable(entry.name),
                    mark_text(ranking == Ranking::wins ? entry.wins : entry.best, ranking),
                    cat("(won ", entry.wins, " of ", entry.played, ')')});
  }
  return title + tabulate(rows, 0b101);
}

std::string saves_text(std::string_view title, const std::vector<SavedGame>& games) {
  Rows rows;
  for (const SavedGame& game : games) {
    rows.push_back(save_cells(game));
    rows.back().insert(rows.back().begin(), printable(game.id));
  }
  return cat(bold(title), '\n', rows.empty() ? "None.\n" : tabulate(rows));
}

std::vector<std::string> save_cells(const SavedGame& game) {
  constexpr std::size_t widest_names = 26;
  std::vector<std::string> names;
  names.reserve(game.players.size());
  for (const Who& who : game.players) names.push_back(who.name().empty() ? "guest" : who.name());
  constexpr std::string_view over = "over ";
  const std::string_view ending = std::string_view(game.status).substr(0, game.status.find(" ("));
  return {printable(game.variant), clipped(join(names, ", "), widest_names),
          ending.starts_with(over) ? printable(ending.substr(over.size()))
                                   : counted(game.steps, "move"),
          age_text(game.written)};
}

}  // namespace parlor::host
