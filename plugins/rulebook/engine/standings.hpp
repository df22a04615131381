// Who is ahead, or who has won and why.
#pragma once

#include <parlor/standings.hpp>

#include "engine/turns.hpp"

namespace rulebook {

template <int W>
void conclude_if_stuck(const Book& book, State<W>& state) {
  if (state.is_over() || !is_stuck(book, state)) return;
  state.ending = static_cast<std::int8_t>(ending_when_stuck(book, state.seat));
  state.subject = state.seat;
}

template <int W>
int pieces_left(const State<W>& state, int seat) {
  return state.owned[seat].count() + state.in_hand(seat, ~Mask{0});
}

// The more, the better the seat fares by an ending.
template <int W>
int merit(const Book& book, const State<W>& state, const Ending& ending, int seat) {
  switch (ending.award) {
    case Ending::Award::more_pieces:
      return pieces_left(state, seat);
    case Ending::Award::fewer_pieces:
      return -pieces_left(state, seat);
    case Ending::Award::higher_score:
      return score_of(book, state, seat);
    case Ending::Award::seat:
      return seat == ending.seat ? 1 : 0;
    case Ending::Award::subject:
      break;
  }
  if (seat != state.subject || ending.outcome == Outcome::draw) return 0;
  return ending.outcome == Outcome::win ? 1 : -1;
}

inline const char* reason_of(const Book& book, int ending) {
  if (ending == stuck_ending) return "no move";
  return ending == no_ending ? "" : book.reasons[ending].c_str();
}

template <int W>
[[gnu::noinline]] parlor::Standings standings(const Book& book, State<W> state) {
  conclude_if_stuck(book, state);
  const std::vector<Ending>& endings = book.roles[state.subject].endings;
  // While the game goes on, the count that would decide it says who is ahead.
  const int deciding = !state.is_over()            ? book.counting_ending
                       : state.ending < most_rules ? state.ending
                                                   : no_ending;
  // As wide as a vector of AVX-512, or GCC 12 takes its masked load for a read past the end.
  std::array<int, 16> merits{};
  for (int seat = 0; seat < book.seat_count; ++seat) {
    constexpr int lowest = -1'000'000;
    if (deciding != no_ending) merits[seat] = 2 * merit(book, state, endings[deciding], seat);
    if (state.is_over() && seat == book.draws_go_to) ++merits[seat];
    if (state.out[seat] != 0) merits[seat] = lowest + state.out[seat];
  }
  parlor::Standings result = parlor::Standings::by_score(std::span(merits).first(book.seat_count),
                                                         reason_of(book, state.ending));
  const bool is_won =
      state.is_over() && deciding != no_ending && endings[deciding].outcome == Outcome::win;
  if (book.seat_count == 1) result.ranks[0] = is_won ? 1 : 2;
  const bool has_winner =
      state.is_over() && std::count(result.ranks.begin(), result.ranks.end(), 1) == 1;
  for (int seat = 0; seat < book.seat_count; ++seat) {
    result.scores[seat] = book.has_scoring                        ? score_of(book, state, seat)
                          : book.counting_ending != no_ending     ? pieces_left(state, seat)
                          : has_winner && result.ranks[seat] == 1 ? 1
                                                                  : 0;
  }
  return result;
}

}  // namespace rulebook
