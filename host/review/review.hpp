// Where a game was won and lost: each move against the best that its seat could have found.
#pragma once

#include <atomic>
#include <functional>

#include "parlor/files.hpp"
#include "review/appraiser.hpp"

namespace parlor::host {

struct ReviewedMove {
  std::size_t step = 0;
  int seat = 0;
  Appraisal appraisal{};
  Lapse lapse = Lapse::none;
};

struct SeatSummary {
  int moves = 0;                // that were judged
  std::array<int, 4> lapses{};  // by Lapse
  double lost = 0;              // all chances that its moves gave away
  double accuracy = 1;
  std::optional<double> luck{};  // what the dice added to its side's chances
};

// The chances of a side over the game: after so many steps, so much.
struct Curve {
  int side = 0;
  std::vector<std::pair<std::size_t, double>> points{};
};

struct Review {
  std::vector<ReviewedMove> moves{};  // in order; a move without a choice is not among them
  std::vector<SeatSummary> seats{};
  std::vector<Curve> curves{};                // one is enough where two sides know the same
  std::vector<std::size_t> turning_points{};  // the few of `moves` that lost most, in order
  std::size_t unjudged = 0;                   // because it was stopped
  double tolerance = 0;                       // a move that loses less is no lapse
};

struct ReviewPlan {
  Milliseconds time{10'000};  // for the whole game
  int threads = 1;
  std::optional<Who> judge{};  // a bot with a budget of its own, in the place of that time
  const std::atomic<bool>* stop = nullptr;
  std::function<void(int percent)> progress{};  // on any thread, one call at a time
};

// Those whose moves can be judged without telling a secret that the game still keeps. It throws if
// there is none.
std::vector<int> seats_to_review(const Record& record);

// The game after another move at that step; or before it, if the move could uncover a secret that
// the game keeps to the last.
Session with_other_move(const Session& game, std::size_t step, Move move);

Review review_game(const Record& record, const ReviewPlan& plan);

std::string_view name_of(Lapse lapse);

}  // namespace parlor::host
