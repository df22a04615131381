// Lets a game judge a draft's options, so that one run reports each real fault and invents none.
#pragma once

#include "variant/variant.hpp"

namespace parlor::host {

struct Judgement {
  std::shared_ptr<const Rules> rules;  // nothing unless the options are whole and make a game
  Problems problems;                   // beyond those of values that do not fit their declarations
};

Judgement judge_options(const Draft& draft, const Module& module);

// Finds the line of something that a game says of a draft's options.
Problem located(const Faults::Fault& fault, const Draft& draft, const Module& module);

}  // namespace parlor::host
