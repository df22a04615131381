// The rules of Reversi, as Parlor asks for them.
#pragma once

#include <parlor/features.hpp>
#include <parlor/random.hpp>
#include <parlor/standings.hpp>

#include "reversi/board.hpp"
#include "reversi/evaluation.hpp"
#include "reversi/help.hpp"
#include "reversi/heuristic.hpp"
#include "reversi/notation.hpp"
#include "reversi/scoring.hpp"
#include "reversi/transcript.hpp"

namespace reversi {

template <class Plane>
class Rules {
 public:
  using State = Discs<Plane>;
  using Squares = typename Plane::Squares;
  using Move = parlor::Move;

  explicit Rules(const Variant& variant)
      : board_(variant),
        start_(board_.discs_in(variant.start)),
        evaluation_(board_, start_, variant.goal),
        squares_(variant.start.template squares_with<Plane>(Cell::obstacle) | start_.own |
                 start_.enemy | start_.vacant),
        variant_(variant) {}

  parlor::Outline outline() const {
    return {.seats = seats(),
            .max_moves = grid().area(),
            .full_score = (start_.own | start_.enemy | start_.vacant).count(),
            .how_to_play = how_to_play(variant_),
            .dialects = dialects_of(variant_)};
  }

  State start() const { return start_; }

  [[gnu::always_inline]] parlor::Actor turn(const State& state, auto& moves) const {
    const Squares squares = board_.moves(state);
    if (squares.any()) [[likely]] {
      moves.assign(squares);
    } else if (board_.replies(state).any()) {
      moves.add(pass);
    } else {
      return parlor::game_over();
    }
    return parlor::turn_of(static_cast<int>(state.seat));
  }

  [[gnu::always_inline]] void play(State& state, Move move) const {
    if (move != pass) [[likely]]
      board_.place(state, static_cast<int>(move));
    state.hand_over();
  }

  parlor::Standings standings(const State& state) const {
    const int unclaimed =
        variant_.counts_empty_squares && is_over(state) ? state.vacant.count() : 0;
    return standings_of(state.of(black).count(), state.of(white).count(), unclaimed, variant_.goal,
                        state.vacant.empty() ? "the board is full" : "neither seat can move");
  }

  std::string name_move(const State& /*state*/, Move move) const { return move_name(grid(), move); }

  Move parse_move(const State& state, std::string_view text) const {
    const Move move = parse_any_move(grid(), text);
    const Squares legal = board_.moves(state);
    if (move == pass) {
      if (legal.empty()) return pass;
      throw parlor::Refusal(seats()[state.seat].name, " has a move, and so may not pass");
    }
    const int square = static_cast<int>(move);
    if (legal.has(square)) return move;
    const std::string name = grid().name(square);
    if (state.vacant.has(square)) {
      throw parlor::Refusal(name, board_.opening_moves(state.vacant).any()
                                      ? " must wait until the four squares in the middle are filled"
                                      : " flips no disc");
    }
    throw parlor::Refusal(name,
                          (state.own | state.enemy).has(square) ? " is taken" : " is an obstacle");
  }

  void events(const State& before, Move move, const parlor::Viewer& /*viewer*/,
              parlor::Events& events) const {
    const int seat = static_cast<int>(before.seat);
    if (move == pass) {
      events.push_back(pass_event(seat));
    } else {
      const int square = static_cast<int>(move);
      tell_placing(seat, grid().name(square), names(board_.flips(before, square)), events);
    }
  }

  std::string position(const State& state, const parlor::Viewer& /*viewer*/) const {
    return board_.diagram_of(state).text();
  }

  State parse_position(std::string_view text, std::uint64_t /*seed*/) const {
    return board_.parse(text);
  }

  void view(const State& state, const parlor::Viewer& /*viewer*/, parlor::View& view) const {
    board_.diagram_of(state).draw(view, felt);
  }

  parlor::MoveTraits traits(const State& state, Move move) const {
    if (move == pass) return {.pass = true};
    return {.promise = evaluation_.promise(board_, state, static_cast<int>(move))};
  }

  int evaluate(const State& state, int seat) const {
    const int value = evaluation_.value(board_, state);
    return seat == state.seat ? value : -value;
  }

  // Only on small boards, where a search gets to the end in time to matter.
  int most_moves_left(const State& state) const
    requires(Squares::capacity <= 128)
  {
    return state.vacant.count();
  }

  // The rival keeps the discs that cannot flip. To find them pays only if it has enough discs.
  int lead_ceiling(const State& state, int wanted) const
    requires(Squares::capacity <= 128)
  {
    const int all = (state.own | state.enemy | state.vacant).count();
    if (variant_.goal != Goal::most || all - (2 * state.enemy.count()) > wanted - 8) return all;
    // A position without the variant's obstacles has less shelter than the evaluation thinks.
    if (((state.own | state.enemy | state.vacant) - evaluation_.open()).any()) return all;
    return all - (2 * evaluation_.all_stable(state.enemy, state.vacant).count());
  }

  parlor::FeatureLayout feature_layout() const {
    return {5, Squares::capacity, 1, parlor::all_symmetries(grid()), {{}, {}}, grid()};
  }

  int action_count() const { return grid().area() + 1; }
  int action_number(const State& /*state*/, Move move) const {
    return move == pass ? grid().area() : grid().index(static_cast<int>(move));
  }

  void features(const State& state, int seat, parlor::FeatureRow& row) const {
    State seen = state;
    if (seat != state.seat) seen.hand_over();
    row.add_plane(seen.own);
    row.add_plane(seen.enemy);
    row.add_plane(board_.moves(seen));
    row.add_plane(board_.replies(seen));
    row.add_plane(squares_ - (seen.own | seen.enemy | seen.vacant));
    row.add_flag(seen.vacant.count() % 2 != 0);
    row.set_progress((seen.own | seen.enemy).count(), squares_.count());
  }

  Move choose(const State& state, int /*bot*/, parlor::Random& /*random*/) const {
    return heuristic_move(board_, state, variant_.goal);
  }

  std::string write_file(const State& first, const parlor::PlayedGame& game) const {
    require_transcript_for(variant_);
    State last = first;
    for (const Move move : game.moves) play(last, move);
    const bool was_stopped = !is_over(last);
    return rule_tags(variant_) + write_transcript(board_.diagram_of(first), grid(), game.moves,
                                                  was_stopped ? game.ranks : std::vector<int>());
  }

 protected:
  const Board<Plane>& discs_board() const { return board_; }
  const parlor::Grid& grid() const { return board_.grid(); }
  const Variant& variant() const { return variant_; }

  bool is_over(const State& state) const {
    return (board_.moves(state) | board_.replies(state)).empty();
  }

  std::vector<std::string> names(const Squares& squares) const {
    std::vector<std::string> all;
    for (const int square : squares) all.push_back(grid().name(square));
    return all;
  }

 private:
  Board<Plane> board_;
  State start_;
  Evaluation<Plane> evaluation_;
  Squares squares_;  // the whole rectangle
  Variant variant_;
};

}  // namespace reversi
