// The board editor: obstacles, around the four starting discs.
#pragma once

#include <parlor/layers.hpp>

#include "reversi/diagram.hpp"

namespace reversi {

inline parlor::LayerEditor board_editor() {
  return {.smallest = min_size,
          .largest = max_size,
          .rank_one = parlor::RankOne::top,
          .tint = felt,
          .help = "Paint obstacles. The four discs in the middle stay.",
          .seats = seats(),
          .layers = {parlor::obstacle_layer("obstacles")},
          .fixtures = [](int size) {
            parlor::View view;
            Diagram::opening(size).draw(view, felt);
            return view.tokens;
          }};
}

}  // namespace reversi
