// A table at one moment. It never changes, so a front end draws from it without a lock.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "session/record.hpp"
#include "store/store.hpp"

namespace parlor::host {

enum class Phase {
  move,      // a person is to move
  roll,      // a person is to roll
  busy,      // the table goes on by itself: a bot thinks, chance speaks or a seat must pass
  counting,  // the game is over, and its rewards are on their way
  over,
  halted,  // the module or a bot has failed; `fault` says how. The save is sound.
};

struct Snapshot {
  // The record holds the secrets. Show only what its session makes for `viewer`.
  Record record;
  std::uint64_t revision = 0;
  Phase phase = Phase::busy;
  std::string symbols{};                // one for each seat
  std::vector<Award> awards{};          // once the phase is `over`
  std::vector<std::string> warnings{};  // all so far, each once; none of them stops the game
  std::string fault{};
  bool saved = false;  // the save holds this position

  const Session& session() const { return record.session; }
  const RecordedPlayer& player(int seat) const { return record.players.at(seat); }
  bool is_person(int seat) const;
  int person_count() const;

  // Whom a shared screen serves: the person to act, or else the one who acted last, or else the
  // first. With no people it is no_seat.
  int person() const;

  // With the players' symbols.
  Viewer viewer(int seat) const;

  // From 1. It rises whenever another seat is to act.
  int turn_number() const;

  // How many steps stay if the seat takes back its last move; a forced pass is none.
  std::optional<std::size_t> undo_point(int seat) const;

  // Whether the seat has rewards to lose by an undo or a hint, so that a warning is due.
  bool earns_rewards(int seat) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

}  // namespace parlor::host
