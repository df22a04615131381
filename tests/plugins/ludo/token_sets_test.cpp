// Ludo's word-parallel kernels against plain loops over the tokens.
#include "ludo/token_sets.hpp"

#include <gtest/gtest.h>

#include <parlor/random.hpp>
#include <vector>

namespace ludo {
namespace {

using parlor::Move;
using parlor::Random;
using testing::PrintToString;

// Half are at the ends of the range, where a borrow would spill into the next token.
Tokens random_tokens(Random& random) {
  constexpr std::array ends{0, 1, max_progress - 1, max_progress};
  Tokens tokens{};
  for (std::uint8_t& progress : tokens) {
    progress =
        random.below(2) == 0 ? ends[random.below(ends.size())] : random.below(max_progress + 1);
  }
  return tokens;
}

std::vector<Move> kernel_moves(TokenSet set, int die) {
  std::vector<Move> moves;
  for (const int move : set.moves_with(die)) moves.push_back(move);
  return moves;
}

std::vector<Move> plain_moves(const Tokens& tokens, int die, auto belongs) {
  std::vector<Move> moves;
  for (int token = 0; token < max_tokens; ++token) {
    if (belongs(tokens[token])) moves.push_back(spend(token, die));
  }
  return moves;
}

TEST(LudoTokenSets, ListTheMovesThatALoopDoes) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Tokens tokens = random_tokens(random);
    const int die = 1 + (round % 6);
    const int other = tokens[random.below(max_tokens)];
    for (int asked = 0; asked <= max_progress; ++asked) {
      SCOPED_TRACE(PrintToString(tokens) + " asked about " + PrintToString(asked));
      const TokenSet up_to = TokenSet::up_to(tokens, asked);
      ASSERT_EQ(kernel_moves(up_to, die),
                plain_moves(tokens, die, [&](int progress) { return progress <= asked; }));
      ASSERT_EQ(kernel_moves(TokenSet::at(tokens, asked), die),
                plain_moves(tokens, die, [&](int progress) { return progress == asked; }));
      ASSERT_EQ(kernel_moves(up_to | TokenSet::at(tokens, other), die),
                plain_moves(tokens, die,
                            [&](int progress) { return progress <= asked || progress == other; }));
    }
  }
}

TEST(LudoOccupants, FindTheLoneTokenThatALoopDoes) {
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    Occupants occupants;
    std::vector<TokenId> found;
    for (int seat = 0; seat < max_players; ++seat) {
      const Tokens tokens = random_tokens(random);
      const int progress = static_cast<int>(random.below(4));
      occupants.add(seat, TokenSet::at(tokens, progress));
      for (int token = 0; token < max_tokens; ++token) {
        if (tokens[token] == progress) found.push_back({seat, token});
      }
    }
    ASSERT_EQ(occupants.is_lone(), found.size() == 1) << "round " << round;
    if (found.size() != 1) continue;
    ASSERT_EQ(occupants.lone().seat, found.front().seat) << "round " << round;
    ASSERT_EQ(occupants.lone().token, found.front().token) << "round " << round;
  }
}

}  // namespace
}  // namespace ludo
