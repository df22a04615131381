// Detects which functions a game has, and names the one that is missing or mistyped.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "parlor/about.hpp"
#include "parlor/editing.hpp"
#include "parlor/features.hpp"
#include "parlor/files.hpp"
#include "parlor/importing.hpp"
#include "parlor/random.hpp"
#include "parlor/repetition.hpp"
#include "parlor/standings.hpp"
#include "parlor/view.hpp"

namespace parlor::detail {

// Defines the concept has_NAME: the call compiles on const rules and gives that type.
#define PARLOR_DETECT(name, Result, ...)                                                       \
  template <class R, class Called = const R>                                                   \
  concept has_##name = requires(                                                               \
      Called& rules, const typename R::State& state, typename R::State& changing, Move move,   \
      MoveList& moves, MoveCounter& counter, const Viewer& viewer, View& view, Events& events, \
      std::string_view text, std::uint64_t seed, Random& random, const PlayedGame& played) {   \
    { __VA_ARGS__ } -> std::convertible_to<Result>;                                            \
  }

PARLOR_DETECT(outline, Outline, rules.outline());
PARLOR_DETECT(seeded_start, typename R::State, rules.start(seed));
PARLOR_DETECT(plain_start, typename R::State, rules.start());
PARLOR_DETECT(turn, Actor, rules.turn(state, moves));
PARLOR_DETECT(counting_turn, Actor, rules.turn(state, counter));
PARLOR_DETECT(play, void, rules.play(changing, move));

PARLOR_DETECT(standings, Standings, rules.standings(state));
PARLOR_DETECT(public_names, std::string, rules.name_move(state, move));
PARLOR_DETECT(secret_names, std::string, rules.name_move(state, move, viewer));
PARLOR_DETECT(view, void, rules.view(state, viewer, view));
PARLOR_DETECT(parse_move, Move, rules.parse_move(state, text));
PARLOR_DETECT(display_move, std::string, rules.display_move(state, move));
PARLOR_DETECT(traits, MoveTraits, rules.traits(state, move));
PARLOR_DETECT(weight, std::uint32_t, rules.weight(state, move));
PARLOR_DETECT(events, void, rules.events(state, move, viewer, events));
PARLOR_DETECT(position, std::string, rules.position(state, viewer));
PARLOR_DETECT(parse_position, typename R::State, rules.parse_position(text, seed));
PARLOR_DETECT(board, std::string, rules.board(state, viewer));
PARLOR_DETECT(describe, std::string, rules.describe());
PARLOR_DETECT(evaluate, int, rules.evaluate(state, 0));
PARLOR_DETECT(redraw, void, rules.redraw(changing, 0, seed));
PARLOR_DETECT(sealed_turns, int, rules.sealed_turns(state));
PARLOR_DETECT(key, std::uint64_t, rules.key(state));
PARLOR_DETECT(adjudicate_by_count, void, rules.adjudicate(changing, 0));
PARLOR_DETECT(adjudicate_by_plies, void, rules.adjudicate(changing, Repetition{}));
template <class R>
concept has_adjudicate = has_adjudicate_by_count<R> || has_adjudicate_by_plies<R>;
template <class R>
concept needs_plies = !has_adjudicate_by_count<R> && has_adjudicate_by_plies<R>;
PARLOR_DETECT(choose, Move, rules.choose(state, 0, random));
PARLOR_DETECT(mark_clauses, void,
              rules.mark_clauses(state, move, state, std::span<std::uint8_t>()));
PARLOR_DETECT(write_file, std::string, rules.write_file(state, played));
PARLOR_DETECT(list_forcing, void, rules.list_forcing(state, moves));
PARLOR_DETECT(make_null_move, bool, rules.make_null_move(changing));
PARLOR_DETECT(most_moves_left, int, rules.most_moves_left(state));
PARLOR_DETECT(lead_ceiling, int, rules.lead_ceiling(state, 0));
PARLOR_DETECT(feature_layout, FeatureLayout, rules.feature_layout());
PARLOR_DETECT(features, void, rules.features(state, 0, std::declval<FeatureRow&>()));
PARLOR_DETECT(action_count, int, rules.action_count());
PARLOR_DETECT(action_number, int, rules.action_number(state, move));
PARLOR_DETECT(can_ever_win, bool, rules.can_ever_win(state, 0));

// Each of these would change a copy, and so do nothing.
PARLOR_DETECT(play_on_a_copy, void, rules.play(state, move));
PARLOR_DETECT(redraw_on_a_copy, void, rules.redraw(state, 0, seed));
PARLOR_DETECT(adjudicate_on_a_copy, void, rules.adjudicate(state, 0));
PARLOR_DETECT(adjudicate_by_plies_on_a_copy, void, rules.adjudicate(state, Repetition{}));
PARLOR_DETECT(null_move_on_a_copy, bool, rules.make_null_move(state));
PARLOR_DETECT(features_on_a_copy, void, rules.features(state, 0, FeatureRow({})));
PARLOR_DETECT(view_on_a_copy, void, rules.view(state, viewer, View{}));
PARLOR_DETECT(events_on_a_copy, void, rules.events(state, move, viewer, Events{}));

// C++ cannot list a class's members, so only the likely misspellings can be caught.
#define PARLOR_MISSPELT(name, arguments, a, b, c)                                          \
  template <class R>                                                                       \
  concept misspells_##name =                                                               \
      !has_##name<R> && (PARLOR_CAN_CALL(a, arguments) || PARLOR_CAN_CALL(b, arguments) || \
                         PARLOR_CAN_CALL(c, arguments))
#define PARLOR_CAN_CALL(function, arguments)                                          \
  requires(const R& rules, typename R::State& state, Move move, const Viewer& viewer, \
           Events& events, std::string_view text, std::uint64_t seed) {               \
    rules.function arguments;                                                         \
  }

PARLOR_MISSPELT(parse_move, (state, text), parseMove, parsemove, parse_moves);
PARLOR_MISSPELT(display_move, (state, move), displayMove, displaymove, dispaly_move);
PARLOR_MISSPELT(traits, (state, move), trait, triats, move_traits);
PARLOR_MISSPELT(weight, (state, move), weights, wieght, weigth);
PARLOR_MISSPELT(events, (state, move, viewer, events), event, evnets, Events);
PARLOR_MISSPELT(evaluate, (state, 0), evalute, evaulate, evaluation);
PARLOR_MISSPELT(redraw, (state, 0, seed), reDraw, re_draw, redarw);
PARLOR_MISSPELT(adjudicate, (state, 0), ajudicate, adjucate, adjudicat);

#undef PARLOR_CAN_CALL
#undef PARLOR_MISSPELT
#undef PARLOR_DETECT

template <class R>
concept has_state =
    std::is_trivially_copyable_v<typename R::State> && alignof(typename R::State) <= 64;
template <class G>
concept has_about = requires {
  { G::about() } -> std::convertible_to<About>;
};
template <class G>
concept has_factory =
    requires(const Value& options, Faults& faults) { G::create(options, faults); };
template <class G>
concept has_canvases = requires(const Value& options) {
  { G::canvases(options) } -> std::convertible_to<std::vector<Canvas>>;
};
template <class G>
concept has_paint = requires(const Value& options, const Stroke& stroke) {
  { G::paint(options, stroke) } -> std::convertible_to<Value>;
};
template <class G>
concept has_read_file =
    requires(std::string_view text, const GameTaker& take) { G::read_file(text, take); };
template <class G>
concept has_import_variants = requires(std::string_view text, const VariantFinder& find) {
  { G::import_variants(text, find) } -> std::convertible_to<std::vector<ImportedVariant>>;
};
template <class G>
concept has_dialogue = requires(typename G::Dialogue dialogue, std::string& out) {
  requires std::is_trivially_copyable_v<typename G::Dialogue>;
  dialogue.open(out);
  { dialogue.answer(std::string_view{}, out) } -> std::same_as<bool>;
};

// A name is ambiguous in a class derived from both this and the game if the game declares it, in
// whatever form. So an optional function with a wrong signature is an error, and not ignored.
struct OptionalNames {
  int parse_move, display_move, traits, weight, events, position, parse_position, board, describe,
      evaluate, redraw, key, adjudicate, choose, write_file, read_file, canvases, paint;
};
struct Nothing {};
template <class R>
struct NameProbe : std::conditional_t<std::is_final_v<R>, Nothing, R>, OptionalNames {};

#define PARLOR_REQUIRE(condition, message)        \
  if constexpr (!(condition)) {                   \
    static_assert(condition, "parlor: " message); \
    return false;                                 \
  } else
#define PARLOR_OPTIONAL(name, signature)                  \
  PARLOR_REQUIRE(                                         \
      has_##name<R> || requires { &NameProbe<R>::name; }, \
      "`" #name "` must be public and be `" signature "`")

// A game may have had such a name before the SDK did. So only what lacks nothing but `const` is an
// error, and any other public function of that name gets a warning.
#define PARLOR_LATER(name, signature)                                                         \
  PARLOR_REQUIRE((has_##name<R> || !has_##name<R, R>), "`" #name "` must be `" signature "`") \
  if constexpr (!has_##name<R> && requires { &R::name; }) {                                   \
    struct Unused {                                                                           \
      [[deprecated("parlor: `" #name "` is not used, since it is not `" signature             \
                   "`")]] static consteval bool                                               \
      warn() {                                                                                \
        return true;                                                                          \
      }                                                                                       \
    };                                                                                        \
    static_assert(Unused::warn());                                                            \
  }

#define PARLOR_SPELLING(name)                                                            \
  PARLOR_REQUIRE(!misspells_##name<R>, "a public function looks like a misspelt `" #name \
                                       "`; rename it, or make it private")

// Each check runs only if those before it held, so one mistake gives one message.
// clang-format off
template <class Game, class R>
consteval bool rules_keep_contract() {
  PARLOR_REQUIRE(has_state<R>, "the game needs a trivially copyable `struct State`: arrays, not vectors or strings")
  PARLOR_REQUIRE(has_outline<R>, "the game needs `parlor::Outline outline() const`")
  PARLOR_REQUIRE(has_plain_start<R> || has_seeded_start<R>, "the game needs `State start() const`")
  PARLOR_REQUIRE(has_turn<R>, "the game needs `parlor::Actor turn(const State&, parlor::MoveList&) const`")
  PARLOR_REQUIRE(has_play<R> && !has_play_on_a_copy<R>, "the game needs `void play(State&, parlor::Move) const`")
  PARLOR_REQUIRE(has_standings<R>, "the game needs `parlor::Standings standings(const State&) const`")
  PARLOR_REQUIRE(has_public_names<R> || has_secret_names<R>, "the game needs `std::string name_move(const State&, parlor::Move) const`")
  PARLOR_REQUIRE(has_view<R> && !has_view_on_a_copy<R>, "the game needs `void view(const State&, const parlor::Viewer&, parlor::View&) const`")
  PARLOR_OPTIONAL(parse_move, "parlor::Move parse_move(const State&, std::string_view) const")
  PARLOR_OPTIONAL(display_move, "std::string display_move(const State&, parlor::Move) const")
  PARLOR_OPTIONAL(traits, "parlor::MoveTraits traits(const State&, parlor::Move) const")
  PARLOR_OPTIONAL(weight, "std::uint32_t weight(const State&, parlor::Move) const")
  PARLOR_OPTIONAL(events, "void events(const State&, parlor::Move, const parlor::Viewer&, parlor::Events&) const")
  PARLOR_OPTIONAL(position, "std::string position(const State&, const parlor::Viewer&) const")
  PARLOR_OPTIONAL(parse_position, "State parse_position(std::string_view, std::uint64_t seed) const")
  PARLOR_OPTIONAL(board, "std::string board(const State&, const parlor::Viewer&) const")
  PARLOR_OPTIONAL(describe, "std::string describe() const")
  PARLOR_OPTIONAL(evaluate, "int evaluate(const State&, int seat) const")
  PARLOR_OPTIONAL(redraw, "void redraw(State&, int seat, std::uint64_t seed) const")
  PARLOR_OPTIONAL(key, "std::uint64_t key(const State&) const")
  PARLOR_OPTIONAL(adjudicate, "void adjudicate(State&, int repetitions) const` or `void adjudicate(State&, const parlor::Repetition&) const")
  PARLOR_OPTIONAL(choose, "parlor::Move choose(const State&, int bot, parlor::Random&) const")
  PARLOR_OPTIONAL(write_file, "std::string write_file(const State&, const parlor::PlayedGame&) const")
  PARLOR_REQUIRE(!has_redraw_on_a_copy<R>, "`redraw` must take `State&`")
  PARLOR_REQUIRE(!(needs_plies<R> ? has_adjudicate_by_plies_on_a_copy<R> : has_adjudicate_on_a_copy<R>), "`adjudicate` must take `State&`")
  PARLOR_REQUIRE(!has_events_on_a_copy<R>, "`events` must take `parlor::Events&`")
  PARLOR_REQUIRE(!has_null_move_on_a_copy<R>, "`make_null_move` must take `State&`")
  PARLOR_REQUIRE(!has_feature_layout<R> || (has_features<R> && !has_features_on_a_copy<R>), "`feature_layout` needs `void features(const State&, int seat, parlor::FeatureRow&) const`")
  PARLOR_REQUIRE(!has_action_number<R> || has_action_count<R>, "`action_number` needs `int action_count() const`")
  PARLOR_SPELLING(parse_move) PARLOR_SPELLING(display_move) PARLOR_SPELLING(traits) PARLOR_SPELLING(weight)
  PARLOR_SPELLING(events) PARLOR_SPELLING(evaluate) PARLOR_SPELLING(redraw) PARLOR_SPELLING(adjudicate)
  PARLOR_REQUIRE(!has_read_file<Game> || has_write_file<R>, "`read_file` needs `write_file`")
  PARLOR_REQUIRE(has_position<R> == has_parse_position<R>, "`position` and `parse_position` go together")
  PARLOR_LATER(sealed_turns, "int sealed_turns(const State&) const")
  PARLOR_LATER(can_ever_win, "bool can_ever_win(const State&, int seat) const")
  PARLOR_LATER(mark_clauses, "void mark_clauses(const State&, parlor::Move, const State&, std::span<std::uint8_t>) const")
  PARLOR_LATER(feature_layout, "parlor::FeatureLayout feature_layout() const")
  PARLOR_LATER(action_count, "int action_count() const")
  PARLOR_LATER(action_number, "int action_number(const State&, parlor::Move) const")
  PARLOR_LATER(list_forcing, "void list_forcing(const State&, parlor::MoveList&) const")
  PARLOR_LATER(make_null_move, "bool make_null_move(State&) const")
  PARLOR_LATER(most_moves_left, "int most_moves_left(const State&) const")
  PARLOR_LATER(lead_ceiling, "int lead_ceiling(const State&, int wanted) const")
  return true;
}

template <class R>
consteval bool statics_keep_contract() {
  PARLOR_REQUIRE(has_about<R>, "the game needs `static parlor::About about()`")
  PARLOR_REQUIRE((has_factory<R> || std::constructible_from<R, const Value&> || std::constructible_from<R, const Value&, Faults&>), "the game needs a constructor that takes `const parlor::Value& options`")
  PARLOR_OPTIONAL(read_file, "static void read_file(std::string_view, const parlor::GameTaker&)")
  PARLOR_OPTIONAL(canvases, "static std::vector<parlor::Canvas> canvases(const parlor::Value&)")
  PARLOR_OPTIONAL(paint, "static parlor::Value paint(parlor::Value, const parlor::Stroke&)")
  PARLOR_REQUIRE(has_canvases<R> == has_paint<R>, "`canvases` and `paint` go together")
  PARLOR_REQUIRE(has_dialogue<R> || !requires { typename R::Dialogue; }, "`Dialogue` must be trivially copyable and have `open` and `answer`")
  return true;
}
// clang-format on
#undef PARLOR_SPELLING
#undef PARLOR_LATER
#undef PARLOR_OPTIONAL
#undef PARLOR_REQUIRE

// The std::variant of the rules classes that a game may build.
template <class Game>
struct RulesOf {
  using Any = std::variant<Game>;
};
template <has_factory Game>
struct RulesOf<Game> {
  using Any = decltype(Game::create(std::declval<const Value&>(), std::declval<Faults&>()));
};

template <class Game, class Any = typename RulesOf<Game>::Any>
inline constexpr bool all_keep_contract = false;
template <class Game, class... Rules>
inline constexpr bool all_keep_contract<Game, std::variant<Rules...>> =
    (rules_keep_contract<Game, Rules>() && ...);

}  // namespace parlor::detail
