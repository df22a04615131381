// What Othello Bomb says about itself: its help, its options and its editor.
#pragma once

#include <parlor/about.hpp>
#include <parlor/layers.hpp>

#include "reversi/variant.hpp"

namespace othello_bomb {

parlor::About about();
std::string rules_help(const reversi::Variant& variant);
parlor::LayerEditor editor();

}  // namespace othello_bomb
