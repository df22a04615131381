// The types of piece that Fairy-Stockfish knows, and its dialect of Betza's notation.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/movement.hpp"

namespace parlor::chess {

struct FairyType {
  std::string_view key;
  std::string_view betza;
};

// Those with a key of their own. The others are `customPiece1` and so on.
std::span<const FairyType> fairy_types();
inline constexpr std::string_view custom_type = "customPiece";

// "dragon horse" for `dragonHorse`; empty for a custom piece.
std::string name_of_type(std::string_view key);

// The steps that Fairy-Stockfish makes of a text. Throws a Refusal for those that it cannot play.
Movement fairy_movement(std::string_view betza);

// The same steps, with none of them marked as capturing en passant.
Movement without_en_passant(const Movement& movement);

}  // namespace parlor::chess
