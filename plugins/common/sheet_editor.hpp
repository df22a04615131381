// Paints the layers of an editor onto a board that `size` alone does not give. What the sheet holds
// stays, and so does its shape.
#pragma once

#include <parlor/layers.hpp>

#include "common/sheet.hpp"

namespace common {

parlor::Canvas canvas_on(const Sheet& sheet, parlor::LayerEditor editor,
                         const parlor::Value& options);

parlor::Value paint_on(const Sheet& sheet, parlor::LayerEditor editor, parlor::Value options,
                       const parlor::Stroke& stroke);

}  // namespace common
