#include "terminal/drawing/emphasis.hpp"

#include <algorithm>

#include "session/board_text.hpp"

namespace parlor::host {

void Emphasis::add(const Events& events) {
  const auto raise = [&](const std::string& site, Highlight highlight) {
    Highlight& present = sites.try_emplace(site, highlight).first->second;
    present = std::max(present, highlight);
  };
  for (const Event& event : events) {
    for (const std::string& site : event.sites) {
      const bool at_an_end = site == event.sites.front() || site == event.sites.back();
      if (event.effect == Effect::place || (event.effect == Effect::move && at_an_end)) {
        raise(site, Highlight::moved);
      } else if (event.effect == Effect::remove || event.effect == Effect::reveal) {
        raise(site, Highlight::struck);
      } else if (event.effect == Effect::convert) {
        raise(site, Highlight::changed);
      }
    }
  }
}

bool carry_piece(View& view, const std::vector<Pick>& picks) {
  if (picks.size() < 2 || picks[0].kind == Pick::Kind::choice || picks[1].kind != Pick::Kind::site)
    return false;
  const std::string& target = picks[1].name;
  const auto from = std::ranges::find(
      view.tokens, picks[0].name, picks[0].kind == Pick::Kind::site ? &Token::site : &Token::id);
  if (from == view.tokens.end() || !is_piece(*from)) return false;
  // To pick a piece of one's own means something else, such as castling.
  const auto is_own = [&](const Token& t) { return t.site == target && t.seat == from->seat; };
  if (std::ranges::any_of(view.tokens, is_own)) return false;

  Token carried = *from;
  carried.site = target;
  carried.count = 1;
  carried.id.clear();
  const bool is_held = std::ranges::count(view.panels, from->site, &Panel::name) > 0;
  if (--from->count <= 0 && !is_held) view.tokens.erase(from);
  std::erase_if(view.tokens, [&](const Token& token) { return token.site == target; });
  view.tokens.push_back(std::move(carried));
  return true;
}

}  // namespace parlor::host
