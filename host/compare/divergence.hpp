// Plays two sides in step until they differ, and finds a short game that shows it.
#pragma once

#include <set>

#include "compare/side.hpp"
#include "explore/moment.hpp"

namespace parlor::host {

// What can differ: "moves", "result", "score", "events", "position", "board" and "view".
const std::vector<std::string>& aspects();

struct CompareSettings {
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> games{};  // by default, enough for some 30,000 positions
  std::set<std::string> ignored{};
};

// A question that both sides get at a position.
struct Query {
  std::string aspect;
  std::string request;
  std::string viewer{};  // empty for the referee

  // With those that it needs around it.
  std::vector<std::string> requests() const;
};

struct Disagreement {
  Query query;
  Lines a;
  Lines b;
};

struct Divergence {
  Moment moment;
  std::vector<Disagreement> disagreements;  // all that there are at that position
  Lines board;                              // as A draws it
};

struct Compared {
  std::uint64_t games = 0;
  std::uint64_t positions = 0;
  std::optional<Divergence> divergence{};
};

Compared compare_sides(Side& a, Side& b, const CompareSettings& settings);

}  // namespace parlor::host
