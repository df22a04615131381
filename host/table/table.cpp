#include "table/table.hpp"

#include <algorithm>

#include "os/text.hpp"
#include "players/seating.hpp"

namespace parlor::host {
namespace {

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

FinishedGame result_of(const Snapshot& snapshot) {
  const Variant& variant = snapshot.session().variant();
  const Result result = snapshot.session().result();
  const int seats = variant.rules->seat_count();
  const int full_score = variant.rules->outline().full_score;
  FinishedGame game{snapshot.record.id, variant.name, variant.rewards.table,
                    variant.rewards.by_share};
  for (int seat = 0; seat < seats; ++seat) {
    if (!snapshot.earns_rewards(seat)) continue;
    game.placings.push_back({.name = profile_name(snapshot.player(seat).who),
                             .rank = result.ranks[seat],
                             .won = result.winner() == seat,
                             .xp = variant.rewards.xp_for(seats, result.ranks[seat])});
    if (full_score > 0) game.placings.back().share = 100.0 * result.scores[seat] / full_score;
  }
  return game;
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

Table::Table(Record record, TableSettings settings)
    : settings_(std::move(settings)), saves_(settings_.data_folder) {
  Snapshot first{.record = std::move(record)};
  const Variant& variant = first.session().variant();
  Lineup& lineup = first.record.players;
  for (const std::string& warning : settings_.warnings) warn(first, warning);
  if (lineup.empty()) {
    for (const std::string& who : seat_players({}, *variant.rules)) lineup.push_back({who});
  }
  if (first.record.id.empty()) first.record.id = id_by_content(first.record);
  for (RecordedPlayer& player : lineup) {
    const auto& named = settings_.engines;
    if (is_engine(player.who) && std::count(named.begin(), named.end(), player.who) == 0) {
      warn(first, cat(default_bot, " plays for ", quote(player.who),
                      ", since an engine starts only when --player names it"));
      player.who = default_bot;
    }
    bots_.push_back(is_human(player.who) ? nullptr
                                         : make_player(player.who, variant, Engines::allowed));
  }
  check_lineup(lineup, variant, Engines::allowed);
  first.symbols = seat_symbols(lineup, *variant.rules);
  advance(std::move(first));
  opening_ = now_;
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

void Table::submit(std::string_view move, std::uint64_t revision) {
  const Lock lock(mutex_);
  Snapshot next = current(revision);
  require_turn(Phase::move);
  next.record.session.play(next.session().parse(move));
  advance(std::move(next));
}

void Table::roll(std::uint64_t revision) {
  const Lock lock(mutex_);
  Snapshot next = current(revision);
  require_turn(Phase::roll);
  next.record.session.play(next.session().draw());
  advance(std::move(next));
}

Move Table::hint(std::uint64_t revision) {
  Lock lock(mutex_);
  const Snapshot asked = current(revision);
  require_turn(Phase::move);
  lock.unlock();
  const Move move =
      make_player(default_bot, asked.session().variant())->choose(asked.session(), {});
  lock.lock();
  Snapshot next = current(revision);
  next.record.players.at(asked.session().actor().seat).assisted = true;
  save(next);
  publish(std::move(next));
  return move;
}

void Table::undo(int seat, std::uint64_t revision) {
  const Lock lock(mutex_);
  Snapshot next = current(revision);
  require_person(seat);
  const auto point = next.undo_point(seat);
  if (!point) {
    throw Error(Code::bad_argument, next.session().rules().seat_name(seat),
                " has no move to take back");
  }
  next.record.session.rewind(*point);
  next.record.players[seat].assisted = true;
  advance(std::move(next));
}

void Table::resign(int seat) { forfeit(seat, "resigned"); }

void Table::forfeit(int seat, std::string_view deed) {
  const Lock lock(mutex_);
  require_person(seat);
  stop({seat, cat(now_->session().rules().seat_name(seat), ' ', deed)});
}

void Table::end() {
  const Lock lock(mutex_);
  stop({.reason = "counted as it stood"});
}

void Table::hand_over(int seat, const std::string& bot) {
  const Lock lock(mutex_);
  require_person(seat);
  bots_[seat] = make_player(bot, now_->session().variant());
  Snapshot next = *now_;
  next.record.players[seat].who = bot;
  advance(std::move(next));
}

Snapshot Table::current(std::uint64_t revision) const {
  if (revision < position_revision_ || revision > now_->revision) throw StaleRevision();
  now_->session().require_running();
  return *now_;
}

void Table::require_turn(Phase phase) const {
  if (now_->phase == phase) return;
  if (now_->phase == Phase::halted) throw Error(Code::plugin_fault, now_->fault);
  const std::string& seat = now_->session().rules().seat_name(now_->session().actor().seat);
  if (now_->phase == Phase::roll) throw Error(Code::illegal_move, seat, " must roll first");
  if (now_->phase == Phase::move) throw Error(Code::illegal_move, seat, " is to move, not to roll");
  throw Error(Code::illegal_move, "it is ", seat, "'s turn");
}

void Table::require_person(int seat) const {
  now_->session().require_running();
  if (seat < 0 || seat >= std::ssize(bots_) || !now_->is_person(seat)) {
    throw Error(Code::bad_argument, "no person has that seat");
  }
}

void Table::stop(Stop how) {
  Snapshot next = *now_;
  next.record.session.stop(std::move(how));
  advance(std::move(next));
}

// A new position: it is saved before anybody sees it, and all thought about the old one is void.
void Table::advance(Snapshot next) {
  next.phase = phase_of(next, settings_.people_roll);
  next.fault.clear();
  save(next);
  position_revision_ = next.revision + 1;
  position_time_ = Clock::now();
  stop_thinking_ = true;
  publish(std::move(next));
}

void Table::save(Snapshot& next) const {
  try {
    saves_.write(next.record);
    next.saved = true;
  } catch (const Error& error) {
    next.saved = false;
    warn(next, cat("the game is not being saved: ", error.what()));
  }
}

void Table::publish(Snapshot next) {
  ++next.revision;
  now_ = std::make_shared<const Snapshot>(std::move(next));
  changed_.notify_all();
  for (const auto& wake : listeners_) wake();
}

void Table::run() {
  Lock lock(mutex_);
  while (now_->phase == Phase::counting || (!closing_ && now_->phase != Phase::over)) {
    const std::uint64_t position = position_revision_;
    try {
      if (now_->phase == Phase::counting) {
        count_result(lock);
      } else if (now_->phase == Phase::busy) {
        take_step(lock);
      } else {
        changed_.wait(lock);
      }
    } catch (const std::exception& failure) {
      if (!lock.owns_lock()) lock.lock();
      if (position != position_revision_) continue;
      Snapshot next = *now_;
      next.phase = Phase::halted;
      next.fault = printable(failure.what());
      publish(std::move(next));
    }
  }
  lock.unlock();
  // No seat changes hands any more. Engines are told to quit while their thread still lives.
  for (auto& bot : bots_) bot.reset();
}

void Table::take_step(Lock& lock) {
  const SnapshotPtr seen = now_;
  const Session& session = seen->session();
  const int seat = session.actor().seat;
  Player* const bot = bots_[seat].get();
  stop_thinking_ = false;

  lock.unlock();
  Move move = session.moves()[0];  // a forced pass
  std::optional<Stop> forfeited;
  try {
    if (session.actor().is_chance()) {
      move = session.draw();
    } else if (!session.must_pass()) {
      move = bot->choose(session, {.stop = &stop_thinking_});
    }
  } catch (const Forfeit& forfeit) {
    forfeited = {seat, cat(session.rules().seat_name(seat), " forfeits: ", forfeit.what())};
  }
  lock.lock();

  const auto is_void = [&] { return stop_thinking_.load(); };
  if (changed_.wait_until(lock, position_time_ + settings_.pause, is_void)) return;
  if (forfeited) {
    stop(*forfeited);
    return;
  }
  Snapshot next = *now_;
  next.record.session.play(move);
  advance(std::move(next));
}

// The save stays among the unfinished until the result has counted, so a failure loses nothing.
void Table::count_result(Lock& lock) {
  Snapshot next = *now_;  // nobody else changes a game that is over
  lock.unlock();
  const FinishedGame game = result_of(next);
  bool counted = game.placings.empty();
  try {
    if (!counted) {
      const auto awards = Store(settings_.data_folder).count(game);
      if (!awards) warn(next, "this game has been counted before, and counts only once");
      next.awards = awards.value_or(std::vector<Award>());
      counted = true;
    }
    if (next.saved) saves_.retire(next.record);
  } catch (const Error& error) {
    warn(next, error.what());
    if (!counted) {
      warn(next, next.saved ? "the result will count when `parlor play --resume` opens this game"
                            : "the result is not counted");
    }
  }
  lock.lock();
  next.phase = Phase::over;
  publish(std::move(next));
}

}  // namespace parlor::host
