// @NAME@: match the last card by suit or by rank, and be the first to empty your hand.
#include <parlor/cards.hpp>
#include <parlor/game.hpp>

using namespace parlor;
using namespace parlor::cards;

// The rules of one variant. They never change; all that does is in the State.
class Rules {
 public:
  static constexpr int most_players = 4;

  // A plain value. Parlor copies it to undo and to search.
  struct State {
    std::array<Cards, most_players + 1> hidden{};  // the hands by seat, and then the stock
    Dealer dealer;
    Card top = 0;
    int mover = 0;
    int passes = 0;  // in a row
  };

  static About about() {
    return {
        .name = "@NAME@",
        .summary = "Be the first to get rid of your cards",
        .how_to_play =
            "Play a card of the same suit or rank as the last one, or any eight. Or draw a card, "
            "which ends your turn. Once the stock is empty, a seat that cannot play passes. The "
            "game ends when a hand is empty or all have passed, and the fewest cards win.",
        .notation = "A move is a card, such as QS or TH, or else draw or pass.",
        .options =
            {
                option("players", "Seats at the table", type::integer(2, most_players))
                    .defaults_to(2)
                    .main()
                    .seats(),
                option("cards", "Cards dealt to each seat", type::integer(1, 10)).defaults_to(7),
            },
    };
  }

  explicit Rules(const Value& options) : dealt_(options["cards"].integer()) {
    seats_.resize(options["players"].integer());
  }

  Outline outline() const { return {.seats = seats_, .max_moves = 24, .seat_secrets = true}; }

  State start(std::uint64_t seed) const {
    State state{.dealer = Dealer(seed)};
    state.hidden[stock] = pack;
    for (int seat = 0; seat < players(); ++seat)
      state.hidden[seat] = state.dealer.deal(state.hidden[stock], dealt_);
    state.top = state.dealer.deal(state.hidden[stock], 1).first();
    return state;
  }

  // Lists the legal moves and says whose they are. A move is any number; here it is the card.
  Actor turn(const State& state, MoveList& moves) const {
    if (is_over(state)) return game_over();
    for (const Card card : playable(state)) moves.add(card);
    if (state.hidden[stock].any()) moves.add(draw);
    if (moves.empty()) moves.add(pass);
    return turn_of(state.mover);
  }

  void play(State& state, Move move) const {
    Cards& hand = state.hidden[state.mover];
    if (move == draw) {
      hand |= state.dealer.deal(state.hidden[stock], 1);
    } else if (move != pass) {
      state.top = static_cast<Card>(move);
      hand.remove(state.top);
    }
    state.passes = move == pass ? state.passes + 1 : 0;
    state.mover = (state.mover + 1) % players();
  }

  Standings standings(const State& state) const {
    std::vector<int> scores(players());
    for (int seat = 0; seat < players(); ++seat) scores[seat] = -state.hidden[seat].count();
    return Standings::by_score(scores, state.passes > 0 ? "nobody can play" : "a hand is empty");
  }

  std::string name_move(const State& /*state*/, Move move) const {
    return move == draw ? "draw" : move == pass ? "pass" : name_of(static_cast<Card>(move));
  }

  // It may show only what the viewer knows; `parlor check` tests that.
  void view(const State& state, const Viewer& viewer, View& view) const {
    constexpr Colour felt = 0x1F6B45;
    view.sites = {{.width = 7, .height = 3, .tint = felt, .backdrop = true},
                  {.name = "draw", .x = 2, .y = 1, .tint = felt},
                  {.name = "pile", .x = 4, .y = 1, .tint = felt}};
    if (state.hidden[stock].any())
      view.tokens.push_back(face_down("draw", state.hidden[stock].count()));
    view.tokens.push_back(face_up(state.top, "pile"));
    for (int seat = 0; seat < players(); ++seat)
      add_hand(view, viewer, seat, capitalised(seats_[seat].name), state.hidden[seat]);
    if (is_over(state) || !viewer.knows_secrets_of(state.mover)) return;
    for (const Card card : playable(state))
      view.ways.push_back({static_cast<Move>(card), {Pick::token(name_of(card))}});
  }

  // Bots think about states like these, and so never see another hand or the stock.
  void redraw(State& state, int seat, std::uint64_t seed) const {
    state.dealer.redraw(state.hidden, seat, seed);
  }

 private:
  static constexpr int stock = most_players;
  static constexpr Move draw = 52;
  static constexpr Move pass = 53;

  int players() const { return static_cast<int>(seats_.size()); }

  bool is_over(const State& state) const {
    const int last_mover = (state.mover + players() - 1) % players();
    return state.hidden[last_mover].empty() || state.passes == players();
  }

  static Cards playable(const State& state) {
    return state.hidden[state.mover] &
           (all_of_suit(suit_of(state.top)) | all_of_rank(rank_of(state.top)) | all_of_rank(8));
  }

  std::vector<Seat> seats_{{"south", 0x2563EB, 'S'},
                           {"west", 0xDC2F2F, 'W'},
                           {"north", 0x1E9E4A, 'N'},
                           {"east", 0xEAB308, 'E'}};
  int dealt_;
};

PARLOR_GAME(Rules)
