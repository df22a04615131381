// Joins the engine for one size of board to the parts that are the same for all.
#pragma once

#include <memory>

#include "display/events.hpp"
#include "display/view.hpp"
#include "engine/clauses.hpp"
#include "engine/evaluation.hpp"
#include "engine/features.hpp"
#include "engine/numbering.hpp"
#include "engine/positions.hpp"
#include "engine/standings.hpp"
#include "text/notation.hpp"
#include "text/position.hpp"

namespace rulebook {

template <int W>
class Rules {
 public:
  using State = rulebook::State<W>;

  explicit Rules(Book book) : kept_(std::make_unique<const Book>(std::move(book))) {}

  parlor::Outline outline() const {
    return {.seats = book_.seats,
            .max_moves = book_.max_moves,
            .chance = !book_.rolls.empty(),
            .how_to_play = book_.how_to_play,
            .notation = notation_help(book_),
            .evaluates = evaluation_->has_terms(),
            .adjudicates = book_.counts_repeats || book_.forbids_repetition};
  }

  State start() const { return resized<W>(start_of(book_)); }
  parlor::Actor turn(const State& state, parlor::MoveList& moves) const {
    return rulebook::turn(book_, state, moves);
  }
  void play(State& state, Move move) const { rulebook::play(book_, state, move); }
  parlor::Standings standings(const State& state) const {
    return rulebook::standings(book_, state);
  }
  std::uint64_t key(const State& state) const { return key_of(book_, state); }
  int evaluate(const State& state, int seat) const { return evaluation_->value(state, seat); }
  void adjudicate(State& state, const parlor::Repetition& history) const {
    rulebook::adjudicate(book_, state, history);
  }

  parlor::FeatureLayout feature_layout() const { return features_.layout(Bits<W>::capacity); }
  void features(const State& state, int seat, parlor::FeatureRow& row) const {
    features_.write(state, seat, row);
  }

  int action_count() const { return numbering_.count(); }
  int action_number(const State& /*state*/, Move move) const {
    return numbering_.of(Action::of(move));
  }

  std::uint32_t weight(const State& /*state*/, Move outcome) const {
    return std::ranges::find(book_.rolls, Action::of(outcome).to,
                             &std::pair<int, std::uint32_t>::first)
        ->second;
  }

  // A search looks on through captures, where they matter.
  parlor::MoveTraits traits(const State& state, Move move) const {
    const Action action = Action::of(move);
    if (!action.has_rule()) return {.pass = action.rule == Action::pass};
    const MoveRule& rule = rule_of(book_, state, action.rule);
    const bool captures = (state.occupied.has(action.to) && rule.kind != MoveRule::Kind::push) ||
                          (rule.kind == MoveRule::Kind::hop && rule.capture == Capture::must);
    const bool matters = captures && evaluation_->values_material();
    return {.forcing = matters, .promise = matters ? 100 : 0};
  }

  std::string name_move(const State& state, Move move) const {
    return move_name(book_, wide(state), move);
  }
  Move parse_move(const State& state, std::string_view text) const {
    return read_move(book_, wide(state), text);
  }
  std::string position(const State& state, const parlor::Viewer& /*viewer*/) const {
    return position_text(book_, wide(state));
  }
  State parse_position(std::string_view text, std::uint64_t /*seed*/) const {
    return resized<W>(read_position(book_, text));
  }
  void view(const State& state, const parlor::Viewer& /*viewer*/, parlor::View& view) const {
    draw_game(book_, wide(state), view);
  }
  void events(const State& before, Move move, const parlor::Viewer& /*viewer*/,
              parlor::Events& events) const {
    tell_events(book_, wide(before), move, events);
  }

  std::vector<parlor::Clause> clauses() const { return clauses_of(book_); }
  void mark_clauses(const State& before, Move move, const State& after,
                    std::span<std::uint8_t> applied) const {
    mark_applied(book_, wide(before), move, wide(after), applied);
  }

 private:
  [[gnu::noinline]] static Position wide(const State& state) { return resized<widest>(state); }

  std::unique_ptr<const Book> kept_;
  const Book& book_ = *kept_;
  std::unique_ptr<const Evaluation> evaluation_ = std::make_unique<const Evaluation>(book_);
  Features features_{book_};
  Numbering numbering_{book_};
};

}  // namespace rulebook
