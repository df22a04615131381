// Which moves a search tries first: the table's, the forcing ones, then those that did well before.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <vector>

#include "plugin/rules.hpp"

namespace parlor::host {

// What a search has learnt of quiet moves: by themselves, and as sequels to the last two moves.
class History {
 public:
  static constexpr int limit = 8192;  // of each of the three

  // Where in the tables a turn looks.
  struct Context {
    std::array<std::uint32_t, 3> starts{};

    Context() = default;
    Context(int seat, Move last, Move before)
        : starts{spread(0, seat), spread(last, 2 + seat), spread(before, 4 + seat)} {}
  };

  void forget() { scores_.assign(size, 0); }

  int score(const Context& context, Move move) const {
    const std::uint32_t offset = offset_of(move);
    return scores_[(context.starts[0] + offset) % size] +
           scores_[(context.starts[1] + offset) % size] +
           scores_[(context.starts[2] + offset) % size];
  }

  // The second term keeps a score within the limit, and lets old lessons fade.
  void reward(const Context& context, Move move, int bonus) {
    for (const std::uint32_t start : context.starts) {
      std::int16_t& score = scores_[(start + offset_of(move)) % size];
      score = static_cast<std::int16_t>(score + bonus - (score * std::abs(bonus) / limit));
    }
  }

  static int bonus_for(int depth) { return std::min((220 * depth) - 100, 1500); }

 private:
  static constexpr std::uint32_t size = 1 << 17;

  static std::uint32_t spread(Move move, std::uint32_t salt) {
    return ((move * 0x85EBCA6BU) + (salt * 0xC2B2AE35U)) * 0x27D4EB2FU >> 15;
  }
  static std::uint32_t offset_of(Move move) { return move * 0x9E3779B1U >> 18; }

  std::vector<std::int16_t> scores_ = std::vector<std::int16_t>(size);
};

// Hands out the moves of one turn, best first. Most turns need only one or two.
class MoveQueue {
 public:
  static constexpr int good_forcing = 1 << 28;
  static constexpr int killer = 1 << 27;

  static int priority_of(Traits traits, int history) {
    if (!is_forcing(traits)) return (128 * traits.promise) + history;
    return traits.promise + (traits.promise >= 0 ? good_forcing : -2 * History::limit);
  }

  // Makes room for so many.
  void clear(std::size_t count) {
    if (keys_.size() < count) keys_.resize(count);
    size_ = taken_ = 0;
  }

  // Of equals, the lower index comes first.
  void add(std::size_t index, int priority) {
    keys_[size_++] = (std::int64_t{priority} << 32) | static_cast<std::uint32_t>(~index);
  }

  bool empty() const { return taken_ == size_; }

  std::size_t take() {
    std::int64_t* const first = &keys_[taken_];
    std::int64_t* const end = keys_.data() + size_;
    if (taken_ < picked_singly) {
      // Without a branch, since none could be predicted.
      std::int64_t best = *first;
      for (std::int64_t* key = first + 1; key != end; ++key) {
        const std::int64_t other = *key;
        *key = std::min(best, other);
        best = std::max(best, other);
      }
      *first = best;
    } else if (taken_ == picked_singly) {
      std::sort(first, end, std::greater());
    }
    ++taken_;
    return static_cast<std::uint32_t>(~*first);
  }

  // Drops those that are still to come, unless `keeps(index)`.
  void keep_only(auto keeps) {
    std::size_t kept = taken_;
    for (std::size_t i = taken_; i < size_; ++i) {
      keys_[kept] = keys_[i];
      kept += keeps(static_cast<std::uint32_t>(~keys_[i])) ? 1 : 0;
    }
    size_ = kept;
  }

 private:
  static constexpr std::size_t picked_singly = 40;

  std::vector<std::int64_t> keys_;
  std::size_t size_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace parlor::host
