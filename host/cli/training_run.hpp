// What `parlor train` does around the trainer: it saves, shows progress, and gives the verdict.
#pragma once

#include "base/clock.hpp"
#include "train/trainer.hpp"

namespace parlor::host {

struct TrainingOrder {
  VariantPtr variant;
  std::optional<fs::path> out;  // without one, the variant's model in `own_folder`
  fs::path own_folder;
  std::vector<std::string> settings;  // as --set gave them
  TrainingPlan plan;
};

// It ends with the round that reaches either limit, or in which the user interrupts it.
void train_by_self_play(const TrainingOrder& order, std::optional<std::uint64_t> games,
                        std::optional<Clock::duration> time);

void train_from_files(const TrainingOrder& order, const std::vector<fs::path>& files);

// Plays those of the model's next games, and writes them to a new file.
void play_shard(const TrainingOrder& order, std::uint64_t first, std::uint64_t end,
                const fs::path& file);

}  // namespace parlor::host
