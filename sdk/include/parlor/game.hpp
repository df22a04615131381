// All that a game written in C++ needs. Write one class, and end the file with PARLOR_GAME(Class).
// End each function but the static ones with `const`, since they run on many threads.
// detail/contract.hpp has the same list as code.
//
// Required:
//   struct State;                                    trivially copyable, without history
//   static About about();
//   Class(const Value& options [, Faults& faults]);
//   Outline outline();
//   State start([std::uint64_t seed]);               the seed deals the set-up
//   Actor turn(const State&, MoveList& moves);       lists the moves and says whose they are
//   void play(State&, Move);
//   Standings standings(const State&);
//   std::string name_move(const State&, Move [, const Viewer&]);
//   void view(const State&, const Viewer&, View&);
//
// Optional:
//   Move parse_move(const State&, std::string_view);       other spellings; throws Refusal
//   std::string display_move(const State&, Move);          as people like to read it
//   MoveTraits traits(const State&, Move);
//   std::uint32_t weight(const State&, Move outcome);      where outcomes are not alike
//   void events(const State& before, Move, const Viewer&, Events&);
//   std::string position(const State&, const Viewer&);     with parse_position
//   State parse_position(std::string_view, std::uint64_t seed);     throws Refusal
//   std::string board(const State&, const Viewer&);        a text board of its own
//   std::string describe();                                what this variant adds to the rules
//   int evaluate(const State&, int seat);                  0 is even, 400 about ten to one
//   void redraw(State&, int seat, std::uint64_t seed);     draws anew what the seat cannot know
//   int sealed_turns(const State&);                        for simultaneous moves: sealing.hpp
//   std::uint64_t key(const State&);                       equal for equal positions
//   void adjudicate(State&, int repetitions);              counts earlier occurrences; may end it
//   void adjudicate(State&, const Repetition&);            in its place, to learn more of them
//   bool can_ever_win(const State&, int seat);             if not, a rival's loss on time is a draw
//   std::vector<Clause> clauses();                         for `parlor check`: abi/clauses.h
//   void mark_clauses(const State& before, Move, const State& after, std::span<std::uint8_t>);
//   Move choose(const State&, int bot, Random&);           plays About::bots[bot]
//   FeatureLayout feature_layout();                        with features, for `parlor train`
//   void features(const State&, int seat, FeatureRow&);
//   int action_count();                                    for Python: abi/actions.h
//   int action_number(const State&, Move);                 where a move is not its own number
//   void list_forcing(const State&, MoveList&);            at least those; quicker than `turn`
//   bool make_null_move(State&);                           where any move beats none: abi/search.h
//   int most_moves_left(const State&);                     passes apart; for exact endgames
//   int lead_ceiling(const State&, int wanted);            the seat to act ends with no more
//   std::string write_file(const State& start, const PlayedGame&);  with read_file
//   static void read_file(std::string_view, const GameTaker&);
//   static std::vector<ImportedVariant> import_variants(std::string_view, const VariantFinder&);
//   static std::vector<Canvas> canvases(const Value& options);      with paint
//   static Value paint(Value options, const Stroke&);      returns them changed
//   struct Dialogue {                                      trivially copyable, for --classic
//     void open(std::string& out);
//     bool answer(std::string_view line, std::string& out);         true when finished
//   };
//
// Where `turn` takes `auto& moves`, it also gets stand-ins with the same `add`, `add_each`,
// `add_series`, `assign`, `size` and `empty`, which only count the moves or draw one.
//
// To pick among several rules classes, say by the size of the board, give PARLOR_GAME a class
// that has the static members and Dialogue, and this in place of the rest:
//   static std::variant<Small, Large> create(const Value& options, Faults& faults);
// Each of them needs the optional functions of the first, and no others are used.
//
// For boards there are also plane.hpp and rays.hpp (bitboards), discs.hpp and layers.hpp (an
// editor). For playing cards there is cards.hpp, and for "did you mean" spelling.hpp.
#pragma once

#include "parlor/about.hpp"
#include "parlor/bits.hpp"
#include "parlor/detail/table.hpp"
#include "parlor/editing.hpp"
#include "parlor/features.hpp"
#include "parlor/files.hpp"
#include "parlor/grid.hpp"
#include "parlor/importing.hpp"
#include "parlor/options.hpp"
#include "parlor/random.hpp"
#include "parlor/repetition.hpp"
#include "parlor/standings.hpp"
#include "parlor/text.hpp"
#include "parlor/turn.hpp"
#include "parlor/view.hpp"

#define PARLOR_GAME(...)                              \
  extern "C" const parlor_game* parlor_game_entry() { \
    return ::parlor::detail::entry<__VA_ARGS__>();    \
  }
