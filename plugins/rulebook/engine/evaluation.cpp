#include "engine/evaluation.hpp"

#include <cmath>
#include <deque>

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

}  // namespace

Evaluation::Evaluation(const Book& book) : book_(book) {
  bool is_positional = false;  // no count says who is ahead
  for (int seat = 0; const Role& role : book.roles) {
    const auto note_line = [&](const Test& test) {
      if (test.kind == Test::Kind::line) lines_[seat].push_back(test);
    };
    for (const Ending& ending : role.endings) {
      if (!ending.is_for_seat || ending.outcome == Outcome::draw) continue;
      for (const Test& test : ending.condition) {
        // Where one line wins and another loses, only the first is to be built.
        if (ending.outcome == Outcome::win || lines_[seat].empty()) note_line(test);
        if (test.kind == Test::Kind::no_move) terms_ |= bit(mobility);
        if (test.kind == Test::Kind::one_group) terms_ |= bit(unity);
        is_positional = is_positional || test.kind == Test::Kind::connect;
        if (test.kind == Test::Kind::count && test.regions.size() == 3)
          goals_[seat].push_back({test.regions[1], nearness(book.board, test.regions[2].sites)});
      }
    }
    for (const MoveRule& rule : role.moves) std::ranges::for_each(rule.guard.when, note_line);
    if (!lines_[seat].empty()) terms_ |= bit(lines);
    if (!goals_[seat].empty()) terms_ |= bit(advance);
    is_positional = is_positional || surrounds(role.counted);
    ++seat;
  }
  if (!book.only_adds) terms_ |= bit(material);
  if (book.has_scoring) terms_ |= bit(score);
  if (book.only_adds) terms_ &= ~bit(mobility);
  if (is_positional || book.seat_count == 1) terms_ = 0;
}

void Evaluation::learn_signs() const {
  constexpr int most_games = 200;
  constexpr int most_moves = 20'000;
  constexpr int longest_game = 1000;
  Terms agreeing{};
  Terms differing{};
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
    const parlor::Standings end = standings_of(book_, position);
    const auto [best, worst] = std::minmax_element(end.ranks.begin(), end.ranks.begin() + book_.seat_count);
    if (*best == *worst) continue;
    for (int term = 0; term < term_count; ++term) {
      long edge = 0;
      for (const Position& before : last) {
        const auto gain = [&](const int* rank) {
          const int seat = static_cast<int>(rank - end.ranks.data());
          return lead(before, seat, terms_ & bit(term))[term] - lead(start_of(book_), seat, terms_ & bit(term))[term];
        };
        edge += gain(best) - gain(worst);
      }
      agreeing[term] += edge > 0 ? 1 : 0;
      differing[term] += edge < 0 ? 1 : 0;
    }
  }
  for (int term = 0; term < term_count; ++term) {
    const int margin = agreeing[term] - differing[term];
    if (std::abs(margin) <= 2.5 * std::sqrt(agreeing[term] + differing[term])) continue;
    signs_[term] = margin > 0 ? 1 : -1;
    useful_ |= bit(term);
  }
  for (int seat = 0; seat < book_.seat_count; ++seat) at_start_[seat] = lead(start_of(book_), seat, useful_);
}

}  // namespace rulebook
