// A self-contained HTML report. All text that is passed in stays text.
#pragma once

#include <map>
#include <memory>

#include "match/statistics.hpp"
#include "os/writing.hpp"

namespace parlor::host {

using Rows = std::vector<std::vector<std::string>>;

class Page {
 public:
  struct Bar {
    std::string label;
    Estimate estimate;
    std::string text;  // the value in words
    int series = 0;    // picks the colour
  };

  // `kind` is the command that makes it.
  Page(std::string_view kind, std::string_view title);
  ~Page();

  // A page replaces only one of its kind.
  static Loss replacing_only(std::string_view kind);

  void heading(std::string_view text);
  void paragraph(std::string_view text);
  void list(const std::vector<std::string>& items);
  // The first row is the header.
  void table(const Rows& rows);
  // Bars from 0 to `most` with their intervals. `mark` draws a dashed line, unless it is 0.
  void bar_chart(std::string_view caption, const std::vector<Bar>& bars, double most,
                 double mark = 0);
  void histogram(std::string_view caption, const std::map<std::uint64_t, std::uint64_t>& counts);

  std::string text() const;

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
};

}  // namespace parlor::host
