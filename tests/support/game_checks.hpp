// What the tests of several games share: move counts, fairness, and driving an editor.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <parlor/random.hpp>
#include <string>
#include <vector>

#include "plugin/module.hpp"
#include "support/pipe.hpp"
#include "support/sanitized.hpp"
#include "variant/library.hpp"

namespace parlor::test {

struct PerftRow {
  std::string variant;   // with its options
  std::string position;  // or empty for the start
  std::vector<std::uint64_t> counts;
};

inline void expect_perft(const std::vector<PerftRow>& rows) {
  for (const auto& [variant, position, counts] : rows) {
    SCOPED_TRACE(cat(variant, ' ', position));
    Pipe pipe;
    pipe.ok(cat("new ", variant));
    if (!position.empty()) pipe.ok(cat("setup ", position));
    for (std::size_t depth = 1; depth <= counts.size(); ++depth) {
      if (is_sanitized && counts[depth - 1] > 20'000) break;
      EXPECT_EQ(pipe.ok(cat("perft ", depth)), cat(counts[depth - 1])) << "at depth " << depth;
    }
  }
}

// A playout writes no list of moves, yet must play the game that drawing from the lists would.
inline void expect_playouts_to_follow_the_lists(std::string_view name,
                                                const std::vector<std::string>& options = {}) {
  const auto variant = library().load(name, options);
  const host::Rules& rules = *variant->rules;
  host::Moves moves;
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    host::State listed = rules.start(seed);
    Random random(seed);
    std::uint32_t length = 0;
    for (; !rules.turn(listed, moves).is_over(); ++length) {
      rules.play(listed, moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
    }
    host::State sampled = rules.start(seed);
    EXPECT_EQ(rules.playout(sampled, seed, UINT32_MAX), length) << name;
    EXPECT_EQ(rules.key(sampled), rules.key(listed)) << name;
  }
}

// Pearson's statistic for counts that should all be alike.
template <class Key>
double chi_square(const std::map<Key, int>& counts) {
  double expected = 0;
  for (const auto& entry : counts) expected += static_cast<double>(entry.second) / counts.size();
  double sum = 0;
  for (const auto& entry : counts) sum += (entry.second - expected) * (entry.second - expected);
  return sum / expected;
}

template <class Item>
Item any_of(const std::vector<Item>& items, Random& random) {
  return items.at(random.below(static_cast<std::uint32_t>(items.size())));
}

// Spoils a text in a few places, with characters that its parser cares about.
inline std::string mangled(std::string text, Random& random) {
  const std::vector<std::string> scraps{"",  "0", "9", "99999999999", "-", "/", ",",       " ",
                                        "x", "o", "#", ":",           "+", "b", "\xC3\xA9"};
  for (auto edits = 1 + random.below(3); edits > 0; --edits) {
    text.replace(random.below(static_cast<std::uint32_t>(text.size() + 1)), random.below(3),
                 any_of(scraps, random));
  }
  return text;
}

// Spoilt positions and moves are refused, or else give a game that can be shown and played.
inline void expect_mangled_input_to_be_handled(const std::string& variant) {
  Random random(1);
  Pipe pipe;
  int refusals = 0;
  constexpr int rounds = is_sanitized ? 100 : 1000;
  for (int round = 0; round < rounds; ++round) {
    if (round % 40 == 0 || pipe.words("moves").empty()) pipe.ok(cat("new ", variant));
    const std::string move = any_of(pipe.words("moves"), random);
    const std::string request = round % 2 == 0 ? cat("setup ", mangled(pipe.ok("position"), random))
                                               : cat("play \"", mangled(move, random), '"');
    const std::string reply = pipe.ask(request);
    ASSERT_EQ(reply.find("plugin-fault"), std::string::npos) << request << '\n' << reply;
    if (reply.starts_with('?')) {
      ++refusals;
      pipe.ok(cat("play ", move));
    }
    pipe.ok("board");
    pipe.ok("perft 2");
  }
  EXPECT_GT(refusals, rounds / 2);
}

// A game's board editor, with the options as its strokes leave them.
class Editor {
 public:
  Editor(std::string_view game, Value first)
      : options(std::move(first)), module_(library().module(game)) {}

  void use(const std::string& tool, const std::string& site = {}) {
    const Stroke stroke{.canvas = "board", .tool = tool, .site = site};
    for (const auto& [name, value] : module_.paint(module_.complete(options), stroke)) {
      options.set(name, value);
    }
  }

  Canvas canvas() const { return module_.canvases(module_.complete(options)).at(0); }

  // The sites of the tokens that have this label or, without one, this seat.
  std::vector<std::string> sites_of(std::string_view what) const {
    const Canvas board = canvas();
    std::vector<std::string> sites;
    for (const Token& token : board.view.tokens) {
      if (what == (token.label.empty() ? board.seats.at(token.seat).name : token.label)) {
        sites.push_back(token.site);
      }
    }
    return sites;
  }

  Value options;

 private:
  const host::Module& module_;
};

}  // namespace parlor::test
