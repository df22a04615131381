#include "match/match.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/results.hpp"
#include "match/export.hpp"
#include "match/match_file.hpp"
#include "match/resume.hpp"
#include "os/console.hpp"
#include "os/progress.hpp"
#include "players/models.hpp"
#include "players/player.hpp"
#include "report/summary.hpp"

namespace parlor::host {
namespace {

// The book stays with the caller, since the run points to it.
MatchRun conditions_of(const Invocation& call, const VariantPtr& variant, std::uint64_t games,
                       OpeningBook& book) {
  const auto [first, end] = call.shard(games);
  MatchRun run{.first = first, .end = end, .threads = call.threads()};
  if (call.has("clock")) run.clock = TimeControl::parse(*call.text("clock"));
  if (call.has("resign")) run.resignation.emplace(*call.text("resign"));
  if (call.has("resign") && variant->rules->sides().count() != 2)
    throw Error(Code::bad_argument, "--resign needs a game of two sides");
  if (call.has("book-moves") && !call.has("book"))
    throw Error(Code::bad_argument, "--book-moves needs --book");
  if (!call.has("book")) return run;
  book = read_book(*call.text("book"), variant, call.seed(),
                   call.number("book-moves").value_or(SIZE_MAX));
  run.book = &book;
  return run;
}

std::vector<Tally> tallies_for(const Invocation& call, const VariantPtr& variant,
                               std::uint64_t games, const MatchRun& run) {
  const std::optional<int> opening =
      run.book != nullptr ? call.opening().value_or(0) : call.opening();
  std::vector<Tally> tallies;
  for (MatchHeading& match :
       plan_matches(variant, call.all("player"), games, call.seed(), opening)) {
    if (run.book != nullptr) match.book = run.book->fingerprint;
    if (run.clock) match.clock = run.clock->text();
    if (run.resignation) match.resign = run.resignation->text();
    tallies.emplace_back(std::move(match));
  }
  return tallies;
}

// Returns how many games --out holds already.
std::uint64_t take_stored_games(const Invocation& call, const VariantPtr& variant,
                                const MatchRun& run, std::vector<Tally>& tallies) {
  const std::optional<std::string> out = call.text("out");
  const std::optional<std::string> export_file = call.text("export");
  if (out && export_file &&
      fs::weakly_canonical(fs::absolute(*out)) == fs::weakly_canonical(fs::absolute(*export_file)))
    throw Error(Code::bad_argument, "--out and --export need a file each");
  if (!out || !fs::is_regular_file(*out)) return 0;
  resume_match(*out, variant, run, call.has("opening"), tallies);
  std::uint64_t stored = 0;
  for (const Tally& tally : tallies) stored += tally.games;
  if (stored > 0)
    print_error(cat("parlor: going on after the ", stored, " games in ", printable(*out),
                    export_file ? ", which --export leaves out\n" : "\n"));
  return stored;
}

int run_match(const Invocation& call) {
  const VariantPtr variant = call.variant(call.library());
  const std::optional<Sprt> test = sprt_of(call);
  const std::uint64_t games = call.number("games", 1, most_games).value_or(test ? 100'000 : 100);
  OpeningBook book;
  MatchRun run = conditions_of(call, variant, games, book);
  std::vector<Tally> tallies = tallies_for(call, variant, games, run);
  if (test) put_to_test(tallies.front(), *test);
  if (test && call.has("shard"))
    throw Error(Code::bad_argument, "a shard cannot know when to stop; give --sprt to `report`");
  if (test) run.is_decided = is_test_over;

  const std::optional<std::string> out = call.text("out");
  const std::optional<std::string> export_file = call.text("export");
  const std::uint64_t stored = take_stored_games(call, variant, run, tallies);
  // The first match tries out its own two players before any game.
  const std::vector<std::string>& field = tallies.front().heading.field;
  for (std::size_t i = 2; i < field.size(); ++i)
    make_player(Who(field[i]), *variant, Engines::allowed);

  std::optional<ResultWriter> writer;
  std::optional<GameExport> exported;
  print_notices(model_notices(call.all("player"), *variant));
  run.on_start = [&] {
    if (export_file && !exported) exported.emplace(*export_file, variant);
    if (out && !writer) writer.emplace(*out);
  };
  for (Progress progress(((run.end - run.first) * tallies.size()) - stored);
       Tally & tally : tallies) {
    std::vector<std::string> names = tally.heading.players;
    std::ranges::transform(names, names.begin(), public_name);
    run.on_game = [&](const GameResult& game) {
      if (writer) writer->append(tally.heading, game);
      if (exported) exported->append(tally.heading, game, names);
      if (game.is_forfeit) log::warn(cat("game ", game.number + 1, ": ", game.result.reason));
      const Tally::Side& first = tally.players.front();
      progress.advance(cat('+', first.wins, " =", first.draws, " -", first.losses,
                           test ? " LLR " + fixed(tally.log_ratio(*test), 2) : ""));
    };
    run_match(variant, tally, run);
  }
  return print_results(call, tallies);
}

}  // namespace

Command match_command() {
  return {
      .name = "match",
      .operands = "VARIANT",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "let bots and engines play each other",
      .details =
          "Seats rotate from game to game. Unless a player has a time (ms=, --clock), the result "
          "depends on the seed alone.\n"
          "WHO is random, easy, medium, hard, search[:depth=N|nodes=N|ms=N], "
          "mcts[:sims=N|ms=N], a game's own bot, or "
          "uci:, uai:, ugi: or gtp: with a program and settings, as in "
          "uci:stockfish,ms=50,option.UCI_Elo=1500. The levels, search and mcts also take "
          "model=FILE, threads=N and mb=N.",
      .takes_variant = true,
      .outlives_reader = true,
      .flags = {{"player", Flag::Takes::many, "WHO",
                 "a player; give one for each seat or team. SEAT=WHO says where it starts. More "
                 "than a game of two has seats play a round robin"},
                {"games", Flag::Takes::one, "N",
                 "how many games, for each two players (default: 100; with --sprt, 100000)"},
                opening_flag,
                {"book", Flag::Takes::one, "FILE",
                 "open with its positions, one a line as in EPD, or with its games, as in PGN"},
                {"book-moves", Flag::Takes::one, "N",
                 "take only so many moves of each game of the book"},
                {"clock", Flag::Takes::one, "TIME",
                 "minutes for the game and seconds for each move, as in 1+0.5 or 10s+0.1"},
                {"resign", Flag::Takes::one, "VALUE[,MOVES]",
                 "end a game once both players have valued it beyond VALUE for MOVES moves "
                 "(default: 3)"},
                sprt_flag,
                {"export", Flag::Takes::one, "FILE",
                 "append each game in the game's own format, such as PGN"},
                {"shard", Flag::Takes::one, "I/N",
                 "play only slice I of N, from 1; `report` merges them"},
                {"out", Flag::Takes::one, "FILE",
                 "append a line of JSON for each game, and go on after those that it holds"},
                threads_flag,
                json_flag},
      .run = run_match};
}

}  // namespace parlor::host
