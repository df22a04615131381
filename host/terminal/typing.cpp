#include "terminal/typing.hpp"

#include <algorithm>

namespace parlor::host {
namespace {

// "a0a0" for e2e4.
std::string shape_of(std::string_view text) {
  std::string shape;
  for (const char c : text) {
    if (!is_digit(c) || !shape.ends_with('0')) shape += is_digit(c) ? '0' : is_letter(c) ? 'a' : c;
  }
  return shape;
}

}  // namespace

bool is_meant_as_move(std::string_view text, const Session& session) {
  if (text.size() > 2 && std::ranges::all_of(text, is_letter)) return false;
  const Rules& rules = session.rules();
  return std::ranges::any_of(session.moves(), [&, shape = shape_of(text)](Move move) {
    return shape == shape_of(rules.name_move(session.state(), move, rules.referee())) ||
           shape ==
               shape_of(rules.name_move(session.state(), move, rules.referee(), Style::display));
  });
}

}  // namespace parlor::host
