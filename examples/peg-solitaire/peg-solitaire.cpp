// Peg solitaire on the English board: a puzzle for one seat.
#include <parlor/game.hpp>

using namespace parlor;

class PegSolitaire {
 public:
  // A move is from * 64 + to.
  struct State {
    Bits<1> pegs;
  };

  static About about() {
    return {.name = "peg-solitaire",
            .summary = "Jump pegs until one is left",
            .how_to_play =
                "A peg jumps over a neighbour, across or down, into the hole behind it, and the "
                "neighbour is removed. Leave one peg, in the centre. Each removed peg scores one.",
            .notation =
                "A move is two squares, such as d2d4. A position names the squares of the pegs.",
            .options = {option("anywhere", "The last peg may stand anywhere", type::boolean())
                            .defaults_to(false)}};
  }

  explicit PegSolitaire(const Value& options) : anywhere_(options["anywhere"].boolean()) {
    for (const int square : grid.squares()) {
      const auto [file, rank] = grid.coordinates(square);
      if (std::abs(file - 3) <= 1 || std::abs(rank - 3) <= 1) holes_.add(square);
    }
  }

  Outline outline() const { return {.seats = {{"solo", 0x2B5FC7, 'o'}}, .max_moves = 76}; }

  State start() const { return {holes_ - centre}; }

  Actor turn(const State& state, MoveList& moves) const {
    const Bits<1> pegs = state.pegs;
    const Bits<1> empty = holes_ - pegs;
    for (const int step : {1, stride}) {
      for (const int to : empty&(pegs << step) & (pegs << (2 * step)))
        moves.add(((to - (2 * step)) * 64) + to);
      for (const int to : empty&(pegs >> step) & (pegs >> (2 * step)))
        moves.add(((to + (2 * step)) * 64) + to);
    }
    return moves.empty() ? game_over() : turn_of(0);
  }

  void play(State& state, Move move) const {
    for (const int square : {from(move), over(move), to(move)}) state.pegs.toggle(square);
  }

  Standings standings(const State& state) const {
    const int left = state.pegs.count();
    const bool is_solved = anywhere_ ? left == 1 : state.pegs == centre;
    return Standings::puzzle(is_solved, holes_.count() - 1 - left,
                             is_solved   ? "one peg is left"
                             : left == 1 ? "the last peg is not in the centre"
                                         : "no peg can jump");
  }

  std::string name_move(const State& /*state*/, Move move) const {
    return grid.name(from(move)) + grid.name(to(move));
  }

  void events(const State& /*before*/, Move move, const Viewer& /*viewer*/, Events& events) const {
    events.push_back(
        {Effect::move,
         0,
         {grid.name(from(move)), grid.name(to(move))},
         cat("The peg on ", grid.name(from(move)), " jumps to ", grid.name(to(move)))});
    events.push_back({Effect::remove,
                      0,
                      {grid.name(over(move))},
                      cat("The peg on ", grid.name(over(move)), " is removed")});
  }

  std::string position(const State& state, const Viewer& /*viewer*/) const {
    std::vector<std::string> names;
    for (const int peg : state.pegs) names.push_back(grid.name(peg));
    return join(names, " ");
  }

  State parse_position(std::string_view text, std::uint64_t /*seed*/) const {
    State state;
    for (const std::string_view name : words(text)) state.pegs.add(grid.parse(name));
    const Bits<1> astray = state.pegs - holes_;
    if (astray.any()) throw Refusal("the board has no hole on ", grid.name(astray.first()));
    return state;
  }

  void view(const State& state, const Viewer& /*viewer*/, View& view) const {
    view.add_grid(grid, 0xDCB35C);
    std::erase_if(view.sites, [&](const Site& site) { return !holes_.has(grid.parse(site.name)); });
    for (const int peg : state.pegs) view.tokens.push_back({.site = grid.name(peg), .seat = 0});
    std::array<Move, 76> room{};
    MoveList moves(room);
    turn(state, moves);
    for (const Move move : moves.moves()) {
      view.ways.push_back(
          {move, {Pick::site(grid.name(from(move))), Pick::site(grid.name(to(move)))}});
    }
  }

 private:
  static constexpr int stride = 8;  // the spare file keeps a jump from wrapping
  static constexpr Grid grid{7, 7, RankOne::bottom, stride};
  static constexpr Bits<1> centre{std::uint64_t{1} << ((3 * stride) + 3)};

  static int from(Move move) { return static_cast<int>(move / 64); }
  static int to(Move move) { return static_cast<int>(move % 64); }
  static int over(Move move) { return (from(move) + to(move)) / 2; }

  bool anywhere_;
  Bits<1> holes_;
};

PARLOR_GAME(PegSolitaire)
