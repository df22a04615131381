// @NAME@: roll as long as you dare, and bank the points before a 1 takes them.
#include <algorithm>
#include <parlor/game.hpp>

using namespace parlor;

// The rules of one variant. They never change; all that does is in the State.
class Rules {
 public:
  static constexpr int most_players = 4;

  // A plain value. Parlor copies it to undo and to search.
  struct State {
    std::array<int, most_players> banked{};
    int at_stake = 0;
    int die = 0;  // as it last fell
    int mover = 0;
    bool is_rolling = true;
  };

  static About about() {
    return {
        .name = "@NAME@",
        .summary = "Roll as long as you dare",
        .how_to_play =
            "Roll the die and add up what it shows. After each roll, go on or bank the sum. A 1 "
            "loses the sum and ends your turn. The first to reach the goal wins.",
        .notation = "A move is more or bank. A roll is 1 to 6.",
        .options =
            {
                option("players", "Seats at the table", type::integer(2, most_players))
                    .defaults_to(2)
                    .main()
                    .seats(),
                option("goal", "The points that win", type::integer(10, 200)).defaults_to(100),
            },
    };
  }

  explicit Rules(const Value& options) : goal_(options["goal"].integer()) {
    seats_.resize(options["players"].integer());
  }

  Outline outline() const { return {.seats = seats_, .max_moves = 6, .chance = true}; }

  State start() const { return {}; }

  // Chance is a turn like any other: list the outcomes, and Parlor draws one.
  Actor turn(const State& state, MoveList& moves) const {
    if (std::ranges::max(state.banked) >= goal_) return game_over();
    if (state.is_rolling) {
      for (int face = 1; face <= 6; ++face) moves.add(face);
      return chance_for(state.mover);
    }
    moves.add(more);
    moves.add(bank);
    return turn_of(state.mover);
  }

  void play(State& state, Move move) const {
    if (state.is_rolling) {
      state.die = static_cast<int>(move);
      state.at_stake += state.die;
      state.is_rolling = false;
      if (state.die == 1) {
        end_turn(state, 0);
      } else if (state.banked[state.mover] + state.at_stake >= goal_) {
        end_turn(state, state.at_stake);
      }
    } else if (move == bank) {
      end_turn(state, state.at_stake);
    } else {
      state.is_rolling = true;
    }
  }

  Standings standings(const State& state) const {
    return Standings::by_score(std::span(state.banked).first(seats_.size()), "the goal is reached");
  }

  std::string name_move(const State& state, Move move) const {
    return state.is_rolling ? cat(move) : move == bank ? "bank" : "more";
  }

  // A game needs no board. A move that the view does not mention gets a button.
  void view(const State& state, const Viewer& /*viewer*/, View& view) const {
    view.panels.push_back({.name = "die", .title = "Die"});
    view.tokens.push_back({.site = "die", .look = Look::die, .count = state.die});
    view.panels.push_back({.name = "stake", .title = "At stake", .text = cat(state.at_stake)});
  }

 private:
  static constexpr Move more = 0;
  static constexpr Move bank = 1;

  void end_turn(State& state, int gain) const {
    state.banked[state.mover] += gain;
    state.at_stake = 0;
    state.mover = (state.mover + 1) % static_cast<int>(seats_.size());
    state.is_rolling = true;
  }

  std::vector<Seat> seats_{{"red", 0xDC2F2F, 'R'},
                           {"blue", 0x2563EB, 'B'},
                           {"green", 0x1E9E4A, 'G'},
                           {"yellow", 0xEAB308, 'Y'}};
  int goal_;
};

PARLOR_GAME(Rules)
