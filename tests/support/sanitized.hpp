#pragma once

namespace parlor::test {

// Code then runs a hundred times slower, so the long tests do less of the same. The release build
// does it all.
#ifdef PARLOR_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

}  // namespace parlor::test
