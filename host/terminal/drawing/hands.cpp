#include "terminal/drawing/hands.hpp"

#include <algorithm>

#include "session/board_text.hpp"

namespace parlor::host {

bool is_hand(const View& view, const Panel& panel) {
  const auto is_held = [&](const Token& token) { return token.site == panel.name; };
  const auto is_nameless = [&](const Token& token) { return is_held(token) && token.id.empty(); };
  return panel.seat != no_seat && !view.sites.empty() &&
         std::ranges::any_of(view.tokens, is_held) &&
         std::ranges::none_of(view.tokens, is_nameless);
}

HandLines draw_hands(const View& view, const TokenPainter& painter, bool is_turned,
                     std::size_t width) {
  HandLines hands;
  for (const Panel& panel : view.panels) {
    if (!is_hand(view, panel)) continue;
    std::vector<std::string> items{painter.badge(panel.seat) + faint(" holds")};
    bool is_above = (panel.seat == 0) == is_turned;
    for (const Token& token : view.tokens) {
      if (token.site != panel.name || is_empty_place(token)) continue;
      items.push_back(painter.held(token));
      is_above = is_above && token.look != Look::card;
    }
    if (items.size() == 1) items.push_back(faint("nothing"));
    if (!panel.text.empty()) items.push_back(faint(panel.text));
    flow(is_above ? hands.above : hands.below, items, " ", width);
  }
  return hands;
}

}  // namespace parlor::host
