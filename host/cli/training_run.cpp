#include "cli/training_run.hpp"

#include <cmath>
#include <mutex>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "os/console.hpp"
#include "os/interruption.hpp"
#include "os/parallel.hpp"
#include "os/progress.hpp"
#include "players/models.hpp"
#include "train/games_file.hpp"

namespace parlor::host {
namespace {

fs::path file_of(const TrainingOrder& order) {
  return order.out.value_or(order.own_folder / cat(order.variant->name, model_suffix));
}

// A new model in the user's folder would hide the one that the variant has, so it begins as that.
std::optional<fs::path> file_to_go_on_from(const TrainingOrder& order) {
  if (is_entry(file_of(order))) return file_of(order);
  const FoundModel own = order.out ? FoundModel() : own_model(*order.variant);
  return own.model ? std::optional(own.file) : std::nullopt;
}

std::optional<ModelFile> start_of(const TrainingOrder& order) {
  const std::optional<fs::path> file = file_to_go_on_from(order);
  if (!file) return std::nullopt;
  ModelFile start = ModelFile::read(*file);
  try {
    start.model_for(*order.variant, *file);
  } catch (const Misfit& misfit) {
    throw Error(misfit.code(), misfit.what(), "; remove it, or name another model with --out");
  }
  if (order.plan.blocks && order.plan.blocks != start.network.blocks()) {
    throw Error(Code::bad_argument, printable(file->string()), " has the width ",
                start.network.blocks() * Block::size, "; for another, name a new model with --out");
  }
  print(cat("Going on from ", printable(file->string()), ", which has learnt from ",
            counted(start.training.games, "game"), ".\n"));
  return start;
}

std::string verdict_on(const Estimate& score, std::uint64_t games, int sides) {
  const std::string figures =
      cat("it scored ", percent_text(score), " in ", games, " quick games against ",
          sides == 2 ? "the same bot" : "bots", " without one");
  if (score.low > 0.5)
    return cat("The model makes `hard` ", score.low > 0.7 ? "much " : "", "stronger: ", figures,
               ".\n");
  return cat(score.high < 0.5 ? "The model makes `hard` weaker so far: "
                              : "The model makes no clear difference yet: ",
             figures, ". Train it for longer.\n");
}

class TrainingRun {
 public:
  explicit TrainingRun(const TrainingOrder& order)
      : order_(order),
        file_(file_of(order)),
        saved_(is_file(file_) ? read_bytes(file_, limits::model) : ""),
        trainer_(order.variant, order.plan, start_of(order)),
        first_game_(trainer_.training().games),
        earlier_commands_(trainer_.training().commands),
        is_new_(trainer_.training().rounds == 0) {
    if (!order.out) make_own_folders(order.own_folder);
    check_replacing(file_, only_over(saved_));
  }

  Trainer& trainer() { return trainer_; }
  std::uint64_t games() { return trainer_.training().games - first_game_; }
  Clock::duration time() const { return Clock::now() - start_; }
  bool is_interrupted() const { return interruption_.has_come(); }
  void learns_from_files(std::size_t count) { file_count_ = count; }

  // Trials cost time, so they thin out as the training goes on.
  void end_round(const std::string& outlook) {
    const std::uint64_t rounds = trainer_.training().rounds;
    if (rounds >= 8 && std::has_single_bit(rounds)) {
      hold_trial({std::clamp<std::uint64_t>(rounds / 2, 20, 100)});
    } else if (Clock::now() >= next_save_) {
      save();
    }
    status_.show(cat(counted(trainer_.training().games, "game"), outlook));
  }

  void conclude() {
    trainer_.conclude();
    const ModelTrial trial = trainer_.last_trial();
    const std::optional<Estimate> score = hold_trial(trial);
    print(cat("Saved ", printable(file_.string()), " after ",
              counted(trainer_.training().games, "game"), ".\n"));
    if (!score) return print("The same command goes on from there.\n");
    print(verdict_on(*score, trial.games, order_.variant->rules->sides().count()));
    if (trainer_.training().is_harmful())
      print("Until it scores half in a trial, no bot takes it by itself.\n");
    if (own_model(*order_.variant).file == file_)
      return print("`hard`, `balance`, `analyse` and `review` now use it.\n");
    print(cat("To use it: --player ", shell_word(Who("hard").with("model", file_.string()).text()),
              '\n'));
  }

 private:
  std::string command() {
    std::string text = "parlor train " + shell_word(order_.typed_name);
    for (const std::string& setting : order_.settings) text += " --set " + shell_word(setting);
    text += file_count_ > 0
                ? cat(" (", counted(file_count_, "file"), " of ", counted(games(), "game"), ')')
                : cat(" --games ", games(), " --threads ", order_.plan.threads);
    if (order_.plan.seed != 0) text += cat(" --seed ", order_.plan.seed);
    if (order_.plan.nodes) text += cat(" --nodes ", *order_.plan.nodes);
    if (is_new_ && order_.plan.blocks) text += cat(" --width ", *order_.plan.blocks * Block::size);
    return text;
  }

  void save() {
    trainer_.training().commands = earlier_commands_;
    trainer_.training().commands.push_back(command());
    std::string bytes = trainer_.stored().bytes();
    write_file(file_, bytes, only_over(saved_));
    saved_ = std::move(bytes);
    next_save_ = Clock::now() + std::chrono::seconds(10);
  }

  // Nothing if it is interrupted.
  std::optional<Estimate> hold_trial(ModelTrial trial) {
    save();
    status_.show("trying the model out");
    const Estimate score =
        try_model(order_.variant, file_, trial, order_.plan.threads, interruption_.flag());
    status_.wipe();
    if (is_interrupted()) return std::nullopt;
    Training& training = trainer_.training();
    if (!training.curve.empty() && training.curve.back().after_games == training.games)
      training.curve.pop_back();
    training.curve.push_back({training.games, static_cast<int>(std::lround(1000 * score.value))});
    save();
    if (!std::exchange(has_heading_, true))
      print("     games  score against the bot without a model\n");
    constexpr int full_bar = 40;
    const std::string count = cat(training.games);
    const std::string percent = fixed(100 * score.value, 0);
    std::string bar(std::lround(full_bar * score.value), '#');
    bar.resize(std::max<std::size_t>(bar.size(), (full_bar / 2) + 1), ' ');
    bar[full_bar / 2] = '|';
    print(cat(std::string(10 - std::min<std::size_t>(count.size(), 10), ' '), count,
              std::string(6 - percent.size(), ' '), percent, "%  ", bar, '\n'));
    return score;
  }

  const TrainingOrder& order_;
  fs::path file_;
  std::string saved_;  // the file's bytes, so that another's training is never overwritten
  Trainer trainer_;
  std::uint64_t first_game_;
  std::vector<std::string> earlier_commands_;
  bool is_new_;
  std::size_t file_count_ = 0;
  bool has_heading_ = false;
  Interruption interruption_;
  StatusLine status_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_save_ = start_;
};

}  // namespace

void train_by_self_play(const TrainingOrder& order, std::optional<std::uint64_t> games,
                        std::optional<Clock::duration> time) {
  TrainingRun run(order);
  print(cat("Training ", printable(order.variant->name), " on ",
            counted(order.plan.threads, "thread"), ". Ctrl-C stops it, and loses nothing.\n"));
  const auto goes_on = [&] {
    return !run.is_interrupted() && run.games() < games.value_or(UINT64_MAX) &&
           run.time() < time.value_or(Clock::duration::max());
  };
  while (goes_on()) {
    run.trainer().play_round(games.value_or(UINT64_MAX) - run.games());
    if (!goes_on()) break;  // the last round has a trial of its own
    run.end_round(time ? cat(", ", time_left_text(*time - run.time()))
                       : cat(", ", *games - run.games(), " to go"));
  }
  run.conclude();
}

void train_from_files(const TrainingOrder& order, const std::vector<fs::path>& files) {
  TrainingRun run(order);
  run.learns_from_files(files.size());
  const auto each_game = [&](const std::function<void(SelfPlayed)>& take) {
    std::set<std::uint64_t> seeds;
    for (const fs::path& file : files) {
      read_games(read_text(file, limits::self_play), file.string(), order.variant,
                 run.trainer().stored().fit, [&](SelfPlayed played) {
                   if (run.is_interrupted())
                     throw Error(Code::io, "interrupted; the model is as it was last saved");
                   if (seeds.insert(played.game.seed()).second) take(std::move(played));
                 });
    }
  };
  // A wrong file is refused before the model changes.
  each_game([](const SelfPlayed& /*played*/) {});
  std::vector<SelfPlayed> games;
  std::size_t steps = 0;
  bool has_learnt = false;
  const auto learn = [&] {
    if (std::exchange(has_learnt, true)) run.end_round("");  // the last has a trial of its own
    run.trainer().learn_round(games);
    games.clear();
    steps = 0;
  };
  each_game([&](SelfPlayed played) {
    steps += played.opinions.size();
    games.push_back(std::move(played));
    if (steps >= run.trainer().round_size(1)) learn();
  });
  if (!games.empty()) learn();
  run.conclude();
}

void play_shard(const TrainingOrder& order, std::uint64_t first, std::uint64_t end,
                const fs::path& file) {
  check_replacing(file, never_replace);
  const Trainer trainer(order.variant, order.plan, start_of(order));
  const SelfPlay plan = trainer.self_play();
  std::string text = games_heading(trainer.stored().fit, end - first);
  std::mutex mutex;
  Progress progress(end - first);
  constexpr std::uint64_t at_once = 4096;
  for (std::uint64_t next = first; next < end; next += at_once) {
    std::vector<std::string> lines(std::min(at_once, end - next));
    in_parallel(lines.size(), order.plan.threads, [&](std::size_t index) {
      lines[index] = game_line(plan.play(trainer.stored().training.games + next + index));
      const std::lock_guard lock(mutex);
      progress.advance();
    });
    text += join(lines, "");
    // The size that the whole file will have is known well enough after the first games.
    if (text.size() / (next + lines.size() - first) * (end - first) > limits::self_play * 9 / 10)
      throw Error(Code::too_large,
                  "so many games would not fit into the 256 MiB of one file; use more shards");
  }
  write_file(file, text, never_replace);
}

}  // namespace parlor::host
