// The options of Ataxx, and the start that they give.
#pragma once

#include <cstdint>
#include <parlor/options.hpp>

#include "diagram.hpp"
#include "scatter.hpp"

namespace ataxx {

// What happens when a seat has no move.
enum class Blocked : std::uint8_t { ends_game, passes };

std::vector<parlor::Option> declared_options();

// The board before `pieces` and `obstacles` are put on it.
Diagram bare_board(const parlor::Value& options, parlor::Faults& faults);

// Where a seat's pieces start unless `pieces` says otherwise: in two corners, if none is drawn.
std::vector<std::string> usual_squares(const Diagram& bare, int seat);

// `pieces`, with the usual squares for a seat that it leaves out.
parlor::Value all_pieces(const parlor::Value& options);

struct Variant {
  Diagram start;  // without the obstacles that the seed lays
  Blocked blocked;
  Reach reach;
  Scatter scatter;

  static Variant read(const parlor::Value& options, parlor::Faults& faults);
};

}  // namespace ataxx
