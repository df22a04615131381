// The rules of Othello Bomb: those of Reversi, and what the bombs add.
#pragma once

#include "about.hpp"
#include "minefield.hpp"
#include "reversi/rules.hpp"

namespace othello_bomb {

// What it inherits sees the discs alone, so no move list, refusal or bot can betray a bomb.
template <class Plane>
class Rules : public reversi::Rules<Plane> {
  using Reversi = reversi::Rules<Plane>;
  using Squares = typename Plane::Squares;
  using Move = parlor::Move;
  using Reversi::discs_board;
  using Reversi::grid;
  using Reversi::is_over;
  using Reversi::names;

 public:
  struct State : Reversi::State {
    Bombs<Squares> bombs{};

    Squares mined() const { return bombs[evil] | bombs[silly] | bombs[nice]; }
    Kind kind_at(int square) const {
      return bombs[evil].has(square) ? evil : bombs[silly].has(square) ? silly : nice;
    }
  };

  Rules(const reversi::Variant& variant, Arsenal arsenal)
      : Reversi(variant),
        minefield_(std::move(arsenal), grid()),
        is_crowded_(4 * minefield_.bomb_count() > Reversi::start().vacant.count()) {}

  parlor::Outline outline() const {
    parlor::Outline result = Reversi::outline();
    result.secrets = true;
    // A leaderboard by share would put the worst win first.
    if (Reversi::variant().goal == reversi::Goal::fewest) result.full_score = 0;
    result.how_to_play = rules_help(Reversi::variant());
    result.dialects.clear();
    return result;
  }

  State start(std::uint64_t seed) const {
    const auto discs = Reversi::start();
    return {discs, minefield_.lay(discs.vacant, minefield_.bomb_count(), seed)};
  }

  void play(State& state, Move move) const {
    const int square = static_cast<int>(move);
    if (move == reversi::pass || !state.mined().has(square)) [[likely]] {
      Reversi::play(state, move);
      return;
    }
    discs_board().place(state, square);
    const Kind kind = state.kind_at(square);
    state.bombs[kind].remove(square);
    if (kind == evil) {
      const Squares blown = blast(state, square);
      state.own -= blown;
      state.enemy -= blown;
      state.vacant |= blown;
    }
    if (kind == silly) std::swap(state.own, state.enemy);
    if (kind != nice) state.hand_over();
  }

  // Among many bombs, no edge is safe and few discs are no virtue, so it only counts the discs.
  int evaluate(const State& state, int seat) const {
    if (!is_crowded_) return Reversi::evaluate(state, seat);
    const int lead = state.of(seat).count() - state.of(1 - seat).count();
    const int sign = Reversi::variant().goal == reversi::Goal::most ? 1 : -1;
    return sign * lead * 1000 / grid().area();
  }

  // A bomb may empty squares again.
  void most_moves_left() = delete;

  void redraw(State& state, int /*seat*/, std::uint64_t seed) const {
    if (!is_over(state)) state.bombs = minefield_.guess(state.vacant, state.mined().count(), seed);
  }

  void events(const State& before, Move move, const parlor::Viewer& viewer,
              parlor::Events& events) const {
    Reversi::events(before, move, viewer, events);
    if (move == reversi::pass) return;
    const int square = static_cast<int>(move);
    if (before.mined().has(square)) tell_explosion(before, square, events);

    State after = before;
    play(after, move);
    if (!is_over(after)) return;
    for (const Kind kind : kinds) {
      if (after.bombs[kind].empty()) continue;
      const std::string bombs =
          parlor::counted(after.bombs[kind].count(), parlor::cat(looks[kind].name, " bomb"));
      events.push_back({parlor::Effect::reveal, parlor::no_seat, names(after.bombs[kind]),
                        parlor::cat("Still hidden: ", bombs)});
    }
  }

  std::string position(const State& state, const parlor::Viewer& viewer) const {
    return parlor::cat(Reversi::position(state, viewer), ' ', state.mined().count());
  }

  // Without its last field, a position gets all the bombs of the variant that it has room for.
  State parse_position(std::string_view text, std::uint64_t seed) const {
    std::vector<std::string_view> fields = parlor::words(text);
    std::optional<std::string_view> stated;
    if (fields.size() == 3) {
      stated = fields.back();
      fields.pop_back();
    }
    const auto discs = discs_board().parse(parlor::join(fields, " "));
    const int room = discs.vacant.count();
    const int count = stated ? parlor::parse_integer(*stated).value_or(-1)
                             : std::min(room, minefield_.bomb_count());
    if (count < 0 || count > room) {
      throw parlor::Refusal("the number of bombs must be 0 to ", room,
                            ", one for each empty square, not ", *stated);
    }
    return {discs, minefield_.lay(discs.vacant, count, seed)};
  }

  void view(const State& state, const parlor::Viewer& viewer, parlor::View& view) const {
    Reversi::view(state, viewer, view);
    view.panels.push_back(
        {.name = "bombs", .title = "Bombs", .text = parlor::cat(state.mined().count(), " left")});
    if (!viewer.reveal && !is_over(state)) return;
    for (const int square : state.mined()) {
      view.tokens.emplace_back(bomb_token(state.kind_at(square))).site = grid().name(square);
    }
  }

 private:
  // The discs in the row and the column of a square.
  Squares blast(const State& state, int square) const {
    const auto [file, rank] = grid().coordinates(square);
    Squares cross;
    for (int i = 0; i < grid().height(); ++i) cross.add(grid().square({file, i}));
    for (int i = 0; i < grid().width(); ++i) cross.add(grid().square({i, rank}));
    return cross & (state.own | state.enemy);
  }

  void tell_explosion(State state, int square, parlor::Events& events) const {
    using parlor::cat;
    using parlor::Effect;
    const int seat = static_cast<int>(state.seat);
    const Kind kind = state.kind_at(square);
    const std::string site = grid().name(square);
    events.push_back(
        {Effect::reveal,
         seat,
         {site},
         cat(kind == evil ? "An " : "A ", looks[kind].name, " bomb goes off on ", site)});
    discs_board().place(state, square);
    if (kind == evil) {
      const Squares blown = blast(state, square);
      events.push_back(
          {Effect::remove, seat, names(blown),
           cat("It removes ", parlor::counted(blown.count(), "disc"), " in its row and column")});
    } else if (kind == silly) {
      events.push_back(
          {Effect::convert, seat, names(state.own | state.enemy), "It reverses every disc"});
    } else if (!is_over(state)) {
      events.push_back({Effect::say, seat, {}, cat(reversi::seat_title(seat), " moves again")});
    }
  }

  Minefield<Squares> minefield_;
  bool is_crowded_;
};

}  // namespace othello_bomb
