#include "plugin/view_check.hpp"

#include <cmath>
#include <unordered_set>

#include "base/text.hpp"

namespace parlor::host {
namespace {

using Flaw = std::optional<std::string>;
using Names = std::unordered_set<std::string_view>;

// Bounds what a renderer allocates. It is also false for NaN.
bool is_near(double coordinate) { return std::abs(coordinate) <= 500; }

Flaw flaw_in_layout(const View& view, Names& sites) {
  for (const Site& site : view.sites) {
    if (!is_near(site.x) || !is_near(site.y) || !is_near(site.width) || !is_near(site.height) ||
        site.width <= 0 || site.height <= 0 || site.shape > Shape::circle) {
      return cat("gives the site ", quote(site.name), " an impossible place, size or shape");
    }
    if (site.backdrop && site.name.empty()) continue;
    if (site.name.empty() || site.name.find(' ') != std::string::npos) {
      return cat("has the site ", quote(site.name), ", whose name is not one word");
    }
    if (!sites.insert(site.name).second) return cat("has the site ", quote(site.name), " twice");
  }
  for (const auto& [x1, y1, x2, y2] : view.lines) {
    if (!is_near(x1) || !is_near(y1) || !is_near(x2) || !is_near(y2)) {
      return "draws a line in an impossible place";
    }
  }
  for (const Label& label : view.labels) {
    if (!is_near(label.x) || !is_near(label.y)) {
      return cat("puts the label ", quote(label.text), " in an impossible place");
    }
  }
  return std::nullopt;
}

Flaw flaw_in_ways(const View& view, const Names& sites, const Names& tokens) {
  for (const Way& way : view.ways) {
    if (way.picks.empty()) return "has a way to make a move that has no pick";
    for (const Pick& pick : way.picks) {
      if (pick.kind > Pick::Kind::choice) return "has a pick of an unknown kind";
      if (pick.kind == Pick::Kind::site && !sites.contains(pick.name)) {
        return cat("picks the unknown site ", quote(pick.name));
      }
      if (pick.kind == Pick::Kind::token && !tokens.contains(pick.name)) {
        return cat("picks the unknown token ", quote(pick.name));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> flaw_in(const View& view, int seat_count) {
  const auto is_seat = [seat_count](int seat) { return seat >= no_seat && seat < seat_count; };
  Names sites;
  if (Flaw flaw = flaw_in_layout(view, sites)) return flaw;

  Names panels;
  for (const Panel& panel : view.panels) {
    if (sites.contains(panel.name) || !panels.insert(panel.name).second || !is_seat(panel.seat)) {
      return cat("gives the panel ", quote(panel.name), " a name in use or an unknown seat");
    }
  }
  Names tokens;
  for (const Token& token : view.tokens) {
    if (!sites.contains(token.site) && !panels.contains(token.site)) {
      return cat("puts a token on the unknown site ", quote(token.site));
    }
    if (!is_seat(token.seat) || token.look > Look::card || token.count < 0) {
      return cat("gives the token on ", quote(token.site), " an impossible seat, look or count");
    }
    if (!token.id.empty() && !tokens.insert(token.id).second) {
      return cat("has the token ", quote(token.id), " twice");
    }
  }
  return flaw_in_ways(view, sites, tokens);
}

std::optional<std::string> flaw_in(const Canvas& canvas) {
  const auto seat_count = static_cast<int>(canvas.seats.size());
  for (const Tool& tool : canvas.tools) {
    if (tool.kind > Tool::Kind::toggle || tool.seat < no_seat || tool.seat >= seat_count) {
      return cat("gives the tool ", quote(tool.id), " an unknown kind or seat");
    }
  }
  return flaw_in(canvas.view, seat_count);
}

}  // namespace parlor::host
