// A game written against SDK 1.0 that uses every function and extension of it. It never changes:
// whatever stops it from compiling or from playing as it did has broken the promise.
#include <parlor/discs.hpp>
#include <parlor/game.hpp>
#include <parlor/layers.hpp>
#include <parlor/plane.hpp>
#include <parlor/rays.hpp>

using namespace parlor;

class Race {
 public:
  struct State {
    int marker = 0;
    int seat = 0;
    int trap = 0;
    int rolling = 0;
    int winner = no_seat;
  };

  struct Dialogue {
    int total = 0;

    void open(std::string& out) const { out += cat(total, "> "); }
    bool answer(std::string_view line, std::string& out) {
      total += parse_integer(line).value_or(0);
      out += cat(total, "> ");
      return total >= 5;
    }
  };

  static About about() {
    return {
        .name = "race",
        .summary = "Push a marker to the end of the track",
        .how_to_play = "Move the marker by one or two squares. Whoever brings it to the end wins.",
        .notation = "A move is 1 or 2.",
        .options = {option("size", "Squares", type::integer(4, 8)).defaults_to(6).main(),
                    option("luck", "A coin and a trap", type::boolean()).defaults_to(false),
                    option("flags", "Scenery", type::list(type::square()))
                        .computed([](const Value&) { return Value::list(); })},
        .bots = {"last"},
        .dialects = {{.protocol = "uai", .game = "race", .seats = {"b", "w"}}},
        .file_suffix = "race"};
  }

  Race(const Value& options, Faults& faults)
      : grid_(options["size"].integer(), 1), luck_(options["luck"].boolean()) {
    for (const Value& flag : options["flags"].items()) faults.square(flag, grid_);
  }

  Outline outline() const {
    return {.seats = seats(), .max_moves = 2, .chance = luck_, .secrets = luck_, .full_score = 1};
  }

  State start(std::uint64_t seed) const {
    State state;
    redraw(state, no_seat, seed);
    return state;
  }

  Actor turn(const State& state, auto& moves) const {
    if (state.winner != no_seat) return game_over();
    moves.add_each(Bits<1>::of(1) | Bits<1>::of(2), [](int step) { return step; });
    return state.rolling != 0 ? chance_for(state.seat) : turn_of(state.seat);
  }

  // The coin only decides who moves next.
  void play(State& state, Move move) const {
    if (std::exchange(state.rolling, 0) != 0) {
      state.seat = static_cast<int>(move) - 1;
      return;
    }
    state.marker = std::min(state.marker + static_cast<int>(move), last());
    if (state.marker == last()) state.winner = state.seat;
    if (state.marker == state.trap) state.winner = 1 - state.seat;
    state.seat = 1 - state.seat;
    state.rolling = luck_ ? 1 : 0;
  }

  Standings standings(const State& state) const {
    return state.winner == no_seat ? Standings::draw() : Standings::win(state.winner, "the end");
  }

  std::string name_move(const State& /*state*/, Move move) const { return cat(move); }
  std::string display_move(const State& /*state*/, Move move) const { return cat('+', move); }
  Move parse_move(const State& /*state*/, std::string_view text) const {
    if (text == "1" || text == "2") return text[0] - '0';
    throw Refusal("a move is 1 or 2");
  }

  void view(const State& state, const Viewer& viewer, View& view) const {
    view.add_grid(grid_, 0xC0C0C0);
    view.tokens.push_back({.site = grid_.name(state.marker), .look = Look::pawn, .letter = "M"});
    view.panels.push_back({.name = "left", .title = "Left", .text = cat(last() - state.marker)});
    if (viewer.reveal && luck_) view.site(grid_.name(state.trap)).mark = {"☠", "T", "the trap"};
    if (state.winner == no_seat && state.rolling == 0) view.ways = {{2, {Pick::choice("far")}}};
  }

  void events(const State& before, Move move, const Viewer& /*viewer*/, Events& events) const {
    events.push_back({before.rolling != 0 ? Effect::roll : Effect::move,
                      before.seat,
                      {grid_.name(before.marker)},
                      cat("It is ", move)});
  }

  std::string position(const State& state, const Viewer& /*viewer*/) const {
    return cat(state.marker, ' ', state.seat, ' ', state.rolling);
  }
  State parse_position(std::string_view text, std::uint64_t seed) const {
    const std::vector<std::string_view> fields = words(text);
    const int marker = fields.size() == 3 ? parse_integer(fields[0]).value_or(-1) : -1;
    if (marker < 0 || marker > last()) throw Refusal("a position is three numbers");
    State state{.marker = marker, .seat = fields[1] == "1", .rolling = luck_ && fields[2] == "1"};
    if (marker == last()) state.winner = 1 - state.seat;
    redraw(state, no_seat, seed);
    return state;
  }

  std::string board(const State& state, const Viewer& viewer) const {
    return cat(std::string(state.marker, '.'), viewer.symbols[state.seat]);
  }
  std::string describe() const { return luck_ ? "There is a trap." : "There is no trap."; }

  MoveTraits traits(const State& /*state*/, Move move) const { return {.forcing = move == 2}; }
  std::uint32_t weight(const State& /*state*/, Move outcome) const { return outcome; }
  int evaluate(const State& state, int seat) const {
    return ((last() - state.marker) % 3 == 0) == (seat == state.seat) ? -100 : 100;
  }
  void redraw(State& state, int /*seat*/, std::uint64_t seed) const {
    if (!luck_ || state.winner != no_seat) return;
    state.trap = state.marker + 1 + static_cast<int>(Random(seed).below(last() - state.marker));
  }
  std::uint64_t key(const State& state) const { return mix(state.marker, state.seat); }
  void adjudicate(State& /*state*/, int /*repetitions*/) const {}
  Move choose(const State& /*state*/, int /*bot*/, Random& /*random*/) const { return 2; }

  std::string write_file(const State& /*start*/, const PlayedGame& game) const {
    return cat(game.variant, ' ', join(game.moves, " "), '\n');
  }
  static void read_file(std::string_view text, const GameTaker& take) {
    ReadGame game{.variant = "race",
                  .options = Value::map().set("size", 8),
                  .position = "1 0 0",
                  .players = {"Left", "Right"},
                  .ranks = {2, 1},
                  .tags = {{"Name", "value"}}};
    for (const std::string_view word : words(text)) game.moves.push_back({std::string(word), 1});
    take(game);
  }

  static std::vector<Canvas> canvases(const Value& options) { return {editor().canvas(options)}; }
  static Value paint(Value options, const Stroke& stroke) {
    return editor().paint(std::move(options), stroke);
  }

 private:
  static std::vector<Seat> seats() { return {{"left", 0xFF0000, 'L'}, {"right", 0x0000FF, 'R'}}; }
  static LayerEditor editor() {
    return {.smallest = 4, .largest = 8, .seats = seats(), .layers = {obstacle_layer("flags")}};
  }

  int last() const { return grid_.width() - 1; }

  Grid grid_;
  bool luck_;
};

PARLOR_GAME(Race)
