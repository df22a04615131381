#include "terminal/drawing/board.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/encoding.hpp"

namespace parlor::host {
namespace {

constexpr Colour wood = 0xC9B28A;  // of a site without a tint
constexpr Colour black = 0x010101;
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
};

// Where the parts of a view fall at one scale.
class Layout {
 public:
  Layout(const View& view, Scale scale) : scale_(scale) {
    for (const Site& site : view.sites) include(unshifted(site));
    for (const Label& label : view.labels) include(unshifted(label));
  }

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

Layout largest_layout(const View& view, ScreenSize room) {
  // A middle column needs an odd width. Round sites give one column up to stand apart, and their
  // even width also lets rows be offset by half a cell.
  constexpr auto for_squares = std::to_array<Scale>({{7, 3}, {5, 2}, {3, 1}});
  constexpr auto for_rounds = std::to_array<Scale>({{8, 3}, {6, 2}, {4, 1}});
  const auto rounds = std::count_if(view.sites.begin(), view.sites.end(),
                                    [](const Site& s) { return s.shape != Shape::square; });
  for (const Scale scale : 2 * rounds > std::ssize(view.sites) ? for_rounds : for_squares) {
    const Layout layout(view, scale);
    if (scale.rows == 2 && !use_unicode()) continue;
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
      : view_(view), painter_(painter), emphasis_(emphasis) {
    for (const Token& token : view.tokens) tokens_[token.site].push_back(&token);
    double brightest = 0;
    for (const Site& site : view.sites) {
      brightest = std::max(brightest, brightness(tint_of(site)));
      if (!site.backdrop) tints_[{site.x, site.y}] = site.tint;
    }
    // A glyph has no outline, so white ones need a darker board than a page would.
    constexpr double brightest_under_white = 0.68;
    const auto is_white = [](const Seat& seat) { return brightness(seat.colour) > 0.9; };
    if (brightest > brightest_under_white &&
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
      const Spans content = content_of(site, colour, box.width());
      picture.write(box.left + ((box.width() - width_of(content)) / 2),
                    (box.top + box.bottom - 1) / 4, content);
    }
    for (const Label& label : view_.labels) {
      const Box box = layout.box(label);
      picture.write(box.left, box.top / 2, {{label.text, {.ink = label_ink}}});
    }
    return picture.lines();
  }

 private:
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
    return !site.backdrop && site.shape == Shape::square && blends_in && odd ? 0.11 : 0;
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
  std::map<std::string_view, std::vector<const Token*>> tokens_;
  std::map<std::pair<double, double>, Colour> tints_;  // by the place of a site
  double dimming_ = 0;
};

}  // namespace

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

std::vector<std::string> draw_board(const View& view, const TokenPainter& painter,
                                    const Emphasis& emphasis, ScreenSize room) {
  return BoardPainter(view, painter, emphasis).draw(largest_layout(view, room));
}

}  // namespace parlor::host
