// How near a seat is to joining two shores, for a model. A site is a step further than the second
// nearest of its neighbours, since the rival will block the nearest.
#pragma once

#include "engine/sets.hpp"

namespace rulebook {

template <int W>
class Crossing {
 public:
  static constexpr int longest = 30;

  [[gnu::noinline]] Crossing(const Board& board, const Bits<W>& own, const Bits<W>& empty,
                             const std::vector<Sites>& shores)
      : board_(board), empty_(empty) {
    const std::array ends{resized<W>(shores[0]), resized<W>(shores[1])};
    std::array firsts{ends[0] & empty, ends[1] & empty};
    for (Bits<W> rest = own; rest.any();) {
      const Bits<W> group = group_of(board, Bits<W>::of(rest.first()), own);
      rest -= group;
      Bits<W> rim;
      group.for_each([&](int site) { rim |= resized<W>(board.neighbours[site]); });
      rim &= empty;
      for (const int end : {0, 1}) firsts[end] |= (group & ends[end]).any() ? rim : Bits<W>();
      if (rim_count_ < std::ssize(rims_)) rims_[rim_count_++] = rim;
    }
    const Layers near = layers_from(firsts[0]);
    const Layers far = layers_from(firsts[1]);
    for (int sum = 0; sum < longest && best.empty(); length = sum++) {
      for (int i = std::max(sum - deepest + 1, 0); i <= std::min(sum, deepest - 1); ++i)
        best |= near[i] & far[sum - i];
    }
    if (best.empty()) length = longest;
  }

  int length = 0;
  Bits<W> best;  // the empty sites through which it is that short

 private:
  static constexpr int deepest = 20;
  using Layers = std::array<Bits<W>, deepest>;

  Layers layers_from(const Bits<W>& first) const {
    Layers layers{first};
    Bits<W> reached = first;
    for (int depth = 1; depth < deepest && layers[depth - 1].any(); ++depth) {
      Bits<W> once;
      Bits<W> twice;
      const auto add = [&](const Bits<W>& sites) {
        twice |= once & sites;
        once |= sites;
      };
      for (const Heading& heading : board_.adjacent) add(stepped(board_, reached, heading));
      // All sites beside one of the seat's groups are neighbours of each other.
      for (const Bits<W>& rim : std::span(rims_).first(rim_count_)) {
        const Bits<W> touching = rim & reached;
        if (touching.empty()) continue;
        if (touching.count() > 1) {
          twice |= rim;
        } else {
          add(rim - resized<W>(board_.neighbours[touching.first()]));
        }
      }
      reached |= layers[depth] = (twice & empty_) - reached;
    }
    return layers;
  }

  const Board& board_;
  Bits<W> empty_;
  std::array<Bits<W>, 32> rims_;  // the empty sites beside each group
  int rim_count_ = 0;
};

}  // namespace rulebook
