// Perft and random playouts, compiled for a game's own types so that its rules inline.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "parlor/detail/contract.hpp"
#include "parlor/detail/key_line.hpp"
#include "parlor/detail/padding.hpp"
#include "parlor/detail/sampling.hpp"

namespace parlor::detail {

template <class Rules>
std::uint64_t key_of(const Rules& rules, const typename Rules::State& state) {
  if constexpr (has_key<Rules>) {
    return rules.key(state);
  } else {
    auto bytes = state;
    clear_padding(bytes);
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

// Walks the tree in batches: it lists the moves of many states, then plays them all, then goes on
// with the results. Each loop is short and its rounds are independent, so the processor overlaps
// them, and no branch depends on how many moves a state has.
template <class Rules>
class Perft {
 public:
  using State = typename Rules::State;

  Perft(const Rules& rules, std::size_t max_moves) : rules_(rules), max_moves_(max_moves) {}

  // The sequences of `depth` moves, at least one, from all of these states.
  std::uint64_t count(std::span<const State> states, std::uint32_t depth, std::size_t ply = 0) {
    if (depth == 1) return count_moves(states);
    if (children_.size() == ply) children_.emplace_back();
    std::uint64_t total = 0;
    while (!states.empty()) {
      const auto [parents, moves] = list_batch(states);
      total += count(play_batch(states, moves, children_[ply]), depth - 1, ply + 1);
      states = states.subspan(parents);
    }
    return total;
  }

 private:
  static constexpr std::size_t batch = 1 + (8192 / sizeof(State));

  static constexpr bool fits_registers = sizeof(State) <= 128;

  struct Listed {
    std::size_t states = 0;
    std::size_t moves = 0;
  };

  [[gnu::noinline]] Listed list_batch(std::span<const State> states) {
    Listed listed;
    for (; listed.states < states.size() && listed.moves < batch; ++listed.states) {
      ++begun_[listed.moves];
      const std::span<Move> room(&moves_[listed.moves], max_moves_);
      listed.moves += list_turn(rules_, states[listed.states], room).moves.size();
    }
    begun_[listed.moves] = 0;
    return listed;
  }

  [[gnu::noinline]] std::span<const State> play_batch(std::span<const State> states,
                                                      std::size_t size, std::vector<State>& room) {
    if (room.size() < size) room.resize(size, states.front());
    const std::span<State> children(room.data(), size);
    const Move* const moves = moves_.data();
    std::uint32_t* const begun = begun_.data();
    std::size_t parents = 0;
    for (std::size_t i = 0; i < size; ++i) {
      parents += std::exchange(begun[i], 0);
      if constexpr (fits_registers) {
        State child = states[parents - 1];
        rules_.play(child, moves[i]);
        children[i] = child;
      } else {
        children[i] = states[parents - 1];
      }
    }
    // A large state is best changed some time after it was copied.
    for (std::size_t i = 0; i < size && !fits_registers; ++i) rules_.play(children[i], moves[i]);
    return children;
  }

  [[gnu::noinline]] std::uint64_t count_moves(std::span<const State> states) const {
    std::uint64_t total = 0;
    for (const State& state : states) total += count_turn(rules_, state).move_count;
    return total;
  }

  const Rules& rules_;
  std::size_t max_moves_;
  std::vector<Move> moves_ = std::vector<Move>(batch + max_moves_);
  // Beside each move, the number of states whose lists begin there.
  std::vector<std::uint32_t> begun_ = std::vector<std::uint32_t>(batch + max_moves_);
  std::vector<std::vector<State>> children_;  // by ply
};

template <class Rules>
std::uint64_t perft(const Rules& rules, const typename Rules::State& state, std::uint32_t depth,
                    std::size_t max_moves) {
  return depth == 0 ? 1 : Perft(rules, max_moves).count({&state, 1}, depth);
}

template <class Rules>
Move draw_outcome(const Rules& rules, const typename Rules::State& state, const LazyMoves& outcomes,
                  Random& random) {
  std::uint32_t total = 0;
  for (std::uint32_t i = 0; i < outcomes.size(); ++i) total += rules.weight(state, outcomes[i]);
  std::uint32_t rest = random.below(total);
  for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
    const Move outcome = outcomes[i];
    const std::uint32_t weight = rules.weight(state, outcome);
    if (rest < weight) return outcome;
    rest -= weight;
  }
  throw std::domain_error("the weights of a chance event add up to zero");
}

// A move or an outcome at random, or none if the game is over.
template <class Rules>
[[gnu::always_inline]] inline std::optional<Move> draw_move(const Rules& rules,
                                                            const typename Rules::State& state,
                                                            std::span<Move> room, Random& random) {
  if constexpr (has_counting_turn<Rules> && !has_weight<Rules>) {
    MoveSampler sampler(random);
    rules.turn(state, sampler);
    if (sampler.drawn() || sampler.empty()) return sampler.drawn();
    MovePicker picker(sampler.draw_index());
    rules.turn(state, picker);
    return picker.picked();
  } else {
    LazyMoves moves(room);
    [[maybe_unused]] const Actor actor = rules.turn(state, moves.list());
    if (moves.list().overflowed()) fail_overflow(moves.size(), room.size());
    if (moves.size() == 0) return std::nullopt;
    if constexpr (has_weight<Rules>) {
      if (actor.is_chance()) return draw_outcome(rules, state, moves, random);
    }
    return moves[random.below(moves.size())];
  }
}

// Plays at random to the end or for `limit` moves, and returns how many it made.
template <class Rules>
std::uint32_t playout(const Rules& rules, typename Rules::State& result, std::uint64_t seed,
                      std::uint32_t limit, std::size_t max_moves, bool adjudicates = true) {
  // Only a game with huge lists or a very long line gets beyond this, to the heap.
  std::array<std::byte, 98304> stack;
  std::pmr::monotonic_buffer_resource memory(stack.data(), stack.size());
  const std::span<Move> room(
      static_cast<Move*>(memory.allocate(max_moves * sizeof(Move), alignof(Move))), max_moves);

  auto state = result;
  KeyLine* line = nullptr;
  if (has_adjudicate<Rules> && adjudicates) {
    // It holds nothing but this memory, so it needs no destructor.
    line = std::pmr::polymorphic_allocator<>(&memory).new_object<KeyLine>(&memory);
    line->push(key_of(rules, state));
  }

  Random random(seed);
  std::uint32_t length = 0;
  for (; length < limit; ++length) {
    const std::optional<Move> move = draw_move(rules, state, room, random);
    if (!move) break;
    rules.play(state, *move);
    if (line == nullptr) continue;
    if constexpr (needs_plies<Rules>) {
      const bool is_new = line->push(key_of(rules, state)) == 0;
      rules.adjudicate(state, is_new ? Repetition{.history = line->history()} : line->newest());
    } else if constexpr (has_adjudicate<Rules>) {
      rules.adjudicate(state, line->push(key_of(rules, state)));
    }
  }
  result = state;
  return length;
}

}  // namespace parlor::detail
