#include "terminal/drawing/paint.hpp"

#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/encoding.hpp"
#include "os/console.hpp"
#include "parlor/text.hpp"

namespace parlor::host {
namespace {

using Channels = std::array<int, 3>;

Channels channels_of(Colour colour) {
  const int value = static_cast<int>(colour);
  return {(value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : lower(value);
}

// Of xterm's palette: a cube of 6 x 6 x 6 from 16 on, and 24 greys from 232 on.
int nearest_of_256(const Channels& wanted) {
  static constexpr std::array levels{0, 95, 135, 175, 215, 255};
  const auto error = [&](int index) {
    const int grey = 8 + (10 * (index - 232));
    const int cube = index - 16;
    const Channels shown =
        index >= 232 ? Channels{grey, grey, grey}
                     : Channels{levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]};
    const Channels off{shown[0] - wanted[0], shown[1] - wanted[1], shown[2] - wanted[2]};
    // A wrong hue looks worse than a wrong brightness.
    const int hue = std::max({off[0], off[1], off[2]}) - std::min({off[0], off[1], off[2]});
    return (off[0] * off[0]) + (off[1] * off[1]) + (off[2] * off[2]) + (hue * hue);
  };
  int best = 16;
  for (int index = 17; index < 256; ++index) {
    if (error(index) < error(best)) best = index;
  }
  return best;
}

std::string colour_code(Colour colour) {
  static const std::string depth = environment("COLORTERM");
  const Channels channels = channels_of(colour);
  return depth == "truecolor" || depth == "24bit" ? "2;" + join(channels, ";")
                                                  : cat("5;", nearest_of_256(channels));
}

bool locale_allows_utf8() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = environment(name);
    if (!locale.empty()) return locale.find("utf") != std::string::npos;
  }
  return true;
}

}  // namespace

std::string paint(std::string_view text, const Pen& pen) {
  std::vector<std::string> codes;
  if (pen.bold) codes.emplace_back("1");
  if (pen.ink != 0) codes.push_back("38;" + colour_code(pen.ink));
  if (pen.paper != 0) codes.push_back("48;" + colour_code(pen.paper));
  return codes.empty() ? std::string(text) : styled(text, join(codes, ";"));
}

std::string bold(std::string_view text) { return styled(text, "1"); }
std::string faint(std::string_view text) { return styled(text, "2"); }

double brightness(Colour colour) {
  const auto [red, green, blue] = channels_of(colour);
  return ((0.299 * red) + (0.587 * green) + (0.114 * blue)) / 255;
}

Colour blend(Colour from, Colour to, double amount) {
  Colour mixed = 0;
  for (int i = 0; i < 3; ++i) {
    mixed = (mixed << 8) | std::lround(std::lerp(channels_of(from)[i], channels_of(to)[i], amount));
  }
  return std::max<Colour>(mixed, 1);
}

Colour ink_on(Colour paper) { return brightness(paper) > 0.58 ? 0x101010 : 0xFFFFFF; }

bool use_unicode() { return use_colour() && locale_allows_utf8(); }

bool has_wide_glyphs() { return use_unicode() && environment("TERM") != "linux"; }

std::string_view glyph_or(std::string_view glyph, std::string_view ascii) {
  return use_unicode() && !glyph.empty() ? glyph : ascii;
}

std::size_t visible_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t escape = 0; (escape = text.find('\x1b')) != std::string_view::npos;) {
    width += display_width(text.substr(0, escape));
    text.remove_prefix(std::min(text.find('m', escape), text.size() - 1) + 1);
  }
  return width + display_width(text);
}

std::string padded(std::string_view text, std::size_t width) {
  return cat(text, std::string(width - std::min(width, visible_width(text)), ' '));
}

std::string clipped(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  const std::string_view ellipsis = glyph_or("…", "...");
  std::size_t end = 0;
  for (;;) {
    const std::size_t next = end + first_character(text.substr(end)).length;
    if (display_width(text.substr(0, next)) + display_width(ellipsis) > width) break;
    end = next;
  }
  return cat(text.substr(0, end), ellipsis);
}

void flow(std::vector<std::string>& lines, const std::vector<std::string>& items,
          std::string_view separator, std::size_t width) {
  std::string line;
  for (const std::string& item : items) {
    if (!line.empty() && visible_width(line) + separator.size() + visible_width(item) > width) {
      lines.push_back(std::exchange(line, ""));
    }
    line += cat(line.empty() ? "" : separator, item);
  }
  if (!line.empty()) lines.push_back(line);
}

ScreenSize screen_size() {
  winsize size{};
  if (ioctl(output_descriptor(), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return {std::max<int>(size.ws_col, 20), size.ws_row};
}

}  // namespace parlor::host
