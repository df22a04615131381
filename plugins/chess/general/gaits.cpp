// Sorts each piece's steps by how they can be blocked, and shares the tables that come out equal.
#include "general/gaits.hpp"

namespace parlor::chess {
namespace {

// In the order of a Cross's rays: two upwards, then their opposites.
constexpr std::array<Coordinates, 8> cross_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

class GaitCompiler {
 public:
  explicit GaitCompiler(const Variant& variant) : variant_(variant), grid_(variant.grid) {}

  GaitTables compile() && {
    for (int i = 0; i < 8; ++i) done_.queen_rays[i] = keep(line(cross_steps[i], unlimited));
    done_.gaits.resize(variant_.conducts.size());
    for (const Side side : {white, black}) {
      done_.sources[side].resize(grid_.area());
      for (const Kind kind : variant_.pieces.kinds()) compile_piece(piece_of(side, kind));
    }
    return std::move(done_);
  }

 private:
  using Table = std::vector<Squares>;

  void compile_piece(Piece piece) {
    const Conduct& conduct = variant_[piece];
    PieceGaits& gaits = done_.gaits[piece];
    gaits.alike = std::ranges::all_of(conduct.strides, [](const Stride& stride) {
      return serves(stride.step, Purpose::move) == serves(stride.step, Purpose::capture);
    });
    for (const Purpose purpose : {Purpose::move, Purpose::capture, Purpose::first_move}) {
      std::vector<Stride> strides = conduct.strides;
      std::erase_if(strides, [&](const Stride& stride) { return !serves(stride.step, purpose); });
      gaits.by_purpose[static_cast<int>(purpose)] = gaits.alike && purpose == Purpose::capture
                                                        ? gaits[Purpose::move]
                                                        : compile_gait(strides, conduct.room);
    }
    for (const int from : variant_.squares) {
      for (const int to : done_.tables[gaits[Purpose::capture].span + from]) {
        done_.sources[side_of(piece)][to].add(from);
      }
    }
  }

  FullGait compile_gait(const std::vector<Stride>& strides, const Squares& room) {
    FullGait gait{.crosses = {has_cross(strides, 0), has_cross(strides, 4)}};
    Table leaps(grid_.area());
    Table span(grid_.area());
    std::vector<std::pair<std::vector<Coordinates>, Table>> lame;
    for (const auto& [step, origins] : strides) {
      const bool hops = step.manner == Manner::hop;
      const Table ray = line(step.by, step.range, origins);
      const bool up = grid_.square(step.by) > 0;
      const auto path = step.manner == Manner::lame ? path_of(step.by) : std::vector<Coordinates>{};
      unite(span, ray, room);
      if (hops) {
        gait.hops.push_back(
            {keep(ray), {keep(line(step.by, step.lands_behind ? 1 : unlimited)), up}});
        done_.has_hoppers = true;
      } else if (path.empty() && step.range == 1) {
        unite(leaps, ray, room);
      } else if (path.empty()) {
        if (!is_in_cross(gait, step.by)) gait.rides.push_back({keep(ray), up});
      } else if (step.range > 1) {
        gait.lame_rides.push_back({keep(legs(path)), {keep(ray), up}});
      } else {
        auto same = std::ranges::find(lame, path, &decltype(lame)::value_type::first);
        if (same == lame.end()) same = lame.emplace(same, path, Table(grid_.area()));
        unite(same->second, ray, room);
      }
    }
    for (const auto& [path, targets] : lame) {
      gait.lame_leaps.push_back({keep(legs(path)), keep(targets)});
    }
    gait.leaps = keep(leaps);
    gait.span = keep(span);
    gait.only_leaps = !gait.crosses[0] && !gait.crosses[1] && gait.rides.empty() &&
                      gait.hops.empty() && lame.empty() && gait.lame_rides.empty();
    return gait;
  }

  bool has_cross(const std::vector<Stride>& strides, int first) const {
    return std::ranges::all_of(std::span(cross_steps).subspan(first, 4), [&](Coordinates by) {
      return std::ranges::any_of(strides, [&](const Stride& stride) {
        return stride.step.by == by && stride.step.manner == Manner::free &&
               stride.step.range == unlimited && (variant_.squares - stride.origins).empty();
      });
    });
  }

  static bool is_in_cross(const FullGait& gait, Coordinates by) {
    const auto place = std::ranges::find(cross_steps, by) - cross_steps.begin();
    return place < 8 && gait.crosses[place / 4];
  }

  Table line(Coordinates by, int range, const Squares& origins = ~Squares{}) const {
    Table table(grid_.area());
    for (int from = 0; from < grid_.area(); ++from) {
      if (!origins.has(from)) continue;
      std::optional<int> square = from;
      for (int n = 0; n < range && (square = grid_.step(*square, by)); ++n) {
        table[from].add(*square);
      }
    }
    return table;
  }

  Table legs(const std::vector<Coordinates>& path) const {
    Table table(grid_.area());
    for (const Coordinates leg : path) unite(table, line(leg, 1), ~Squares{});
    return table;
  }

  static void unite(Table& table, const Table& other, const Squares& within) {
    for (std::size_t from = 0; from < table.size(); ++from) table[from] |= other[from] & within;
  }

  int keep(const Table& table) {
    std::vector<Squares>& all = done_.tables;
    for (auto start = all.begin(); start != all.end(); start += grid_.area()) {
      if (std::equal(table.begin(), table.end(), start))
        return static_cast<int>(start - all.begin());
    }
    all.insert(all.end(), table.begin(), table.end());
    return static_cast<int>(all.size() - table.size());
  }

  const Variant& variant_;
  const Grid& grid_;
  GaitTables done_;
};

}  // namespace

GaitTables compile_gaits(const Variant& variant) { return GaitCompiler(variant).compile(); }

}  // namespace parlor::chess
