#include "session/board_text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

// Text to centre on a point of the view.
struct Cell {
  double x;
  double y;
  std::string text;
};

std::string site_text(const Site& site, const std::vector<const Token*>& tokens,
                      std::string_view symbols) {
  if (tokens.empty()) return site.mark.letter.empty() ? "." : site.mark.letter;
  if (tokens.size() > 1) return cat('*', tokens.size());
  return token_text(*tokens.front(), symbols);
}

std::string lay_out(const std::vector<Cell>& cells) {
  if (cells.empty()) return {};
  const auto least = [&](double Cell::* axis) {
    return (*std::min_element(cells.begin(), cells.end(),
                              [&](const Cell& a, const Cell& b) { return a.*axis < b.*axis; })).*
           axis;
  };
  const double left = least(&Cell::x);
  const double top = least(&Cell::y);
  // The first column, mostly of coordinates, does not widen the others.
  std::size_t margin = 1;
  std::size_t widest = 1;
  for (const Cell& cell : cells) {
    std::size_t& width = cell.x == left ? margin : widest;
    width = std::max(width, cell.text.size());
  }

  std::map<long, std::string> lines;
  for (const Cell& cell : cells) {
    std::string& line = lines[std::lround(cell.y - top)];
    const std::size_t end = margin + std::lround((cell.x - left) * static_cast<double>(widest + 1));
    const std::size_t start = end - std::min(end, cell.text.size());
    line.resize(std::max(line.size(), start + cell.text.size()), ' ');
    line.replace(start, cell.text.size(), cell.text);
  }
  std::string text;
  for (const auto& [row, line] : lines) text += line + '\n';
  return text;
}

}  // namespace

std::string token_text(const Token& token, std::string_view symbols) {
  if (token.look == Look::die) return token.count == 0 ? "?" : cat(token.count);
  if (token.look == Look::pile) return cat(token.count);
  if (is_face_down(token)) return token.count > 1 ? cat('#', token.count) : "#";
  const std::string owner = token.seat == no_seat ? "" : cat(symbols.at(token.seat));
  if (token.look == Look::pawn) return owner + token.letter;
  if (!token.letter.empty()) return token.letter;
  if (token.look == Look::block) return "#";
  return owner.empty() ? "o" : owner;
}

bool is_piece(const Token& token) {
  return token.look == Look::figure || token.look == Look::wedge || token.look == Look::tile;
}

bool is_face_down(const Token& token) {
  return token.look == Look::card && token.glyph.empty() && token.letter.empty();
}

bool is_empty_place(const Token& token) {
  return is_piece(token) && token.count == 0 && !token.id.empty();
}

std::string board_text(const Session& session, const Viewer& viewer) {
  if (auto own = session.rules().own_board(session.state(), viewer)) {
    return own->ends_with('\n') ? *own : *own + '\n';
  }
  return board_text(session.view(viewer), viewer.symbols);
}

std::string board_text(const View& view, std::string_view symbols) {
  std::map<std::string_view, std::vector<const Token*>> tokens;
  for (const Token& token : view.tokens) tokens[token.site].push_back(&token);

  std::vector<Cell> cells;
  for (const Site& site : view.sites) {
    if (site.backdrop) continue;
    cells.push_back({site.x + (site.width / 2), site.y + (site.height / 2),
                     site_text(site, tokens[site.name], symbols)});
  }
  for (const Label& label : view.labels) {
    // An ornament between two rows, such as the name of a river, would cover a site.
    if (label.y != std::floor(label.y) && display_width(label.text) != label.text.size()) continue;
    cells.push_back({label.x + 0.5, label.y + 0.5, label.text});
  }

  std::string text = lay_out(cells);
  for (const Panel& panel : view.panels) {
    std::string content = panel.text.empty() ? "" : ' ' + panel.text;
    for (const Token* token : tokens[panel.name]) {
      if (is_empty_place(*token)) continue;
      content += ' ' + token_text(*token, symbols);
      if (is_piece(*token) && token->count > 1) content += cat('*', token->count);
    }
    if (!content.empty()) text += cat(panel.title, ':', content, '\n');
  }
  return text;
}

}  // namespace parlor::host
