// One variant of chess: its board, its pieces, its rules and its first position.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "model/conduct.hpp"
#include "model/ending.hpp"
#include "model/piece_set.hpp"
#include "model/position.hpp"

namespace parlor::chess {

struct Castling {
  bool allowed = true;
  std::vector<Kind> kings{king};
  std::vector<Kind> rooks{rook};
  std::optional<std::array<int, 2>> files{};  // where the king goes, left and right
  bool anywhere = false;                      // however near the king stands to its rook or goal
  bool chess960 = false;                      // it is spelt as the king taking its rook
  std::optional<int> dropped_on{};            // the file on which a dropped king gets its rights
  bool opposite = false;                      // the sides may not castle on the same wing
};

struct Hands {
  enum class Captures : std::uint8_t { none, demoted, kept };

  bool exist = false;
  Captures captures = Captures::none;
  bool drops = false;
  bool gating = false;
  bool must_drop = false;
  bool may_check = true;
  bool minds_colours = false;             // some piece must stand on both
  std::vector<Kind> kinds{};              // all that a hand can hold
  std::array<Kind, 2> pawns{pawn, pawn};  // what each side's promoted pieces were
};

enum class Passing : std::uint8_t { never, always, when_stuck };
enum class Walling : std::uint8_t { none, anywhere, duck, arrow, origin };
// The most material with which the rules surely let nobody win.
enum class DeadWith : std::uint8_t { nothing, bare_kings, minor_pieces };
enum class Style : std::uint8_t { chess, shogi, xiangqi };

struct Variant {
  PieceSet pieces;
  Grid grid{};
  Squares squares{};  // all that a piece can stand on
  Squares gaps{};
  Squares dark_squares{};
  std::vector<Squares> neighbours{};  // by square
  std::array<Squares, max_board_side> files{};
  std::vector<Conduct> conducts{};  // by Piece

  Region double_steps{};  // the squares from which first moves are made
  Region en_passant{};    // those on which a side may capture so
  Castling castling{};
  Hands hands{};
  bool captures_forced = false;
  bool captures_explode = false;
  bool checks_forbidden = false;
  bool facing_forbidden = false;
  bool fleeing_forbidden = false;
  bool stranding_forbidden = false;
  Passing passing = Passing::never;
  Walling walling = Walling::none;
  Region wall_squares{};

  std::vector<Ending> endings{};  // in the order of their conditions
  Winner draws_go_to = Winner::nobody;

  // What follows from the pieces and the endings.
  bool has_royalty = false;
  bool royalty_varies = false;  // whether a piece is royal depends on how many there are
  bool has_petrifiers = false;
  bool tallies_checks = false;
  bool counts_down = false;
  int most_occurrences = 3;  // of a position, before a perpetual check or chase is judged
  DeadWith dead_with = DeadWith::nothing;
  // It has only the rules of chess itself, for which there is a faster engine.
  bool is_orthodox = false;

  Style style = Style::chess;
  bool shuffles_by_seed = false;
  int random_power_ups = 0;
  // Its hidden power-ups have no kind yet, and the random ones no square: see `deal`.
  Position start{};
  bool has_power_ups = false;
  bool has_chance = false;
  bool has_secrets = false;

  const Conduct& operator[](Piece piece) const { return conducts[piece]; }

  // The first ending with that condition, or null.
  const Ending* ending(Condition condition) const {
    for (const Ending& candidate : endings) {
      if (candidate.condition == condition) return &candidate;
    }
    return nullptr;
  }

  // Where a king goes when it castles with that rook, and where the rook does.
  int castle_target(int king_square, int rook_square) const {
    const bool right = rook_square > king_square;
    if (!castling.files) return king_square + (right ? 2 : -2);
    return king_square - grid.file(king_square) + (*castling.files)[right ? 1 : 0];
  }
  int rook_target(int king_square, int rook_square) const {
    return castle_target(king_square, rook_square) + (rook_square > king_square ? -1 : 1);
  }
  // Where the moving piece ends.
  int landing(Move move) const {
    return action_of(move) == Action::castle ? castle_target(origin(move), target(move))
                                             : target(move);
  }
  // The square `ranks` ahead, as that side sees it.
  int ahead(int square, Side side, int ranks = 1) const {
    return square + (forward(side) * ranks * grid.width());
  }
  bool is_free(const Position& position, int square) const {
    return squares.has(square) && position.board[square] == no_piece && !position.walls.has(square);
  }
  // False where it would have had to promote, and could not go on.
  bool may_stand(Piece piece, int square) const {
    const Conduct& conduct = conducts[piece];
    const Promotion& promotion = conduct.promotion;
    if (hands.drops && !stranding_forbidden && conduct.dropping.squares.has(square)) return true;
    const bool must_change =
        promotion.forced && !promotion.choices.empty() && promotion.zone.has(square);
    return !must_change || !conduct.stranded.has(square);
  }
};

inline constexpr const char* orthodox_board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

// The value of the pieces that a side has captured.
int score(const Variant& variant, std::span<const std::uint8_t> captured, Side side);

// The kinds that can ever stand on the board.
std::vector<Kind> kinds_in_play(const Variant& variant);

// No position of the variant has more moves or outcomes.
int most_moves(const Variant& variant);

template <class Item>
bool contains(const std::vector<Item>& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace parlor::chess
