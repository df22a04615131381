#include "web/reviews.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "os/parallel.hpp"
#include "review/telling.hpp"
#include "session/view_json.hpp"
#include "web/game_json.hpp"

namespace parlor::host {

void require_reviewable(const Record& record) {
  if (!record.session.is_over())
    throw Error(Code::unsupported, "a review must wait for the end of the game");
  seats_to_review(record);
}

int seat_for_trial(const Record& record, std::size_t step) {
  require_reviewable(record);
  const std::vector<Session::Step>& steps = record.session.steps();
  if (step >= steps.size())
    throw Error(Code::bad_argument, "the game has only ", counted(steps.size(), "step"));
  const std::vector<int> seats = seats_to_review(record);
  return seats.size() == 1 ? seats.front() : steps[step].actor.seat;
}

Json turn_json(const Record& record, std::size_t step) {
  const int seat = seat_for_trial(record, step);
  const Session before = record.session.until(step);
  const Viewer viewer = before.viewer(seat);
  Json view = view_json(before, viewer);
  view["choices"] = choice_order(before.view(viewer));
  return view;
}

std::shared_ptr<ReviewJob> Reviews::find(std::string_view id) {
  const std::lock_guard lock(mutex_);
  for (const auto& job : jobs_) {
    if (job->record().id == id) return job;
  }
  throw Error(Code::bad_argument, "no review of this game has been asked for");
}

Json Reviews::start(const Record& record) {
  require_reviewable(record);
  {
    constexpr std::size_t most_kept = 8;
    const std::lock_guard lock(mutex_);
    const auto is_its = [&](const auto& job) { return job->record().id == record.id; };
    std::erase_if(jobs_, [&](const auto& job) {
      return is_its(job) && job->has_ended() && !job->is_whole();
    });
    if (std::ranges::none_of(jobs_, is_its)) {
      if (!jobs_.empty()) jobs_.front()->stop();
      jobs_.push_front(std::make_shared<ReviewJob>(record, ReviewPlan{.threads = core_count()}));
      if (jobs_.size() > most_kept) jobs_.pop_back();
    }
  }
  return state(record.id);
}

Json Reviews::state(std::string_view id) {
  const auto job = find(id);
  return {
      {"percent", job->percent()},
      {"review", job->has_ended() ? review_json(job->record().session, job->result()) : Json()}};
}

Json Reviews::stop(std::string_view id) {
  const auto job = find(id);
  job->stop();
  job->result();
  return state(id);
}

Json Reviews::try_again(std::string_view id, std::size_t step, std::string_view move) {
  const auto job = find(id);
  const Review& review = job->result();
  const Session& game = job->record().session;
  const auto mistake = std::ranges::find(review.moves, step, &ReviewedMove::step);
  if (mistake == review.moves.end() || mistake->lapse == Lapse::none)
    throw Error(Code::bad_argument, "the review found no mistake at step ", step);
  const Move tried = game.until(step).parse(move);
  const Retrial found = retry(game, review, *mistake, tried);
  const Session line = with_other_move(game, step, tried);
  return {{"good", found.is_good},
          {"words", found.words},
          {"picture", to_json(line.view(line.viewer(mistake->seat)))}};
}

Json Reviews::file(std::string_view id) {
  const auto job = find(id);
  const Record& record = job->record();
  const Variant& variant = record.session.variant();
  if (variant.rules->outline().lasting_secrets)
    throw Error(Code::secret, "the file would tell the secrets, which this game keeps to the last");
  return {{"name", cat(variant.name, '-', record.id.substr(0, 6), "-review.",
                       variant.module().about().file_suffix)},
          {"text", annotated_text(record, job->result())}};
}

}  // namespace parlor::host
