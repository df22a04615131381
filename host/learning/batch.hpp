// Many games of one variant that go on side by side, each replaced by a new one as it ends.
#pragma once

#include "learning/actions.hpp"
#include "learning/observer.hpp"
#include "plugin/line.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// What it does depends on the seed and the actions, and not on the threads.
class Batch {
 public:
  struct Plan {
    std::size_t size = 1;
    int threads = 1;
    std::uint64_t move_limit = 1;  // of the seats' moves, after which a game is cut off
  };

  // The caller's memory, with a row for each game.
  struct Rows {
    std::uint8_t* observations;  // of the seat to act
    bool* masks;                 // of its actions
    std::int32_t* seats;
    float* rewards;  // by seat, for a game that has just ended; else 0
    bool* terminated;
    bool* truncated;
  };

  Batch(VariantPtr variant, const Plan& plan);

  std::size_t size() const { return plan_.size; }
  const Actions& actions() const { return actions_; }
  const Observer& observer() const { return observer_; }

  void reset(std::uint64_t seed, const Rows& rows);
  // If one of the actions is not legal, no game changes.
  void step(std::span<const std::int64_t> chosen, const Rows& rows);
  // A legal one for each game, all equally likely.
  void draw_actions(std::span<std::int64_t> chosen);

 private:
  struct Game {
    State state;
    Random chance;
    std::unique_ptr<LineOfPlay> line{};  // it is large, so only where the rules need history
    Actor actor{};
    std::vector<Move> moves{};
    std::vector<std::uint32_t> actions{};
    std::size_t choice = 0;
    std::uint64_t turns = 0;
  };

  struct Room {
    Moves moves;
    Observer::Room observing;
  };

  void require_started() const;
  void make(Game& game, Move move) const;
  void begin(Game& game, Room& room) const;
  void settle(Game& game, Room& room) const;
  void advance(std::size_t index, Room& room, const Rows& rows);
  void show(std::size_t index, Room& room, const Rows& rows);
  template <class Work>
  void each_game(const Rows& rows, const Work& work);

  VariantPtr variant_;
  const Rules& rules_;
  Plan plan_;
  Actions actions_;
  Observer observer_;
  std::vector<Game> games_;
  Random drawing_{0};
  bool is_started_ = false;
};

}  // namespace parlor::host
