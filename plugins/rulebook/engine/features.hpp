// What a model learns from: the pieces by seat and kind, how far a connection has come, and
// the counters that the rules ask about.
#pragma once

#include <parlor/features.hpp>

#include "engine/crossing.hpp"
#include "engine/turns.hpp"

namespace rulebook {

class Features {
 public:
  explicit Features(const Book& book);

  parlor::FeatureLayout layout(int sites) const;

  template <int W>
  [[gnu::noinline]] void write(const State<W>& state, int seat, parlor::FeatureRow& row) const {
    std::array<std::pair<int, int>, most_seats> crossings;
    for (int turn = 0; turn < book_.seat_count; ++turn) {
      const int owner = (seat + turn) % book_.seat_count;
      const Bits<W>& pieces = state.owned[owner];
      for (int kind = 0; kind < kinds_; ++kind)
        row.add_plane(kinds_ == 1 ? pieces : pieces & state.pieces_of_kinds(bit(kind)));
      for (const Sites& shore : shores_[owner])
        row.add_plane(group_of(book_.board, resized<W>(shore), pieces));
      if (!has_crossings()) continue;
      const Crossing<W> crossing(book_.board, pieces, resized<W>(book_.board.all) - state.occupied,
                                 shores_[owner]);
      row.add_plane(crossing.best);
      crossings[turn] = {crossing.length, crossing.best.count()};
    }
    row.add_plane(state.walls | state.spent);
    const bool minds_last =
        state.moved != no_site && (state.after != no_rule || book_.remembers_last_move);
    row.add_plane(minds_last ? Bits<W>::of(state.moved) : Bits<W>());
    write_counters(state, seat, row);
    for (int turn = 0; has_crossings() && turn < book_.seat_count; ++turn) {
      row.add_count(crossings[turn].first, Crossing<W>::longest);
      row.add_count(crossings[turn].second, Crossing<W>::longest);
    }
    const int count = state.occupied.count();
    if (2 * first_count_ < sites_ && adds_) {
      row.set_progress(count, sites_);
    } else {
      row.set_progress(first_count_ - count, first_count_);
    }
  }

 private:
  bool has_crossings() const { return shores_[0].size() == 2; }
  int extras() const;
  void write_counters(const Counters& counters, int seat, parlor::FeatureRow& row) const;

  const Book& book_;
  int kinds_;
  int sites_;
  int first_count_;  // of the pieces on the board
  bool adds_;
  std::array<std::vector<Sites>, most_seats>
      shores_;  // what each seat has to join; as many for all
};

}  // namespace rulebook
