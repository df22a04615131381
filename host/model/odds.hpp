// Turns an evaluation into the share of a win that it promises, and back. 0 is even and 400 is ten
// to one. Only exactly rounded operations are used, so that every machine agrees.
#pragma once

#include <algorithm>
#include <cmath>

namespace parlor::host {

inline constexpr float usual_lead = 280;

// It rises from 0 to 1, and is at 0.85 for a lead of `scale`.
inline float share_of_lead(float lead, float scale = usual_lead) {
  return 0.5F + (0.5F * lead / std::sqrt((lead * lead) + (scale * scale)));
}

inline int lead_of_share(float share) {
  const float excess = std::clamp((2 * share) - 1, -0.9995F, 0.9995F);
  return static_cast<int>(usual_lead * excess / std::sqrt(1 - (excess * excess)));
}

}  // namespace parlor::host
