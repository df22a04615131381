#include "engine/evaluation.hpp"

#include <cmath>
#include <deque>
#include <numeric>

#include "engine/positions.hpp"

namespace rulebook {
namespace {

std::vector<int> nearness(const Board& board, const Sites& goal) {
  std::vector<int> worth = board.distances_from(goal);
  for (int& site : worth) site = site < 0 ? 0 : 120 / (site + 1);
  return worth;
}

bool surrounds(const Region& region) {
  return region.kind == Region::Kind::surrounded || std::ranges::any_of(region.parts, surrounds);
}

// No count says who is ahead in a game of connection or of territory.
bool is_positional(const Role& role) {
  const auto connects = [](const Ending& ending) {
    return std::ranges::count(ending.condition, Test::Kind::connect, &Test::kind) > 0;
  };
  return surrounds(role.counted) || std::ranges::any_of(role.endings, connects);
}

bool always_captures(const MoveRule& rule) {
  return rule.capture == Capture::must || rule.kind == MoveRule::Kind::remove;
}

}  // namespace

void Evaluation::note(int seat, const Ending& ending, const Test& test) {
  // Where one line wins and another loses, only the first is to be built.
  if (test.kind == Test::Kind::line && (ending.outcome == Outcome::win || lines_[seat].empty()))
    lines_[seat].push_back(test);
  if (test.kind == Test::Kind::no_move) terms_ |= bit(mobility);
  if (test.kind == Test::Kind::no_move && ending.award == Ending::Award::subject)
    mobility_sign_ = ending.outcome == Outcome::lose ? 1 : -1;
  if (test.kind == Test::Kind::one_group) terms_ |= bit(unity);
  if (test.kind == Test::Kind::count && test.regions.size() == 3)
    goals_[seat].push_back({test.regions[1], nearness(book_.board, test.regions[2].sites)});
}

Evaluation::Evaluation(const Book& book) : book_(book) {
  for (int seat = 0; const Role& role : book.roles) {
    for (const Ending& ending : role.endings) {
      if (!ending.is_for_seat || ending.outcome == Outcome::draw) continue;
      for (const Test& test : ending.condition) note(seat, ending, test);
    }
    for (const MoveRule& rule : role.moves)
      std::ranges::copy_if(rule.guard.when, std::back_inserter(lines_[seat]),
                           [](const Test& test) { return test.kind == Test::Kind::line; });
    if (!lines_[seat].empty()) terms_ |= bit(lines);
    if (!goals_[seat].empty()) terms_ |= bit(advance);
    ++seat;
  }
  if (!book.only_adds) terms_ |= bit(material);
  if (book.has_scoring) terms_ |= bit(score);
  if (book.only_adds) terms_ &= ~bit(mobility);
  // Where each move captures and the last one decides, a count tells little but whose turn it is.
  if (terms_ == (bit(material) | bit(mobility)) &&
      std::ranges::all_of(book.roles[0].moves, always_captures))
    terms_ = 0;
  if (std::ranges::any_of(book.roles, is_positional) || book.seat_count == 1) terms_ = 0;
}

std::vector<Evaluation::Terms> Evaluation::edges_of_winners() const {
  constexpr int most_games = 200;
  const long most_moves = std::min(20'000L, 400'000'000 / book_.turn_cost);
  const long longest_game = std::min(1000L, most_moves);
  std::vector<Terms> edges;
  parlor::Random random(1);
  for (int game = 0, moves = 0; game < most_games && moves < most_moves; ++game) {
    Position position = start_of(book_);
    std::deque<Position> last;  // a round or two, since the seat that has just moved looks better
    for (int length = 0; length < longest_game; ++length, ++moves) {
      const std::vector<Move> legal = legal_moves(book_, position);
      if (legal.empty()) break;
      last.push_back(position);
      if (std::ssize(last) > 2L * book_.seat_count) last.pop_front();
      play_move(book_, position, legal[random.below(static_cast<std::uint32_t>(legal.size()))]);
    }
    const std::array ranks = standings_of(book_, position).ranks;
    const auto [best, worst] = std::minmax_element(ranks.begin(), ranks.begin() + book_.seat_count);
    if (*best == *worst) continue;
    Terms& edge = edges.emplace_back();
    for (const Position& before : last) {
      const Terms winner = gains(before, static_cast<int>(best - ranks.begin()), terms_);
      const Terms loser = gains(before, static_cast<int>(worst - ranks.begin()), terms_);
      for (int term = 0; term < term_count; ++term) edge[term] += winner[term] - loser[term];
    }
  }
  return edges;
}

void Evaluation::learn_signs() const {
  for (int seat = 0; seat < book_.seat_count; ++seat)
    at_start_[seat] = gains(start_of(book_), seat, terms_);
  const std::vector<Terms> edges = edges_of_winners();
  // Whether a weighted sum is clearly higher for the winner, or clearly lower, or neither.
  const auto sign_of = [&](const Terms& weights) {
    int margin = 0;
    int games = 0;
    for (const Terms& edge : edges) {
      const long sum = std::inner_product(edge.begin(), edge.end(), weights.begin(), 0L);
      margin += sum > 0 ? 1 : sum < 0 ? -1 : 0;
      games += sum != 0 ? 1 : 0;
    }
    return std::abs(margin) <= 2.5 * std::sqrt(games) ? 0 : margin > 0 ? 1 : -1;
  };
  for (int term = 0; term < term_count; ++term) {
    Terms alone{};
    alone[term] = 1;
    signs_[term] = sign_of(alone);
  }
  // Random play may never shut a seat in, so there the ending is believed unless that does harm.
  Terms by_ending = signs_;
  by_ending[mobility] = has(terms_, mobility) ? mobility_sign_ : 0;
  if (sign_of(by_ending) > 0) signs_ = by_ending;
  for (int term = 0; term < term_count; ++term) useful_ |= signs_[term] != 0 ? bit(term) : 0;
}

}  // namespace rulebook
