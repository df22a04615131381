#include "lab/page.hpp"

#include <algorithm>

#include "lab/markup.hpp"
#include "os/text.hpp"

namespace parlor::host::page {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: light dark; --ink: #1d2329; --soft: #66707a; --line: #d9dee3; --paper: #fff }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ec; --soft: #9aa4ae; --line: #38404a; --paper: #171b20 } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.6rem } h2 { font-size: 1.15rem; margin-top: 2.2rem }
.wide { overflow-x: auto } table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .3rem .9rem .3rem 0; border-bottom: 1px solid var(--line) }
figure { margin: 1rem 0 } figcaption { color: var(--soft); font-size: .9rem }
svg { width: 100%; font-size: 13px; fill: var(--ink) }
line { stroke: var(--ink) } .mark { stroke: var(--soft); stroke-dasharray: 4 3 } .track { fill: var(--line); opacity: .4 }
.s0 { fill: #4c8dd6 } .s1 { fill: #e8963a } .s2 { fill: #4daa7f } .s3 { fill: #c56bb5 } .s4 { fill: #98a2ac }
)";

constexpr double chart_width = 800;

std::string safe(std::string_view text) { return markup_text(printable(text)); }

std::string element(std::string_view tag, std::string_view inside) {
  return cat('<', tag, '>', inside, "</", tag, ">\n");
}

std::string at(const char* name, double value) {
  return cat(' ', name, "=\"", fixed(value, 1), '"');
}

std::string rectangle(std::string_view kind, double x, double y, double width, double height) {
  return cat("<rect class=\"", kind, '"', at("x", x), at("y", y), at("width", width),
             at("height", height), "/>");
}

std::string line(double x1, double y1, double x2, double y2, std::string_view kind = "") {
  return cat("<line class=\"", kind, '"', at("x1", x1), at("y1", y1), at("x2", x2), at("y2", y2),
             "/>");
}

std::string label(double x, double y, const char* anchor, std::string_view text) {
  return cat("<text", at("x", x), at("y", y), " text-anchor=\"", anchor, "\">", safe(text),
             "</text>\n");
}

std::string figure(std::string_view caption, double height, std::string_view drawing) {
  return element("figure", cat(R"(<svg role="img" aria-label=")", safe(caption),
                               "\" viewBox=\"0 0 ", fixed(chart_width, 0), ' ', fixed(height, 0),
                               "\">\n", drawing, "</svg>", element("figcaption", safe(caption))));
}

}  // namespace

std::string document(std::string_view title, std::string_view body) {
  return cat("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n",
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
             element("title", safe(title)), element("style", style), element("h1", safe(title)),
             body, "</html>\n");
}

std::string heading(std::string_view text) { return element("h2", safe(text)); }
std::string paragraph(std::string_view text) { return element("p", safe(text)); }

std::string list(const std::vector<std::string>& items) {
  std::string inside;
  for (const std::string& item : items) inside += element("li", safe(item));
  return element("ul", inside);
}

std::string table(const std::vector<std::vector<std::string>>& rows) {
  std::string inside;
  for (const auto& row : rows) {
    std::string cells;
    for (const std::string& cell : row)
      cells += element(&row == &rows.front() ? "th" : "td", safe(cell));
    inside += element("tr", cells);
  }
  return cat("<div class=\"wide\">", element("table", inside), "</div>\n");
}

std::string bar_chart(std::string_view caption, const std::vector<Bar>& bars, double most,
                      double mark) {
  constexpr double left = 190;
  constexpr double width = 420;
  constexpr double row = 26;
  constexpr std::size_t longest_label = 26;
  const auto x = [&](double value) {
    return left + (width * std::clamp(value / std::max(most, 1e-9), 0.0, 1.0));
  };
  std::string drawing;
  double y = 4;
  for (const Bar& bar : bars) {
    const auto [value, low, high] = bar.estimate;
    const bool is_long = bar.label.size() > longest_label;
    drawing += cat(rectangle("track", left, y, width, 18),
                   rectangle(cat('s', bar.series % 5), left, y, x(value) - left, 18),
                   line(x(low), y + 9, x(high), y + 9), line(x(low), y + 5, x(low), y + 13),
                   line(x(high), y + 5, x(high), y + 13),
                   label(left - 10, y + 14, "end",
                         is_long ? bar.label.substr(0, longest_label - 2) + "…" : bar.label),
                   label(left + width + 10, y + 14, "start", bar.text));
    y += row;
  }
  if (mark > 0) drawing += line(x(mark), 0, x(mark), y - 4, "mark");
  return figure(caption, y, drawing);
}

std::string histogram(std::string_view caption,
                      const std::map<std::uint64_t, std::uint64_t>& counts) {
  if (counts.empty()) return {};
  constexpr std::uint64_t most_bins = 30;
  constexpr double height = 120;
  const std::uint64_t first = counts.begin()->first;
  const std::uint64_t step = ((counts.rbegin()->first - first) / most_bins) + 1;
  std::vector<std::uint64_t> bins(((counts.rbegin()->first - first) / step) + 1);
  for (const auto& [value, count] : counts) bins[(value - first) / step] += count;
  const auto tallest = static_cast<double>(*std::max_element(bins.begin(), bins.end()));
  const double width = std::min((chart_width - 40) / static_cast<double>(bins.size()), 60.0);

  std::string drawing;
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const double x = 20 + (width * static_cast<double>(bin));
    const double size = height * static_cast<double>(bins[bin]) / tallest;
    drawing += rectangle("s0", x + 1, 18 + height - size, width - 2, size);
    if (bins[bin] > 0)
      drawing += label(x + (width / 2), 14 + height - size, "middle", cat(bins[bin]));
    if (bin % (1 + (bins.size() / 12)) == 0)
      drawing += label(x + (width / 2), height + 34, "middle", cat(first + (bin * step)));
  }
  return figure(caption, height + 40, drawing);
}

}  // namespace parlor::host::page
