// What Reversi says about itself.
#pragma once

#include <parlor/about.hpp>

namespace reversi {

parlor::About about();

}  // namespace reversi
