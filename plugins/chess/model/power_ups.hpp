// The seven power-ups: their names, how they are dealt, and what they do.
#pragma once

#include <array>
#include <string_view>

#include "model/variant.hpp"

namespace parlor::chess {

struct PowerType {
  const char* name;  // in options and positions
  const char* title;
  const char* glyph;
  const char* letter;  // no piece has it
  const char* effect;
};

inline constexpr const char* mystery_name = "mystery";

// By Power. What a hidden power-up shows stands in the place of `Power::none`.
inline constexpr std::array<PowerType, power_count + 1> power_types{{
    {mystery_name, "Mystery", "?", "?", "One of the other seven, hidden until it fires"},
    {"raise_the_dead", "Raise the dead", "†", "^",
     "The mover gets a pawn on each free one of the three squares ahead"},
    {"elimination", "Elimination", "⇕", "|", "Removes every piece on the file, the mover too"},
    {"no_jumpers", "No jumpers", "⊘", "~", "Removes every piece that leaps more than one square"},
    {"cult_murder", "Cult murder", "✸", "%", "Removes every piece in the 3x3 block, the mover too"},
    {"second_chance", "Second chance", "↺", "&",
     "A random piece that the mover has lost returns on that rank"},
    {"clone", "Clone", "❐", "=", "A copy of the moving piece appears on that rank"},
    {"mind_control", "Mind control", "◎", "@", "A random enemy piece changes sides"},
}};

constexpr const PowerType& type_of(Power power) { return power_types[static_cast<int>(power)]; }
// `Power::none` for any other text.
Power power_named(std::string_view name);

constexpr bool needs_chance(Power power) { return power >= Power::second_chance; }

// Draws the kinds of the hidden power-ups on these squares.
void draw_kinds(Position& position, Squares squares, std::uint64_t seed);

// Lays the variant's power-ups on those of their squares that are empty, and the random ones.
void deal(const Variant& variant, Position& position, std::uint64_t seed);

// What a power-up did.
struct Firing {
  enum class Result : std::uint8_t { done, awaits_chance, no_outcome, exposes_king };

  Power power = Power::none;
  Result result = Result::done;
  Squares changed{};  // where pawns rose or pieces vanished
};

// Spends the power-up on `square`, where the side that is no longer to move has just arrived.
Firing fire(const Variant& variant, Position& position, int square);

inline constexpr int max_outcomes = kind_limit * max_board_side;

// The outcomes of the pending power-up.
void list_outcomes(const Variant& variant, const Position& position, MoveList& outcomes);
void apply_outcome(const Variant& variant, Position& position, Move outcome);

}  // namespace parlor::chess
