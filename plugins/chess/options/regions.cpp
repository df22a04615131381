// Reads regions.
#include "options/regions.hpp"

namespace parlor::chess {
namespace {

Squares rank_squares(const Variant& variant, int rank) {
  Squares squares;
  for (int file = 0; file < variant.grid.width(); ++file) {
    squares.add(variant.grid.square({file, rank}));
  }
  return squares & variant.squares;
}

int rank_numbered(std::string_view text) {
  return std::max(0, parse_integer(text).value_or(0)) - 1;
}
int file_lettered(std::string_view text) { return text.size() == 1 ? lower(text[0]) - 'a' : -1; }

// Ranks or files, counted from 0: one, a span, or a list.
std::vector<int> read_lines(const Value& value, int count, int (*number_of)(std::string_view),
                            const std::string& hint, Faults& faults) {
  std::vector<int> lines;
  if (!value.present()) return lines;
  for (const Value& item : value.items().empty() ? std::vector{value} : value.items()) {
    const std::string text =
        item.kind() == Value::Kind::integer ? cat(item.integer()) : item.text();
    const std::size_t dash = text.find('-');
    const int one = number_of(trim(std::string_view(text).substr(0, dash)));
    const int other =
        dash == std::string::npos ? one : number_of(trim(std::string_view(text).substr(dash + 1)));
    if (std::min(one, other) < 0 || std::max(one, other) >= count) {
      faults.add(item, cat("'", text, "' is not on the board; ", hint));
      continue;
    }
    for (int line = std::min(one, other); line <= std::max(one, other); ++line)
      lines.push_back(line);
  }
  return lines;
}

}  // namespace

std::optional<int> read_file_letter(const Value& value, const Grid& grid, Faults& faults) {
  const int file = file_lettered(value.text());
  if (file >= 0 && file < grid.width()) return file;
  faults.add(value, cat("'", value.text(), "' is not a file; the files are a to ",
                        file_letter(grid.width() - 1)));
  return std::nullopt;
}

Regions::Regions(const Value& declared, const Variant& variant, Faults& faults)
    : variant_(variant), faults_(faults) {
  Region ends;  // the outermost ranks that are not all gaps
  if (variant.squares.any()) {
    ends = {rank_squares(variant, variant.grid.rank(variant.squares.first())),
            rank_squares(variant, variant.grid.rank(variant.squares.last()))};
  }
  known_ = {{"board", {variant.squares, variant.squares}},
            {"first-rank", ends},
            {"far-rank", {ends[black], ends[white]}}};
  for (const Value& entry : declared.items()) {
    const auto is_taken = [&](const auto& known) { return known.first == entry.key(); };
    if (std::ranges::any_of(known_, is_taken) || parse_square(entry.key())) {
      faults.add(entry, cat("'", entry.key(), "' already names some squares; choose another name"));
    }
    known_.emplace_back(entry.key(), read(entry, {}));
  }
}

Region Regions::read(const Value& value, const Region& usual) const {
  switch (value.kind()) {
    case Value::Kind::text:
      return named(value.text(), value);
    case Value::Kind::list: {
      const Squares squares = listed(value);
      return {squares, squares};
    }
    case Value::Kind::map:
      return by_lines(value);
    default:
      return is_on(value, true) ? usual : Region{};
  }
}

Region Regions::named(std::string_view name, const Value& where) const {
  std::vector<std::string_view> names;
  for (const auto& [known, region] : known_) {
    if (known == name) return region;
    names.push_back(known);
  }
  if (const auto at = parse_square(name); at && variant_.grid.contains(*at)) {
    const Squares square = Squares::of(variant_.grid.square(*at)) & variant_.squares;
    return {square, square};
  }
  faults_.add(where, cat("'", name, "' is no region; there are ", join(names, ", "),
                         ", and `regions` can name more. Squares go in a list, as in [a1-h1]"));
  return {};
}

Squares Regions::listed(const Value& squares) const {
  Squares found;
  for (const Value& item : squares.items()) {
    if (const auto square = faults_.square(item, variant_.grid)) found.add(*square);
  }
  return found & variant_.squares;
}

Region Regions::by_lines(const Value& value) const {
  const Grid& grid = variant_.grid;
  const Value& ranks = value["ranks"];
  const Value& files = value["files"];
  Region region = ranks.present() || !files.present() ? Region{} : board();
  const std::string which_ranks =
      cat("the ranks are 1 to ", grid.height(), ", and a span is written 1-3");
  for (const int rank : read_lines(ranks, grid.height(), rank_numbered, which_ranks, faults_)) {
    region[white] |= rank_squares(variant_, rank);
    region[black] |= rank_squares(variant_, grid.height() - 1 - rank);
  }
  Squares columns = files.present() ? Squares{} : variant_.squares;
  const std::string which_files =
      cat("the files are a to ", file_letter(grid.width() - 1), ", and a span is written a-c");
  for (const int file : read_lines(files, grid.width(), file_lettered, which_files, faults_)) {
    columns |= variant_.files[file];
  }
  return {(region[white] & columns) | listed(value["white"]),
          (region[black] & columns) | listed(value["black"])};
}

}  // namespace parlor::chess
