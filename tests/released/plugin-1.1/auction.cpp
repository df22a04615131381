// With sweep.cpp, it uses all that SDK 1.1 added. It never changes: whatever stops it from
// compiling or from playing as it did has broken the promise.
#include <parlor/cards.hpp>
#include <parlor/game.hpp>
#include <parlor/sealing.hpp>

using namespace parlor;
using namespace parlor::cards;

class Auction {
 public:
  struct State {
    std::array<Cards, 5> piles{};  // the hands, and the stock
    Dealer dealer{};
    SealedMoves bids{4};
    std::array<int, 4> scores{};
    int rounds = 0;
  };

  static About about() {
    return {.name = "auction",
            .summary = "All show a card at once, twice",
            .how_to_play = "The highest card scores its rank for the team.",
            .options = {
                option("together", "All four are one team, which needs 28 points", type::boolean())
                    .defaults_to(false)}};
  }

  explicit Auction(const Value& options) : together_(options["together"].boolean()) {}

  Outline outline() const {
    const std::string other = together_ ? "we" : "they";
    return {.seats = {{"north", 0xFF0000, 'N', "we"},
                      {"east", 0x0000FF, 'E', other},
                      {"south", 0xFF8800, 'S', "we"},
                      {"west", 0x0088FF, 'W', other}},
            .max_moves = 3,
            .secrets = true,
            .seat_secrets = true,
            .lasting_secrets = true,
            .adjudicates = true};
  }

  State start(std::uint64_t seed) const {
    State state{.dealer = Dealer(seed)};
    state.piles[4] = pack & ~all_of_suit(diamonds) & ~all_of_rank(2);
    std::array order{0, 1, 2, 3};
    state.dealer.shuffle(order);
    for (const int seat : order) state.piles[seat] = state.dealer.deal(state.piles[4], 3);
    return state;
  }

  Actor turn(const State& state, MoveList& moves) const {
    if (state.rounds == 2) return game_over();
    moves.assign(state.piles[state.bids.mover()]);
    return turn_of(state.bids.mover());
  }

  int sealed_turns(const State& state) const { return state.bids.turns_left(); }

  void play(State& state, Move card) const {
    if (!state.bids.add(card)) return;
    const auto bids = state.bids.open();
    int best = 0;
    for (int seat = 0; seat < 4; ++seat) {
      state.piles[seat].remove(static_cast<Card>(bids[seat]));
      if (rank_of(static_cast<Card>(bids[seat])) > rank_of(static_cast<Card>(bids[best])))
        best = seat;
    }
    for (int seat = 0; seat < 4; ++seat) {
      if (together_ || seat % 2 == best % 2)
        state.scores[seat] += rank_of(static_cast<Card>(bids[best]));
    }
    ++state.rounds;
  }

  void adjudicate(State& state, const Repetition& repetition) const {
    if (repetition.count > 0 || repetition.plies > 0 || repetition.has_occurred(0))
      state.rounds = 2;
  }

  void redraw(State& state, int seat, std::uint64_t seed) const {
    const std::array barred{all_of_suit(diamonds)};
    state.dealer.redraw(state.piles, seat, seed, barred);
    Random random(seed);
    state.bids.redraw(seat, random,
                      [&](int owner, MoveList& moves) { moves.assign(state.piles[owner]); });
  }

  Standings standings(const State& state) const {
    if (!together_) return Standings::by_score(state.scores, "both rounds are played");
    return Standings::puzzle(state.scores[0] == 2 * ace, state.scores[0], "both rounds are played");
  }

  std::string name_move(const State& /*state*/, Move card) const {
    return name_of(static_cast<Card>(card));
  }
  Move parse_move(const State& /*state*/, std::string_view text) const { return parse_card(text); }

  void view(const State& state, const Viewer& viewer, View& view) const {
    view.sites = {{.name = "stock", .tint = 0x1F6B45}, {.name = "bid", .x = 1, .tint = 0x1F6B45}};
    view.tokens.push_back(face_down("stock", state.piles[4].count()));
    for (int seat = 0; seat < 4; ++seat)
      add_hand(view, viewer, seat, cat("Seat ", seat + 1), state.piles[seat]);
    if (viewer.seat == no_seat || !state.bids.has_moved(viewer.seat)) return;
    view.tokens.push_back(face_up(static_cast<Card>(state.bids[viewer.seat]), "bid", viewer.seat));
    view.tokens.back().id += "-bid";
  }

  std::string describe() const {
    const Card card = card_of(queen, spades);
    return cat("The ", label_of(card), " shows as ", face_of(card), ", and there are no ",
               suit_name(suit_of(0)), '.');
  }

 private:
  bool together_;
};

PARLOR_GAME(Auction)
