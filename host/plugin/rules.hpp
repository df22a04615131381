// The rules of one variant, behind the C boundary. Where a module lacks an optional function,
// this class stands in for it. All of it is safe on many threads.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "parlor/features.hpp"
#include "parlor/random.hpp"
#include "parlor/repetition.hpp"
#include "parlor/standings.hpp"
#include "plugin/module.hpp"
#include "plugin/sides.hpp"
#include "plugin/state.hpp"

namespace parlor::host {

struct Turn {
  Actor actor;
  std::size_t move_count = 0;
};

// What a search learns of a state as it steps into it.
struct Arrival : Turn {
  int value = 0;  // the game's own evaluation, for the seat of the actor
  int moves_left = PARLOR_MOVES_UNBOUNDED;

  bool has_at_most(int moves) const { return moves_left >= 0 && moves_left <= moves; }
};

// The moves of a turn. Used again for another turn of the same game, it does not allocate.
class Moves {
 public:
  std::span<Move> all() { return {room_.data(), size_}; }
  std::span<const Move> all() const { return {room_.data(), size_}; }
  const Move* begin() const { return room_.data(); }
  const Move* end() const { return room_.data() + size_; }
  Move operator[](std::size_t index) const { return room_[index]; }
  std::size_t size() const { return size_; }
  bool contains(Move move) const;
  void clear() { size_ = 0; }

 private:
  friend class Rules;

  std::vector<Move> room_;
  std::size_t size_ = 0;
};

// An index, as likely as its weight. The weights add up to 1 or more, and to less than 2^32.
std::size_t draw_weighted(std::span<const std::uint32_t> weights, Random& random);

using Traits = parlor_move_traits;

inline bool is_forcing(Traits traits) { return (traits.flags & PARLOR_MOVE_FORCING) != 0; }

enum class Style : std::uint32_t { notation = PARLOR_NAME_NOTATION, display = PARLOR_NAME_DISPLAY };

class Rules {
 public:
  // Use Module::create.
  Rules(const Module& module, parlor_rules* handle, const parlor_outline& outline);

  const Module& module() const { return module_; }
  // Its help and its dialects are the module's, where these rules have none of their own.
  const Outline& outline() const { return outline_; }
  int seat_count() const { return seat_count_; }
  const Sides& sides() const { return sides_; }
  const std::string& seat_name(int seat) const { return outline_.seats.at(seat).name; }
  // The seat of that name in any letter case, or a bad-argument.
  int find_seat(std::string_view name) const;

  // A viewer with the seats' own symbols. The referee sees everything.
  Viewer viewer(int seat = no_seat) const { return {seat, false, referee_.symbols}; }
  const Viewer& referee() const { return referee_; }

  State start(std::uint64_t seed) const;

  // Who acts, and how many moves there are.
  Turn turn(const State& state) const { return ask_turn(state, nullptr); }

  // Who acts; it lists the moves too.
  Actor turn(const State& state, Moves& moves) const {
    if (moves.room_.size() < move_room_) moves.room_.resize(move_room_);
    const Turn turn = ask_turn(state, moves.room_.data());
    moves.size_ = turn.move_count;
    return turn.actor;
  }

  void play(State& state, Move move) const {
    module_.call("play", module_.table_.play, handle(), state.data(), move);
  }

  Standings standings(const State& state) const;
  std::uint64_t key(const State& state) const;

  // `out` has room for one entry a move.
  void traits(const State& state, std::span<const Move> moves, Traits* out) const;
  bool is_pass(const State& state, Move move) const;

  std::vector<std::uint32_t> weights(const State& state, std::span<const Move> outcomes) const;
  // The index of one of the outcomes, as likely as its weight.
  std::size_t draw(const State& state, std::span<const Move> outcomes, Random& random) const;

  bool has_adjudication() const { return has_adjudication_; }
  // Whether it asks how long ago a position first came, and not only how often.
  bool adjudicates_by_plies() const { return module_.repetition_2_ != nullptr; }
  void adjudicate(State& state, Repetition repetition) const {
    const auto count = static_cast<std::uint32_t>(repetition.count);
    if (adjudicates_by_plies()) {
      module_.call("adjudicate", module_.repetition_2_->adjudicate, handle(), state.data(), count,
                   static_cast<std::uint32_t>(repetition.plies), &repetition.history);
    } else {
      module_.call("adjudicate", module_.repetition_->adjudicate, handle(), state.data(), count);
    }
  }

  bool has_evaluation() const { return module_.evaluation_ != nullptr && outline_.evaluates; }
  static constexpr int evaluation_limit = 20'000;
  int evaluate(const State& state, int seat) const {
    std::int32_t value = 0;
    module_.call("evaluate", module_.evaluation_->evaluate, handle(), state.data(), seat, &value);
    return std::clamp(value, -evaluation_limit, evaluation_limit);
  }

  // From here to `finish`, abi/search.h says what each does. rules_search.cpp has the stand-ins.

  // `after` is a state of this game. `wants_value` needs an evaluation.
  Arrival step(const State& before, Move move, const parlor_line_of_play* line, bool wants_value,
               State& after) const {
    if (module_.search_.step == nullptr)
      return step_by_parts(before, move, line, wants_value, after);
    parlor_step found;
    module_.call("step", module_.search_.step, handle(), before.data(), move, line,
                 wants_value ? 1 : 0, after.data(), &found);
    return {checked(found.turn), std::clamp(found.value, -evaluation_limit, evaluation_limit),
            module_.search_.finish == nullptr ? PARLOR_MOVES_UNBOUNDED : found.most_moves_left};
  }
  Arrival step_by_parts(const State& before, Move move, const parlor_line_of_play* line,
                        bool wants_value, State& after) const;
  // It gives `found` the room that it needs.
  void forcing_moves(const State& state, Moves& moves, std::vector<Traits>& found) const;
  bool make_null_move(State& state) const;
  int finish(const State& state, int alpha, int beta, std::uint64_t& nodes) const {
    std::int32_t lead = 0;
    module_.call("finish", module_.search_.finish, handle(), state.data(), alpha, beta, &lead,
                 &nodes);
    return std::clamp(lead, -evaluation_limit, evaluation_limit);
  }

  // Checked. Nothing if the game names no features.
  std::optional<FeatureLayout> feature_layout() const;
  // Sets bits in `words`, which are zero, and returns the stage.
  int features(const State& state, int seat, std::span<std::uint64_t> words) const {
    std::uint32_t stage = 0;
    module_.call("features", module_.features_->features, handle(), state.data(), seat,
                 words.data(), static_cast<std::uint32_t>(words.size()), &stage);
    return static_cast<int>(std::min<std::uint32_t>(stage, PARLOR_STAGES - 1));
  }

  // Checked. Nothing if the game does not number its moves.
  std::optional<std::uint32_t> action_count() const;
  // For a game that does. `out` has room for one entry a move.
  void number_actions(const State& state, std::span<const Move> moves, std::uint32_t* out) const {
    module_.call("action_number", module_.actions_->number, handle(), state.data(), moves.data(),
                 static_cast<std::uint32_t>(moves.size()), out);
  }

  // False only where the game knows that no moves could win for the seat.
  bool can_ever_win(const State& state, int seat) const;

  // Draws anew all that the seat does not know. It does nothing in a game without secrets.
  void redraw(State& state, int seat, std::uint64_t seed) const;

  bool has_sealed_moves() const { return module_.sealing_ != nullptr && outline_.seat_secrets; }
  // How many turns are left of a round of simultaneous moves, this one included; or else 0.
  int sealed_turns(const State& state) const;

  // The move of the game's own bot, by its index in About::bots.
  Move choose(const State& state, std::size_t bot, std::uint64_t seed) const;

  std::uint64_t perft(const State& state, int depth) const;
  // Plays at random to the end or for `limit` moves, and returns how many it made.
  std::uint32_t playout(State& state, std::uint64_t seed, std::uint32_t limit) const;

  // The rest is text and views, in rules_text.cpp.

  std::string name_move(const State& state, Move move, const Viewer& viewer,
                        Style style = Style::notation) const;
  // One of `legal`, or an illegal-move with the reason.
  Move parse_move(const State& state, const Moves& legal, std::string_view text) const;

  bool has_positions() const { return module_.table_.position != nullptr; }
  std::string position(const State& state, const Viewer& viewer) const;
  State parse_position(std::string_view text, std::uint64_t seed) const;

  // Checked, and with at least one way of picks for each of a seat's moves.
  View view(const State& state, const Viewer& viewer) const;
  // Of a sealed move that is not the last of its round, others learn only that it was made.
  Events events(const State& before, Move move, const Viewer& viewer) const;
  // The game's own text board, or nothing if it has none.
  std::optional<std::string> own_board(const State& state, const Viewer& viewer) const;
  std::string describe() const;
  // The parts of its options that play should bring to bear, if the game names any.
  std::vector<Clause> clauses() const;
  // Sets the bytes of those that applied in a move. There is one for each clause.
  void mark_clauses(const State& before, Move move, const State& after,
                    std::span<std::uint8_t> applied) const;
  std::string write_file(const State& start, const PlayedGame& game) const;

 private:
  const parlor_rules* handle() const { return handle_.get(); }
  void check_outline() const;
  [[noreturn]] void reject(const parlor_turn& turn) const;

  Turn ask_turn(const State& state, Move* moves) const {
    parlor_turn turn{};
    module_.call("turn", module_.table_.turn, handle(), state.data(), moves, &turn);
    return checked(turn);
  }

  Turn checked(const parlor_turn& turn) const {
    const bool over = turn.actor == PARLOR_ACTOR_NOBODY;
    const bool sound =
        over ? turn.move_count == 0
             : turn.actor <= last_actor_ && turn.seat >= 0 && turn.seat < seat_count_ &&
                   turn.move_count - 1 < static_cast<std::uint32_t>(outline_.max_moves);
    if (!sound) [[unlikely]] {
      reject(turn);
    }
    return {{static_cast<Actor::Kind>(turn.actor), (turn.flags & PARLOR_TURN_THREATENED) != 0,
             over ? no_seat : turn.seat},
            turn.move_count};
  }

  const Module& module_;
  std::unique_ptr<parlor_rules, void (*)(parlor_rules*)> handle_;
  Outline outline_;
  Sides sides_;
  std::size_t state_size_;
  std::size_t move_room_;
  int seat_count_;
  std::uint32_t last_actor_;
  bool has_adjudication_;
  Viewer referee_{.reveal = true};
};

}  // namespace parlor::host
