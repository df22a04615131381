// The board editor: obstacles, around the starting discs.
#pragma once

#include <parlor/layers.hpp>

namespace reversi {

parlor::LayerEditor board_editor();

// What `editor` does, on whichever start the options give.
parlor::Canvas canvas_of(const parlor::LayerEditor& editor, const parlor::Value& options);
parlor::Value painted(const parlor::LayerEditor& editor, parlor::Value options,
                      const parlor::Stroke& stroke);

}  // namespace reversi
