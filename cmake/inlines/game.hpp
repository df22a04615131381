// What every game reads.
#pragma once

#include <algorithm>
#include <parlor/game.hpp>
