// What `parlor train` does around the trainer: it saves, shows progress, and gives the verdict.
#pragma once

#include "base/clock.hpp"
#include "train/trainer.hpp"

namespace parlor::host {

struct TrainingOrder {
  VariantPtr variant;
  std::string typed_name;       // without its folder, which is nobody else's business
  std::optional<fs::path> out;  // without one, the variant's model in `own_folder`
  fs::path own_folder;
  std::vector<std::string> settings;  // as --set gave them
  TrainingPlan plan;
};

// It ends after those games, or with the round in which the time is up or the user interrupts it.
void train_by_self_play(const TrainingOrder& order, std::optional<std::uint64_t> games,
                        std::optional<Clock::duration> time);

void train_from_files(const TrainingOrder& order, const std::vector<fs::path>& files);

// Plays those of the model's next games, and writes them to a new file.
void play_shard(const TrainingOrder& order, std::uint64_t first, std::uint64_t end,
                const fs::path& file);

}  // namespace parlor::host
