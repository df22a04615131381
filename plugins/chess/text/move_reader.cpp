// Reads moves: a reading of the text must fit exactly one legal move.
#include <algorithm>

#include "laws/effects.hpp"
#include "model/power_ups.hpp"
#include "text/move_text.hpp"
#include "text/notation.hpp"
#include "text/objections.hpp"
#include "text/ways.hpp"
#include "text/wording.hpp"

namespace parlor::chess {
namespace {

class MoveReader {
 public:
  MoveReader(const Referee& referee, const Position& position, std::string_view text)
      : variant_(referee.variant()),
        grid_(variant_.grid),
        position_(position),
        us_(position.status.side),
        legal_(referee.moves(position)),
        text_(text) {}

  Move read() const {
    if (position_.status.pending != Power::none) return read_outcome();
    const std::vector<Reading> readings = readings_of(variant_, us_, text_);
    for (const Reading& reading : readings) {
      if (const auto move = find(reading)) return *move;
    }
    throw Refusal(objection(readings.front()));
  }

 private:
  std::string name(Move move) const { return uci_name(variant_, us_, move); }

  Move read_outcome() const {
    for (const Move outcome : legal_) {
      if (lower(name(outcome)) == lower(text_)) return outcome;
    }
    throw Refusal("'", text_, "' is not an outcome of ",
                  lower(type_of(position_.status.pending).title), "; one is ", name(legal_.at(0)));
  }

  bool may_start_on(const Reading& reading, int square) const {
    return (reading.kind == no_kind || kind_of(position_.board[square]) == reading.kind) &&
           (reading.file == unnamed || reading.file == grid_.file(square)) &&
           (reading.rank == unnamed || reading.rank == grid_.rank(square));
  }

  // A piece that is gated behind the rook is written with the rook's move onto its king.
  bool is_from_rook(const Reading& reading, Move move) const {
    return action_of(move) == Action::castle && reading.sort == Reading::Sort::move &&
           reading.newcomer != no_kind && reading.to == origin(move) &&
           may_start_on(reading, target(move));
  }

  // Whether the same piece goes to the same square, whatever comes of it there.
  bool has_path(const Reading& reading, Move move) const {
    using Sort = Reading::Sort;
    const Action action = action_of(move);
    if (reading.sort == Sort::pass) return action == Action::pass;
    if (reading.sort == Sort::drop) {
      return action == Action::drop && new_kind(move) == reading.kind && target(move) == reading.to;
    }
    if (reading.sort != Reading::Sort::move) {
      return action == Action::castle &&
             (target(move) > origin(move)) == (reading.sort == Sort::castle_right);
    }
    if (is_from_rook(reading, move)) return true;
    if (action == Action::drop || !may_start_on(reading, origin(move))) return false;
    // Castling may always be written as the king's move onto its rook.
    return target(move) == reading.to || variant_.landing(move) == reading.to;
  }

  bool has_form(const Reading& reading, Move move) const {
    const std::string_view turning = turning_mark(variant_, move);
    const bool chooses = action_of(move) == Action::promote && turning.empty();
    if (chooses) return reading.newcomer == new_kind(move);
    return turning == reading.turning && (reading.newcomer == no_kind || variant_.hands.gating);
  }

  int gate_named(const Reading& reading, Move move) const {
    if (reading.second_square != no_square) return reading.second_square;
    return is_from_rook(reading, move) ? target(move) : origin(move);
  }

  bool has_second_part(const Reading& reading, Move move) const {
    if (variant_.walling == Walling::origin && reading.second_square == no_square) return true;
    if (variant_.walling != Walling::none) return wall_square(move) == reading.second_square;
    if (!variant_.hands.gating) return true;
    // Its letter is that of its promotion.
    if (action_of(move) == Action::promote && new_kind(move) == reading.newcomer) return true;
    return gated_kind(move) == reading.newcomer &&
           (reading.newcomer == no_kind || gate_square(move) == gate_named(reading, move));
  }

  bool captures_as_said(const Reading& reading, Move move) const {
    return !reading.says_capture || victim_square(position_, move) != no_square;
  }

  std::optional<Move> find(const Reading& reading) const {
    std::vector<Move> found;
    for (const Move move : legal_) {
      if (has_path(reading, move) && has_form(reading, move) && has_second_part(reading, move) &&
          captures_as_said(reading, move)) {
        found.push_back(move);
      }
    }
    // A king's own move to a square comes before castling that ends there.
    const auto ends_elsewhere = [&](Move move) { return target(move) != reading.to; };
    if (found.size() > 1 && !std::ranges::all_of(found, ends_elsewhere)) {
      std::erase_if(found, ends_elsewhere);
    }
    if (found.size() < 2) return found.empty() ? std::nullopt : std::optional(found.front());
    std::vector<std::string> names;
    names.reserve(found.size());
    for (const Move move : found) names.push_back(name(move));
    throw Refusal(text_, " is ambiguous: it may be ", join(names, " or "));
  }

  std::string objection(const Reading& reading) const {
    std::optional<Move> same_path;
    for (const Move move : legal_) {
      if (!has_path(reading, move)) continue;
      if (!captures_as_said(reading, move)) {
        return cat("there is nothing to capture on ", grid_.name(reading.to));
      }
      if (has_form(reading, move)) return second_part_objection(reading, move);
      same_path = same_path.value_or(move);
    }
    if (same_path) return form_objection(reading, *same_path);
    switch (reading.sort) {
      case Reading::Sort::drop:
        return drop_objection(variant_, position_, reading.kind, reading.to);
      case Reading::Sort::pass:
        return pass_objection(variant_, position_);
      case Reading::Sort::move:
        return path_objection(reading);
      default:
        return castling_objection(variant_, position_, reading.sort == Reading::Sort::castle_right);
    }
  }

  std::string second_part_objection(const Reading& reading, Move move) const {
    if (variant_.hands.gating) {
      const bool for_rook = gate_named(reading, move) != origin(move);
      return gate_objection(variant_, position_,
                            with_gate(first_part(move), reading.newcomer, for_rook));
    }
    if (reading.second_square == no_square) {
      return cat("name a square for the ", wall_noun(variant_), " too, as in ", name(move));
    }
    return wall_objection(variant_, position_, move, reading.second_square);
  }

  std::string form_objection(const Reading& reading, Move move) const {
    if (!has_origin(move)) return cat("write that move as ", name(move));
    const Piece piece = position_.board[origin(move)];
    const std::string& noun = variant_.pieces[piece].name;
    if (!turning_mark(variant_, move).empty()) {
      return cat("the ", noun, " turns over with that move; write ", name(move));
    }
    if (action_of(move) != Action::promote) {
      return variant_.is_orthodox ? "only a pawn that reaches its last rank promotes"
                                  : cat("the ", noun, " does not promote with that move");
    }
    std::string choices = promotion_choices(variant_, piece);
    if (reading.newcomer == no_kind)
      return cat("name the promotion, as in ", name(move), "; ", choices);
    if (!contains(variant_[piece].promotion.choices, reading.newcomer)) return choices;
    const Piece wanted = piece_of(us_, reading.newcomer);
    if (variant_[wanted].may_be_royal()) return "the new royal piece would be in check";
    return cat(side_name(us_), " may have no more than ",
               counted(variant_[wanted].limit, variant_.pieces[wanted].name));
  }

  std::string path_objection(const Reading& reading) const {
    if (reading.kind == no_kind) {
      const int from = grid_.square({reading.file, reading.rank});
      if (from == reading.to && variant_.passing != Passing::never) {
        const auto is_pass = [](Move move) { return action_of(move) == Action::pass; };
        return std::ranges::any_of(legal_, is_pass) ? "to pass, write pass"
                                                    : pass_objection(variant_, position_);
      }
      return move_objection(variant_, position_, from, reading.to);
    }
    // Of several pieces, the one meant is the one that has such a move at all.
    std::vector<int> named;
    std::vector<int> able;
    const bool capture = reading.says_capture || position_.board[reading.to] != no_piece;
    for (const int from : variant_.squares) {
      if (!position_.holds(from, us_) || !may_start_on(reading, from)) continue;
      named.push_back(from);
      const Approach way = approach(variant_, position_, from, reading.to, capture);
      if (!way.is_possible()) continue;
      able.insert(way.state == Approach::State::open ? able.begin() : able.end(), from);
    }
    if (named.size() == 1) able = named;
    if (!able.empty()) return move_objection(variant_, position_, able.front(), reading.to);
    return cat("no ", variant_.pieces.full_name(piece_of(us_, reading.kind)), " can move to ",
               grid_.name(reading.to));
  }

  const Variant& variant_;
  const Grid& grid_;
  const Position& position_;
  Side us_;
  std::vector<Move> legal_;
  std::string_view text_;
};

}  // namespace

Move read_move(const Referee& referee, const Position& position, std::string_view text) {
  constexpr std::size_t longest = 32;
  text = trim(text);
  if (text.size() > longest) throw Refusal("a move has at most ", longest, " characters");
  return MoveReader(referee, position, text).read();
}

}  // namespace parlor::chess
