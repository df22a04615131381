// With auction.cpp, it uses all that SDK 1.1 added. It never changes: whatever stops it from
// compiling or from playing as it did has broken the promise.
#include <parlor/game.hpp>
#include <parlor/spelling.hpp>

using namespace parlor;

class Sweep {
 public:
  using Stones = Bits<1>;

  // A move is the square of a stone at either end of the row.
  struct State {
    Stones row{};
    std::array<int, 2> scores{};
    int seat = 0;
  };

  static About about() {
    return {
        .name = "sweep",
        .summary = "Take stones from the ends of a row",
        .how_to_play = "Take the stone at either end. Each is worth its distance from the left.",
        .options = {option("numbers", "Numbers that the variant names", type::parameters()),
                    option("bonus", "What the last stone adds",
                           type::one_of({type::boolean(), type::integer(2, 9)}))
                        .defaults_to(false)},
        .file_suffix = "sweep",
        .import_suffix = "rows"};
  }

  explicit Sweep(const Value& options)
      : grid_(length_in(options["numbers"]["length"]), 1), bonus_(options["bonus"].integer()) {}

  Outline outline() const {
    return {.seats = {{"left", 0xFF0000, 'L'}, {"right", 0x0000FF, 'R'}},
            .max_moves = 2,
            .seeded_start = true,
            .how_to_play = "The seed says who begins.",
            .notation = "A move is a square.",
            .dialects = {{.protocol = "uci",
                          .game = "sweep",
                          .seats = {"l", "r"},
                          .options = {{"Length", cat(grid_.width())}}}},
            .evaluates = false};
  }

  State start(std::uint64_t seed) const {
    return {.row = {(std::uint64_t{1} << grid_.width()) - 1},
            .seat = static_cast<int>(Random(seed).below(2))};
  }

  Actor turn(const State& state, MoveList& moves) const {
    if (state.row.empty()) return game_over();
    moves.assign(Stones::of(state.row.nth(0)) | Stones::of(dearest(state)));
    return turn_of(state.seat);
  }

  void play(State& state, Move move) const {
    state.row.remove(static_cast<int>(move));
    state.scores[state.seat] += static_cast<int>(move) + (state.row.empty() ? bonus_ : 0);
    state.seat = 1 - state.seat;
  }

  Standings standings(const State& state) const {
    return Standings::by_score(state.scores, "the row is gone");
  }

  std::string name_move(const State& /*state*/, Move move) const {
    return grid_.name(static_cast<int>(move));
  }
  Move parse_move(const State& state, std::string_view text) const {
    if (nearest_spelling(text, {"dearest"}).empty()) return grid_.parse(text);
    if (edit_distance(text, "dearest") > 0) throw Refusal("did you mean dearest?");
    return dearest(state);
  }

  void view(const State& state, const Viewer& /*viewer*/, View& view) const {
    view.add_grid(grid_, 0xC0C0C0);
    view.lines.push_back({.x1 = 0.5, .y1 = 0.5, .x2 = grid_.stride() - 0.5, .y2 = 0.5});
    for (const int square : state.row) {
      view.tokens.push_back({.site = grid_.name(square),
                             .look = square == 0 ? Look::tile : Look::wedge,
                             .glyph = cat(square),
                             .letter = cat(square),
                             .facing = 180,
                             .ink = 0x161616});
    }
  }

  int evaluate(const State& /*state*/, int /*seat*/) const { return 0; }
  MoveTraits traits(const State& state, Move move) const {
    return {.forcing = static_cast<int>(move) == dearest(state)};
  }
  void list_forcing(const State& state, MoveList& moves) const { moves.add(dearest(state)); }
  bool make_null_move(State& state) const {
    state.seat = 1 - state.seat;
    return true;
  }
  int most_moves_left(const State& state) const { return state.row.count(); }
  int lead_ceiling(const State& state, int /*wanted*/) const {
    State greedy = state;
    for (const int square : state.row) greedy.scores[state.seat] += square + bonus_;
    return (state.seat == 0 ? 1 : -1) * standings(greedy).lead_of_first();
  }
  bool can_ever_win(const State& state, int seat) const {
    return state.row.count() > 1 || state.scores[seat] > 0;
  }

  FeatureLayout feature_layout() const {
    return {.planes = 1,
            .sites = Stones::capacity,
            .extras = 21,
            .symmetries = {all_symmetries(grid_).at(1)},
            .frames = {{}, mirrored(grid_, false, false)},
            .grid = grid_};
  }
  void features(const State& state, int seat, FeatureRow& row) const {
    row.add_plane(state.row);
    row.add_count(state.scores[seat], 20);
    row.add_flag(seat == state.seat);
    row.set_progress(grid_.area() - state.row.count(), grid_.area());
  }

  int action_count() const { return grid_.area() + 1; }
  int action_number(const State& /*state*/, Move move) const {
    return grid_.index(static_cast<int>(move)) + 1;
  }

  std::vector<Clause> clauses() const {
    return {{.path = "bonus", .complaint = "this bonus is never won"}};
  }
  void mark_clauses(const State& /*before*/, Move /*move*/, const State& after,
                    std::span<std::uint8_t> applied) const {
    if (after.row.empty()) applied[0] = 1;
  }

  std::string write_file(const State& /*start*/, const PlayedGame& game) const {
    std::string text;
    for (const MoveNote& note : game.notes) {
      text += cat(note.milliseconds_left.value_or(-1), note.lapse == Lapse::blunder ? "??" : "",
                  ' ', note.value.value_or(0), ' ', note.comment, ' ', join(game.moves, ","), ' ',
                  join(note.better, ","), '\n');
    }
    return text;
  }
  static void read_file(std::string_view text, const GameTaker& take) {
    ReadGame game{.variant = "sweep"};
    for (const std::string_view word : words(text))
      game.moves.push_back({.text = std::string(word), .line = 1, .milliseconds_left = 500});
    take(game);
  }

  static std::vector<ImportedVariant> import_variants(std::string_view text,
                                                      const VariantFinder& find) {
    std::vector<ImportedVariant> all;
    for (const std::string_view word : words(text)) {
      const std::optional<int> bonus = parse_integer(word);
      all.push_back(
          {.name = cat("bonus-", word),
           .description = "An imported row",
           .options = find("sweep").value_or(Value::map()).set("bonus", bonus.value_or(2)),
           .line = 1,
           .fault = bonus ? "" : "line 1: that is no number"});
    }
    return all;
  }

 private:
  static int length_in(const Value& parameter) {
    const Value& length = parameter.kind() == Value::Kind::map ? parameter["value"] : parameter;
    return length.present() ? std::clamp(length.integer(), 2, 9) : 5;
  }
  static int dearest(const State& state) { return state.row.nth(state.row.count() - 1); }

  Grid grid_;
  int bonus_;
};

PARLOR_GAME(Sweep)
