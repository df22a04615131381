// Training goes in rounds. In each, the bot plays itself while the learner studies the games of the
// rounds before. No round depends on the clock, or on which thread does what.
#pragma once

#include "match/statistics.hpp"
#include "players/model_file.hpp"
#include "train/learner.hpp"
#include "train/self_play.hpp"

namespace parlor::host {

struct TrainingPlan {
  std::uint64_t seed = 0;
  int threads = 1;
  std::optional<std::size_t> blocks{};   // of a new model; else 1
  std::optional<std::uint64_t> nodes{};  // for each move; else more as the model gets better
};

// Games of `hard` with a model against `hard` without it, on a small budget.
struct ModelTrial {
  std::uint64_t games = 0;
  std::uint64_t nodes = 10'000;
};

class Trainer {
 public:
  // Goes on from `start`, which fits the variant, or else begins anew. Refuses a puzzle.
  Trainer(VariantPtr variant, const TrainingPlan& plan, const std::optional<ModelFile>& start);

  // How the next round would play.
  SelfPlay self_play() const;
  // The positions that a round should add.
  std::size_t round_size(int threads) const;

  void play_round(std::uint64_t games_left = UINT64_MAX);
  // A round that takes these games and plays none.
  void learn_round(std::span<const SelfPlayed> games);
  // Studies the last round too.
  void conclude();
  // The one that decides whether the model is used.
  ModelTrial last_trial() const;

  Training& training() { return stored_.training; }
  const ModelFile& stored() const { return stored_; }

 private:
  void study();
  void add_lesson(Examples lesson, std::size_t games);
  void publish();

  VariantPtr variant_;
  TrainingPlan plan_;
  Sample sample_;
  Senses senses_;
  ModelFile stored_;
  ModelPtr model_;
  Learner learner_;
  std::deque<Examples> lessons_;
  std::size_t unstudied_ = 0;        // examples
  std::uint64_t earlier_positions_;  // of the model that it goes on from
  std::size_t positions_in_game_;
};

// The score of the model in that file.
Estimate try_model(const VariantPtr& variant, const fs::path& file, ModelTrial trial, int threads,
                   const std::atomic<bool>& stop);

}  // namespace parlor::host
