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

// Who asks something of a table: a person's seat, and the snapshot that they were looking at.
struct Asker {
  int seat;
  std::uint64_t revision;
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
  std::vector<int> stand_ins{};  // the seats in which a bot plays for an engine
  bool saved = false;            // the save holds this position
  std::optional<int> watcher{};  // in a replay: the seat whose secrets show, or no_seat
  VariantPtr newer_rules{};      // once the variant's files have changed under --watch

  const Session& session() const { return record.session; }
  const RecordedPlayer& player(int seat) const { return record.players.at(seat); }
  // One who has resigned is none any more.
  bool is_person(int seat) const;
  bool has_resigned(int seat) const;
  bool is_out_of_time(int seat) const;
  int person_count() const;
  bool has_stand_in(int seat) const;
  // Who makes that seat's moves at this table.
  Who playing(int seat) const;

  // Whom a shared screen serves: the person to act, or else the one who acted last, or else the
  // first. With no people it is no_seat.
  int person() const;

  Asker asker() const { return {person(), revision}; }

  // These three decide what a screen shows. `holder` is the seat of whoever has last said that they
  // are in front of it. It shows a seat's secrets if that is the only person's, or if the holder is
  // to move.
  Viewer viewer(int holder) const;
  // Whether people who must not see each other's secrets take turns at the screen.
  bool is_shared() const;
  // Whether the person to move has yet to take the screen.
  bool awaits_handover(int holder) const;

  // How many steps stay if the seat takes back its last move; a forced pass is none.
  std::optional<std::size_t> undo_point(int seat) const;

  // The person whose move is the latest that can be taken back, or no_seat. An undo at a shared
  // screen is theirs, so it takes back no other person's move.
  int undoer() const;

  // Whether the others would play on if that seat gave up for its side.
  bool goes_on_without(int seat) const;

  // Whether people play all the seats that are left, since a bot agrees to nothing.
  bool can_agree_draw() const;

  // Whether the seat has rewards to lose by an undo or a hint, so that a warning is due.
  bool earns_rewards(int seat) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

}  // namespace parlor::host
