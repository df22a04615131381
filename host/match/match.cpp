#include "match/match.hpp"

#include <mutex>

#include "base/text.hpp"
#include "match/referee.hpp"
#include "os/parallel.hpp"
#include "players/levels.hpp"
#include "players/models.hpp"
#include "players/seating.hpp"
#include "search/sample.hpp"

namespace parlor::host {
namespace {

Players make_players(const MatchHeading& match, const MatchRun& run, const Variant& variant) {
  Players players;
  for (const std::string& who : match.players) {
    players.push_back(run.player ? run.player(players.size())
                                 : make_player(Who(who), variant, Engines::allowed));
  }
  return players;
}

std::string trace_of_random_game(Session session, Watchdog::Post& post) {
  constexpr std::size_t longest = 300;
  std::string trace;
  while (session.actor().is_chance() || (!session.is_over() && session.steps().size() < longest)) {
    const bool is_chance = session.actor().is_chance();
    if (!is_chance) trace += cat(session.moves().size(), ' ');
    post.play(session, is_chance ? session.draw() : random_move(session, session.bot_seed()));
  }
  const Result& result = session.result();
  return cat(trace, join(result.ranks, " "), ' ', join(result.scores, " "), '\n');
}

std::string fingerprint_of(const VariantPtr& variant) {
  std::string setting = cat(variant->module().name(), ' ', variant->position);
  for (const auto& [name, value] : variant->unusual_options())
    setting += cat(' ', name, '=', value);

  std::string samples;
  Watchdog watchdog(*variant, 1);
  Watchdog::Post& post = watchdog.post(0);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    post.follow("a random game before the match", seed,
                [&] { samples += trace_of_random_game(Session(variant, seed), post); });
  }
  return cat(hash_bytes(setting.data(), setting.size()), '-',
             hash_bytes(samples.data(), samples.size()));
}

// Empty if no player has one. A file may be trained further under the same name.
std::string models_of(const std::vector<std::string>& players, const Variant& variant) {
  std::vector<std::string> hashes;
  bool has_any = false;
  for (const std::string& player : players) {
    const Who who(player);
    const ModelPtr model = who.protocol() ? nullptr : model_of(who, variant).model;
    const auto rows = model ? std::span(model->network().rows) : std::span<const Block>();
    hashes.push_back(model ? hexadecimal(hash_bytes(rows.data(), rows.size_bytes()), 16) : "none");
    has_any = has_any || model;
  }
  return has_any ? join(hashes, " ") : "";
}

// Chance or a deal varies a game by itself, and a random move may lose a short game or a puzzle.
int usual_opening(const Rules& rules) {
  const Sample sample = sample_of(rules);
  if (sample.has_many_rolls() || sample.length <= 12 || rules.sides().is_puzzle() ||
      sample.has_dealt_start)
    return 0;
  const int seats = rules.seat_count();
  return std::min((sample.varied_after + seats - 1) / seats, sample.length / 4 / seats) * seats;
}

}  // namespace

MatchHeading plan_match(const VariantPtr& variant, const std::vector<std::string>& players,
                        std::uint64_t games, std::uint64_t seed, std::optional<int> opening) {
  const Rules& rules = *variant->rules;
  const Sides& sides = rules.sides();
  const bool is_by_team = sides.has_teams() && std::ssize(players) == sides.count();
  if (std::ssize(players) != rules.seat_count() && !is_by_team) {
    throw Error(Code::bad_argument, quote(variant->name), " has ",
                counted(rules.seat_count(), "seat"), ", so give --player ",
                counted(rules.seat_count(), "time"),
                sides.has_teams() ? " or once for each team" : "", ", not ", players.size());
  }
  MatchHeading match{
      .variant = variant->name,
      .fingerprint = fingerprint_of(variant),
      .seed = seed,
      .opening = opening ? *opening : usual_opening(rules),
      .first_seats = is_by_team ? teams_of(players, rules) : seats_of(players, rules),
      .games = games};
  for (const std::string& player : players) {
    match.players.emplace_back(without_seat(player));
    if (Who(match.players.back()).is_person())
      throw Error(Code::bad_argument, "a match is for bots and engines; people use `parlor play`");
  }
  match.models = models_of(match.players, *variant);
  for (int place = 0; place < std::ssize(players); ++place) {
    match.seats.push_back(is_by_team ? sides.name(place) : rules.seat_name(place));
    if (sides.has_teams()) match.teams.push_back(sides.name(is_by_team ? place : sides.of(place)));
  }
  return match;
}

std::vector<MatchHeading> plan_matches(const VariantPtr& variant,
                                       const std::vector<std::string>& players, std::uint64_t games,
                                       std::uint64_t seed, std::optional<int> opening) {
  const Rules& rules = *variant->rules;
  if (rules.sides().count() != 2 || players.size() <= 2 ||
      std::ssize(players) == rules.seat_count())
    return {plan_match(variant, players, games, seed, opening)};
  if (players.size() > most_in_field)
    throw Error(Code::too_large, "a round robin has at most ", most_in_field, " players");
  for (const std::string& player : players) {
    if (without_seat(player) != player)
      throw Error(Code::bad_argument, "in a round robin, no player has a seat of its own, so ",
                  quote(player), " cannot be");
  }
  std::vector<MatchHeading> matches;
  for (int first = 0; first < std::ssize(players); ++first) {
    for (int second = first + 1; second < std::ssize(players); ++second) {
      MatchHeading& match = matches.emplace_back(
          plan_match(variant, {players[first], players[second]}, games, seed, opening));
      match.field = players;
      match.pairing = {first, second};
    }
  }
  return matches;
}

Session start_of(const GameResult& game, const VariantPtr& variant) {
  return {variant, game.seed, game.position.empty() ? std::nullopt : std::optional(game.position)};
}

Result result_in(const MatchHeading& match, const Session& session) {
  Result by_seat = session.result();
  if (match.seats.size() == by_seat.ranks.size()) return by_seat;
  const Sides& sides = session.rules().sides();
  Result by_team{.ranks = {}, .scores = {}, .reason = by_seat.reason};
  for (int side = 0; side < sides.count(); ++side) {
    by_team.ranks.push_back(sides.place_of(by_seat.ranks, sides.first_seat(side)));
    by_team.scores.push_back(by_seat.scores[sides.first_seat(side)]);
  }
  return by_team;
}

void run_match(const VariantPtr& variant, Tally& tally, const MatchRun& run) {
  const MatchHeading match = tally.heading;
  const NumberSet played_before = tally.numbers;
  Players first_players =
      make_players(match, run, *variant);  // a wrong one is refused before any game
  if (run.on_start) run.on_start();
  std::atomic<std::uint64_t> next = run.first;
  std::mutex mutex;
  std::map<std::uint64_t, GameResult> waiting;
  std::uint64_t due = run.first;
  bool is_over = run.is_decided && run.is_decided(tally);
  const auto take = [&](GameResult game) {
    const std::lock_guard lock(mutex);
    waiting.emplace(game.number, std::move(game));
    while (!is_over && !waiting.empty()) {
      while (played_before.contains(due)) ++due;
      if (run.is_decided && waiting.begin()->first != due) return;
      ++due;
      const auto first = waiting.extract(waiting.begin());
      tally.add(first.mapped());
      if (run.on_game) run.on_game(first.mapped());
      is_over = run.is_decided && run.is_decided(tally);
    }
    if (is_over) next = run.end;
  };
  if (is_over) return;
  const auto threads = std::clamp<std::uint64_t>(run.end - run.first, 1, run.threads);
  Watchdog watchdog(*variant, threads);
  // One job a thread, since an engine lives only as long as the thread that started it.
  in_parallel(threads, run.threads, [&](std::size_t job) {
    try {
      Players players = job == 0 ? std::move(first_players) : make_players(match, run, *variant);
      for (std::uint64_t number = 0; (number = next++) < run.end;) {
        if (played_before.contains(number)) continue;
        take(play_game(variant, match, run, players, number, watchdog.post(job)));
      }
    } catch (...) {
      next = run.end;
      throw;
    }
  });
}

}  // namespace parlor::host
