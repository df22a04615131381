// The sizes past which input is refused. docs/protocol.md lists them for users.
#pragma once

#include <cstddef>

namespace parlor::host::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t request_line = mebibyte;
inline constexpr std::size_t variant_file = mebibyte;
inline constexpr std::size_t http_body = mebibyte;
inline constexpr std::size_t record = 16 * mebibyte;
inline constexpr std::size_t golden_file = 64 * mebibyte;
inline constexpr std::size_t model = 64 * mebibyte;
inline constexpr std::size_t self_play = 256 * mebibyte;
inline constexpr std::size_t batch = 4096 * mebibyte;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t yaml_nodes = 100'000;
inline constexpr std::size_t extends = 32;
inline constexpr int subfolders = 4;  // levels below a folder of variants
inline constexpr std::size_t name = 64;
inline constexpr int perft_depth = 128;

// A game that goes on for longer is taken to have no end.
inline constexpr std::size_t game_length = 100'000;

}  // namespace parlor::host::limits
