// One game: its history, its chance and its end. Every front end drives one of these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "plugin/line.hpp"
#include "variant/variant.hpp"

namespace parlor::host {

// Each use of a game's seed has a stream of its own, so that none disturbs another.
enum class Stream : std::uint64_t { setup = 1, chance = 2, bots = 3 };

// How a game ended that the rules had not ended.
struct Stop {
  int loser = no_seat;  // ranks last; with none, the game is scored as it stands
  std::string reason{};
  bool drawn = false;  // all seats rank first, however they stand
};

struct Result {
  std::vector<int> ranks;  // by seat, from 1
  std::vector<int> scores;
  std::string reason;  // empty while the game goes on

  // The seat that is first alone, or no_seat.
  int winner() const;
};

class Session {
 public:
  // A move or an outcome, and who made it.
  struct Step {
    Actor actor;
    Move move;
    int turn;  // from 1; it rises whenever another seat acts, or the only one has moved
    std::optional<Milliseconds> time_left{};  // on the mover's clock after it
  };

  // Starts from `position`, or else from the variant's. No chance is resolved yet.
  Session(VariantPtr variant, std::uint64_t seed, const std::optional<std::string>& position = {});

  const Variant& variant() const { return *variant_; }
  const VariantPtr& shared_variant() const { return variant_; }
  const Rules& rules() const { return *variant_->rules; }
  std::uint64_t seed() const { return seed_; }
  // Empty for the game's own start.
  const std::string& start_position() const { return start_position_; }

  const std::vector<Step>& steps() const { return steps_; }
  const State& state() const { return *states_.back(); }
  const State& state_before(std::size_t step) const { return *states_.at(step); }

  Actor actor() const { return actor_; }
  bool is_over() const { return actor_.is_over(); }
  // The moves or outcomes on offer.
  const Moves& moves() const { return moves_; }
  // The same with their notation, in byte order.
  std::vector<std::pair<std::string, Move>> named_moves() const;
  bool must_pass() const;
  // That of the next step, or of the last once the game is over.
  int turn() const;
  // Whether the moves on offer would tell that viewer a secret, such as the cards in a hand.
  bool hides_moves_from(const Viewer& viewer) const;
  // Throws game-over.
  void require_running() const;

  // One of the moves on offer, or an error with the reason.
  Move parse(std::string_view text) const;

  // Makes a move or an outcome that is on offer. If it throws, nothing has changed.
  void play(Move move);
  // Of the last step.
  void note_time(Milliseconds left) { steps_.back().time_left = left; }
  // Parses and plays. Forced passes before the move may be left out.
  void play_text(std::string_view text);

  // The pending outcome. It depends on the seed and on how many came before, and nothing else.
  Move draw() const;
  // Draws and plays outcomes until chance has no more to say.
  void settle();

  // Takes back all steps after the first `count`.
  void rewind(std::size_t count);

  // The game as it was after the first `count` steps, fewer than all. It may have been stopped.
  Session until(std::size_t count) const;

  // The game as a seat might imagine it, with other dice to come. Where there are secrets, they are
  // drawn afresh, and the steps that led here are gone.
  Session imagined(int seat, std::uint64_t seed) const;

  // Lets a game go on that only its history had ended, for a referee who does not claim the draw.
  void overrule_adjudication();

  // Ends the game for good: its secrets show, so it cannot be undone.
  void stop(Stop how);
  void resign(int seat) { stop({seat, cat(rules().seat_name(seat), " resigned")}); }
  const std::optional<Stop>& stopped() const { return stop_; }

  // The game goes on, but the seat's side ranks behind all that stay longer, however it fares.
  void withdraw(int seat);
  // In the order of their going.
  const std::vector<int>& withdrawn() const { return withdrawn_; }
  // It, or a partner for it.
  bool has_withdrawn(int seat) const;

  // As it stands, if the game is not over.
  Result result() const;
  // "winner" and a side, or "draw"; in a puzzle, "solved" or "failed".
  std::string verdict() const;
  // "turn black", "chance red", or the verdict as in "over winner white (checkmate)".
  std::string status() const;

  // Once the game is over, unless it keeps its secrets. The seed is one of them.
  bool shows_all() const { return is_over() && !rules().outline().lasting_secrets; }
  // How many steps came before the simultaneous moves that are still sealed; all, if none is.
  std::size_t open_steps() const;
  // What that seat, or the public, may see now.
  Viewer viewer(int seat = no_seat) const;
  View view(const Viewer& viewer) const;
  // "?" for another seat's move that is still sealed.
  std::string name_of(std::size_t step, const Viewer& viewer, Style style = Style::notation) const;
  // Of the steps from `first` on.
  Events events_since(std::size_t first, const Viewer& viewer) const;

  // For a bot that is to move now, so that a hint and the move itself agree.
  std::uint64_t bot_seed() const { return stream(Stream::bots, steps_.size()); }

 private:
  std::uint64_t stream(Stream which, std::uint64_t index) const {
    return mix(mix(seed_, static_cast<std::uint64_t>(which)), index);
  }
  State first_state() const;
  void enter(State state);

  VariantPtr variant_;
  std::uint64_t seed_;
  std::string start_position_;
  // One more than steps_. Copies of a session share them.
  std::vector<std::shared_ptr<const State>> states_;
  std::vector<Step> steps_;
  std::size_t outcome_count_ = 0;
  LineOfPlay line_;
  std::optional<Stop> stop_;
  std::vector<int> withdrawn_;
  Actor actor_;
  Moves moves_;
};

}  // namespace parlor::host
