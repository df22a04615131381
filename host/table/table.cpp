#include "table/table.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/text.hpp"
#include "os/crash.hpp"
#include "players/seating.hpp"
#include "session/timing.hpp"
#include "table/stakes.hpp"
#include "table/timekeeping.hpp"

namespace parlor::host {
namespace {

// How often a table that waits looks for the moves of another process, and how long it leaves that
// process to play a bot's answer.
constexpr Milliseconds time_between_looks(300);
constexpr Milliseconds time_for_the_other(2000);
// SIGKILL or a power cut gives no time for a last save.
constexpr Milliseconds time_between_clock_saves(2000);

// The same moves by the same players.
bool is_same_game(const Record& one, const Record& other) {
  return one.session.is_over() == other.session.is_over() &&
         one.session.withdrawn() == other.session.withdrawn() &&
         std::ranges::equal(one.session.steps(), other.session.steps(), {}, &Session::Step::move,
                            &Session::Step::move) &&
         std::ranges::equal(one.players, other.players, {}, &RecordedPlayer::who,
                            &RecordedPlayer::who);
}

void warn(Snapshot& snapshot, std::string_view warning) {
  const std::string text = printable(warning);
  if (std::count(snapshot.warnings.begin(), snapshot.warnings.end(), text) == 0) {
    snapshot.warnings.push_back(text);
  }
}

Phase phase_of(const Snapshot& snapshot, bool people_roll) {
  const Session& session = snapshot.session();
  if (session.is_over()) return Phase::counting;
  if (!snapshot.is_person(session.actor().seat) || session.must_pass()) return Phase::busy;
  if (session.actor().is_seat()) return Phase::move;
  return people_roll && session.moves().size() > 1 ? Phase::roll : Phase::busy;
}

}  // namespace

Table::Listener::Listener(Table& table, std::function<void()> wake) : table_(table) {
  const Lock lock(table.mutex_);
  entry_ = table.listeners_.insert(table.listeners_.end(), std::move(wake));
}

Table::Listener::~Listener() {
  const Lock lock(table_.mutex_);
  table_.listeners_.erase(entry_);
}

Table::Table(OpenGame game, TableSettings settings)
    : settings_(std::move(settings)),
      save_(Saves(settings_.data_folder), game.record.id, std::move(game.save)) {
  Snapshot first{.record = std::move(game.record)};
  const Variant& variant = first.session().variant();
  Lineup& lineup = first.record.players;
  for (const std::string& warning : settings_.warnings) warn(first, warning);
  if (lineup.empty()) {
    for (const Who& who : seat_players({}, *variant.rules)) lineup.push_back({who});
  }
  seat_stand_ins(first);
  Lineup playing = lineup;
  for (const int seat : first.stand_ins) playing[seat].who = first.playing(seat);
  check_lineup(playing, variant, Engines::allowed);
  first.symbols = seat_symbols(lineup, *variant.rules);
  first.phase = phase_of(first, settings_.people_roll);

  first.saved = true;
  publish(std::move(first));
  try {
    change([](Snapshot& /*as it is*/) {});
  } catch (const StaleRevision&) {
    change([](Snapshot& /*as the other process left it*/) {});
  }
  opening_ = now_;
  if (opening_->record.clock) last_clock_save_.emplace([this] { save_clock(); });
  thread_ = std::thread(&Table::run, this);
}

Table::~Table() {
  {
    const Lock lock(mutex_);
    closing_ = true;
    stop_thinking_ = true;
  }
  changed_.notify_all();
  thread_.join();
  save_clock();
}

SnapshotPtr Table::snapshot() const {
  const Lock lock(mutex_);
  return now_;
}

SnapshotPtr Table::wait(std::uint64_t revision, Milliseconds limit) const {
  Lock lock(mutex_);
  changed_.wait_for(lock, limit, [&] { return now_->revision != revision; });
  return now_;
}

void Table::outdate(VariantPtr newer) {
  const std::lock_guard writing(writing_);
  Snapshot next = *snapshot();
  next.newer_rules = std::move(newer);
  if (next.record.clock) next.record.clock->stop();
  publish(std::move(next));
}

void Table::tell(std::string_view warning) {
  const std::lock_guard writing(writing_);
  Snapshot next = *snapshot();
  warn(next, warning);
  publish(std::move(next));
}

void Table::require_seen(Asker asker, const Snapshot& now) const {
  const Lock lock(mutex_);
  if (asker.revision < position_revision_ || asker.revision > now.revision || now.newer_rules)
    throw StaleRevision();
  now.session().require_running();
}

void Table::change(const std::function<void(Snapshot&)>& edit, const Record* timed) {
  const std::lock_guard writing(writing_);
  follow();
  Snapshot next = *snapshot();
  if (timed != nullptr && is_same_game(next.record, *timed)) next.record.clock = timed->clock;
  const bool is_in_time = stop_clock(next);
  if (is_in_time) edit(next);
  if (!is_same_game(next.record, snapshot()->record)) {
    next.phase = phase_of(next, settings_.people_roll);
    next.fault.clear();
  }
  start_clock(next);
  save(next);
  publish(std::move(next));
  if (!is_in_time) throw StaleRevision();
}

// Takes up what another process has saved. A table that has moves of its own which it could not
// save keeps them.
bool Table::follow() {
  Snapshot next = *snapshot();
  const std::optional<std::string> bytes = next.saved ? save_.news() : std::nullopt;
  if (!bytes) return false;
  try {
    Record newer = parse_record(*bytes, next.session().shared_variant());
    if (newer.players.size() != next.record.players.size()) return false;
    if (!is_same_game(newer, next.record))
      warn(next, "this game is being played in another window too; its moves show here");
    newer.id = next.record.id;
    next.record = std::move(newer);
  } catch (const Error&) {
    return false;  // `save` leaves the file alone, and says so
  }
  save_.accept(*bytes);
  seat_stand_ins(next);
  // Whoever ended the game counts it.
  next.phase = next.session().is_over() ? Phase::over : phase_of(next, settings_.people_roll);
  start_clock(next);
  publish(std::move(next), true);
  return true;
}

// The record keeps its engine, which plays again as soon as the command line names it.
void Table::seat_stand_ins(Snapshot& next) const {
  next.stand_ins.clear();
  for (int seat = 0; seat < std::ssize(next.record.players); ++seat) {
    const Who& who = next.player(seat).who;
    if (!who.protocol() || std::ranges::count(settings_.engines, who) > 0) continue;
    next.stand_ins.push_back(seat);
    warn(next, cat(default_bot, " plays for ", quote(who.name()),
                   ", since an engine starts only when --player names it"));
  }
}

void Table::save(Snapshot& next) {
  try {
    save_.write(next.record);
    next.saved = true;
  } catch (const Error& error) {
    if (follow()) throw StaleRevision();
    next.saved = false;
    warn(next, cat("the game is not being saved: ", error.what()));
  }
}

// Nobody need hear of it. If it fails, the next move's save says why.
void Table::save_clock() try {
  const std::lock_guard writing(writing_);
  next_clock_save_ = Clock::now() + time_between_clock_saves;
  if (const SnapshotPtr now = snapshot(); now->saved && time_to_flag(*now) && !now->newer_rules)
    save_.write(now->record);
} catch (const Error& error) {
  log::debug(error.what());
}

// Of a new position, all thought about the old one is void.
void Table::publish(Snapshot next, bool is_followed) {
  const SnapshotPtr last = snapshot();
  const bool is_new_position = !last || !is_same_game(last->record, next.record);
  next.revision = last ? last->revision + 1 : 1;
  auto published = std::make_shared<const Snapshot>(std::move(next));

  const Lock lock(mutex_);
  now_ = std::move(published);
  if (is_new_position) {
    position_revision_ = now_->revision;
    position_time_ = Clock::now();
    is_following_ = is_followed;
    stop_thinking_ = true;
  }
  changed_.notify_all();
  for (const auto& wake : listeners_) wake();
}

std::string Table::how_to_see_again() const {
  return cat("in the game that is saved as ",
             Saves(settings_.data_folder).unfinished_file(opening_->record.id).string(), "\n");
}

void Table::run() {
  const CrashNote note([this] { return how_to_see_again(); });
  Lock lock(mutex_);
  while (now_->phase == Phase::counting || (!closing_ && now_->phase != Phase::over)) {
    const SnapshotPtr seen = now_;
    // The other process may have the engine itself.
    const bool is_others_turn =
        is_following_ && (seen->has_stand_in(seen->session().actor().seat) ||
                          Clock::now() < position_time_ + time_for_the_other);
    const bool is_busy = seen->phase == Phase::busy && !is_others_turn && !seen->newer_rules;
    const Milliseconds patience =
        std::min(time_between_looks, time_to_flag(*seen).value_or(time_between_looks));
    if (!is_busy && seen->phase != Phase::counting &&
        changed_.wait_for(lock, patience, [&] { return closing_ || now_ != seen; }))
      continue;
    stop_thinking_ = closing_;
    lock.unlock();
    try {
      if (seen->phase == Phase::counting) {
        count_result(*seen);
      } else if (is_busy) {
        take_step(*seen);
      } else {
        wait_on(*seen);
      }
    } catch (const std::exception& failure) {
      const std::lock_guard writing(writing_);
      if (Snapshot next = *snapshot(); is_same_game(next.record, seen->record)) {
        next.phase = Phase::halted;
        if (next.record.clock) next.record.clock->stop();
        next.fault = printable(failure.what());
        publish(std::move(next));
      }
    }
    lock.lock();
  }
  lock.unlock();
  bots_.dismiss();  // engines are told to quit while their thread still lives
}

void Table::wait_on(const Snapshot& seen) try {
  if (time_to_flag(seen) == Milliseconds(0)) return change([](Snapshot& /*as it is*/) {});
  if (Clock::now() >= next_clock_save_) save_clock();
  const std::lock_guard writing(writing_);
  follow();
} catch (const StaleRevision&) {
  return;  // the time has run out, or another process was quicker
}

void Table::take_step(const Snapshot& seen) {
  const NextStep step = bots_.next_step(seen, stop_thinking_);
  const Milliseconds pause = std::min(settings_.pause, step.longest_pause);
  if (Lock lock(mutex_);
      changed_.wait_until(lock, position_time_ + pause, [this] { return stop_thinking_.load(); }))
    return;
  try {
    change(
        [&](Snapshot& next) {
          require_seen({seen.session().actor().seat, seen.revision}, next);
          step.forfeit ? drop_out(next, *step.forfeit) : play_in_time(next.record, step.move);
        },
        &step.timed);
  } catch (const StaleRevision&) {
    return;  // the next round looks at the position as it is now
  }
}

// The save stays among the unfinished until the result has counted, so a failure loses nothing.
void Table::count_result(Snapshot next) {
  const FinishedGame game = placings_of(next);
  bool counted = game.placings.empty();
  try {
    if (!counted) {
      const Store store(settings_.data_folder);
      const auto fresh = store.count(game);
      next.awards = fresh ? *fresh : store.awards(game.id);
      counted = true;
    }
    if (next.saved) save_.retire();
  } catch (const Error& error) {
    warn(next, error.what());
    if (!counted) {
      warn(next, next.saved ? "the result will count when `parlor play --resume` opens this game"
                            : "the result is not counted");
    }
  }
  next.phase = Phase::over;
  const std::lock_guard writing(writing_);
  next.newer_rules = snapshot()->newer_rules;
  publish(std::move(next));
}

}  // namespace parlor::host
