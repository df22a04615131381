// Small pieces of English that messages and descriptions share.
#pragma once

#include "common/wording.hpp"
#include "model/variant.hpp"

namespace parlor::chess {

using common::listed;
using common::with_article;

inline const char* wall_noun(const Variant& variant) {
  return variant.walling == Walling::duck ? "duck" : "wall";
}

}  // namespace parlor::chess
