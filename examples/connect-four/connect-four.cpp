// Connect Four, as docs/writing-a-game.md makes it from the scaffold.
#include <parlor/game.hpp>

using namespace parlor;

class Rules {
 public:
  static constexpr int max_size = 12;

  struct State {
    std::array<std::uint8_t, max_size * max_size> discs{};  // 0 if empty, else the seat + 1
    std::array<std::uint8_t, max_size> heights{};           // of each column
    int placed = 0;
    int winner = no_seat;
  };

  static About about() {
    return {
        .name = "connect-four",
        .summary = "Drop discs to make a line of four",
        .how_to_play =
            "Take turns to drop a disc into a column. The first to have four in a line across, "
            "down or diagonally wins. "
            "A full board is a draw.",
        .notation = "A move is a column's letter, such as d.",
        .options = {option("width", "Columns", type::integer(4, max_size)).defaults_to(7).main(),
                    option("height", "Rows", type::integer(4, max_size)).defaults_to(6).main()},
    };
  }

  explicit Rules(const Value& options)
      : grid_(options["width"].integer(), options["height"].integer()) {}

  Outline outline() const {
    return {.seats = {{"red", 0xD8342C, 'R'}, {"yellow", 0xF2C61F, 'Y'}},
            .max_moves = grid_.width()};
  }

  State start() const { return {}; }

  Actor turn(const State& state, MoveList& moves) const {
    if (state.winner != no_seat || state.placed == grid_.area()) return game_over();
    for (int column = 0; column < grid_.width(); ++column) {
      if (state.heights[column] < grid_.height()) moves.add(column);
    }
    return turn_of(state.placed % 2);
  }

  void play(State& state, Move column) const {
    const int seat = state.placed++ % 2;
    const int square = grid_.square({static_cast<int>(column), state.heights[column]++});
    state.discs[square] = seat + 1;
    for (const Coordinates step : line_steps) {
      if (run(state, square, step) + 1 + run(state, square, -step) >= 4) state.winner = seat;
    }
  }

  Standings standings(const State& state) const {
    if (state.winner == no_seat) return Standings::draw("the board is full");
    return Standings::win(state.winner, "four in a line");
  }

  std::string name_move(const State& /*state*/, Move column) const {
    return cat(file_letter(column));
  }

  Move parse_move(const State& state, std::string_view text) const {
    const int column = text.size() == 1 ? lower(text[0]) - 'a' : -1;
    if (column < 0 || column >= grid_.width())
      throw Refusal("name a column, from a to ", file_letter(grid_.width() - 1));
    if (state.heights[column] == grid_.height()) throw Refusal("column ", text, " is full");
    return column;
  }

  void view(const State& state, const Viewer& /*viewer*/, View& view) const {
    view.add_grid(grid_, 0x2B5FC7);
    for (const int square : grid_.squares()) {
      if (state.discs[square] != 0) {
        view.tokens.push_back({.site = grid_.name(square), .seat = state.discs[square] - 1});
      } else if (state.winner == no_seat) {
        view.ways.push_back(
            {static_cast<Move>(grid_.file(square)), {Pick::site(grid_.name(square))}});
      }
    }
  }

  // Each line of four that only one seat has begun counts for it, the more the fuller it is.
  int evaluate(const State& state, int seat) const {
    static constexpr std::array<int, 5> worth{0, 3, 15, 70, 0};
    int value = 0;
    for (int first = 0; first < grid_.area(); ++first) {
      for (const Coordinates step : line_steps) {
        if (!grid_.step(first, {3 * step.file, 3 * step.rank})) continue;
        std::array<int, 3> counts{};
        for (int i = 0; i < 4; ++i) ++counts[state.discs[first + (i * grid_.square(step))]];
        if (counts[2 - seat] == 0) value += worth[counts[1 + seat]];
        if (counts[1 + seat] == 0) value -= worth[counts[2 - seat]];
      }
    }
    return value;
  }

 private:
  // How many discs like the one on `from` follow it in one direction.
  int run(const State& state, int from, Coordinates step) const {
    const auto next = grid_.step(from, step);
    return next && state.discs[*next] == state.discs[from] ? 1 + run(state, *next, step) : 0;
  }

  Grid grid_;
};

PARLOR_GAME(Rules)
