#include "lab/match.hpp"

#include <mutex>

#include "os/parallel.hpp"
#include "os/text.hpp"
#include "players/levels.hpp"
#include "players/sample.hpp"
#include "players/seating.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

using Players = std::vector<std::unique_ptr<Player>>;

// Past this, a game is scored as it stands, so that two bots cannot shuffle for ever.
constexpr std::size_t longest_game = 20'000;

Players make_players(const MatchHeading& match, const Variant& variant) {
  Players players;
  for (const std::string& who : match.players)
    players.push_back(make_player(who, variant, Engines::allowed));
  return players;
}

GameResult play_game(const VariantPtr& variant, const MatchHeading& match, Players& players,
                     std::uint64_t number, bool keeps_moves) {
  GameResult game{.number = number, .seed = mix(match.seed, 2 * number)};
  std::array<Player*, max_seats> seated{};
  for (std::size_t player = 0; player < players.size(); ++player)
    seated.at(match.seat_of(player, number)) = players[player].get();
  Random opening(
      mix(match.seed, (2 * (match.shares_openings ? number / players.size() : number)) + 1));

  Session session(variant, game.seed);
  for (session.settle(); !session.is_over(); session.settle()) {
    const int seat = session.actor().seat;
    if (session.steps().size() >= longest_game) {
      session.stop({.reason = cat("stopped after ", longest_game, " moves")});
      break;
    }
    const std::size_t choices = session.moves().size();
    try {
      const bool is_opening = game.turns < static_cast<std::uint64_t>(match.opening);
      session.play(is_opening ? random_move(session, opening.next())
                              : seated.at(seat)->choose(session, {}));
      ++game.turns;
      game.choices += choices;
    } catch (const Forfeit& forfeit) {
      session.stop({seat, cat(match.seats[seat], " forfeits: the engine ", forfeit.what())});
      game.is_forfeit = true;
    }
  }
  game.result = session.result();
  for (std::size_t step = 0; keeps_moves && step < session.steps().size(); ++step) {
    game.moves += cat(step == 0 ? "" : " ", session.name_of(step, session.rules().referee()));
  }
  return game;
}

}  // namespace

MatchHeading plan_match(const Variant& variant, const std::vector<std::string>& players,
                        std::uint64_t games, std::uint64_t seed, std::optional<int> opening) {
  const Rules& rules = *variant.rules;
  if (std::ssize(players) != rules.seat_count()) {
    throw Error(Code::bad_argument, quote(variant.name), " has ",
                counted(rules.seat_count(), "seat"), ", so give --player ",
                counted(rules.seat_count(), "time"), ", not ", players.size());
  }
  const std::string identity =
      cat(variant.module().name(), ' ', variant.module().about().rules_version, ' ',
          to_flow_yaml(variant.options), ' ', variant.position);
  // Chance varies a game by itself, and in a short one a random move may already lose it.
  constexpr int usual_opening = 4;
  const Sample sample = sample_of(rules);
  MatchHeading match{.variant = variant.name,
                     .fingerprint = cat(hash_bytes(identity.data(), identity.size())),
                     .seed = seed,
                     .opening = opening.value_or(sample.chance_percent >= 10
                                                     ? 0
                                                     : std::min(usual_opening, sample.length / 12)),
                     .first_seats = seats_of(players, rules),
                     .games = games};
  for (const std::string& player : players) {
    match.players.emplace_back(without_seat(player));
    if (is_human(match.players.back()))
      throw Error(Code::bad_argument, "a match is for bots and engines; people use `parlor play`");
  }
  for (const Seat& seat : rules.outline().seats) match.seats.push_back(seat.name);
  return match;
}

void run_match(const VariantPtr& variant, Tally& tally, const MatchRun& run) {
  const MatchHeading match = tally.heading;
  const NumberSet played_before = tally.numbers;
  Players first_players = make_players(match, *variant);  // a wrong one is refused before any game
  if (run.on_start) run.on_start();
  std::atomic<std::uint64_t> next = run.first;
  std::mutex mutex;
  const auto threads = std::clamp<std::uint64_t>(run.end - run.first, 1, run.threads);
  // One job a thread, since an engine lives only as long as the thread that started it.
  in_parallel(threads, run.threads, [&](std::size_t job) {
    try {
      Players players = job == 0 ? std::move(first_players) : make_players(match, *variant);
      for (std::uint64_t number = 0; (number = next++) < run.end;) {
        if (played_before.contains(number)) continue;
        const GameResult game = play_game(variant, match, players, number, run.keeps_moves);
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
