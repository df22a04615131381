#include "variant/problem.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace parlor::host {
namespace {

std::string sorted_lines(Problems& problems) {
  const auto order = [](const Problem& problem) {
    const Place& place = problem.place;
    return std::tuple(place.file ? std::string_view(*place.file) : "", place.line, place.column);
  };
  std::stable_sort(problems.begin(), problems.end(),
                   [&](const Problem& a, const Problem& b) { return order(a) < order(b); });
  std::vector<std::string> lines(problems.size());
  std::transform(problems.begin(), problems.end(), lines.begin(),
                 [](const Problem& problem) { return problem.text(); });
  return join(lines, "\n");
}

}  // namespace

std::string Problem::text() const {
  const std::string where =
      place.file ? cat(*place.file, ':', place.line, ':', place.column, ": ") : "";
  std::string key = path;
  std::replace(key.begin(), key.end(), '/', '.');
  return printable(cat(where, key, key.empty() ? "" : ": ", message));
}

VariantError::VariantError(Problems problems, Code code)
    : Error(code, sorted_lines(problems)),
      problems_(std::make_shared<Problems>(std::move(problems))) {}

}  // namespace parlor::host
