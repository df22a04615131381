// The rules of Ataxx, as Parlor asks for them.
#pragma once

#include <cstdint>
#include <parlor/features.hpp>
#include <parlor/plane.hpp>
#include <parlor/random.hpp>
#include <parlor/standings.hpp>
#include <utility>

#include "about.hpp"
#include "far_steps.hpp"
#include "notation.hpp"
#include "steps.hpp"
#include "variant.hpp"

namespace ataxx {

// Each size is played on the narrowest plane that holds it. Only the large one knows another
// reach than the usual, so the small one pays nothing for that.
using Small = parlor::Plane<8>;
using Large = parlor::Plane<max_size>;

template <class Plane>
class Rules {
  using Steps = ataxx::Steps<Plane>;

 public:
  using Squares = typename Plane::Squares;
  using Move = parlor::Move;

  // Seen from the seat to move. A square in none of the three sets is an obstacle.
  struct State {
    Squares own;
    Squares enemy;
    Squares vacant;
    std::uint32_t ply = 0;  // moves since the start, so its parity is the seat to move
    std::uint32_t quiet_moves = 0;

    int seat() const { return static_cast<int>(ply % 2); }
    const Squares& of(int owner) const { return owner == seat() ? own : enemy; }
  };

  explicit Rules(const Variant& variant)
      : grid_(variant.start.grid(Plane::stride)),
        start_(state_in(variant.start)),
        variant_(variant),
        far_steps_(variant.reach) {
    for (const int square : grid_.squares()) squares_.add(square);
  }

  parlor::Outline outline() const {
    return {.seats = seats(),
            .max_moves = max_moves(),
            .full_score =
                (start_.own | start_.enemy | start_.vacant).count() - variant_.scatter.count(),
            .seeded_start = variant_.scatter.count() > 0,
            .how_to_play = how_to_play(variant_.reach)};
  }

  State start(std::uint64_t seed) const {
    if (variant_.scatter.count() == 0) return start_;
    return state_in(variant_.scatter.laid_on(variant_.start, seed));
  }

  [[gnu::always_inline]] parlor::Actor turn(const State& state, auto& moves) const {
    const bool enemy_is_out =
        variant_.blocked == Blocked::passes ? state.enemy.empty() : !can_move(state.enemy, state);
    if (enemy_is_out || state.quiet_moves >= max_quiet_moves) [[unlikely]]
      return parlor::game_over();

    if (has_own_reach()) [[unlikely]] {
      moves.add_each(far_steps_.within(state.own, variant_.reach.clone) & state.vacant, clone_to);
      far_steps_.add_jumps(state.own, state.vacant, moves);
    } else {
      moves.add_each(Steps::within_one(state.own) & state.vacant, clone_to);
      Steps::add_jumps(state.own, state.vacant, moves);
    }
    if (moves.empty()) [[unlikely]] {
      if (has_stalled(state)) return parlor::game_over();
      moves.add(pass);
    }
    return parlor::turn_of(state.seat());
  }

  [[gnu::always_inline]] void play(State& state, Move move) const {
    if (move != pass) [[likely]] {
      // For a clone the two squares are one, and for a jump the source is vacated.
      const Squares changed = Squares::of(source(move)) | Squares::of(destination(move));
      const Squares taken = captures(state, move);
      state.own ^= changed | taken;
      state.enemy ^= taken;
      state.vacant ^= changed;
    }
    state.quiet_moves = is_clone(move) ? 0 : state.quiet_moves + 1;
    ++state.ply;
    std::swap(state.own, state.enemy);
  }

  parlor::Standings standings(const State& state) const {
    auto standings =
        parlor::Standings::by_score({state.of(blue).count(), state.of(red).count()}, ending(state));
    if (state.quiet_moves >= max_quiet_moves && !has_stalled(state)) standings.ranks.fill(1);
    return standings;
  }

  // The number of the move is no part of a position.
  std::uint64_t key(State state) const {
    state.ply %= 2;
    return parlor::hash_bytes(&state, sizeof state);
  }

  std::string name_move(const State& /*state*/, Move move) const { return move_name(grid_, move); }

  Move parse_move(const State& state, std::string_view text) const {
    const Move move = read_move(diagram_of(state), grid_, variant_.reach, text);
    if (move == pass && can_move(state.own, state)) {
      throw parlor::Refusal(seats()[state.seat()].name, " has a move, and so may not pass");
    }
    return move;
  }

  void events(const State& before, Move move, const parlor::Viewer& /*viewer*/,
              parlor::Events& events) const {
    tell_move(diagram_of(before), grid_, move, events);
  }

  std::string position(const State& state, const parlor::Viewer& /*viewer*/) const {
    return diagram_of(state).fen();
  }

  State parse_position(std::string_view text, std::uint64_t /*seed*/) const {
    return state_in(Diagram::parse(text, grid_.width(), grid_.height()));
  }

  void view(const State& state, const parlor::Viewer& /*viewer*/, parlor::View& view) const {
    const Diagram diagram = diagram_of(state);
    diagram.draw(view, slate);
    std::vector<Move> room(max_moves());
    parlor::MoveList moves(room);
    turn(state, moves);
    add_ways(diagram, grid_, variant_.reach, moves.moves(), view);
  }

  std::string describe() const { return variant_help(variant_); }

  parlor::MoveTraits traits(const State& state, Move move) const {
    if (move == pass) return {.pass = true};
    // A jump leaves a hole, through which the pieces around it can be taken.
    const int bared = is_clone(move) ? 0 : (Steps::around(source(move)) & state.own).count();
    const int gain = (2 * captures(state, move).count()) + (is_clone(move) ? 1 : 0);
    return {.promise = (piece_value * gain) - (exposure_cost * bared)};
  }

  // Pieces, less a part of each that the opponent could take with its next move.
  int evaluate(const State& state, int seat) const {
    const auto worth = [&](const Squares& pieces, const Squares& rivals) {
      const Squares exposed = pieces & Steps::within_one(in_reach(rivals) & state.vacant);
      return (piece_value * pieces.count()) - (exposure_cost * exposed.count());
    };
    const int lead = worth(state.own, state.enemy) - worth(state.enemy, state.own) + tempo;
    return seat == state.seat() ? lead : -lead;
  }

  parlor::FeatureLayout feature_layout() const {
    return {5, Squares::capacity, 0, parlor::all_symmetries(grid_), {{}, {}}, grid_};
  }

  int action_count() const { return (grid_.area() * grid_.area()) + 1; }
  int action_number(const State& /*state*/, Move move) const {
    if (move == pass) return action_count() - 1;
    return (grid_.index(source(move)) * grid_.area()) + grid_.index(destination(move));
  }

  void features(const State& state, int seat, parlor::FeatureRow& row) const {
    const Squares own = state.of(seat);
    const Squares enemy = state.of(1 - seat);
    row.add_plane(own);
    row.add_plane(enemy);
    row.add_plane(squares_ - (own | enemy | state.vacant));
    row.add_plane(state.vacant & in_reach(own) & Steps::within_one(enemy));
    row.add_plane(state.vacant & in_reach(enemy) & Steps::within_one(own));
    row.set_progress((own | enemy).count(), (own | enemy | state.vacant).count());
  }

 private:
  static constexpr int piece_value = 30;
  static constexpr int exposure_cost = 12;
  static constexpr int tempo = 75;

  bool has_own_reach() const { return std::is_same_v<Plane, Large> && variant_.reach != Reach{}; }

  // A piece has its jumps, and a vacant square as many and a clone; one kind is at most half.
  // Without jumps, nearly every square may be cloned to.
  int max_moves() const {
    const auto area_within = [](int steps) { return ((2 * steps) + 1) * ((2 * steps) + 1); };
    const int jumps = area_within(variant_.reach.jump) - area_within(variant_.reach.clone);
    return std::max(jumps + 1, 2) * grid_.area() / 2;
  }

  // The enemy pieces next to the destination change sides.
  static Squares captures(const State& state, Move move) {
    return Steps::around(destination(move)) & state.enemy;
  }
  [[gnu::always_inline]] Squares in_reach(const Squares& pieces) const {
    return has_own_reach() ? far_steps_.within(pieces, variant_.reach.jump)
                           : Steps::within_two(pieces);
  }
  bool can_move(const Squares& pieces, const State& state) const {
    return (in_reach(pieces) & state.vacant).any();
  }

  // Whether the game has ended for want of moves.
  bool has_stalled(const State& state) const {
    const bool own_moves = can_move(state.own, state);
    const bool enemy_moves = can_move(state.enemy, state);
    if (variant_.blocked == Blocked::ends_game) return !own_moves || !enemy_moves;
    return state.own.empty() || state.enemy.empty() || (!own_moves && !enemy_moves);
  }

  const char* ending(const State& state) const {
    if (!has_stalled(state)) return "100 moves without a clone";
    if (state.vacant.empty()) return "the board is full";
    if (state.of(blue).empty()) return "blue has no piece";
    if (state.of(red).empty()) return "red has no piece";
    if (can_move(state.of(blue), state)) return "red has no move";
    return can_move(state.of(red), state) ? "blue has no move" : "neither seat can move";
  }

  static State state_in(const Diagram& diagram) {
    return {.own = diagram.squares_with<Plane>(disc_of(diagram.seat)),
            .enemy = diagram.squares_with<Plane>(disc_of(1 - diagram.seat)),
            .vacant = diagram.squares_with<Plane>(Cell::vacant),
            .ply = static_cast<std::uint32_t>((2 * (diagram.round - 1)) + diagram.seat),
            .quiet_moves = static_cast<std::uint32_t>(diagram.quiet_moves)};
  }

  Diagram diagram_of(const State& state) const {
    Diagram diagram(grid_.width(), grid_.height(), Cell::obstacle);
    diagram.fill<Plane>(state.vacant, Cell::vacant);
    for (const int seat : {blue, red}) diagram.fill<Plane>(state.of(seat), disc_of(seat));
    diagram.seat = state.seat();
    diagram.quiet_moves = static_cast<int>(state.quiet_moves);
    diagram.round = static_cast<int>(state.ply / 2) + 1;
    return diagram;
  }

  parlor::Grid grid_;
  State start_;
  Variant variant_;
  Squares squares_;  // the whole rectangle
  FarSteps<Plane> far_steps_;
};

}  // namespace ataxx
