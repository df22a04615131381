// Goofspiel: both seats bid for each prize at the same time.
#include <parlor/cards.hpp>
#include <parlor/game.hpp>
#include <parlor/sealing.hpp>

using namespace parlor;

class Goofspiel {
 public:
  using Numbers = Bits<1>;

  // A move or an outcome is a card's number.
  struct State {
    std::array<Numbers, 2> hands{};
    Numbers prizes{};  // that are still to come
    SealedMoves bids{2};
    std::array<int, 2> scores{};
    int prize = 0;  // on offer; 0 until one is turned up
  };

  static About about() {
    return {
        .name = "goofspiel",
        .summary = "Outbid the other seat for each prize",
        .how_to_play =
            "A prize is turned up, and both seats bid one of their cards for it, face down. "
            "The higher bid scores the prize's number; after a tie, nobody does. Each card is "
            "used once, and the higher total wins.",
        .notation = "A bid or a prize is the number of its card.",
        .options = {
            option("cards", "Cards in each suit", type::integer(2, 13)).defaults_to(13).main()}};
  }

  explicit Goofspiel(const Value& options) : cards_(options["cards"].integer()) {}

  Outline outline() const {
    return {.seats = {{"clubs", 0x1B9AA0, 'C'}, {"spades", 0x7A4FC4, 'S'}},
            .max_moves = cards_,
            .chance = true,
            .seat_secrets = true};
  }

  State start() const {
    const Numbers all{(std::uint64_t{2} << cards_) - 2};
    return {.hands = {all, all}, .prizes = all};
  }

  Actor turn(const State& state, MoveList& moves) const {
    if (state.hands[0].empty()) return game_over();
    moves.assign(state.prize == 0 ? state.prizes : state.hands[state.bids.mover()]);
    return state.prize == 0 ? chance_for(0) : turn_of(state.bids.mover());
  }

  int sealed_turns(const State& state) const {
    return state.prize == 0 ? 0 : state.bids.turns_left();
  }

  // A card stays in its hand until the bids are opened, since the hands are no secret.
  void play(State& state, Move card) const {
    if (state.prize == 0) {
      state.prize = static_cast<int>(card);
      state.prizes.remove(state.prize);
    } else if (state.bids.add(card)) {
      const auto bids = state.bids.open();
      for (const int seat : {0, 1}) {
        state.hands[seat].remove(static_cast<int>(bids[seat]));
        if (bids[seat] > bids[1 - seat]) state.scores[seat] += state.prize;
      }
      state.prize = 0;
    }
  }

  void redraw(State& state, int seat, std::uint64_t seed) const {
    Random random(seed);
    state.bids.redraw(seat, random,
                      [&](int owner, MoveList& moves) { moves.assign(state.hands[owner]); });
  }

  Standings standings(const State& state) const {
    return Standings::by_score(state.scores, "the prizes are gone");
  }

  std::string name_move(const State& /*state*/, Move card) const { return cat(card); }

  void events(const State& before, Move card, const Viewer& /*viewer*/, Events& events) const {
    if (before.prize == 0) {
      events.push_back({Effect::roll, no_seat, {"prize"}, cat("The prize is ", card)});
    } else if (!before.bids.has_moved(0)) {
      events.push_back({Effect::say, 0, {}, cat("Clubs seals a bid of ", card)});
    } else {
      const Move first = before.bids[0];
      const char* taker = first > card ? "Clubs" : first < card ? "Spades" : "nobody";
      events.push_back({Effect::reveal,
                        no_seat,
                        {},
                        cat("Clubs bids ", first, " and Spades ", card, ", so ", taker, " scores ",
                            before.prize)});
    }
  }

  void view(const State& state, const Viewer& viewer, View& view) const {
    constexpr Colour felt = 0x1F6B45;
    view.sites = {{.width = 7, .height = 3, .tint = felt, .backdrop = true},
                  {.name = "stock", .x = 1, .y = 1, .tint = felt},
                  {.name = "prize", .x = 3, .y = 1, .tint = felt},
                  {.name = "bid", .x = 5, .y = 1, .tint = felt}};
    if (state.prizes.any()) view.tokens.push_back(cards::face_down("stock", state.prizes.count()));
    if (state.prize != 0) view.tokens.push_back(number(state.prize, "prize", no_seat));
    if (state.bids.has_moved(0)) {
      view.tokens.push_back(viewer.knows_secrets_of(0)
                                ? number(static_cast<int>(state.bids[0]), "bid", 0)
                                : cards::face_down("bid"));
    }
    for (const int seat : {0, 1}) {
      const std::string hand = seat == 0 ? "clubs" : "spades";
      view.panels.push_back({.name = hand, .title = capitalised(hand), .seat = seat});
      for (const int card : state.hands[seat]) {
        view.tokens.push_back(number(card, hand, seat));
        if (seat != viewer.seat) continue;
        view.tokens.back().id = cat(card);
        if (state.prize != 0 && seat == state.bids.mover())
          view.ways.push_back({static_cast<Move>(card), {Pick::token(cat(card))}});
      }
    }
  }

 private:
  static Token number(int card, std::string site, int seat) {
    return {.site = std::move(site),
            .seat = seat,
            .look = Look::card,
            .glyph = cat(card, std::array{"♦", "♣", "♠"}.at(seat + 1)),
            .letter = cat(card),
            .ink = seat == no_seat ? Colour{0xC8102E} : Colour{0}};
  }

  int cards_;
};

PARLOR_GAME(Goofspiel)
