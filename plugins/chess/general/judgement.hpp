// Judges a position of any variant, and what a move promises, by what its endings reward.
#pragma once

#include <cstdlib>

#include "general/aims.hpp"
#include "general/tables.hpp"
#include "laws/endings.hpp"

namespace parlor::chess {

template <int Words>
class Judgement {
 public:
  using Eyes = Tables<Words>;
  using Board = typename Eyes::Board;
  using Set = Bits<Words>;

  explicit Judgement(const Variant& variant) : aims_(derive_aims(variant)) {}

  bool sheds() const { return aims_.sheds; }

  [[gnu::noinline]] int for_white(const Eyes& eyes, const Board& board) const {
    const std::array armies{survey(eyes, board, white), survey(eyes, board, black)};
    const Side leader = armies[white].score >= armies[black].score ? white : black;
    int lead = armies[leader].score - armies[!leader].score;
    constexpr int small_army = 700;
    if (armies[!leader].material < small_army &&
        armies[leader].material > armies[!leader].material) {
      lead += mating_net(board, leader);
    }
    return std::clamp(faded(board, lead), -20'000, 20'000) * forward(leader);
  }

  [[gnu::noinline]] MoveTraits traits(const Eyes& eyes, const Board& board, Move move) const {
    const Variant& variant = eyes.variant();
    if (action_of(move) == Action::pass) return {.pass = true};
    const int victim = victim_square(board, move);
    if (victim == no_square && action_of(move) != Action::promote)
      return {.promise = quiet_promise(eyes, board, move)};
    const Side us = board.status.side;
    const Piece mover = board.board[origin(move)];
    const bool promotes = action_of(move) == Action::promote;
    const Piece arrival = promotes ? piece_of(us, new_kind(move)) : mover;
    int gain = aims_.worth[arrival] - aims_.worth[mover];
    if (victim != no_square) gain += aims_.prize[board.board[victim]];
    // One wall stands for all that could follow a capture.
    if (variant.walling != Walling::none && wall_square(move) != origin(move)) {
      return {.promise = gain / 2};
    }
    if (aims_.sheds) return {.forcing = victim != no_square, .promise = 1};
    if (variant.captures_explode && victim != no_square) {
      gain += blast_gain(eyes, board, move) - aims_.worth[arrival];
    } else if (aims_.worth[arrival] > gain) {
      const Set occupied = eyes.occupied(board) - Set::of(origin(move));
      if (eyes.attackers(board, target(move), !us, occupied).any()) gain -= aims_.worth[arrival];
    }
    constexpr int even = 50;
    return {.forcing = true,
            .promise = gain < -even ? gain : std::max(1, gain - (aims_.worth[mover] / 32))};
  }

 private:
  struct Army {
    int score = 0;
    int material = 0;
  };

  // A check is worth a try; so is an attack beside the king, where captures explode.
  int quiet_promise(const Eyes& eyes, const Board& board, Move move) const {
    const Variant& variant = eyes.variant();
    const Side us = board.status.side;
    Set prey = board.crowned & board.sides[!us];
    if (prey.empty() || is_outcome(move)) return 0;
    if (variant.captures_explode)
      prey |= eyes.set(variant.neighbours[prey.first()]) & board.sides[!us];
    const Piece piece = has_origin(move) ? board.board[origin(move)] : piece_of(us, new_kind(move));
    if ((eyes.span(piece, target(move)) & prey).empty()) return 0;
    const Set reach =
        eyes.reach(eyes.gaits(piece)[Purpose::capture], target(move), eyes.occupied(board));
    return (reach & prey).any() ? 50 : 0;
  }

  int distance(int from, int to) const {
    const Coordinates a = aims_.coordinates[from];
    const Coordinates b = aims_.coordinates[to];
    return std::max(std::abs(a.file - b.file), std::abs(a.rank - b.rank));
  }

  Army survey(const Eyes& eyes, const Board& board, Side us) const {
    const Variant& variant = eyes.variant();
    const Set occupied = eyes.occupied(board);
    const Set prey =
        variant.checks_forbidden || aims_.sheds ? Set{} : board.crowned & board.sides[!us];
    const int their_king = prey.any() ? prey.first() : no_square;
    const Set ring = prey.any() ? eyes.set(variant.neighbours[their_king]) | prey : Set{};
    Army army;
    int hits = 0;
    board.sides[us].for_each([&](int square) {
      const Piece piece = board.board[square];
      army.material += aims_.worth[piece];
      army.score += aims_.placements[(piece * aims_.centrality.size()) + square];
      if (board.crowned.has(square)) return;
      const Set reach = eyes.reach(eyes.gaits(piece)[Purpose::capture], square, occupied);
      army.score += 3 * (reach - board.sides[us]).count();
      hits += (reach & ring).count();
      if (their_king != no_square) army.score += 3 * std::max(0, 6 - distance(square, their_king));
    });
    int held = 0;
    for (const Kind kind : variant.hands.kinds) {
      const Piece piece = piece_of(us, kind);
      held += board.hands[piece];
      army.material += board.hands[piece] * aims_.worth[piece];
      army.score += board.hands[piece] * (aims_.worth[piece] + (variant.hands.drops ? 25 : 0));
    }
    // Squares beside a king count for more where a drop, a blast or a mere check can use them.
    const int menace = aims_.counts_checks || variant.captures_explode ? 5 : 2 + std::min(held, 3);
    army.score += std::min(menace * hits * (hits + 3), 600);
    army.score += nearness_of_endings(eyes, board, us);
    return army;
  }

  int nearness_of_endings(const Eyes& eyes, const Board& board, Side us) const {
    int score = aims_.counts_checks ? 900 / std::max<int>(1, board.tallies.checks_left[us]) : 0;
    for (const auto& [kind, number, stake] : aims_.scarcities) {
      score += stake / std::max(1, stock(eyes, board, us, kind) - number);
    }
    return score;
  }

  // Drives the enemy king to a corner, and brings ours near.
  int mating_net(const Board& board, Side us) const {
    const Set prey = board.crowned & board.sides[!us];
    const Set hunters = board.crowned & board.sides[us];
    if (prey.empty() || aims_.sheds) return 0;
    const int apart = hunters.any() ? distance(hunters.first(), prey.first()) : 0;
    return (2 * (100 - aims_.centrality[prey.first()])) + (15 * (max_board_side - apart));
  }

  // A lead that makes no headway fades towards the draw that ends it.
  int faded(const Board& board, int lead) const {
    const Tallies& tallies = board.tallies;
    if (tallies.count_limit > 0) {
      return lead * std::clamp(tallies.count_limit - tallies.counted, 8, 96) / 128;
    }
    const int limit = aims_.quiet_limit;
    if (limit == 0) return lead;
    return lead * ((2 * limit) - std::min<int>(board.status.quiet_plies, limit)) / (2 * limit);
  }

  int blast_gain(const Eyes& eyes, const Board& board, Move move) const {
    int gain = 0;
    (blast_victims(eyes, board, target(move)) - Set::of(origin(move))).for_each([&](int square) {
      const Piece piece = board.board[square];
      gain += side_of(piece) == board.status.side ? -aims_.prize[piece] : aims_.prize[piece];
    });
    return gain;
  }

  Aims aims_;
};

}  // namespace parlor::chess
