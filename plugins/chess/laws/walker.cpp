// Follows each step of a piece over the board.
#include "laws/walker.hpp"

namespace parlor::chess {
namespace {

// The squares along a step, up to and including the first that is occupied.
Squares walk(const Grid& grid, int from, Coordinates by, int range, const Squares& occupied) {
  Squares reached;
  std::optional<int> square = from;
  for (int n = 0; n < range && (square = grid.step(*square, by)); ++n) {
    reached.add(*square);
    if (occupied.has(*square)) break;
  }
  return reached;
}

bool is_hobbled(const Grid& grid, int from, Coordinates by, const Squares& occupied) {
  return std::ranges::any_of(path_of(by), [&](Coordinates leg) {
    const auto square = grid.step(from, leg);
    return square && occupied.has(*square);
  });
}

}  // namespace

template <class Test>
Squares Walker::squares_with(const Board& board, Test test) const {
  Squares found;
  for (int square = 0; square < variant_.grid.area(); ++square) {
    if (board.board[square] != no_piece && test(board.board[square])) found.add(square);
  }
  return found;
}

Squares Walker::army(const Board& board, Side side) const {
  return squares_with(board, [side](Piece piece) { return side_of(piece) == side; });
}

Squares Walker::occupied(const Board& board) const {
  return squares_with(board, [](Piece) { return true; }) | board.walls | ~variant_.squares;
}

Squares Walker::crowned(const Board& board) const {
  return squares_with(board, [this](Piece piece) { return variant_[piece].may_be_royal(); });
}

Squares Walker::rationed(const Board& board) const {
  return squares_with(board, [this](Piece piece) { return variant_[piece].dropping.per_file > 0; });
}

int Walker::count(const Board& board, Piece piece) const {
  const Piece model = variant_[piece].counts_as;
  return squares_with(board, [&](Piece other) { return variant_[other].counts_as == model; })
      .count();
}

Squares Walker::reach(const Board& board, Piece piece, int from, const Set& occupied,
                      Purpose purpose) const {
  const Grid& grid = variant_.grid;
  const Conduct& conduct = variant_[piece];
  Squares spared;
  if (conduct.spares_own_kind) {
    spared = squares_with(board, [&](Piece other) { return kind_of(other) == kind_of(piece); });
  }
  Squares reached;
  for (const auto& [step, origins] : conduct.strides) {
    if (!serves(step, purpose) || !origins.has(from)) continue;
    if (step.manner == Manner::hop) {
      const Squares hurdle = walk(grid, from, step.by, step.range, occupied) & occupied;
      if ((hurdle - spared).empty()) continue;
      reached |= walk(grid, hurdle.first(), step.by, step.lands_behind ? 1 : unlimited, occupied) &
                 walk(grid, from, step.by, step.range, {});
    } else if (step.manner == Manner::free || !is_hobbled(grid, from, step.by, occupied)) {
      reached |= walk(grid, from, step.by, step.range, occupied);
    }
  }
  return (reached & conduct.room) - (spared & occupied);
}

Squares Walker::attackers(const Board& board, int square, Side by, const Set& occupied) const {
  Squares found;
  for (const int from : army(board, by) & occupied) {
    if (reach(board, board.board[from], from, occupied, Purpose::capture).has(square)) {
      found.add(from);
    }
  }
  return found;
}

}  // namespace parlor::chess
