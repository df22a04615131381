// Puts the same questions to two sides.
#pragma once

#include "compare/divergence.hpp"

namespace parlor::host {

class Pair {
 public:
  Pair(Side& a, Side& b, std::set<std::string> ignored);

  struct Answers {
    bool is_legal = true;       // both took the moment
    std::vector<Lines> of_a{};  // by query
    std::vector<Disagreement> disagreements{};
  };

  // At a moment, or else where the game stands.
  Answers ask(const std::vector<Query>& queries, const Moment* moment = nullptr);

  bool compares(const std::string& aspect) const { return !ignored_.contains(aspect); }
  int deepest_count() const { return deepest_count_; }

 private:
  bool matters(const Query& query, const Lines& a, const Lines& b) const;

  Side& a_;
  Side& b_;
  std::set<std::string> ignored_;
  int deepest_count_;
};

bool is_fault(const Lines& reply);

}  // namespace parlor::host
