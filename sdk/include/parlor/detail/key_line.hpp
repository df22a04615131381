// Counts how often a position has occurred along one line of play.
#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "parlor/repetition.hpp"

namespace parlor::detail {

class KeyLine {
 public:
  KeyLine() = default;
  explicit KeyLine(std::pmr::memory_resource* memory) : line_(memory) { line_.reserve(1024); }

  // Adds the newest position, and returns how many earlier ones have its key.
  int push(std::uint64_t key) {
    std::uint32_t& newest = newest_[key % newest_.size()];
    const std::size_t same = last_length_with(key);
    const int repetitions = same == 0 ? 0 : line_[same - 1].repetitions + 1;
    line_.push_back({key, newest, repetitions});
    newest = static_cast<std::uint32_t>(line_.size());
    return repetitions;
  }

  // What came before the newest position.
  Repetition newest() const {
    const Entry& last = line_.back();
    const Entry* first = &last;
    while (first->repetitions != 0 || first->key != last.key) first = &line_[first->older - 1];
    return {last.repetitions, static_cast<int>(&last - first), history()};
  }

  // It points to this line.
  parlor_history history() const {
    return {this, [](const void* line, std::uint64_t key) -> std::int32_t {
              return static_cast<const KeyLine*>(line)->last_length_with(key) != 0 ? 1 : 0;
            }};
  }

  // How many moves ago the newest position last came. It must have come before.
  int plies_since_last() const {
    const Entry& last = line_.back();
    std::uint32_t same = last.older;
    while (line_[same - 1].key != last.key) same = line_[same - 1].older;
    return static_cast<int>(line_.size() - same);
  }

  // How long the line was when that key last came, or 0.
  std::size_t last_length_with(std::uint64_t key) const {
    std::uint32_t same = newest_[key % newest_.size()];
    while (same != 0 && line_[same - 1].key != key) same = line_[same - 1].older;
    return same;
  }

  void pop() {
    newest_[line_.back().key % newest_.size()] = line_.back().older;
    line_.pop_back();
  }

  void shrink_to(std::size_t length) {
    while (line_.size() > length) pop();
  }

  std::size_t size() const { return line_.size(); }

 private:
  // A hash table chained through the line itself. Links count from 1; 0 ends a chain.
  struct Entry {
    std::uint64_t key;
    std::uint32_t older;
    int repetitions;
  };

  std::pmr::vector<Entry> line_;
  std::array<std::uint32_t, 4096> newest_{};
};

}  // namespace parlor::detail
