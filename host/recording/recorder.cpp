#include "recording/recorder.hpp"

#include "base/text.hpp"
#include "recording/script.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t moves_between_looks = 10;

void pin_standing(Script& script) {
  for (const char* request : {"board", "status", "score"}) script.require(request);
  if (script.session().rules().has_positions()) script.require("position");
}

void pin_end(Script& script) {
  pin_standing(script);
  script.require("ranks");
  script.require("history");
}

}  // namespace

std::string record_random_game(const Library& library, const Subject& subject, std::uint64_t seed) {
  Script script(library, random_game_comment);
  script.require(subject.opening(seed));
  const Session& session = script.session();
  Random random(seed);
  std::string previous = "nonsense";
  int viewer = no_seat;
  for (std::size_t count = 0; !session.is_over(); ++count) {
    if (count % moves_between_looks == 0) pin_standing(script);
    // Cards in a hand are listed only to the seat that holds them.
    if (session.hides_moves_from(session.viewer(viewer))) {
      viewer = session.actor().seat;
      script.require("as " + session.rules().seat_name(viewer));
    }
    script.require("moves");
    const auto moves = session.named_moves();
    if (count % moves_between_looks == 0) {
      // The last move is mostly illegal now. Where it is not, its undo is pinned instead.
      if (!script.pin("play " + previous).failed) script.require("undo");
      if (session.named_moves() != moves) continue;
    }
    previous = moves[random.below(static_cast<std::uint32_t>(moves.size()))].first;
    script.require("play " + previous);
  }
  pin_end(script);
  script.pin("play " + previous);
  return script.text();
}

std::string record_played_game(const Library& library, const Subject& subject,
                               const Session& played) {
  Script script(library,
                "A game that was played. `parlor test` checks that it still goes like this.");
  const Rules& rules = played.rules();
  script.open(subject.opening(played.seed(), rules.outline().chance
                                                 ? std::vector<std::string>{"chance=manual"}
                                                 : std::vector<std::string>()));
  if (played.start_position() != script.session().start_position())
    script.require("setup " + as_argument(played.start_position()));
  for (std::size_t step = 0; step < played.steps().size(); ++step) {
    if (step % moves_between_looks == 0) pin_standing(script);
    script.require("play " + played.name_of(step, rules.referee()));
  }
  // The last position is what a report of a fault is about.
  if (!script.session().is_over()) script.require("moves");
  // No request stands for a loss on time or an agreed draw, so those games stay open.
  if (const auto& stop = played.stopped(); stop && !script.session().is_over()) {
    Session resigned = script.session();
    if (stop->loser != no_seat) resigned.resign(stop->loser);
    if (resigned.stopped() && resigned.stopped()->reason == stop->reason)
      script.require("resign " + rules.seat_name(stop->loser));
    if (stop->loser == no_seat && !stop->drawn) script.require("end");
  }
  pin_end(script);
  return script.text();
}

}  // namespace parlor::host
