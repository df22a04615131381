// Chess as Parlor sees it, on top of one of the engines.
#pragma once

#include <parlor/standings.hpp>

#include "display/describe.hpp"
#include "display/events.hpp"
#include "display/outline.hpp"
#include "display/view.hpp"
#include "model/mating.hpp"
#include "options/read_variant.hpp"
#include "text/fen.hpp"
#include "text/notation.hpp"
#include "text/numbering.hpp"
#include "text/pgn.hpp"

namespace parlor::chess {

template <class Engine>
class Rules : public Engine, public Referee {
 public:
  using State = typename Engine::State;
  using Engine::pack;
  using Engine::unpack;

  explicit Rules(Variant chosen) : Engine(std::move(chosen)) {}

  const Variant& variant() const final { return Engine::variant(); }

  std::vector<Move> moves(const Position& position) const final {
    std::vector<Move> room(most_moves_);
    MoveList list(room);
    this->turn(pack(position), list);
    room.resize(list.moves().size());
    return room;
  }

  Position after(const Position& position, Move move) const final {
    State state = pack(position);
    this->play(state, move);
    return unpack(state);
  }

  Outline outline() const { return outline_of(variant()); }
  State start(std::uint64_t seed) const { return pack(first_position(variant(), seed)); }

  // A lost piece returns as likely as any other, so a kind counts as often as it was lost.
  std::uint32_t weight(const State& state, Move outcome) const {
    if (state.status.pending != Power::second_chance) return 1;
    return state.lost[piece_of(!state.status.side, new_kind(outcome))];
  }

  void redraw(State& state, int /*seat*/, std::uint64_t seed) const {
    Position position = unpack(state);
    draw_kinds(position, position.power_ups.hidden, seed);
    state = pack(position);
  }

  Standings standings(const State& state) const {
    const std::array scores{score(variant(), state.captured, white),
                            score(variant(), state.captured, black)};
    if (this->can_move(state)) return Standings::by_score(scores);
    const auto [ending, winner] = this->verdict(state);
    const char* const reason = variant().endings[ending - 1].reason.c_str();
    Standings result = winner == Winner::nobody ? Standings::draw(reason)
                                                : Standings::win(static_cast<int>(winner), reason);
    std::copy(scores.begin(), scores.end(), result.scores.begin());
    return result;
  }

  bool can_ever_win(const State& state, int seat) const {
    return could_ever_win(variant(), unpack(state), static_cast<Side>(seat));
  }

  int action_count() const { return numbering_.count(); }
  int action_number(const State& state, Move move) const {
    return numbering_.of(variant(), state.status.side, move);
  }

  std::string name_move(const State& state, Move move) const {
    return uci_name(variant(), state.status.side, move);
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
  int most_moves_ = most_moves(variant());
  Numbering numbering_{variant()};
};

}  // namespace parlor::chess
