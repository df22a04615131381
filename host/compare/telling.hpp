// A divergence, for people and as a golden file.
#pragma once

#include "compare/divergence.hpp"

namespace parlor::host {

std::string divergence_text(const Divergence& divergence);

// It expects the replies of the side that is trusted: A, or else B.
std::string divergence_file(const Divergence& divergence, const Subject& subject,
                            const Outline& outline, bool trusts_b);

}  // namespace parlor::host
