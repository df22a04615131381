// Writes moves.
#include "text/notation.hpp"

#include "laws/effects.hpp"

namespace parlor::chess {
namespace {

std::string capital_key(const Variant& variant, Kind kind) {
  return variant.pieces.spelling(piece_of(white, kind));
}

// The like pieces that can go to the same square.
struct Rivals {
  bool any = false;
  bool on_file = false;
  bool on_rank = false;
};

Rivals rivals_of(const Referee& referee, const Position& position, Move move) {
  const Grid& grid = referee.variant().grid;
  const int from = origin(move);
  Rivals rivals;
  for (const Move other : referee.moves(position)) {
    const int rival = origin(other);
    if (!has_origin(other) || target(other) != target(move) || rival == from) continue;
    if (position.board[rival] != position.board[from]) continue;
    rivals.any = true;
    rivals.on_file |= grid.file(rival) == grid.file(from);
    rivals.on_rank |= grid.rank(rival) == grid.rank(from);
  }
  return rivals;
}

// The piece, and as much of its square as tells the move from others.
std::string mover_in_san(const Referee& referee, const Position& position, Move move) {
  const Grid& grid = referee.variant().grid;
  const int from = origin(move);
  const Kind kind = kind_of(position.board[from]);
  std::string file = cat(file_letter(grid.file(from)));
  const bool captures = victim_square(position, move) != no_square;
  if (kind == pawn && referee.variant().is_orthodox) return captures ? file : "";
  const Rivals rivals = rivals_of(referee, position, move);
  if (kind == pawn) {
    if (rivals.on_file || (!captures && grid.file(from) != grid.file(target(move)))) {
      return grid.name(from);
    }
    return captures ? file : "";
  }
  std::string letter = capital_key(referee.variant(), kind);
  if (!rivals.any) return letter;
  if (!rivals.on_file) return letter + file;
  return letter + (rivals.on_rank ? grid.name(from) : cat(grid.rank(from) + 1));
}

std::string first_part_in_san(const Referee& referee, const Position& position, Move move) {
  const Variant& variant = referee.variant();
  const Action action = action_of(move);
  if (action == Action::pass) return "pass";
  if (action == Action::castle) return target(move) > origin(move) ? "O-O" : "O-O-O";
  const std::string to = variant.grid.name(target(move));
  if (action == Action::drop) return cat(capital_key(variant, new_kind(move)), '@', to);
  const std::string_view mark = turning_mark(variant, move);
  const bool chooses = action == Action::promote && mark.empty();
  return cat(mover_in_san(referee, position, move),
             victim_square(position, move) != no_square ? "x" : "", to,
             chooses ? '=' + capital_key(variant, new_kind(move)) : std::string(mark));
}

std::string second_part_in_san(const Variant& variant, Move move) {
  if (variant.walling != Walling::none) return ',' + variant.grid.name(wall_square(move));
  if (gated_kind(move) == no_kind) return "";
  return cat('/', capital_key(variant, gated_kind(move)),
             action_of(move) == Action::castle ? variant.grid.name(gate_square(move)) : "");
}

}  // namespace

bool castles_onto_rook(const Variant& variant, Side side, Move move) {
  const int to = variant.landing(move);
  if (variant.castling.chess960 || to == origin(move)) return true;
  return std::ranges::any_of(variant.castling.kings, [&](Kind kind) {
    const auto reach = [&](const Squares& occupied) {
      return Walker(variant).reach(variant.start, piece_of(side, kind), origin(move), occupied,
                                   Purpose::move);
    };
    // It may also hop over its rook.
    return (reach({}) | reach(Squares::of(target(move)))).has(to);
  });
}

std::string_view turning_mark(const Variant& variant, Move move) {
  if (action_of(move) == Action::demote) return "-";
  return action_of(move) == Action::promote && variant.pieces[new_kind(move)].turned ? "+" : "";
}

bool has_faces(const Variant& variant) {
  return std::ranges::any_of(variant.conducts,
                             [](const Conduct& rules) { return rules.promotion.face != no_kind; });
}

std::string uci_name(const Variant& variant, Side side, Move move) {
  const Grid& grid = variant.grid;
  const Action action = action_of(move);
  const bool by_rook = action == Action::castle && castles_onto_rook(variant, side, move);
  std::string to = grid.name(by_rook ? target(move) : variant.landing(move));
  if (action == Action::convert) return to;

  const bool places = action == Action::drop || action == Action::appear;
  std::string text =
      (places ? capital_key(variant, new_kind(move)) + '@' : grid.name(origin(move))) + to;
  const std::string_view mark = turning_mark(variant, move);
  text += mark;
  if (action == Action::promote && mark.empty()) text += variant.pieces[new_kind(move)].letter;
  if (action == Action::appear) return text;
  if (variant.walling != Walling::none) return cat(text, ',', to, grid.name(wall_square(move)));
  if (gated_kind(move) == no_kind) return text;
  if (gate_square(move) != origin(move)) text = grid.name(target(move)) + grid.name(origin(move));
  return text + variant.pieces[gated_kind(move)].letter;
}

std::string san_name(const Referee& referee, const Position& position, Move move) {
  const Variant& variant = referee.variant();
  if (is_outcome(move)) return uci_name(variant, position.status.side, move);
  std::string text = first_part_in_san(referee, position, move) + second_part_in_san(variant, move);
  if (has_faces(variant)) return text;
  Position next = referee.before_effect(position, move);
  const Walker eyes(variant);
  const Side them = next.status.side;
  if (royals(eyes, position, them).any() && (eyes.crowned(next) & eyes.army(next, them)).empty()) {
    return text + '#';
  }
  if (!in_check(eyes, next, them)) return text;
  const bool fires = position.power_ups.squares().has(variant.landing(move));
  return text + (!fires && referee.moves(next).empty() ? '#' : '+');
}

}  // namespace parlor::chess
