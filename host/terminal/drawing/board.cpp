#include "terminal/drawing/board.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "base/encoding.hpp"
#include "terminal/drawing/lines.hpp"

namespace parlor::host {
namespace {

constexpr Colour wood = 0xC9B28A;  // of a site without a tint
constexpr Colour black = 0x010101;
constexpr Colour line_ink = 0x5A3E22;
constexpr Colour label_ink = 0x8A8F98;

// The characters that one cell of the view takes.
struct Scale {
  int columns;
  int rows;
};

// Pixels: the left and top ones are inside, the right and bottom ones are not.
struct Box {
  int left;
  int top;
  int right;
  int bottom;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  int middle_row() const { return (top + bottom - 1) / 4; }
};

// Where the parts of a view fall at one scale.
class Layout {
 public:
  Layout(const View& view, Scale scale) : scale_(scale) {
    for (const Site& site : view.sites) include(unshifted(site));
    for (const Label& label : view.labels) include(unshifted(label));
  }

  bool has_rows_between_sites() const { return scale_.rows > 1; }
  int columns() const { return std::clamp(bounds_.width(), 0, largest); }
  int rows() const { return std::clamp((bounds_.bottom - top() + 1) / 2, 0, largest); }

  template <class Part>
  Box box(const Part& part) const {
    const Box at = unshifted(part);
    return {at.left - bounds_.left, at.top - top(), at.right - bounds_.left, at.bottom - top()};
  }

 private:
  static constexpr int largest = 500;
  static constexpr int far = std::numeric_limits<int>::max() / 4;

  static int pixel(double at) {
    return static_cast<int>(std::floor(std::clamp(at, -1e4, 1e4) + 0.5));
  }

  // Cells of two rows begin half a row down, so that one whole row lies in their middle.
  Box unshifted(double x, double y, double width, double height) const {
    const int shift = 1 - (scale_.rows % 2);
    return {pixel(x * scale_.columns), pixel(y * 2 * scale_.rows) + shift,
            pixel((x + width) * scale_.columns), pixel((y + height) * 2 * scale_.rows) + shift};
  }

  Box unshifted(const Site& site) const {
    Box box = unshifted(site.x, site.y, site.width, site.height);
    // Round sites stand apart, and an odd width gives them a middle column.
    if (site.shape != Shape::square && box.width() % 2 == 0 && box.width() > 2) --box.right;
    if (!use_unicode()) box = {box.left, box.top & ~1, box.right, box.bottom & ~1};
    return box;
  }

  Box unshifted(const Label& label) const {
    const Box cell = unshifted(label.x, label.y, 1, 1);
    const int width = static_cast<int>(display_width(label.text));
    const int left = cell.left + std::min((cell.width() - width) / 2, cell.width() - width - 1);
    const int top = (cell.top + cell.bottom - 1) / 2 & ~1;
    return {left, top, left + width, top + 2};
  }

  void include(const Box& box) {
    bounds_ = {std::min(bounds_.left, box.left), std::min(bounds_.top, box.top),
               std::max(bounds_.right, box.right), std::max(bounds_.bottom, box.bottom)};
  }

  int top() const { return bounds_.top & ~1; }

  Scale scale_;
  Box bounds_{far, far, -far, -far};
};

bool is_wooden(const Token& token) { return token.look == Look::wedge || token.look == Look::tile; }

Layout largest_layout(const View& view, ScreenSize room) {
  // A middle column needs an odd width. Round sites give one column up to stand apart, and their
  // even width also lets rows be offset by half a cell.
  std::vector<Scale> scales{{7, 3}, {5, 2}, {3, 1}};
  const auto rounds = std::count_if(view.sites.begin(), view.sites.end(),
                                    [](const Site& s) { return s.shape != Shape::square; });
  if (2 * rounds > std::ssize(view.sites)) scales = {{8, 3}, {6, 2}, {4, 1}};
  // What wooden pieces bear is two columns wide.
  if (std::ranges::any_of(view.tokens, is_wooden)) scales = {{6, 3}, {4, 2}, {4, 1}, {3, 1}};
  for (const Scale scale : scales) {
    const Layout layout(view, scale);
    // Fields of two rows need half blocks.
    if (scale.rows == 2 && !use_unicode() && !stands_on_lines(view)) continue;
    if (layout.columns() <= room.columns && (layout.rows() <= room.rows || scale.rows == 1)) {
      return layout;
    }
  }
  return {view, {2, 1}};
}

bool covers(Shape shape, const Box& box, int x, int y) {
  if (shape == Shape::square || !use_unicode()) return true;
  const double across = std::abs((2.0 * (x - box.left) + 1) / box.width() - 1);
  const double down = std::abs((2.0 * (y - box.top) + 1) / box.height() - 1);
  if (shape == Shape::hexagon) return down + (across / 2) <= 1.05;
  return (across * across) + (down * down) <= 1;
}

Colour highlighted(Colour tint, Highlight highlight) {
  switch (highlight) {
    case Highlight::changed:
      return blend(tint, 0xE8D44D, 0.2);
    case Highlight::struck:
      return blend(tint, 0xF07830, 0.55);
    case Highlight::moved:
      return blend(tint, 0xD8C83C, 0.55);
    case Highlight::picked:
      break;
  }
  return blend(tint, 0x48A8E8, 0.65);
}

class BoardPainter {
 public:
  BoardPainter(const View& view, const TokenPainter& painter, const Emphasis& emphasis)
      : view_(view), painter_(painter), emphasis_(emphasis), has_points_(stands_on_lines(view)) {
    for (const Token& token : view.tokens) tokens_[token.site].push_back(&token);
    double brightest = 0;
    for (const Site& site : view.sites) {
      brightest = std::max(brightest, brightness(tint_of(site)));
      if (!site.backdrop) tints_[{site.x, site.y}] = site.tint;
    }
    // A glyph has no outline, so white ones need a darker board than a page would.
    constexpr double brightest_under_white = 0.68;
    const auto is_white = [](const Seat& seat) { return brightness(seat.colour) > 0.9; };
    if (brightest > brightest_under_white && std::ranges::none_of(view.tokens, is_wooden) &&
        std::any_of(painter.seats.begin(), painter.seats.end(), is_white)) {
      dimming_ = 1 - (brightest_under_white / brightest);
    }
  }

  std::vector<std::string> draw(const Layout& layout) const {
    Picture picture(layout.columns(), layout.rows());
    for (const Site& site : view_.sites) {
      const Box box = layout.box(site);
      const Colour colour = colour_of(site);
      for (int y = box.top; y < std::min(box.bottom, 2 * layout.rows()); ++y) {
        for (int x = box.left; x < std::min(box.right, layout.columns()); ++x) {
          if (covers(site.shape, box, x, y)) picture.set_pixel(x, y, colour);
        }
      }
    }
    draw_lines(picture, layout);
    for (const Site& site : view_.sites) draw_content(picture, site, layout.box(site));
    for (const Label& label : view_.labels) draw_label(picture, label, layout);
    return picture.lines();
  }

 private:
  // Only those from one site's centre to another's: there is no room between two sites.
  void draw_lines(Picture& picture, const Layout& layout) const {
    const auto place_of = [&](double x, double y) -> std::optional<Tracing::Place> {
      for (const Site& site : view_.sites) {
        const double off =
            std::hypot(site.x + (site.width / 2) - x, site.y + (site.height / 2) - y);
        if (site.backdrop || off > 1e-3) continue;
        const Box box = layout.box(site);
        return Tracing::Place{box.left + ((box.width() - 1) / 2), box.middle_row()};
      }
      return std::nullopt;
    };
    Tracing tracing;
    for (const View::Line& line : view_.lines) {
      const auto from = place_of(line.x1, line.y1);
      const auto to = place_of(line.x2, line.y2);
      if (from && to) tracing.add(*from, *to);
    }
    tracing.draw(picture, {.ink = line_ink});
  }

  void draw_label(Picture& picture, const Label& label, const Layout& layout) const {
    const bool is_on_board = has_points_ && label.y != std::floor(label.y);
    const bool is_readable = display_width(label.text) == label.text.size() ||
                             (has_wide_glyphs() && !painter_.spells_out);
    if (is_on_board && (!layout.has_rows_between_sites() || !is_readable)) return;
    const Box box = layout.box(label);
    picture.write(box.left, box.top / 2,
                  {{label.text, {.ink = is_on_board ? line_ink : label_ink}}});
  }

  void draw_content(Picture& picture, const Site& site, const Box& box) const {
    const auto& tokens = tokens_on(site);
    const bool is_card = tokens.size() == 1 && tokens[0]->look == Look::card;
    const bool is_upright_wood = tokens.size() == 1 && is_wooden(*tokens[0]) &&
                                 tokens[0]->facing % 180 == 0 && box.height() >= 6;
    const bool has_shape = (is_upright_wood || (is_card && box.width() >= 5)) && use_unicode();
    const Spans content = has_shape ? Spans{painter_.face(*tokens[0])}
                                    : content_of(site, colour_of(site), box.width());
    const int left = box.left + ((box.width() - width_of(content)) / 2);
    if (has_shape && is_card) draw_card(picture, box, content.front().pen.paper);
    if (has_shape && !is_card) draw_wood(picture, *tokens[0], left, 2 * box.middle_row());
    picture.write(left, box.middle_row(), content);
  }

  static void draw_card(Picture& picture, const Box& box, Colour paper) {
    for (int y = box.top; y < box.bottom; ++y) {
      for (int x = box.left + 1; x < box.right - 1; ++x) picture.set_pixel(x, y, paper);
    }
  }

  // The body of a wedge or a tile, around the two by two pixels of its face.
  void draw_wood(Picture& picture, const Token& token, int left, int top) const {
    constexpr std::array wedge{2, 4, 4, 4, 4, 0};  // the width of each row, from its point
    constexpr std::array tile{0, 2, 4, 4, 2, 0};
    const auto& widths = token.look == Look::wedge ? wedge : tile;
    for (int row = 0; row < std::ssize(widths); ++row) {
      const int y = token.facing == 0 ? top - 2 + row : top + 3 - row;
      for (int x = 0; x < widths.at(row); ++x)
        picture.set_pixel(left + 1 - (widths.at(row) / 2) + x, y, painter_.face(token).pen.paper);
    }
  }

  static Colour tint_of(const Site& site) { return site.tint == 0 ? wood : site.tint; }

  const std::vector<const Token*>& tokens_on(const Site& site) const {
    static const std::vector<const Token*> none;
    const auto found = tokens_.find(site.name);
    return found == tokens_.end() ? none : found->second;
  }

  // There is no room for lines between sites, so neighbours of one tint take turns in shade.
  double shade_of(const Site& site) const {
    const auto is_alike = [&](double dx, double dy) {
      const auto found = tints_.find({site.x + dx, site.y + dy});
      return found != tints_.end() && found->second == site.tint;
    };
    const bool blends_in = is_alike(-1, 0) || is_alike(1, 0) || is_alike(0, -1) || is_alike(0, 1);
    const bool odd = std::lround(std::floor(site.x) + std::floor(site.y)) % 2 != 0;
    const bool is_field = !site.backdrop && !has_points_ && site.shape == Shape::square;
    return is_field && blends_in && odd ? 0.11 : 0;
  }

  Colour colour_of(const Site& site) const {
    const auto& tokens = tokens_on(site);
    if (!tokens.empty() && tokens.front()->look == Look::block) return 0x33363B;
    const Colour tint = blend(tint_of(site), black, dimming_ + shade_of(site));
    if (site.alert) return blend(tint, 0xE02020, 0.8);
    const auto highlight = emphasis_.sites.find(site.name);
    if (highlight != emphasis_.sites.end()) return highlighted(tint, highlight->second);
    // A dot has no place on a site that is taken.
    const bool taken = !tokens.empty() || !site.mark.letter.empty();
    return taken && is_target(site) ? blend(tint, 0x48A8E8, 0.3) : tint;
  }

  bool is_target(const Site& site) const {
    return std::count(emphasis_.targets.begin(), emphasis_.targets.end(), site.name) > 0;
  }

  Spans content_of(const Site& site, Colour paper, int room) const {
    if (!tokens_on(site).empty()) return painter_.on_site(tokens_on(site), room);
    const std::string mark(glyph_or(site.mark.glyph, site.mark.letter));
    if (!mark.empty()) return {{mark, {.ink = blend(paper, ink_on(paper), 0.7)}}};
    if (is_target(site)) {
      return {{std::string(glyph_or("·", ".")),
               {.ink = blend(paper, ink_on(paper), 0.8), .bold = true}}};
    }
    return {};
  }

  const View& view_;
  const TokenPainter& painter_;
  const Emphasis& emphasis_;
  bool has_points_;
  std::map<std::string_view, std::vector<const Token*>> tokens_;
  std::map<std::pair<double, double>, Colour> tints_;  // by the place of a site
  double dimming_ = 0;
};

}  // namespace

std::vector<std::string> draw_board(const View& view, const TokenPainter& painter,
                                    const Emphasis& emphasis, ScreenSize room) {
  return BoardPainter(view, painter, emphasis).draw(largest_layout(view, room));
}

}  // namespace parlor::host
