#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/training_run.hpp"
#include "match/match.hpp"

namespace parlor::host {
namespace {

int run_train(const Invocation& call) {
  const Library library = call.library();
  const std::vector<fs::path> files(call.operands().begin() + 1, call.operands().end());
  if (call.has("shard") != call.has("save-games"))
    throw Error(Code::bad_argument, "--shard and --save-games go together");
  if (call.has("shard") && (!call.has("games") || call.has("minutes")))
    throw Error(Code::bad_argument,
                "a shard is a slice of --games, so it needs that and takes no --minutes");
  if (!files.empty() && (call.has("shard") || call.has("games") || call.has("minutes")))
    throw Error(
        Code::bad_argument,
        "with files of games it only learns, and so takes no --games, --minutes or --shard");
  const std::optional<std::uint64_t> sums =
      call.number("width", Block::size, Network::most_blocks * Block::size);
  if (sums && *sums % Block::size != 0)
    throw Error(Code::bad_argument, "--width is a multiple of ", Block::size, ", not ", *sums);

  const TrainingOrder order{.variant = call.variant(library),
                            .typed_name = fs::path(call.operands().front()).filename(),
                            .out = call.text("out"),
                            .own_folder = library.folders().own_models(),
                            .settings = call.all("set"),
                            .plan = {call.seed(), call.threads(),
                                     sums ? std::optional(*sums / Block::size) : std::nullopt,
                                     call.number("nodes", 1, 100'000'000)}};
  const std::optional<std::uint64_t> games = call.number("games", 1, most_games);
  std::optional<Clock::duration> time = call.time("minutes", std::chrono::minutes(1));
  if (!time && !games) time = std::chrono::minutes(10);
  if (call.has("shard")) {
    const auto [first, end] = call.shard(*games);
    play_shard(order, first, end, *call.text("save-games"));
  } else if (files.empty()) {
    train_by_self_play(order, games, time);
  } else {
    train_from_files(order, files);
  }
  return 0;
}

}  // namespace

Command train_command() {
  return {
      .name = "train",
      .operands = "VARIANT [FILE]...",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .summary = "let the bots learn a game by playing it",
      .details =
          "It saves as it goes. Ctrl-C stops it, and the same command goes on from the model. "
          "`hard`, `balance`, `analyse`, `review` and `engine` find the model by themselves unless "
          "--out puts it elsewhere.\n"
          "With files of games that shards have played, it learns from those and plays none.",
      .takes_variant = true,
      .outlives_reader = true,
      .flags = {{"minutes", Flag::Takes::one, "N", "stop after so long (default: 10)"},
                {"games", Flag::Takes::one, "N", "stop after so many more games"},
                {"out", Flag::Takes::one, "MODEL",
                 "the model to make or go on from (default: the variant's, in your data folder)"},
                {"width", Flag::Takes::one, "N",
                 "the size of a new model: 128 (default), or a multiple for a long training"},
                {"nodes", Flag::Takes::one, "N",
                 "for each move of self-play (default: few, and more as it learns)"},
                {"shard", Flag::Takes::one, "I/N", "only play slice I of N of the --games, from 1"},
                {"save-games", Flag::Takes::one, "FILE", "the new file for a shard's games"},
                threads_flag},
      .run = run_train};
}

}  // namespace parlor::host
