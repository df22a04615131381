// The fast eyes for the laws: bitboards beside the squares, and tables of where each piece gets.
// laws/walker.hpp says what each function means.
#pragma once

#include <parlor/random.hpp>

#include "engine/cross.hpp"
#include "general/gaits.hpp"

namespace parlor::chess {

template <int Words>
class Tables {
 public:
  using Set = Bits<Words>;
  // Smaller boards leave room for fewer kinds, since a state is copied for each move.
  static constexpr int kinds = Words == 1 ? 16 : Words == 2 ? 24 : kind_limit;

  struct alignas(Words == 4 ? 32 : 8) Board : BasicPosition<Words, kinds> {
    std::array<Set, 2> sides{};
    Set crowned{};
    Set rationed{};
    std::uint64_t board_key = 0;
    typename BasicPosition<Words, kinds>::Counts census{};  // by what each piece counts as
  };

  explicit Tables(const Variant& variant) : Tables(variant, compile_gaits(variant)) {}

  const Variant& variant() const { return variant_; }
  [[gnu::always_inline]] static Set set(const Squares& squares) { return resized<Words>(squares); }

  void put(Board& board, int square, Piece piece) const {
    board.board[square] = piece;
    ++board.census[variant_[piece].counts_as];
    toggle(board, square, piece);
  }
  Piece lift(Board& board, int square) const {
    const Piece piece = std::exchange(board.board[square], no_piece);
    --board.census[variant_[piece].counts_as];
    toggle(board, square, piece);
    return piece;
  }

  static Set army(const Board& board, Side side) { return board.sides[side]; }
  Set occupied(const Board& board) const {
    return board.sides[white] | board.sides[black] | board.walls | outside_;
  }
  static Set crowned(const Board& board) { return board.crowned; }
  static Set rationed(const Board& board) { return board.rationed; }
  int count(const Board& board, Piece piece) const {
    return board.census[variant_[piece].counts_as];
  }

  [[gnu::always_inline]] Set reach(const Board& board, Piece piece, int from, const Set& occupied,
                                   Purpose purpose) const {
    const FullGait& gait = gaits_[piece][purpose];
    if (variant_[piece].spares_own_kind) [[unlikely]] {
      return sparing_reach(board, piece, gait, from, occupied);
    }
    return reach(gait, from, occupied);
  }

  [[gnu::noinline]] Set attackers(const Board& board, int square, Side by,
                                  const Set& occupied) const {
    Set found;
    (sources(by, square) & board.sides[by] & occupied).for_each([&](int from) {
      const Piece piece = board.board[from];
      if (span(piece, from).has(square) &&
          reach(board, piece, from, occupied, Purpose::capture).has(square)) {
        found.add(from);
      }
    });
    return found;
  }

  // The rest is for the code that only these eyes have. It knows nothing of `spares_own_kind`.

  const PieceGaits& gaits(Piece piece) const { return gaits_[piece]; }
  bool has_hoppers() const { return has_hoppers_; }
  // From where a side might attack a square.
  const Set& sources(Side by, int square) const { return sources_[by][square]; }
  // All that a piece could ever attack from a square.
  const Set& span(Piece piece, int from) const {
    return table(gaits_[piece][Purpose::capture].span, from);
  }
  Set of_rook(int from, const Set& occupied) const { return crosses_[from][0].slide(occupied); }

  [[gnu::always_inline]] Set reach(const FullGait& gait, int from, const Set& occupied) const {
    return gait.only_leaps ? table(gait.leaps, from) : far_reach(gait, from, occupied, Set{});
  }

  // The squares between two on a rank or a file, if they share one.
  std::optional<Set> straight_between(int from, int to) const {
    for (int i = 0; i < 4; ++i) {
      const Set& ray = crosses_[from][0].rays[i];
      if (ray.has(to)) return before(ray, i < 2, to);
    }
    return std::nullopt;
  }

  // Calls `visit(between, hops)` for each way in which a piece could attack a square of its span.
  // Those squares must be empty for it, or hold one hurdle if it hops.
  void each_way(Piece piece, int from, int to, auto visit) const {
    const FullGait& gait = gaits_[piece][Purpose::capture];
    const auto along = [&](const Set& ray, bool up, const Set& legs, bool hops) {
      if (ray.has(to)) visit(before(ray, up, to) | legs, hops);
    };
    if (table(gait.leaps, from).has(to)) visit(Set{}, false);
    if (gait.only_leaps) return;
    const bool up = to > from;
    for (int cross = 0; cross < 2; ++cross) {
      if (!gait.crosses[cross]) continue;
      for (const int i : {0, 1}) along(crosses_[from][cross].rays[up ? i : i + 2], up, {}, false);
    }
    for (const auto& ride : gait.rides) along(table(ride.ray, from), up, {}, false);
    for (const auto& hop : gait.hops) along(table(hop.run_up, from), up, {}, true);
    for (const auto& [legs, targets] : gait.lame_leaps) {
      if (table(targets, from).has(to)) visit(table(legs, from), false);
    }
    for (const auto& [legs, ride] : gait.lame_rides) {
      along(table(ride.ray, from), up, table(legs, from), false);
    }
  }

 private:
  Tables(const Variant& variant, GaitTables compiled);

  const Set& table(int index, int from) const { return tables_[index + from]; }

  [[gnu::always_inline]] static Set slide(const Set& ray, bool up, const Set& occupied) {
    return up ? slide_up(ray, occupied) : slide_down(ray, occupied);
  }
  static Set before(const Set& ray, bool up, int square) {
    return slide(ray, up, Set::of(square)) - Set::of(square);
  }

  void toggle(Board& board, int square, Piece piece) const {
    const Set bit = Set::of(square);
    board.sides[side_of(piece)] ^= bit;
    if (variant_[piece].may_be_royal()) board.crowned ^= bit;
    if (variant_[piece].dropping.per_file > 0) board.rationed ^= bit;
    board.board_key ^= keys_[(piece * Set::capacity) + square];
  }

  // `spared` pieces are no hurdles.
  [[gnu::noinline]] Set far_reach(const FullGait& gait, int from, Set occupied, Set spared) const {
    Set squares = table(gait.leaps, from);
    if (gait.crosses[0]) squares |= crosses_[from][0].slide(occupied);
    if (gait.crosses[1]) squares |= crosses_[from][1].slide(occupied);
    for (const auto& [ray, up] : gait.rides) squares |= slide(table(ray, from), up, occupied);
    for (const auto& [legs, targets] : gait.lame_leaps) {
      if ((table(legs, from) & occupied).empty()) squares |= table(targets, from);
    }
    for (const auto& [run_up, beyond] : gait.hops) {
      const Set ahead = table(run_up, from) & occupied;
      if (ahead.empty()) continue;
      const int hurdle = beyond.up ? ahead.first() : ahead.last();
      if (spared.has(hurdle)) continue;
      squares |= slide(table(beyond.ray, hurdle), beyond.up, occupied) & table(run_up, from);
    }
    for (const auto& [legs, ride] : gait.lame_rides) {
      if ((table(legs, from) & occupied).any()) continue;
      squares |= slide(table(ride.ray, from), ride.up, occupied);
    }
    return squares & table(gait.span, from);
  }

  [[gnu::noinline]] Set sparing_reach(const Board& board, Piece piece, const FullGait& gait,
                                      int from, const Set& occupied) const {
    Set spared;
    ((board.sides[white] | board.sides[black]) & occupied).for_each([&](int square) {
      if (kind_of(board.board[square]) == kind_of(piece)) spared.add(square);
    });
    return far_reach(gait, from, occupied, spared) - spared;
  }

  const Variant& variant_;
  Set outside_;  // the gaps, and the bits beyond the last square
  bool has_hoppers_;
  std::vector<PieceGaits> gaits_;
  std::vector<Set> tables_;
  std::array<std::vector<Set>, 2> sources_;
  std::vector<std::array<Cross<Words>, 2>> crosses_;  // by square: straight and diagonal
  std::vector<std::uint64_t> keys_;                   // by piece and square
};

template <int Words>
[[gnu::cold]] Tables<Words>::Tables(const Variant& variant, GaitTables compiled)
    : variant_(variant),
      outside_(~set(variant.squares)),
      has_hoppers_(compiled.has_hoppers),
      gaits_(std::move(compiled.gaits)),
      crosses_(variant.grid.area()),
      keys_(variant.conducts.size() * Set::capacity) {
  for (const Squares& squares : compiled.tables) tables_.push_back(set(squares));
  for (const Side side : {white, black}) {
    for (const Squares& squares : compiled.sources[side]) sources_[side].push_back(set(squares));
  }
  for (int square = 0; square < variant.grid.area(); ++square) {
    for (int i = 0; i < 8; ++i) {
      crosses_[square][i / 4].rays[i % 4] = table(compiled.queen_rays[i], square);
    }
    for (Cross<Words>& cross : crosses_[square]) cross.prepare();
  }
  Random random(0);
  for (std::uint64_t& key : keys_) key = random.next();
}

}  // namespace parlor::chess
