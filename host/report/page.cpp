#include "report/page.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace parlor::host {
namespace {

constexpr const char* page_style = R"(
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

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* tag, std::string_view text = {},
                           Attributes attributes = {}) {
  pugi::xml_node node = parent.append_child(tag);
  for (const auto& [name, value] : attributes)
    node.append_attribute(name) = printable(value).c_str();
  if (!text.empty()) node.text() = printable(text).c_str();
  return node;
}

// One figure's drawing.
class Chart {
 public:
  Chart(pugi::xml_node body, std::string_view caption, double height) {
    const pugi::xml_node figure = add_element(body, "figure");
    svg_ = add_element(figure, "svg", {},
                       {{"role", "img"},
                        {"aria-label", std::string(caption)},
                        {"viewBox", cat("0 0 ", at(chart_width), ' ', at(height))}});
    add_element(figure, "figcaption", caption);
  }

  void rectangle(const std::string& kind, double x, double y, double width, double height) const {
    add_element(svg_, "rect", {},
                {{"class", kind},
                 {"x", at(x)},
                 {"y", at(y)},
                 {"width", at(width)},
                 {"height", at(height)}});
  }

  void line(double x1, double y1, double x2, double y2, const char* kind = "") const {
    add_element(svg_, "line", {},
                {{"class", kind}, {"x1", at(x1)}, {"y1", at(y1)}, {"x2", at(x2)}, {"y2", at(y2)}});
  }

  void label(double x, double y, const char* anchor, std::string_view text) const {
    add_element(svg_, "text", text, {{"x", at(x)}, {"y", at(y)}, {"text-anchor", anchor}});
  }

 private:
  static std::string at(double place) { return fixed(place, 1); }

  pugi::xml_node svg_;
};

}  // namespace

struct Page::Tree {
  pugi::xml_document document;
  pugi::xml_node body;
};

Page::Page(std::string_view kind, std::string_view title) : tree_(std::make_unique<Tree>()) {
  tree_->document.append_child(pugi::node_doctype).set_value("html");
  const pugi::xml_node html = add_element(tree_->document, "html", {}, {{"lang", "en"}});
  pugi::xml_node head = add_element(html, "head");
  add_element(head, "meta", {}, {{"charset", "utf-8"}});
  add_element(head, "meta", {}, {{"name", "generator"}, {"content", std::string(kind)}});
  add_element(head, "meta", {},
              {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
  add_element(head, "title", title);
  head.append_child("style").text() = page_style;
  tree_->body = add_element(html, "body");
  add_element(tree_->body, "h1", title);
}

Page::~Page() = default;

Loss Page::replacing_only(std::string_view kind) {
  return [kind](const std::string& old) -> std::optional<std::string> {
    pugi::xml_document document;
    document.load_buffer(old.data(), old.size());
    const pugi::xml_node generator =
        document.child("html").child("head").find_child_by_attribute("meta", "name", "generator");
    if (trim(old).empty() || generator.attribute("content").as_string() == kind)
      return std::nullopt;
    return cat("it is no page of `", kind, "`; choose another name for --html");
  };
}

void Page::heading(std::string_view text) { add_element(tree_->body, "h2", text); }

void Page::paragraph(std::string_view text) { add_element(tree_->body, "p", text); }

void Page::list(const std::vector<std::string>& items) {
  const pugi::xml_node list = add_element(tree_->body, "ul");
  for (const std::string& item : items) add_element(list, "li", item);
}

void Page::table(const Rows& rows) {
  const pugi::xml_node table =
      add_element(add_element(tree_->body, "div", {}, {{"class", "wide"}}), "table");
  for (const auto& row : rows) {
    const pugi::xml_node line = add_element(table, "tr");
    for (const std::string& cell : row)
      add_element(line, &row == &rows.front() ? "th" : "td", cell);
  }
}

void Page::bar_chart(std::string_view caption, const std::vector<Bar>& bars, double most,
                     double mark) {
  constexpr double left = 190;
  constexpr double width = 420;
  constexpr double row = 26;
  constexpr std::size_t longest_label = 24;
  const auto x = [&](double value) {
    return left + (width * std::clamp(value / std::max(most, 1e-9), 0.0, 1.0));
  };
  const Chart chart(tree_->body, caption, 4 + (row * static_cast<double>(bars.size())));
  double y = 4;
  for (const Bar& bar : bars) {
    const auto [value, low, high] = bar.estimate;
    chart.rectangle("track", left, y, width, 18);
    chart.rectangle(cat('s', bar.series % 5), left, y, x(value) - left, 18);
    chart.line(x(low), y + 9, x(high), y + 9);
    for (const double end : {low, high}) chart.line(x(end), y + 5, x(end), y + 13);
    chart.label(left - 10, y + 14, "end", shortened(bar.label, longest_label));
    chart.label(left + width + 10, y + 14, "start", bar.text);
    y += row;
  }
  if (mark > 0) chart.line(x(mark), 0, x(mark), y - 4, "mark");
}

void Page::histogram(std::string_view caption,
                     const std::map<std::uint64_t, std::uint64_t>& counts) {
  if (counts.empty()) return;
  constexpr std::uint64_t most_bins = 30;
  constexpr double height = 120;
  const std::uint64_t first = counts.begin()->first;
  const std::uint64_t step = ((counts.rbegin()->first - first) / most_bins) + 1;
  std::vector<std::uint64_t> bins(((counts.rbegin()->first - first) / step) + 1);
  for (const auto& [value, count] : counts) bins[(value - first) / step] += count;
  const auto tallest = static_cast<double>(*std::max_element(bins.begin(), bins.end()));
  const double width = std::min((chart_width - 40) / static_cast<double>(bins.size()), 60.0);
  const Chart chart(tree_->body, caption, height + 40);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const double x = 20 + (width * static_cast<double>(bin));
    const double size = height * static_cast<double>(bins[bin]) / tallest;
    chart.rectangle("s0", x + 1, 18 + height - size, width - 2, size);
    if (bins[bin] > 0) chart.label(x + (width / 2), 14 + height - size, "middle", cat(bins[bin]));
    if (bin % (1 + (bins.size() / 12)) == 0)
      chart.label(x + (width / 2), height + 34, "middle", cat(first + (bin * step)));
  }
}

std::string Page::text() const {
  std::ostringstream text;
  tree_->document.save(
      text, "",
      pugi::format_default | pugi::format_no_declaration | pugi::format_no_empty_element_tags);
  return text.str();
}

}  // namespace parlor::host
