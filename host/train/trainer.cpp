#include "train/trainer.hpp"

#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "match/match.hpp"
#include "os/parallel.hpp"

namespace parlor::host {
namespace {

VariantPtr with_rivals(VariantPtr variant) {
  if (!variant->rules->sides().is_puzzle()) return variant;
  throw Error(
      Code::unsupported, quote(variant->name),
      " is a puzzle, and self-play needs a rival; `solve` and `mcts` play it without a model");
}

}  // namespace

Trainer::Trainer(VariantPtr variant, const TrainingPlan& plan,
                 const std::optional<ModelFile>& start)
    : variant_(with_rivals(std::move(variant))),
      plan_(plan),
      sample_(sample_of(*variant_->rules)),
      senses_(*variant_->rules),
      stored_(start ? *start : ModelFile{.fit = Fit::of(*variant_, senses_)}),
      learner_(senses_, variant_->rules->seat_count(),
               start ? start->network.blocks() : plan.blocks.value_or(1),
               mix(plan.seed, stored_.training.rounds)),
      earlier_positions_(stored_.training.positions),
      positions_in_game_(stored_.training.games > 0
                             ? stored_.training.positions / stored_.training.games
                             : sample_.length) {
  stored_.variant = variant_->name;
  if (start) learner_.take_over(start->network);
  stored_.network = start ? start->network : learner_.network();
  if (start)
    model_ = std::make_shared<const Model>(senses_, stored_.network, variant_->rules->seat_count());
}

// A model that knows little learns most from many quick games, and later from better ones. Where
// pieces hang, a game must be played with some care to teach anything.
SelfPlay Trainer::self_play() const {
  const std::uint64_t usual = std::min<std::uint64_t>(20 + (stored_.training.rounds / 25), 500) *
                              (sample_.is_tactical() ? 8 : 1);
  return {variant_, sample_, model_, plan_.seed, plan_.nodes.value_or(usual)};
}

// One thread studies, so more threads make the rounds larger and the games fresher.
std::size_t Trainer::round_size(int threads) const {
  const std::size_t early = 2000 + (500 * stored_.training.rounds);
  return std::min<std::size_t>(early, 16'000) * std::max(threads / 2, 1);
}

void Trainer::play_round(std::uint64_t games_left) {
  const SelfPlay games = self_play();
  const std::size_t usual = std::max<std::size_t>(
      round_size(plan_.threads) / std::max<std::size_t>(positions_in_game_, 4), plan_.threads);
  const std::size_t count = std::min<std::uint64_t>(usual, games_left);
  std::vector<Examples> found(count);
  in_parallel(count + 1, plan_.threads, [&](std::size_t job) {
    if (job == 0) return study();
    const SelfPlayed played = games.play(stored_.training.games + job - 1);
    found[job - 1] = examples_of(played.game, played.opinions, senses_, sample_.has_many_rolls());
  });
  publish();
  Examples lesson;
  for (const Examples& examples : found) lesson.append(examples);
  add_lesson(std::move(lesson), count);
}

void Trainer::learn_round(std::span<const SelfPlayed> games) {
  Examples lesson;
  for (const SelfPlayed& played : games)
    lesson.append(examples_of(played.game, played.opinions, senses_, sample_.has_many_rolls()));
  study();
  publish();
  add_lesson(std::move(lesson), games.size());
}

void Trainer::conclude() {
  study();
  publish();
}

void Trainer::study() {
  if (unstudied_ == 0) return;
  const auto rounds = static_cast<float>(stored_.training.rounds);
  // A file keeps what its examples taught, but not the examples. New ones count only for their
  // share, or the first few would be learnt by heart, and the rest forgotten.
  const auto added = static_cast<float>(stored_.training.positions - earlier_positions_);
  const float share = added / (added + (static_cast<float>(earlier_positions_) / 2));
  // The more an example has cost, the more often it is looked at.
  const auto looks = static_cast<float>(std::min<std::uint64_t>(6 + (self_play().nodes / 12), 20));
  // It takes no longer with more threads, which would then wait for it.
  const std::size_t fresh = std::min<std::size_t>(unstudied_, 24'000);
  learner_.study(lessons_, static_cast<std::size_t>(static_cast<float>(fresh) * looks * share),
                 share * 0.003F / std::sqrt(1 + (rounds / 10)));
  learner_.settle(1 / (1 + (std::min(rounds, 600.0F) / 25)));
  unstudied_ = 0;
}

void Trainer::publish() {
  if (lessons_.empty()) return;
  stored_.network = learner_.network();
  model_ = std::make_shared<const Model>(senses_, stored_.network, variant_->rules->seat_count());
}

// The older half of the games is forgotten, since a weaker bot played them.
void Trainer::add_lesson(Examples lesson, std::size_t games) {
  Training& training = stored_.training;
  ++training.rounds;
  training.games += games;
  training.positions += lesson.all.size();
  unstudied_ = lesson.all.size();
  positions_in_game_ = lesson.all.size() / games;
  lessons_.push_back(std::move(lesson));
  constexpr std::size_t most_bytes = 512 * limits::mebibyte;
  const std::size_t most = std::min<std::size_t>(2 + (training.rounds / 2),
                                                 1 + (most_bytes / (lessons_.back().bytes() + 1)));
  while (lessons_.size() > most) lessons_.pop_front();
}

// A bot that goes by playouts is helpless until it can try each move many times, so a quick game
// would flatter any model.
ModelTrial Trainer::last_trial() const {
  ModelTrial trial{std::clamp<std::uint64_t>(4 * stored_.training.rounds, 40, 200)};
  if (variant_->rules->has_evaluation()) return trial;
  const auto nodes =
      std::clamp<std::uint64_t>(60UL * sample_.choices * sample_.choices, trial.nodes, 250'000);
  return {std::max<std::uint64_t>(trial.games * trial.nodes / nodes / 2 * 2, 20), nodes};
}

Estimate try_model(const VariantPtr& variant, const fs::path& file, ModelTrial trial, int threads,
                   const std::atomic<bool>& stop) {
  const Who plain(cat("hard:nodes=", trial.nodes, ",model=none"));
  const int sides = variant->rules->sides().count();
  std::vector<std::string> players(sides, plain.text());
  players.front() = plain.with("model", fs::absolute(file).string()).text();
  const std::uint64_t games = (trial.games + sides - 1) / sides * sides;
  Tally tally(plan_match(variant, players, games, games));
  run_match(variant, tally,
            {.end = games, .threads = threads, .is_decided = [&](const Tally& /*so_far*/) {
               return stop.load();
             }});
  return tally.score_of(tally.players.front());
}

}  // namespace parlor::host
