#include "options/regions.hpp"

#include <algorithm>
#include <parlor/grid.hpp>

#include "options/declarations.hpp"
#include "options/geometry.hpp"

namespace rulebook {

using namespace parlor;

namespace {

using RegionKind = Region::Kind;

template <class Predicate>
Sites sites_where(const Board& board, Predicate holds) {
  Sites sites;
  for (const int site : board.all) {
    if (holds(site)) sites.add(site);
  }
  return sites;
}

// A grid's rim, or the outermost points of a graph. A gap makes no edge.
Sites sides_touched(const Reader& reader, int at_least) {
  const Board& board = reader.whole;
  std::vector<int> sides{0, 1, 2, 3};
  if (board.shape == Board::Shape::hexagon) sides = {0, 1, 4, 5, 6, 7};
  std::vector<Sites> edges;
  edges.reserve(sides.size());
  for (const int side : sides) edges.push_back(ranks_from(board, inward(board, side), {1, 1}));
  return sites_where(reader.book.board, [&](int site) {
    return std::ranges::count_if(edges, [&](const Sites& edge) { return edge.has(site); }) >=
           at_least;
  });
}

// The one site in the middle, or the two or four that are nearest to it.
Sites centre_of(const Reader& reader) {
  const Board& board = reader.whole;
  const auto is_central = [&](int site, int Place::* axis) {
    const auto [low, high] = std::ranges::minmax(board.places, {}, axis);
    return std::abs((2 * (board.places[site].*axis)) - (low.*axis) - (high.*axis)) <= 1;
  };
  return sites_where(reader.book.board, [&](int site) {
    return is_central(site, &Place::x) && is_central(site, &Place::y);
  });
}

class RegionReader {
 public:
  explicit RegionReader(Reader& reader) : reader_(reader), board_(reader.book.board) {}

  Region read(const Value& value) {
    if (!reader_.may_read(value, value.kind() == Value::Kind::map ? Reader::dear_part : 1))
      return {};
    if (!value.present()) return fixed(board_.all);
    if (value.kind() == Value::Kind::map)
      return is_by_seat(value) ? read_by_seat(value) : read_fields(value);
    if (value.kind() != Value::Kind::list) return read_name(value);
    Region all;
    for (const Value& item : value.items()) all = either(std::move(all), read(item));
    return all;
  }

 private:
  bool is_by_seat(const Value& map) const {
    return std::ranges::any_of(reader_.seat_names(),
                               [&](const std::string& name) { return map[name].present(); });
  }

  Region read_by_seat(const Value& map) {
    reader_.uses_homes = true;
    for (const Value& entry : map.items()) {
      if (std::ranges::count(reader_.seat_names(), entry.key()) == 0)
        reader_.unknown(entry, entry.key(), "seat", reader_.seat_names());
    }
    const Value& own = map[reader_.book.seats[reader_.seat].name];
    return own.present() ? read(own) : Region();
  }

  Region read_named(const Value& use, const Value& definition) {
    constexpr std::size_t deepest = 8;
    if (std::ranges::count(open_, definition.key()) > 0) {
      reader_.fault(use, cat("the region ", definition.key(), " is defined by itself"));
    } else if (open_.size() == deepest) {
      reader_.fault(use, cat("regions are named within one another beyond the limit of ", deepest,
                             " levels"));
    } else {
      open_.push_back(definition.key());
      Region region = read(definition);
      open_.pop_back();
      return region;
    }
    return {};
  }

  // A designer's names come first, so that a word which the language gains cannot change a game.
  Region read_name(const Value& value) {
    const std::string name(trim(value.text()));
    if (const Value& definition = reader_.options["regions"][name]; definition.present())
      return read_named(value, definition);
    const Names pieces = reader_.piece_names();
    if (const auto piece = std::ranges::find(pieces, name); piece != pieces.end())
      return pieces_of_kind(bit(static_cast<int>(piece - pieces.begin())));
    const Names seats = reader_.seat_names();
    if (const auto seat = std::ranges::find(seats, name); seat != seats.end()) {
      reader_.book.tells_seats_apart = true;
      return pieces_of(bit(static_cast<int>(seat - seats.begin())));
    }
    if (const auto sites = named_sites(board_, name)) return fixed(*sites & board_.all);
    if (auto region = changing(name)) return std::move(*region);
    if (!reader_.may_read(value, Reader::dear_part)) return {};
    if (const auto sites = unchanging(name)) return fixed(*sites);
    report_unknown(value, name);
    return {};
  }

  std::optional<Region> changing(const std::string& name) {
    if (name == "empty") return empty_sites(reader_.book);
    if (name == "own") return pieces_of(bit(reader_.seat));
    if (name == "enemy") return enemies(reader_);
    if (name == "wall") return Region{.kind = RegionKind::walls};
    if (name == "moved") return Region{.kind = RegionKind::moved};
    if (name == "origin") return Region{.kind = RegionKind::origin};
    if (name == "flanked") return flanked(Value(), {});
    return std::nullopt;
  }

  std::optional<Sites> unchanging(const std::string& name) {
    if (name == "board") return board_.all;
    if (name == "edge" || name == "corners") return sides_touched(reader_, name == "edge" ? 1 : 2);
    if (name == "centre" || name == "center") return centre_of(reader_);
    if (name == "dark" || name == "light") {
      return sites_where(board_, [&](int site) {
        return (dot(board_.places[site], {1, 1}) % 2 == 0) == (name == "dark");
      });
    }
    if (name == "first-rank" || name == "far-rank") {
      reader_.uses_homes = true;
      const Place forward = reader_.forward[reader_.seat];
      return ranks_from(board_, name == "first-rank" ? forward : Place() - forward, {1, 1});
    }
    for (int side = 0; side < std::ssize(side_names()); ++side) {
      if (name == side_names()[side] + "-edge")
        return ranks_from(board_, inward(board_, side), {1, 1});
    }
    return std::nullopt;
  }

  void report_unknown(const Value& value, const std::string& name) {
    if (parse_square(split(name, '-').front()))
      return reader_.fault(
          value, cat(name.substr(0, 40), " is off the board; the sites are ", board_.extent()));
    if (name == "last-rank")
      return reader_.fault(value, "'last-rank' is no site or region; did you mean 'far-rank'?");
    Names known = keys_of(reader_.options["regions"]);
    for (const Names& more : {reader_.piece_names(), reader_.seat_names()})
      known.insert(known.end(), more.begin(), more.end());
    for (const std::string_view word :
         words("board empty own enemy wall moved origin flanked first-rank far-rank edge "
               "corners centre dark light top-edge bottom-edge left-edge right-edge"))
      known.emplace_back(word);
    reader_.unknown(value, name, "site or region", known);
  }

  Region flanked(const Value& fields, Range length) {
    Region closers =
        fields["against"].present() ? read(fields["against"]) : pieces_of(bit(reader_.seat));
    Region region = of_parts(RegionKind::flanked, {enemies(reader_), std::move(closers)});
    region.length = length;
    region.along = read_headings(reader_, fields["along"]);
    return region;
  }

  Region read_kinds(const Value& value) {
    Names known = reader_.piece_names();
    known.emplace_back("wall");
    const Mask kinds = reader_.find_all(value, "piece", known);
    const Mask walls = bit(static_cast<int>(known.size()) - 1);
    return either(pieces_of_kind(kinds & ~walls),
                  (kinds & walls) != 0 ? Region{.kind = RegionKind::walls} : Region());
  }

  Sites files(const Value& value) {
    const std::string text = lower(trim(value.text()));
    const bool is_range = text.size() == 3 && text[1] == '-';
    if ((text.size() != 1 && !is_range) || !is_lower(text.front()) || !is_lower(text.back()) ||
        text.front() > text.back())
      reader_.fault(value, "expected a file such as d, or a range such as d-f");
    return sites_where(board_, [&](int site) {
      return !text.empty() &&
             Range{text.front() - 'a', text.back() - 'a'}.has(board_.places[site].x);
    });
  }

  Region spread(RegionKind kind, const Value& fields, const Value& from) {
    Region region = of_parts(kind, {read(from)});
    region.along = read_headings(reader_, fields["along"]);
    if (kind != RegionKind::next_to || region.parts[0].kind != RegionKind::fixed) return region;
    Sites sites;
    for (const Heading& heading : region.along) {
      for (const int site : region.parts[0].sites & heading.from)
        sites.add(board_.next(site, heading.direction));
    }
    return fixed(sites);
  }

  // Each field narrows it.
  Region read_fields(const Value& fields) {
    for (const Value& field : fields.items()) {
      if (std::ranges::count(region_keys(), field.key()) > 0) continue;
      Names known = region_keys();
      std::ranges::copy(reader_.seat_names(), std::back_inserter(known));
      reader_.unknown(field, field.key(), "key of a region, and no seat", known);
    }
    const auto has = [&](const char* key) { return fields[key].present(); };
    if (has("against") && !has("flanked") && !has("surrounded"))
      reader_.fault(fields["against"], "against goes with flanked or surrounded");
    if (has("along") && !has("flanked") && !has("line") && !has("next_to") && !has("seen_from"))
      reader_.fault(fields["along"], "along goes with next_to, seen_from, line or flanked");

    Region region = read(fields["in"]);
    const auto narrow = [&](Region by) { region = both(std::move(region), std::move(by)); };
    if (has("piece")) narrow(read_kinds(fields["piece"]));
    if (has("ranks")) {
      reader_.uses_homes = true;
      narrow(fixed(ranks_from(board_, reader_.forward[reader_.seat],
                              reader_.range(fields["ranks"], Plain::exactly, 1, 99))));
    }
    if (has("files")) narrow(fixed(files(fields["files"])));
    if (has("next_to")) narrow(spread(RegionKind::next_to, fields, fields["next_to"]));
    if (has("seen_from")) narrow(spread(RegionKind::seen_from, fields, fields["seen_from"]));
    if (has("line")) {
      region = of_parts(RegionKind::lined, {std::move(region)});
      region.length = reader_.range(fields["line"], Plain::at_least, 2, max_grid_side);
      region.along = axes_of(board_, read_headings(reader_, fields["along"]));
    }
    if (has("flanked"))
      narrow(flanked(fields, reader_.range(fields["flanked"], Plain::exactly, 1, max_grid_side)));
    if (has("surrounded")) {
      Region groups = of_parts(RegionKind::surrounded, {read(fields["surrounded"])});
      if (has("against")) groups.parts.push_back(read(fields["against"]));
      narrow(std::move(groups));
    }
    return has("except") ? except(std::move(region), read(fields["except"])) : region;
  }

  Region both(Region a, Region b) const {
    return a.kind == RegionKind::fixed && a.sites == board_.all
               ? b
               : rulebook::both(std::move(a), std::move(b));
  }

  Reader& reader_;
  const Board& board_;
  Names open_;  // the named regions that are being read
};

}  // namespace

Region enemies(const Reader& reader) {
  return pieces_of(bit(reader.book.seat_count) - 1 - bit(reader.seat));
}

Region read_region(Reader& reader, const Value& value) { return RegionReader(reader).read(value); }

Sites read_fixed_region(Reader& reader, const Value& value) {
  const Region region = read_region(reader, value);
  if (region.kind == RegionKind::fixed) return region.sites;
  reader.fault(value, "this region depends on where the pieces stand; here it may name only sites");
  return {};
}

}  // namespace rulebook
