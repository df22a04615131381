// Perft and random playouts, compiled for a game's own types so that its rules inline.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

#include "parlor/detail/contract.hpp"
#include "parlor/detail/repetitions.hpp"

namespace parlor::detail {

template <class Rules>
std::uint64_t key_of(const Rules& rules, const typename Rules::State& state) {
  if constexpr (has_key<Rules>) {
    return rules.key(state);
  } else {
    auto bytes = state;
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&bytes);
#endif
    return hash_bytes(&bytes, sizeof bytes);
  }
}

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_overflow(std::size_t listed,
                                                                 std::size_t room) {
  throw std::length_error(cat("a turn lists ", listed, " moves, but max_moves is ", room));
}

struct ListedTurn {
  Actor actor;
  std::span<const Move> moves;
};

template <class Rules>
[[gnu::always_inline]] inline ListedTurn list_turn(const Rules& rules,
                                                   const typename Rules::State& state,
                                                   std::span<Move> room) {
  MoveList list(room);
  const Actor actor = rules.turn(state, list);
  if (list.overflowed()) fail_overflow(list.size(), room.size());
  return {actor, list.moves()};
}

struct CountedTurn {
  Actor actor;
  std::size_t move_count;
};

template <class Rules>
[[gnu::always_inline]] inline CountedTurn count_turn(const Rules& rules,
                                                     const typename Rules::State& state) {
  if constexpr (has_counting_turn<Rules>) {
    MoveCounter counter;
    const Actor actor = rules.turn(state, counter);
    return {actor, counter.size()};
  } else {
    MoveList without_room({});
    const Actor actor = rules.turn(state, without_room);
    return {actor, without_room.size()};
  }
}

// `room` holds `max_moves` for each ply but the last. `depth` is at least 2.
template <class Rules>
std::uint64_t perft_from(const Rules& rules, const typename Rules::State& state,
                         std::uint32_t depth, Move* room, std::size_t max_moves) {
  const std::span<const Move> moves = list_turn(rules, state, {room, max_moves}).moves;
  std::uint64_t count = 0;
  const auto each_child = [&](auto count_below) {
    for (const Move move : moves) {
      auto child = state;
      rules.play(child, move);
      count += count_below(child);
    }
  };
  if (depth == 2) {
    each_child([&](const auto& child) { return count_turn(rules, child).move_count; });
  } else {
    each_child([&](const auto& child) {
      return perft_from(rules, child, depth - 1, room + max_moves, max_moves);
    });
  }
  return count;
}

template <class Rules>
std::uint64_t perft(const Rules& rules, const typename Rules::State& state, std::uint32_t depth,
                    std::size_t max_moves) {
  if (depth == 0) return 1;
  if (depth == 1) return count_turn(rules, state).move_count;
  std::vector<Move> room(max_moves * depth);
  return perft_from(rules, state, depth, room.data(), max_moves);
}

template <class Rules>
Move draw_outcome(const Rules& rules, const typename Rules::State& state,
                  std::span<const Move> outcomes, Random& random) {
  std::uint32_t total = 0;
  for (const Move outcome : outcomes) total += rules.weight(state, outcome);
  std::uint32_t rest = random.below(total);
  for (const Move outcome : outcomes) {
    const std::uint32_t weight = rules.weight(state, outcome);
    if (rest < weight) return outcome;
    rest -= weight;
  }
  throw std::domain_error("the weights of a chance event add up to zero");
}

// Plays at random to the end or for `limit` moves, and returns how many it made.
template <class Rules>
std::uint32_t playout(const Rules& rules, typename Rules::State& result, std::uint64_t seed,
                      std::uint32_t limit, std::size_t max_moves) {
  // Kept from one playout to the next, so that none allocates.
  thread_local std::vector<Move> storage;
  if (storage.size() < max_moves) storage.resize(max_moves);
  const std::span<Move> room(storage.data(), max_moves);

  auto state = result;
  [[maybe_unused]] Repetitions* line = nullptr;
  if constexpr (has_adjudicate<Rules>) {
    thread_local Repetitions kept;
    line = &kept;
    line->shrink_to(0);
    line->push(key_of(rules, state));
  }

  Random random(seed);
  std::uint32_t length = 0;
  for (; length < limit; ++length) {
    const auto [actor, moves] = list_turn(rules, state, room);
    if (moves.empty()) break;
    Move move = moves[random.below(static_cast<std::uint32_t>(moves.size()))];
    if constexpr (has_weight<Rules>) {
      if (actor.is_chance()) move = draw_outcome(rules, state, moves, random);
    }
    rules.play(state, move);
    if constexpr (has_adjudicate<Rules>) rules.adjudicate(state, line->push(key_of(rules, state)));
  }
  result = state;
  return length;
}

}  // namespace parlor::detail
