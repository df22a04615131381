// @NAME@: two seats place stones in turn, and the first to make a line wins.
#include <parlor/game.hpp>

using namespace parlor;

// The rules of one variant. They never change; all that does is in the State.
class Rules {
 public:
  static constexpr int max_size = 19;

  // A plain value. Parlor copies it to undo and to search.
  struct State {
    std::array<std::uint8_t, max_size * max_size> stones{};  // 0 if empty, else the seat + 1
    int placed = 0;
    int winner = no_seat;
  };

  static About about() {
    return {
        .name = "@NAME@",
        .summary = "Make a line of stones",
        .how_to_play =
            "Take turns to put a stone on an empty square. The first to have a line of "
            "stones across, down or diagonally wins. A full board is a draw.",
        .notation = "A move is a square, such as b2.",
        .options =
            {
                option("size", "Squares along each side", type::integer(3, max_size))
                    .defaults_to(9)
                    .main(),
                option("line", "Stones in a winning line, at most the size", type::integer(3, 9))
                    .defaults_to(5),
            },
    };
  }

  explicit Rules(const Value& options)
      : grid_(options["size"].integer(), options["size"].integer()),
        line_(std::min(options["line"].integer(), grid_.width())) {}

  Outline outline() const {
    return {.seats = {{"black", 0x202020, 'X'}, {"white", 0xF4F4F4, 'O'}},
            .max_moves = grid_.area()};
  }

  State start() const { return {}; }

  // Lists the legal moves and says whose they are. A move is any number; here it is the square.
  Actor turn(const State& state, MoveList& moves) const {
    if (state.winner != no_seat || state.placed == grid_.area()) return game_over();
    for (int square = 0; square < grid_.area(); ++square) {
      if (state.stones[square] == 0) moves.add(square);
    }
    return turn_of(state.placed % 2);
  }

  void play(State& state, Move square) const {
    const int seat = state.placed++ % 2;
    state.stones[square] = seat + 1;
    for (const Coordinates step : line_steps) {
      if (run(state, square, step) + 1 + run(state, square, -step) >= line_) state.winner = seat;
    }
  }

  Standings standings(const State& state) const {
    if (state.winner == no_seat) return Standings::draw("the board is full");
    return Standings::win(state.winner, "a line is complete");
  }

  std::string name_move(const State& /*state*/, Move square) const { return grid_.name(square); }

  void view(const State& state, const Viewer& /*viewer*/, View& view) const {
    view.add_grid(grid_, 0xDCB35C);
    for (const int square : grid_.squares()) {
      if (state.stones[square] == 0) continue;
      view.tokens.push_back({.site = grid_.name(square), .seat = state.stones[square] - 1});
    }
  }

 private:
  // How many stones like the one on `from` follow it in one direction.
  int run(const State& state, int from, Coordinates step) const {
    const auto next = grid_.step(from, step);
    return next && state.stones[*next] == state.stones[from] ? 1 + run(state, *next, step) : 0;
  }

  Grid grid_;
  int line_;
};

PARLOR_GAME(Rules)
