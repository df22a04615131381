// Holds one move against the best, by what the seat to move knows.
#pragma once

#include "players/player.hpp"
#include "session/record.hpp"

namespace parlor::host {

// Chances are the mover's, from 0 to 1, and a draw counts as a half.
struct Appraisal {
  double best = 0;
  double played = 0;
  std::vector<Move> better{};  // the best line, if it begins with another move that promises more
  int value = 0;               // of the move, in the units of the evaluation

  double loss() const { return best - played; }
};

// One thread uses it at a time.
class Appraiser {
 public:
  // Without a judge, it takes the method and the model that suit the variant.
  explicit Appraiser(const Variant& variant, const std::optional<Who>& judge = {});

  // Without a time, the judge's own budget holds. Nothing if it is stopped.
  std::optional<Appraisal> appraise(const Session& before, Move move,
                                    std::optional<Milliseconds> time,
                                    const std::atomic<bool>* stop = nullptr);

 private:
  std::optional<Thought> think(const Session& before, Control control);

  Who who_;
  std::unique_ptr<Player> bot_;
};

// The judge as it will play, with its model.
Who judge_for(const Variant& variant, const std::optional<Who>& chosen = {});

}  // namespace parlor::host
