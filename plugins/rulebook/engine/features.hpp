// What a model learns from: the pieces by seat and kind, the groups that a connection needs, and
// the counters that the rules ask about.
#pragma once

#include <parlor/features.hpp>

#include "engine/turns.hpp"

namespace rulebook {

class Features {
 public:
  explicit Features(const Book& book);

  parlor::FeatureLayout layout(int sites) const;

  template <int W>
  [[gnu::noinline]] void write(const State<W>& state, int seat, parlor::FeatureRow& row) const {
    for (int turn = 0; turn < book_.seat_count; ++turn) {
      const int owner = (seat + turn) % book_.seat_count;
      const Bits<W>& pieces = state.owned[owner];
      for (int kind = 0; kind < kinds_; ++kind)
        row.add_plane(kinds_ == 1 ? pieces : pieces & state.pieces_of_kinds(bit(kind)));
      for (const Sites& shore : shores_[owner])
        row.add_plane(group_of(book_.board, resized<W>(shore), pieces));
    }
    row.add_plane(state.walls | state.spent);
    const bool minds_last =
        state.moved != no_site && (state.after != no_rule || book_.remembers_last_move);
    row.add_plane(minds_last ? Bits<W>::of(state.moved) : Bits<W>());
    write_counters(state, seat, row);
    const int count = state.occupied.count();
    if (2 * first_count_ < sites_ && adds_) {
      row.set_progress(count, sites_);
    } else {
      row.set_progress(first_count_ - count, first_count_);
    }
  }

 private:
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
