// How well a seat stands, by what the rule book's endings make worth having.
#pragma once

#include <mutex>
#include <numeric>

#include "engine/turns.hpp"

namespace rulebook {

class Evaluation {
 public:
  enum Term : std::uint8_t { material, score, mobility, lines, advance, unity, term_count };
  using Terms = std::array<int, term_count>;

  explicit Evaluation(const Book& book);

  // Without any, bots play games out at random.
  bool has_terms() const { return terms_ != 0; }

  bool values_material() const {
    std::call_once(learnt_, [this] { learn_signs(); });
    return signs_[material] > 0;
  }

  template <int W>
  [[gnu::noinline]] int value(const State<W>& state, int seat) const {
    std::call_once(learnt_, [this] { learn_signs(); });
    const Terms terms = gains(state, seat, useful_);
    return std::inner_product(terms.begin(), terms.end(), signs_.begin(), 0);
  }

 private:
  // Near a goal, each site is worth more.
  struct Goal {
    Region pieces;
    std::vector<int> worth;
  };

  void note(int seat, const Ending& ending, const Test& test);

  // The endings tell which terms matter, but not whether more is better: a line may lose, and so
  // may having moves. Random games tell.
  void learn_signs() const;

  // For each random game that is won, how much better the winner stood than the loser near its end.
  std::vector<Terms> edges_of_winners() const;

  // How much the seat's lead over the mean of the others has grown since the start.
  template <int W>
  Terms gains(const State<W>& state, int seat, Mask wanted) const {
    Terms leads{};
    const int others = std::max(book_.seat_count - 1, 1);
    for (int each = 0; each < book_.seat_count; ++each) {
      for (Mask rest = state.out[each] == 0 ? wanted : 0; rest != 0; rest &= rest - 1) {
        const int amount = measure(state, each, static_cast<Term>(std::countr_zero(rest)));
        leads[std::countr_zero(rest)] += each == seat ? amount : -amount / others;
      }
    }
    for (int term = 0; term < term_count; ++term) leads[term] -= at_start_[seat][term];
    return leads;
  }

  template <int W>
  [[gnu::noinline]] int measure(const State<W>& state, int seat, Term term) const {
    int total = 0;
    switch (term) {
      case material:
        for (int kind = 0; kind < std::ssize(book_.pieces); ++kind) {
          const int count = (state.pieces_of_kinds(bit(kind)) & state.owned[seat]).count();
          const int doomed =
              (state.pieces_of_kinds(bit(kind)) & state.owned[seat] & state.spent).count();
          total += book_.pieces[kind].value * (count - doomed + state.hands[seat][kind]);
        }
        return total;
      case score:
        return 50 * score_of(book_, state, seat);
      case mobility:
        // One more move matters most to a seat that has few.
        total = count_moves(state, seat);
        return (2 * total) + (400 * total / (total + 3)) + (15 * room_of(state, seat));
      case lines:
        for (const Test& line : lines_[seat]) total += begun_lines(state, line);
        return total;
      case advance:
        for (const Goal& goal : goals_[seat])
          worked_out(book_.board, state, goal.pieces).for_each([&](int site) {
            total += goal.worth[site];
          });
        return total;
      default:
        return -scatter(state.owned[seat]);
    }
  }

  // The empty sites that the seat's pieces are not cut off from.
  template <int W>
  int room_of(const State<W>& state, int seat) const {
    const Board& board = book_.board;
    return group_of(board, beside(board, state.owned[seat], board.adjacent),
                    resized<W>(board.all) - state.occupied)
        .count();
  }

  // Roughly: without priorities and prohibitions.
  template <int W>
  int count_moves(State<W> state, int seat) const {
    state.seat = static_cast<std::uint8_t>(seat);
    state.after = no_rule;
    const Role& role = book_.roles[seat];
    int count = 0;
    for (Mask rules = active(book_, state, role.openers[0] | role.openers[1]); rules != 0;
         rules &= rules - 1) {
      const int number = std::countr_zero(rules);
      const MoveRule& rule = role.moves[number];
      const Bits<W> ends = landings(book_, state, rule);
      if (!rule.travels()) continue;
      const Bits<W> over = crossable(book_, state, rule);
      travellers(book_, state, number).for_each([&](int from) {
        count += targets_of(book_, state, number, from, over, ends).count();
      });
    }
    return count;
  }

  // Each stretch that could still become a line counts, the more the fewer pieces it lacks.
  template <int W>
  int begun_lines(const State<W>& state, const Test& line) const {
    constexpr std::array worth{0, 60, 12, 3};
    const Board& board = book_.board;
    const Bits<W> own = worked_out(board, state, line.regions[0]);
    const Bits<W> empty = resized<W>(board.all) - state.occupied;
    int total = 0;
    for (const Heading& axis : line.along) {
      std::array<Bits<W>, worth.size()> lacking{own, empty};  // the ends of such stretches
      for (int length = 1; length < line.range.least; ++length) {
        Bits<W> one_fewer;
        for (Bits<W>& ends : lacking) {
          const Bits<W> next = stepped(board, ends, axis);
          ends = (next & own) | (std::exchange(one_fewer, next) & empty);
        }
      }
      for (int gaps = 1; gaps < std::min<int>(worth.size(), line.range.least); ++gaps)
        total += worth[gaps] * lacking[gaps].count();
    }
    return total;
  }

  // The mean distance of the pieces from their middle.
  template <int W>
  int scatter(const Bits<W>& pieces) const {
    const int count = std::max(pieces.count(), 1);
    const std::vector<Place>& places = book_.board.places;
    Place sum;
    pieces.for_each([&](int site) { sum = {sum.x + places[site].x, sum.y + places[site].y}; });
    int total = 0;
    pieces.for_each([&](int site) {
      total += std::max(std::abs((count * places[site].x) - sum.x),
                        std::abs((count * places[site].y) - sum.y));
    });
    return 200 * total / (count * count);
  }

  const Book& book_;
  Mask terms_ = 0;
  int mobility_sign_ = 1;
  std::array<std::vector<Test>, most_seats> lines_;
  std::array<std::vector<Goal>, most_seats> goals_;

  mutable std::once_flag learnt_;
  mutable Mask useful_ = 0;
  mutable Terms signs_{};
  mutable std::array<Terms, most_seats> at_start_{};
};

}  // namespace rulebook
