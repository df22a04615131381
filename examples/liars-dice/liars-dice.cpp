// Liar's Dice for two, one round: rolls that only one seat knows, and no board at all.
#include <parlor/game.hpp>

using namespace parlor;

class LiarsDice {
 public:
  static constexpr int max_dice = 5;
  static constexpr int faces = 6;

  // A bid is (count - 1) * 6 + face, so a higher number is a higher bid. Outcomes are faces.
  struct State {
    std::array<std::array<int, max_dice>, 2> hands{};
    int rolled = 0;
    int bid = 0;
    int mover = 0;
    int winner = no_seat;
  };

  static About about() {
    return {
        .name = "liars-dice",
        .summary = "Bid on dice that you cannot all see",
        .how_to_play =
            "Each seat rolls a hand of dice in secret. Take turns to bid that all dice together "
            "show a face at least so "
            "many times. Each bid names more dice, or as many of a higher face. Or call 'liar': "
            "you win if the last bid was "
            "false, and lose if it was true.",
        .notation = "2x5 bids two fives. liar calls the last bid.",
        .options =
            {option("dice", "Dice in each hand", type::integer(1, max_dice)).defaults_to(3).main()},
    };
  }

  explicit LiarsDice(const Value& options) : dice_(options["dice"].integer()) {}

  Outline outline() const {
    return {.seats = {{"gold", 0xD9A21B, 'G'}, {"teal", 0x1B9AA0, 'T'}},
            .max_moves = 2 * dice_ * faces,
            .chance = true,
            .seat_secrets = true};
  }

  State start() const { return {}; }

  Actor turn(const State& state, MoveList& moves) const {
    if (state.winner != no_seat) return game_over();
    if (is_rolling(state)) {
      for (int face = 1; face <= faces; ++face) moves.add(face);
      return chance_for(state.rolled / dice_);
    }
    for (int bid = state.bid + 1; bid <= 2 * dice_ * faces; ++bid) moves.add(bid);
    if (state.bid > 0) moves.add(liar);
    return turn_of(state.mover);
  }

  void play(State& state, Move move) const {
    if (is_rolling(state)) {
      state.hands[state.rolled / dice_][state.rolled % dice_] = static_cast<int>(move);
      ++state.rolled;
    } else if (move == liar) {
      int shown = 0;
      for (const auto& hand : state.hands)
        shown += std::count(hand.begin(), hand.end(), face_of(state.bid));
      state.winner = shown < count_of(state.bid) ? state.mover : 1 - state.mover;
    } else {
      state.bid = static_cast<int>(move);
      state.mover = 1 - state.mover;
    }
  }

  Standings standings(const State& state) const {
    if (state.winner == no_seat) return Standings::draw();
    return Standings::win(state.winner,
                          state.winner == state.mover ? "the bid was false" : "the bid was true");
  }

  std::string name_move(const State& state, Move move, const Viewer& viewer) const {
    if (is_rolling(state)) return viewer.knows_secrets_of(state.rolled / dice_) ? cat(move) : "?";
    return move == liar ? "liar" : bid_name(static_cast<int>(move));
  }

  void view(const State& state, const Viewer& viewer, View& view) const {
    for (const int seat : {0, 1}) {
      const std::string hand = seat == 0 ? "gold" : "teal";
      view.panels.push_back({.name = hand, .title = capitalised(hand) + "'s dice", .seat = seat});
      for (const int face : state.hands[seat]) {
        if (face == 0) continue;
        view.tokens.push_back({.site = hand,
                               .seat = seat,
                               .look = Look::die,
                               .count = viewer.knows_secrets_of(seat) ? face : 0});
      }
    }
    view.panels.push_back({.name = "bid",
                           .title = "Last bid",
                           .text = state.bid == 0 ? "none" : bid_name(state.bid)});
    if (is_rolling(state) || state.winner != no_seat) return;
    for (int bid = state.bid + 1; bid <= 2 * dice_ * faces; ++bid) {
      view.ways.push_back(
          {static_cast<Move>(bid),
           {Pick::choice(cat(count_of(bid), " of")), Pick::choice(cat(face_of(bid), 's'))}});
    }
  }

  // Bots think about states like these, and so never see the other hand.
  void redraw(State& state, int seat, std::uint64_t seed) const {
    Random random(seed);
    for (int die = 0; die < state.rolled; ++die) {
      if (die / dice_ != seat)
        state.hands[die / dice_][die % dice_] = 1 + static_cast<int>(random.below(faces));
    }
  }

 private:
  static constexpr Move liar = 0;

  static int count_of(int bid) { return ((bid - 1) / faces) + 1; }
  static int face_of(int bid) { return ((bid - 1) % faces) + 1; }
  static std::string bid_name(int bid) { return cat(count_of(bid), 'x', face_of(bid)); }
  bool is_rolling(const State& state) const { return state.rolled < 2 * dice_; }

  int dice_;
};

PARLOR_GAME(LiarsDice)
