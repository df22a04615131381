// The reviews of finished games that pages have asked for. docs/browser.md has the routes.
#pragma once

#include <list>
#include <mutex>

#include "base/json.hpp"
#include "review/job.hpp"

namespace parlor::host {

// Safe on many threads. One review runs at a time, and the last few are kept.
class Reviews {
 public:
  // Unless it is under way or whole already. Each of these three returns how it stands.
  Json start(const Record& record);
  Json state(std::string_view id);
  Json stop(std::string_view id);

  // Judges another move in the place of a mistake.
  Json try_again(std::string_view id, std::size_t step, std::string_view move);
  // The "name" and the "text" of the game's own file, with the notes.
  Json file(std::string_view id);

 private:
  std::shared_ptr<ReviewJob> find(std::string_view id);

  std::mutex mutex_;
  std::list<std::shared_ptr<ReviewJob>> jobs_;  // the newest first
};

// Refuses a game that is not over.
void require_reviewable(const Record& record);

// The seat that a person would take at that step: the one to act, if it is reviewed.
int seat_for_trial(const Record& record, std::size_t step);

// The view before that step as that seat saw it, with its moves if it was to act.
Json turn_json(const Record& record, std::size_t step);

}  // namespace parlor::host
