// Chess as Parlor sees it, for boards that fit in a given number of words.
#pragma once

#include <parlor/standings.hpp>

#include "display/describe.hpp"
#include "display/events.hpp"
#include "display/view.hpp"
#include "engine/engine.hpp"
#include "engine/traits.hpp"
#include "text/fen.hpp"
#include "text/notation.hpp"
#include "text/pgn.hpp"

namespace parlor::chess {

constexpr const char* reason_for(Draw draw) {
  constexpr std::array reasons{"stalemate", "threefold repetition", "fifty-move rule",
                               "insufficient material"};
  return reasons[static_cast<int>(draw)];
}

template <int Words>
class Rules : public Engine<Words> {
 public:
  using State = chess::State<Words>;
  using Engine<Words>::attacks;
  using Engine<Words>::pack;
  using Engine<Words>::unpack;
  using Engine<Words>::variant;

  static bool can_hold(const Variant& candidate) {
    return candidate.grid.area() <= Bits<Words>::capacity &&
           candidate.pieces.limit() <= State::kinds;
  }

  explicit Rules(Variant chosen) : Engine<Words>(std::move(chosen)), evaluation_(variant()) {}

  Outline outline() const {
    return {.seats = seats(),
            .max_moves = most_moves(variant()),
            .chance = variant().has_chance,
            .secrets = variant().has_secrets};
  }

  State start(std::uint64_t seed) const {
    Position position = variant().start;
    if (variant().has_secrets) deal(variant(), position, seed);
    return pack(position);
  }

  void redraw(State& state, int /*seat*/, std::uint64_t seed) const {
    Position position = unpack(state);
    draw_kinds(position, position.power_ups.hidden, seed);
    state = pack(position);
  }

  Standings standings(const State& state) const {
    const Position position = unpack(state);
    const std::array scores{score(variant(), position, white), score(variant(), position, black)};
    if (this->can_move(state)) return Standings::by_score(scores);
    const Side side = state.status.side;
    const bool mated =
        state.status.draw == Draw::none &&
        attacks().attackers(state, state.king_square(side), !side, attacks().occupied(state)).any();
    Standings result =
        mated ? Standings::win(!side, "checkmate") : Standings::draw(reason_for(state.status.draw));
    std::copy(scores.begin(), scores.end(), result.scores.begin());
    return result;
  }

  int evaluate(const State& state, int seat) const {
    return evaluation_.for_white(attacks(), state) * forward(static_cast<Side>(seat));
  }
  MoveTraits traits(const State& state, Move move) const {
    return move_traits(variant(), attacks(), evaluation_, state, move);
  }

  std::string name_move(const State& /*state*/, Move move) const {
    return uci_name(variant(), move);
  }
  std::string display_move(const State& state, Move move) const {
    return san_name(*this, unpack(state), move);
  }
  Move parse_move(const State& state, std::string_view text) const {
    return read_move(*this, unpack(state), text);
  }

  std::string position(const State& state, const Viewer& viewer) const {
    return write_fen(variant(), unpack(state), viewer.reveal);
  }
  State parse_position(std::string_view text, std::uint64_t seed) const {
    return pack(parse_fen(variant(), text, seed));
  }

  void view(const State& state, const Viewer& viewer, View& view) const {
    draw_position(*this, unpack(state), viewer.reveal, view);
  }
  void events(const State& before, Move move, const Viewer& /*viewer*/, Events& events) const {
    tell_move(*this, unpack(before), move, events);
  }
  std::string describe() const { return describe_variant(variant()); }
  std::string write_file(const State& first, const PlayedGame& game) const {
    return write_pgn(*this, unpack(first), game);
  }

 private:
  Evaluation<Words> evaluation_;
};

}  // namespace parlor::chess
