#include "table/rules_watch.hpp"

#include "base/text.hpp"
#include "table/succession.hpp"

namespace parlor::host {

RulesWatch::RulesWatch(const Library& library, Reader read)
    : library_(library),
      read_(std::move(read)),
      watch_([this] { return files(); }),
      thread_([this](const std::stop_token& stop) {
        while (watch_.wait(stop)) {
          Module::forget_changed();
          const std::lock_guard lock(mutex_);
          std::erase_if(followed_, [](const Followed& one) { return one.table.expired(); });
          for (Followed& followed : followed_) look_at(followed);
        }
      }) {}

std::vector<fs::path> RulesWatch::files() {
  std::vector<fs::path> all = library_.module_files();
  std::ranges::move(library_.variant_files(), std::back_inserter(all));
  const std::lock_guard lock(mutex_);
  all.insert(all.end(), own_files_.begin(), own_files_.end());
  return all;
}

void RulesWatch::follow(const std::shared_ptr<Table>& table) {
  const Session& session = table->opening()->session();
  const Variant& variant = session.variant();
  try {
    const Draft filed = read_(variant.name);
    Value changes = Value::map();
    if (filed.game == variant.module().name())
      add_missing_keys(changes, filed, variant.options, variant.module());
    const std::lock_guard lock(mutex_);
    followed_.push_back({table, changes, session.start_position() != trim(filed.position.text)});
    for (const fs::path& file : filed.files) {
      if (std::ranges::count(own_files_, file) == 0) own_files_.push_back(file);
    }
  } catch (const Error& error) {
    table->tell(cat("this game's rules are not watched: ", error.what()));
  }
}

void RulesWatch::look_at(Followed& followed) {
  const std::shared_ptr<Table> table = followed.table.lock();
  if (!table) return;
  const Session& session = table->opening()->session();
  const Variant& old = session.variant();
  try {
    Draft draft = read_(old.name);
    for (const Value& change : followed.changes.items()) draft.set(change.key(), change);
    if (followed.has_own_start) draft.set_position(session.start_position());
    const VariantPtr now = library_.build(draft);
    const Session starts(now, session.seed());
    check_successor(*table->snapshot(), *now);
    if (followed.was_broken || table->snapshot()->newer_rules || &now->module() != &old.module() ||
        now->options != old.options || now->position != session.start_position() ||
        now->play_keys != old.play_keys)
      table->outdate(now);
  } catch (const Error& error) {
    followed.was_broken = true;
    table->tell(cat("the old rules stay, since the new ones are broken: ",
                    join(lines_of(error.what()), "; ")));
  }
}

}  // namespace parlor::host
