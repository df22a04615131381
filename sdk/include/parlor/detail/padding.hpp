// Zeroes the bytes between the members of a state, so that equal states have equal bytes.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <type_traits>

namespace parlor::detail {

#if __has_builtin(__builtin_clear_padding)

// Zero for each byte of padding, which alone has no value that is known while compiling.
template <class State>
constexpr auto member_bytes() {
  using Bytes = std::array<unsigned char, sizeof(State)>;
  const auto seen = std::bit_cast<Bytes>(std::bit_cast<State>(Bytes{}));
  Bytes mask{};
  for (std::size_t i = 0; i < mask.size(); ++i) mask[i] = __builtin_constant_p(+seen[i]) ? 0xFF : 0;
  return mask;
}

// Not if it holds a pointer or a union, or is too large to go through while compiling.
template <class State>
concept has_known_members = sizeof(State) <= 16384 && requires {
  requires std::bool_constant<std::ranges::count(member_bytes<State>(), 0xFF) != 0>::value;
};

// GCC 12's own function clears the wrong bytes after an array of structs of more than 64 bytes.
template <class State>
void clear_padding([[maybe_unused]] State& state) {
  if constexpr (std::has_unique_object_representations_v<State>) {
    return;
  } else if constexpr (sizeof(State) <= 64) {
    __builtin_clear_padding(&state);
  } else if constexpr (has_known_members<State>) {
    static constexpr auto mask = member_bytes<State>();
    auto* const bytes = reinterpret_cast<unsigned char*>(&state);
    for (std::size_t i = 0; i < mask.size(); ++i) bytes[i] &= mask[i];
  }
}

#else

template <class State>
void clear_padding(State& /*state*/) {}

#endif

}  // namespace parlor::detail
