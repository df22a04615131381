#include "match/match.hpp"

#include <mutex>

#include "base/text.hpp"
#include "match/watchdog.hpp"
#include "os/parallel.hpp"
#include "players/levels.hpp"
#include "players/seating.hpp"
#include "search/sample.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

using Players = std::vector<std::unique_ptr<Player>>;

// Past this, a game is scored as it stands, so that two bots cannot shuffle for ever.
constexpr std::size_t longest_game = 20'000;

Players make_players(const MatchHeading& match, const Variant& variant) {
  Players players;
  for (const std::string& who : match.players)
    players.push_back(make_player(Who(who), variant, Engines::allowed));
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

// Options at their defaults stay out, so that a module may gain new ones.
std::string fingerprint_of(const VariantPtr& variant) {
  const Module& module = variant->module();
  Problems ignored;
  const Value usual = typed_options({}, module, ignored);
  std::map<std::string, std::string> options;
  for (const Value& option : variant->options.items()) {
    if (option != usual[option.key()]) options[option.key()] = to_flow_yaml(option);
  }
  std::string setting = cat(module.name(), ' ', variant->position);
  for (const auto& [name, value] : options) setting += cat(' ', name, '=', value);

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

// Chance or a deal varies a game by itself, and a random move may lose a short game or a puzzle.
int usual_opening(const Rules& rules) {
  const Sample sample = sample_of(rules);
  if (sample.chance_percent >= 10 || sample.length <= 12 || rules.sides().is_puzzle() ||
      sample.has_dealt_start)
    return 0;
  const int seats = rules.seat_count();
  return std::min((sample.varied_after + seats - 1) / seats, sample.length / 4 / seats) * seats;
}

GameResult play_game(const VariantPtr& variant, const MatchHeading& match, Players& players,
                     std::uint64_t number, Watchdog::Post& post) {
  // The games of one rotation are dealt one start, as they get one opening.
  const bool shares_start = match.shares_openings && variant->rules->outline().seeded_start;
  const std::uint64_t deal = shares_start ? number - (number % players.size()) : number;
  GameResult game{.number = number, .seed = mix(match.seed, 2 * deal)};
  std::array<Player*, max_seats> seated{};
  for (std::size_t player = 0; player < players.size(); ++player)
    seated.at(match.seat_of(player, number)) = players[player].get();
  Random opening(
      mix(match.seed, (2 * (match.shares_openings ? number / players.size() : number)) + 1));

  const Sides& sides = variant->rules->sides();
  const auto place_of = [&](int seat) {
    return std::ssize(players) == sides.count() ? sides.of(seat) : seat;
  };

  Session session(variant, game.seed);
  const auto play_out = [&] {
    while (!session.is_over()) {
      const auto [kind, threatened, seat] = session.actor();
      const bool is_chance = kind == Actor::Kind::chance;
      const bool is_opening = game.turns < static_cast<std::uint64_t>(match.opening);
      if (!is_chance && session.steps().size() >= longest_game) {
        session.stop({.reason = cat("stopped after ", longest_game, " moves")});
        break;
      }
      const std::size_t choices = session.moves().size();
      const Move move = is_chance    ? session.draw()
                        : is_opening ? random_move(session, opening.next())
                                     : seated.at(place_of(seat))->choose(session, {});
      post.play(session, move);
      game.turns += is_chance ? 0 : 1;
      game.choices += is_chance ? 0 : choices;
    }
  };
  game.moves = post.follow(cat("game ", number + 1), game.seed, [&] {
    try {
      play_out();
    } catch (const Forfeit& forfeit) {
      const int seat = session.actor().seat;
      session.stop(
          {seat, cat(match.seats[place_of(seat)], " forfeits: the engine ", forfeit.what())});
      game.is_forfeit = forfeit.is_failure();
    }
  });
  game.result = result_in(match, session);
  return game;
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
  for (int place = 0; place < std::ssize(players); ++place) {
    match.seats.push_back(is_by_team ? sides.name(place) : rules.seat_name(place));
    if (sides.has_teams()) match.teams.push_back(sides.name(is_by_team ? place : sides.of(place)));
  }
  return match;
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
  Players first_players = make_players(match, *variant);  // a wrong one is refused before any game
  if (run.on_start) run.on_start();
  std::atomic<std::uint64_t> next = run.first;
  std::mutex mutex;
  const auto threads = std::clamp<std::uint64_t>(run.end - run.first, 1, run.threads);
  Watchdog watchdog(*variant, threads);
  // One job a thread, since an engine lives only as long as the thread that started it.
  in_parallel(threads, run.threads, [&](std::size_t job) {
    try {
      Players players = job == 0 ? std::move(first_players) : make_players(match, *variant);
      for (std::uint64_t number = 0; (number = next++) < run.end;) {
        if (played_before.contains(number)) continue;
        const GameResult game = play_game(variant, match, players, number, watchdog.post(job));
        const std::lock_guard lock(mutex);
        tally.add(game);
        if (run.on_game) run.on_game(game);
      }
    } catch (...) {
      next = run.end;
      throw;
    }
  });
}

}  // namespace parlor::host
