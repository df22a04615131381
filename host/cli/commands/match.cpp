#include "match/match.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "match/match_file.hpp"
#include "match/resume.hpp"
#include "os/console.hpp"
#include "os/progress.hpp"
#include "report/summary.hpp"

namespace parlor::host {
namespace {

constexpr std::uint64_t most_games = 1'000'000'000;

MatchRun slice_of(std::uint64_t games, const std::string& shard) {
  const std::vector<std::string_view> parts = split(shard, '/');
  if (parts.size() != 2)
    throw Error(Code::bad_argument, "--shard is I/N, such as 1/4, not ", quote(shard));
  const std::uint64_t count = parse_number(parts[1], "the N of --shard", 1, most_games);
  const std::uint64_t index = parse_number(parts[0], "the I of --shard", 1, count);
  return {.first = games * (index - 1) / count, .end = games * index / count};
}

int run_match(const Invocation& call) {
  const VariantPtr variant = call.variant(call.library());
  const std::uint64_t games = call.number("games", 1, most_games).value_or(100);
  Tally tally(plan_match(variant, call.all("player"), games, call.seed(), call.opening()));
  MatchRun slice = slice_of(games, call.text("shard").value_or("1/1"));
  slice.threads = call.threads();

  const std::optional<std::string> out = call.text("out");
  if (out && fs::is_regular_file(*out)) {
    resume_match(*out, variant, slice, call.has("opening"), tally);
    if (tally.games > 0)
      print_error(
          cat("parlor: going on after the ", tally.games, " games in ", printable(*out), '\n'));
  }
  std::optional<ResultWriter> writer;

  slice.on_start = [&] {
    if (out) writer.emplace(*out);
  };
  {
    Progress progress(slice.end - slice.first - tally.games);
    slice.on_game = [&](const GameResult& game) {
      if (writer) writer->append(tally.heading, game);
      if (game.is_forfeit) log::warn(cat("game ", game.number + 1, ": ", game.result.reason));
      const Tally::Side& first = tally.players.front();
      progress.advance(cat('+', first.wins, " =", first.draws, " -", first.losses));
    };
    run_match(variant, tally, slice);
  }
  print(call.has("json") ? summary_json(tally) : summary_text(tally));
  return tally.forfeits == 0 ? 0 : 1;
}

}  // namespace

Command match_command() {
  return {.name = "match",
          .operands = "VARIANT",
          .fewest_operands = 1,
          .most_operands = 1,
          .summary = "let bots and engines play each other",
          .details =
              "Seats rotate from game to game. Unless a player has a clock (ms=), the result "
              "depends on the seed alone.\n"
              "WHO is random, easy, medium, hard, search[:depth=N|nodes=N|ms=N], "
              "mcts[:sims=N|ms=N], a game's own bot, or "
              "uci:, uai:, ugi: or gtp: with a program and settings, as in "
              "uci:stockfish,ms=50,option.UCI_Elo=1500.",
          .takes_variant = true,
          .outlives_reader = true,
          .flags = {{"player", Flag::Takes::many, "WHO",
                     "a player; give one for each seat or team. SEAT=WHO says where it starts"},
                    {"games", Flag::Takes::one, "N", "how many games (default: 100)"},
                    opening_flag,
                    {"shard", Flag::Takes::one, "I/N",
                     "play only slice I of N, from 1; `report` merges them"},
                    {"out", Flag::Takes::one, "FILE",
                     "append a line of JSON for each game, and go on after those that it holds"},
                    threads_flag,
                    json_flag},
          .run = run_match};
}

}  // namespace parlor::host
