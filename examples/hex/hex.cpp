// Hex: a board of hexagons, and a move (the swap) that has no site.
#include <parlor/game.hpp>

using namespace parlor;

class Hex {
 public:
  static constexpr int max_size = 13;
  using Stones = Bits<words_for(max_size* max_size)>;

  struct State {
    std::array<Stones, 2> stones{};
    int moves_made = 0;
    int winner = no_seat;
  };

  static About about() {
    return {
        .name = "hex",
        .summary = "Join your two sides of a board of hexagons",
        .how_to_play =
            "Take turns to put a stone on an empty cell. Red wins by joining the top to the "
            "bottom, and Blue by joining "
            "the left to the right. Blue's first move may be to swap: Red's stone becomes Blue's, "
            "mirrored.",
        .notation = "A move is a cell, such as c3, or swap.",
        .options = {option("size", "Cells along each side", type::integer(2, max_size))
                        .defaults_to(7)
                        .main(),
                    option("swap", "Whether Blue may swap", type::boolean()).defaults_to(true)},
    };
  }

  explicit Hex(const Value& options)
      : grid_(options["size"].integer(), options["size"].integer(), RankOne::top),
        may_swap_(options["swap"].boolean()) {
    for (const int cell : grid_.squares()) board_.add(cell);
  }

  Outline outline() const {
    return {.seats = {{"red", red, 'R'}, {"blue", blue, 'B'}}, .max_moves = grid_.area()};
  }

  State start() const { return {}; }

  Actor turn(const State& state, auto& moves) const {
    if (state.winner != no_seat) return game_over();
    moves.add_each(board_ - state.stones[0] - state.stones[1], [](int cell) { return cell; });
    if (may_swap_ && state.moves_made == 1) moves.add(swap);
    return turn_of(state.moves_made % 2);
  }

  void play(State& state, Move move) const {
    const int seat = state.moves_made++ % 2;
    if (move == swap) {
      const auto [file, rank] = grid_.coordinates(state.stones[0].first());
      state.stones = {Stones(), Stones::of(grid_.square({rank, file}))};
      return;
    }
    state.stones[seat].add(move);
    Stones unseen = state.stones[seat];
    if (sides_reached(move, seat, unseen) == both_sides) state.winner = seat;
  }

  Standings standings(const State& state) const {
    return state.winner == no_seat ? Standings::draw()
                                   : Standings::win(state.winner, "two sides are joined");
  }

  std::string name_move(const State& /*state*/, Move move) const {
    return move == swap ? "swap" : grid_.name(move);
  }

  void view(const State& state, const Viewer& /*viewer*/, View& view) const {
    const int last = grid_.width() - 1;
    for (const int cell : grid_.squares()) {
      const auto [file, rank] = grid_.coordinates(cell);
      const bool on_reds_side = rank == 0 || rank == last;
      const bool on_blues_side = file == 0 || file == last;
      view.sites.push_back({.name = grid_.name(cell),
                            .x = file + (rank / 2.0),
                            .y = static_cast<double>(rank),
                            .shape = Shape::hexagon,
                            .tint = on_reds_side == on_blues_side ? 0xE8DFC8U
                                    : on_reds_side                ? 0xEDBBB0U
                                                                  : 0xB4C9E6U});
      if (rank == 0) view.labels.push_back({file - 0.5, -1, cat(file_letter(file))});
      if (file == 0)
        view.labels.push_back({(rank / 2.0) - 1, static_cast<double>(rank), cat(rank + 1)});
    }
    for (const int seat : {0, 1}) {
      for (const int cell : state.stones[seat])
        view.tokens.push_back({.site = grid_.name(cell), .seat = seat});
    }
  }

  FeatureLayout feature_layout() const {
    return {.planes = 2,
            .sites = Stones::capacity,
            .extras = 1,
            .symmetries = {mirrored(grid_, true, true)},
            .frames = {{}, mirrored(grid_, false, false, true)},
            .grid = grid_};
  }

  void features(const State& state, int seat, FeatureRow& row) const {
    row.add_plane(state.stones[seat]);
    row.add_plane(state.stones[1 - seat]);
    row.add_flag(may_swap_ && state.moves_made == 1);
    row.set_progress(state.moves_made, grid_.area());
  }

 private:
  static constexpr Move swap = max_size * max_size;
  static constexpr Colour red = 0xD03B2F;
  static constexpr Colour blue = 0x2F6BD0;
  static constexpr int both_sides = 3;

  // Which of the seat's two sides the group of `cell` touches, as a bit each.
  int sides_reached(int cell, int seat, Stones& unseen) const {
    static constexpr std::array<Coordinates, 6> neighbours{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}};
    unseen.remove(cell);
    const int across = seat == 0 ? grid_.rank(cell) : grid_.file(cell);
    int sides = (across == 0 ? 1 : 0) | (across == grid_.width() - 1 ? 2 : 0);
    for (const Coordinates step : neighbours) {
      const auto next = grid_.step(cell, step);
      if (next && unseen.has(*next)) sides |= sides_reached(*next, seat, unseen);
    }
    return sides;
  }

  Grid grid_;
  bool may_swap_;
  Stones board_;
};

PARLOR_GAME(Hex)
