// Spades: two teams, hidden hands, bids and tricks.
#include <algorithm>
#include <cmath>
#include <parlor/cards.hpp>
#include <parlor/game.hpp>

using namespace parlor;
using namespace parlor::cards;

class Spades {
 public:
  // A move is a card or a bid, where 0 is nil. The seats 0 and 2 are team 0.
  struct State {
    std::array<Cards, 4> hands{};
    std::array<Cards, 4> lacks{};  // what all know that a hand does not hold
    Dealer dealer;
    std::array<Card, 4> trick{none, none, none, none};  // it lies until the next lead
    std::array<int, 4> bids{none, none, none, none};
    std::array<int, 4> won{};
    std::array<int, 2> scores{};
    std::array<int, 2> bags{};
    int deals = 0;
    int leader = 0;
    int mover = 0;
    int spades_played = 0;
  };

  static About about() {
    return {
        .name = "spades",
        .summary = "Bid with your partner for tricks",
        .how_to_play =
            "Each seat bids how many of the 13 tricks it will win. Then follow suit if you can. "
            "The highest spade wins a trick, or else the highest card of the suit that was led. "
            "Nobody may lead a spade before one has been played, unless they hold nothing else.\n"
            "A team that wins as many tricks as it has bid scores 10 for each, and 1 for each "
            "further trick, a bag. Otherwise it loses 10 for each. Every tenth bag costs 100. A "
            "bid of nil scores 100 if that seat wins no trick; if it wins any, it loses 100, and "
            "they are bags.\n"
            "The higher score wins once a team has reached the goal or fallen to -200.",
        .notation = "A bid is 1 to 13, or nil. A card is its rank and its suit, as in QS or TH.",
        .options = {option("goal", "The score that ends the game", type::integer(1, 1000))
                        .defaults_to(500)
                        .main()}};
  }

  explicit Spades(const Value& options) : goal_(options["goal"].integer()) {}

  Outline outline() const {
    return {.seats = {{"south", 0x2563EB, 'S', "north-south"},
                      {"west", 0xDC2F2F, 'W', "east-west"},
                      {"north", 0x2563EB, 'N', "north-south"},
                      {"east", 0xDC2F2F, 'E', "east-west"}},
            .max_moves = 14,
            .seat_secrets = true};
  }

  State start(std::uint64_t seed) const {
    State state{.dealer = Dealer(seed)};
    deal(state);
    return state;
  }

  Actor turn(const State& state, MoveList& moves) const {
    if (state.hands[state.mover].empty()) return game_over();
    moves.assign(is_bidding(state) ? Bits<1>{0x3FFF} : playable(state));
    return turn_of(state.mover);
  }

  void play(State& state, Move move) const {
    if (is_bidding(state)) {
      state.bids[state.mover] = static_cast<int>(move);
      state.mover = (state.mover + 1) % 4;
      return;
    }
    lay(state, static_cast<Card>(move));
    if (state.hands[state.mover].any()) return;
    for (const int team : {0, 1}) score(state, team);
    const auto [low, high] = std::minmax(state.scores[0], state.scores[1]);
    if (low == high || (low > -200 && high < goal_)) deal(state);
  }

  void redraw(State& state, int seat, std::uint64_t seed) const {
    state.dealer.redraw(state.hands, seat, seed, state.lacks);
  }

  Standings standings(const State& state) const {
    const auto [ours, theirs] = state.scores;
    return Standings::by_score({ours, theirs, ours, theirs}, std::max(ours, theirs) >= goal_
                                                                 ? "the goal is reached"
                                                                 : "a team has fallen to -200");
  }

  std::string name_move(const State& state, Move move) const {
    return !is_bidding(state) ? name_of(static_cast<Card>(move)) : bid_name(static_cast<int>(move));
  }

  Move parse_move(const State& state, std::string_view text) const {
    if (is_bidding(state)) {
      const int bid = lower(text) == "nil" ? 0 : parse_integer(text).value_or(none);
      if (bid < 0 || bid > 13) throw Refusal("bid from 1 to 13, or nil");
      return bid;
    }
    const Card card = parse_card(text);
    if (!state.hands[state.mover].has(card)) throw Refusal("you do not hold the ", label_of(card));
    if (playable(state).has(card)) return card;
    if (state.mover == state.leader)
      throw Refusal("no spade has been played, so lead another suit");
    throw Refusal("you must follow with ", suit_name(suit_of(state.trick[state.leader])));
  }

  void events(const State& before, Move move, const Viewer& /*viewer*/, Events& events) const {
    const int seat = before.mover;
    if (is_bidding(before)) {
      events.push_back(
          {Effect::say, seat, {}, cat(title(seat), " bids ", name_move(before, move))});
      return;
    }
    events.push_back({Effect::place,
                      seat,
                      {lower(title(seat))},
                      cat(title(seat), " plays the ", label_of(static_cast<Card>(move)))});
    if ((seat + 1) % 4 != before.leader) return;
    State after = before;
    lay(after, static_cast<Card>(move));
    events.push_back({Effect::say, after.mover, {}, cat(title(after.mover), " wins the trick")});
    for (int team = 0; team < 2 && after.hands[0].empty(); ++team) {
      score(after, team);
      events.push_back({Effect::say,
                        no_seat,
                        {},
                        cat(title(team), " and ", title(team + 2), " score ",
                            after.scores[team] - before.scores[team])});
    }
  }

  void view(const State& state, const Viewer& viewer, View& view) const {
    constexpr Colour felt = 0x1F6B45;
    constexpr std::array<std::array<double, 2>, 4> places{{{3, 2}, {2, 1}, {3, 0}, {4, 1}}};
    view.sites.push_back({.width = 7, .height = 3, .tint = felt, .backdrop = true});
    for (int seat = 0; seat < 4; ++seat) {
      const std::string site = lower(title(seat));
      view.sites.push_back(
          {.name = site, .x = places[seat][0], .y = places[seat][1], .tint = felt});
      if (state.trick[seat] == none) {
        view.sites.back().mark = {.letter = title(seat).substr(0, 1)};
      } else {
        view.tokens.push_back(face_up(state.trick[seat], site));
      }
      add_hand(view, viewer, seat, title(seat), state.hands[seat]);
      if (state.bids[seat] != none)
        view.panels.back().text =
            cat("(bid ", bid_name(state.bids[seat]), ", won ", state.won[seat], ")");
    }
    view.panels.push_back({.name = "bags",
                           .title = "Bags",
                           .text = cat("N-S ", state.bags[0], ", E-W ", state.bags[1])});
    if (is_bidding(state) || !viewer.knows_secrets_of(state.mover)) return;
    for (const Card card : playable(state))
      view.ways.push_back({static_cast<Move>(card), {Pick::token(name_of(card))}});
  }

  // The tricks that are left are shared out by the strength of the hands.
  int evaluate(const State& state, int seat) const {
    std::array<float, 4> tricks{};
    float total = 0;
    for (int owner = 0; owner < 4; ++owner) total += tricks[owner] = strength(state, owner);
    const int left = 13 - state.won[0] - state.won[1] - state.won[2] - state.won[3];
    for (float& share : tricks) share *= static_cast<float>(left) / total;
    const float doubt = 0.05F + (0.35F * std::sqrt(static_cast<float>(left)));
    const auto outlook = [&](int team) { return expected_score(state, team, tricks, doubt); };
    return static_cast<int>(1.5F * (outlook(seat % 2) - outlook(1 - (seat % 2))));
  }

 private:
  static constexpr int none = -1;

  static std::string title(int seat) {
    return std::array{"South", "West", "North", "East"}.at(seat);
  }
  static std::string bid_name(int bid) { return bid == 0 ? "nil" : cat(bid); }
  static bool is_bidding(const State& state) { return state.bids[state.mover] == none; }

  static void deal(State& state) {
    state = {
        .dealer = state.dealer, .scores = state.scores, .bags = state.bags, .deals = state.deals};
    Cards stock = pack;
    for (Cards& hand : state.hands) hand = state.dealer.deal(stock, 13);
    state.leader = state.mover = state.deals++ % 4;
  }

  // The cards that a seat must choose from, if it holds any.
  static Cards due(const State& state) {
    if (state.mover != state.leader) return all_of_suit(suit_of(state.trick[state.leader]));
    return state.spades_played > 0 ? pack : pack - all_of_suit(spades);
  }

  static Cards playable(const State& state) {
    const Cards hand = state.hands[state.mover];
    return (hand & due(state)).any() ? hand & due(state) : hand;
  }

  static void lay(State& state, Card card) {
    const int seat = state.mover;
    if (!due(state).has(card)) state.lacks[seat] |= due(state);
    if (seat == state.leader) state.trick.fill(none);
    state.hands[seat].remove(card);
    state.trick[seat] = card;
    state.spades_played += suit_of(card) == spades ? 1 : 0;
    state.mover = (seat + 1) % 4;
    if (state.mover != state.leader) return;
    state.leader = state.mover = trick_taker(state);
    ++state.won[state.mover];
  }

  // Spades have the highest numbers.
  static int trick_taker(const State& state) {
    const Cards winning = all_of_suit(spades) | all_of_suit(suit_of(state.trick[state.leader]));
    const auto height = [&](Card card) { return card != none && winning.has(card) ? card : none; };
    return static_cast<int>(std::ranges::max_element(state.trick, {}, height) -
                            state.trick.begin());
  }

  static void score(State& state, int team) {
    int bid = 0;
    int won = 0;
    int bags = 0;
    for (const int seat : {team, team + 2}) {
      bid += state.bids[seat];
      (state.bids[seat] == 0 ? bags : won) += state.won[seat];
      if (state.bids[seat] == 0) state.scores[team] += state.won[seat] == 0 ? 100 : -100;
    }
    bags += std::max(won - bid, 0);
    state.bags[team] += bags;
    state.scores[team] +=
        (won >= bid ? 10 * bid : -10 * bid) + bags - (state.bags[team] / 10 * 100);
    state.bags[team] %= 10;
  }

  // About how many tricks a hand is good for: by its spades, and its high cards of those left.
  static float strength(const State& state, int seat) {
    constexpr std::array from_the_top{0.9F, 0.65F, 0.3F, 0.1F};
    const Cards out = state.hands[0] | state.hands[1] | state.hands[2] | state.hands[3];
    const bool is_ahead = state.mover != state.leader && trick_taker(state) == seat;
    float sum = is_ahead ? 0.7F : 0.01F;
    for (const Suit suit : {diamonds, clubs, hearts, spades}) {
      const Cards own = state.hands[seat] & all_of_suit(suit);
      if (suit == spades) sum += 0.35F * static_cast<float>(own.count());
      Cards rest = out & all_of_suit(suit);
      for (const float worth : from_the_top) {
        if (rest.empty()) break;
        if (own.has(rest.last())) sum += suit == spades ? 0.72F * worth : worth;
        rest.remove(rest.last());
      }
    }
    return sum;
  }

  static float expected_score(const State& state, int team, const std::array<float, 4>& tricks,
                              float doubt) {
    // From -1 for a sure failure to 1 for a sure success.
    const auto odds = [&](float margin) {
      return margin / std::sqrt((margin * margin) + (doubt * doubt));
    };
    auto sum = static_cast<float>(state.scores[team]);
    float bid = 0;
    float won = 0;
    for (const int seat : {team, team + 2}) {
      if (state.bids[seat] == 0) {
        sum += 100 * (state.won[seat] > 0 ? -1 : odds(1 - (2 * tricks[seat])));
      } else {
        bid +=
            state.bids[seat] == none ? 0.85F * tricks[seat] : static_cast<float>(state.bids[seat]);
        won += static_cast<float>(state.won[seat]) + tricks[seat];
      }
    }
    const float bags = static_cast<float>(state.bags[team]) + std::max(won - bid, 0.0F);
    return sum + (10 * bid * odds(won - bid + 0.5F)) - (6 * bags);
  }

  int goal_;
};

PARLOR_GAME(Spades)
