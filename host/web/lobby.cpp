#include "web/lobby.hpp"

#include <algorithm>

#include "table/succession.hpp"

namespace parlor::host {

LiveGame::LiveGame(std::shared_ptr<Table> table, std::uint64_t opening, Report report)
    : table_(std::move(table)),
      id_(table_->snapshot()->record.id),
      base_(opening << 32),
      listener_(*table_, std::move(report)) {}

LiveGamePtr Lobby::open(OpenGame game, std::vector<std::string> warnings) {
  TableSettings settings = settings_;
  settings.warnings = std::move(warnings);
  const std::lock_guard lock(games_mutex_);
  make_room();
  return add(std::make_shared<Table>(std::move(game), std::move(settings)));
}

LiveGamePtr Lobby::adopt(std::shared_ptr<Table> table) {
  const std::lock_guard lock(games_mutex_);
  make_room();
  return add(std::move(table));
}

LiveGamePtr Lobby::share(std::shared_ptr<Table> table) {
  const std::lock_guard lock(games_mutex_);
  make_room();
  shared_id_ = table->snapshot()->record.id;
  return add(std::move(table));
}

bool Lobby::is_shared(const LiveGame& game) {
  const std::lock_guard lock(games_mutex_);
  return game.id() == shared_id_;
}

LiveGamePtr Lobby::find(std::string_view id) {
  const std::lock_guard lock(games_mutex_);
  while (successors_.contains(id)) id = successors_.find(id)->second;
  const auto live = std::ranges::find(games_, id, &LiveGame::id);
  if (live != games_.end()) {
    games_.splice(games_.begin(), games_, live);
    LiveGamePtr game = games_.front();
    if (!game->table().snapshot()->newer_rules || id == shared_id_) return game;
    std::shared_ptr<Table> next = successor_of(game->table());
    successors_[game->id()] = next->opening()->record.id;
    games_.pop_front();
    return add(std::move(next));
  }
  const Saves saves(settings_.data_folder);
  OpenGame game = saves.open(saves.find(id), library_);
  make_room();
  return add(std::make_shared<Table>(std::move(game), settings_));
}

void Lobby::remove(std::string_view id) {
  const std::lock_guard lock(games_mutex_);
  if (const auto live = std::ranges::find(games_, id, &LiveGame::id); live != games_.end()) {
    if ((*live)->is_held())
      throw Error(Code::bad_argument, "`parlor play` still has this game open");
    games_.erase(live);
  }
  Saves(settings_.data_folder).remove(id);
}

void Lobby::make_room() {
  if (games_.size() < most_games) return;
  const auto idle = std::find_if(games_.rbegin(), games_.rend(), [](const LiveGamePtr& game) {
    return game.use_count() == 1 && game->can_close();
  });
  if (idle == games_.rend()) {
    throw Error(Code::too_large, "the limit of ", most_games,
                " live games is reached, and none of them could be saved");
  }
  games_.erase(std::next(idle).base());
}

LiveGamePtr Lobby::add(std::shared_ptr<Table> table) {
  // The terminal watches its own.
  if (read_ && table->opening()->record.id != shared_id_) {
    if (!watch_) watch_.emplace(library_, read_);
    watch_->follow(table);
  }
  games_.push_front(
      std::make_shared<LiveGame>(std::move(table), openings_++, [this] { report_change(); }));
  report_change();
  return games_.front();
}

void Lobby::report_change() {
  const std::lock_guard lock(changes_mutex_);
  ++change_count_;
  changed_.notify_all();
}

Lobby::Changes Lobby::changes(std::optional<std::uint64_t> seen, Milliseconds limit) {
  Changes changes{};
  {
    std::unique_lock lock(changes_mutex_);
    const auto has_news = [&] { return closed_ || seen != change_count_; };
    // Each waiter holds one of the server's threads.
    if (!has_news() && waiters_ == most_waiters) {
      throw Error(Code::too_large, "the limit of ", most_waiters, " waiting browsers is reached");
    }
    ++waiters_;
    changed_.wait_for(lock, limit, has_news);
    --waiters_;
    changes.count = change_count_;
  }
  const std::lock_guard lock(games_mutex_);
  changes.shared = shared_id_;
  for (const LiveGamePtr& game : games_) {
    changes.revisions[game->id()] = game->page_revision(*game->table().snapshot());
  }
  // So that each page that shows such a game asks for it again.
  for (const auto& [id, next] : successors_) changes.revisions[id] = openings_ << 32;
  return changes;
}

void Lobby::close() {
  const std::lock_guard lock(changes_mutex_);
  closed_ = true;
  changed_.notify_all();
}

}  // namespace parlor::host
