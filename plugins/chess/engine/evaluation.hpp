// Judges a position by material, placement, mobility, pawns and the safety of the kings.
#pragma once

#include <cstdlib>

#include "engine/attacks.hpp"
#include "engine/weights.hpp"

namespace parlor::chess {

template <int Words>
class Evaluation {
 public:
  using Set = Bits<Words>;

  explicit Evaluation(const Variant& variant)
      : weights_(derive_weights(variant)), grid_(variant.grid), around_(grid_.area()) {
    for (const int square : variant.squares) {
      for (const int other : variant.squares) relate(square, other);
    }
  }

  int worth(Piece piece) const { return weights_.kinds[kind_of(piece)].worth; }

  [[gnu::noinline, gnu::flatten]] int for_white(const Attacks<Words>& attacks,
                                                const State<Words>& state) const {
    const Army whites = survey<white>(attacks, state);
    const Army blacks = survey<black>(attacks, state);
    const int full = weights_.full_material;
    const int early = std::min(whites.material + blacks.material, full) * 128 / full;
    int value = (((whites.score.early - blacks.score.early) * early) +
                 ((whites.score.late - blacks.score.late) * (128 - early))) /
                128;
    value = value > 0 ? winnable(state, white, value, whites.material, blacks.material)
                      : -winnable(state, black, -value, blacks.material, whites.material);
    constexpr int tempo = 12;
    return std::clamp(value + (tempo * forward(state.status.side)), -20'000, 20'000);
  }

 private:
  struct Army {
    Score score{};
    int material = 0;  // without pawns
  };

  struct Around {
    Set file{};
    Set next_files{};
    std::array<Set, 2> front{};    // by side: ahead on this file and the next ones
    std::array<Set, 2> shelter{};  // the first two ranks of that
  };

  void relate(int square, int other) {
    const Coordinates here = weights_.squares[square].at;
    const Coordinates there = weights_.squares[other].at;
    const int files = std::abs(there.file - here.file);
    const int ranks = there.rank - here.rank;
    if (files > 1 || other == square) return;
    Around& around = around_[square];
    (files == 0 ? around.file : around.next_files).add(other);
    if (ranks == 0) return;
    const Side side = ranks > 0 ? white : black;
    around.front[side].add(other);
    if (std::abs(ranks) <= 2) around.shelter[side].add(other);
  }

  Score placement(Piece piece, int square) const {
    return weights_.placements[(piece * grid_.area()) + square];
  }

  int distance(int from, int to) const {
    const Coordinates a = weights_.squares[from].at;
    const Coordinates b = weights_.squares[to].at;
    return std::max(std::abs(a.file - b.file), std::abs(a.rank - b.rank));
  }

  template <Side us>
  Army survey(const Attacks<Words>& attacks, const State<Words>& state) const {
    const Set occupied = attacks.occupied(state);
    const Set pawns = state.pieces(us, pawn);
    const Set pawn_guarded = attacks.of_pawns(!us, state.pieces(!us, pawn));
    const Set useful = ~(state.sides[us] | attacks.walls() | pawn_guarded);
    const Set king_ring = attacks.of_king(state.king_square(!us));
    const Set king_zone = king_ring | attacks.advance(!us, king_ring);

    Army army{.score = pawn_score<us>(attacks, state)};
    int besiegers = 0;
    int menace = 0;
    const auto add_group = [&](Kind group, auto reach_from) {
      state.pieces(us, group).for_each([&](int square) {
        const Piece piece = state.board[square];
        const KindWeights& kind = weights_.kinds[kind_of(piece)];
        const Set reach = reach_from(square);
        army.material += kind.worth;
        army.score += placement(piece, square);
        army.score += kind.per_move * ((reach & useful).count() - kind.usual_moves);
        const int hits = (reach & king_zone).count();
        besiegers += hits > 0 ? 1 : 0;
        menace += hits * kind.menace;
      });
    };
    add_group(knight, [&](int from) { return attacks.of_knight(from); });
    add_group(bishop, [&](int from) { return attacks.of_bishop(from, occupied); });
    add_group(rook, [&](int from) {
      if ((around_[from].file & pawns).empty()) {
        army.score +=
            (around_[from].file & state.groups[pawn]).empty() ? open_file : half_open_file;
      }
      return attacks.of_rook(from, occupied);
    });
    add_group(queen, [&](int from) {
      return attacks.of_rook(from, occupied) | attacks.of_bishop(from, occupied);
    });
    add_group(fairy, [&](int from) { return attacks.of_piece(state.board[from], from, occupied); });

    // One piece alone seldom mates.
    if (besiegers >= 2) army.score.early += std::min(menace * menace / 4, 450);
    if (state.pieces(us, bishop).count() >= 2) army.score += bishop_pair;
    army.score += harassed * ((state.sides[us] - pawns) & pawn_guarded).count();

    const int home = state.king_square(us);
    army.score += placement(piece_of(us, king), home);
    army.score += shield * std::min((around_[home].shelter[us] & pawns).count(), 3);
    if ((around_[home].file & pawns).empty()) army.score += bare_king_file;
    if ((state.castlers & state.sides[us]).any()) army.score += castling_right;
    return army;
  }

  template <Side us>
  Score pawn_score(const Attacks<Words>& attacks, const State<Words>& state) const {
    const Set ours = state.pieces(us, pawn);
    const Set theirs = state.pieces(!us, pawn);
    Score score = supported * (attacks.of_pawns(us, ours) & ours).count();
    ours.for_each([&](int square) {
      const Around& around = around_[square];
      score += placement(piece_of(us, pawn), square);
      score += isolated * ((around.next_files & ours).empty() ? 1 : 0);
      if ((around.front[us] & around.file & ours).any()) {
        score += doubled;
      } else if ((around.front[us] & theirs).empty()) {
        score += passed_pawn(state, us, square, square + attacks.advance_by(us));
      }
    });
    return score;
  }

  Score passed_pawn(const State<Words>& state, Side us, int square, int next) const {
    const int progress = weights_.squares[square].progress[us];
    const int urgency = progress * progress / 100;
    const int escort =
        (2 * distance(state.king_square(!us), next)) - distance(state.king_square(us), next);
    const int push = state.board[next] == no_piece ? urgency : urgency / 2;
    return {4 + (push / 2), 8 + push + (escort * urgency / 12)};
  }

  // Corrects the lead of a side in endings that material misjudges.
  int winnable(const State<Words>& state, Side us, int lead, int ours, int theirs) const {
    constexpr int minor_piece = 400;
    const bool only_knights = (state.sides[us] - state.groups[knight]).count() == 1;
    if (state.pieces(us, pawn).empty() &&
        (ours - theirs < minor_piece || (only_knights && state.sides[us].count() <= 3))) {
      return lead / 8;
    }
    if (state.pieces(!us, pawn).empty() && ours - theirs >= minor_piece &&
        theirs <= 2 * minor_piece) {
      return lead + mating_net(state, us);
    }
    // A lead that makes no headway fades towards the fifty-move draw.
    return lead * (200 - std::min<int>(state.status.quiet_plies, 100)) / 200;
  }

  // Drives the enemy king to a corner, and brings ours near.
  int mating_net(const State<Words>& state, Side us) const {
    const SquareWeights& prey = weights_.squares[state.king_square(!us)];
    const Coordinates hunter = weights_.squares[state.king_square(us)].at;
    const int apart = std::abs(prey.at.file - hunter.file) + std::abs(prey.at.rank - hunter.rank);
    const Set bishops = state.pieces(us, bishop);
    int cornered = 2 * (100 - prey.centrality);
    if (bishops.count() == 1 && state.sides[us].count() == 3 && state.pieces(us, knight).any()) {
      cornered = 50 * nearness_to_corner(prey.at, weights_.squares[bishops.first()].at);
    }
    // Against a bare king nothing else matters, so the net must outweigh the other terms.
    const int urgency = state.sides[!us].count() == 1 ? 3 : 1;
    return urgency * (cornered + (8 * (grid_.width() + grid_.height() - apart)));
  }

  // A bishop and a knight mate only in a corner of the bishop's colour.
  int nearness_to_corner(Coordinates at, Coordinates bishop_at) const {
    int nearness = 0;
    for (const int file : {0, grid_.width() - 1}) {
      for (const int rank : {0, grid_.height() - 1}) {
        if ((file + rank + bishop_at.file + bishop_at.rank) % 2 != 0) continue;
        nearness = std::max(nearness, grid_.width() + grid_.height() - std::abs(at.file - file) -
                                          std::abs(at.rank - rank));
      }
    }
    return nearness;
  }

  static constexpr Score open_file{28, 8};
  static constexpr Score half_open_file{12, 8};
  static constexpr Score bishop_pair{28, 50};
  static constexpr Score harassed{-35, -25};
  static constexpr Score shield{14, 0};
  static constexpr Score bare_king_file{-22, 0};
  static constexpr Score castling_right{14, 0};
  static constexpr Score supported{7, 6};
  static constexpr Score isolated{-10, -12};
  static constexpr Score doubled{-10, -22};

  Weights weights_;
  Grid grid_;
  std::vector<Around> around_;
};

}  // namespace parlor::chess
