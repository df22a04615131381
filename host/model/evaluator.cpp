#include "model/evaluator.hpp"

#include <bit>

namespace parlor::host {
namespace {

int within_limit(std::int64_t value) {
  return static_cast<int>(
      std::clamp<std::int64_t>(value, -Rules::evaluation_limit, Rules::evaluation_limit));
}

}  // namespace

Evaluator::Evaluator(ModelPtr model) : model_(std::move(model)) {
  if (!model_) return;
  words_.resize(model_->senses().word_count());
  changed_words_.resize(words_.size() + 1);
  changes_.resize(model_->senses().feature_count());
}

int Evaluator::by_model(const Rules& rules, const State& state, int seat, int own) {
  const Network& network = model_->network();
  Memory& memory = memories_[seat];
  if (memory.sums.empty()) memory = {std::vector<std::uint64_t>(words_.size()), network.biases};
  const Network::Head& head = network.heads[model_->senses().read(rules, state, seat, words_)];

  // Which words differ is hard to predict, so they are picked without a branch.
  const std::uint64_t* const now = words_.data();
  const std::uint64_t* const before = memory.words.data();
  std::uint32_t* end = changed_words_.data();
  for (std::size_t word = 0; word < words_.size(); ++word) {
    *end = static_cast<std::uint32_t>(word);
    end += now[word] != before[word] ? 1 : 0;
  }
  const Block* const* const rows = model_->rows_for(seat);
  RowChange* change = changes_.data();
  for (const std::uint32_t word : std::span(changed_words_.data(), end)) {
    std::uint64_t rest = now[word] ^ before[word];
    do {
      const int bit = __builtin_ctzll(rest);
      *change++ = {rows[(64 * word) + bit],
                   ((now[word] >> bit) & 1) != 0 ? RowChange::adds : RowChange::takes};
      rest &= rest - 1;
    } while (rest != 0);
  }
  words_.swap(memory.words);

  const std::int64_t total = kernel_(memory.sums, {changes_.data(), change}, head.weights.data());
  return within_limit(((total * head.scale) >> Network::scale_shift) + head.bias +
                      ((std::int64_t{own} * head.trust) >> Network::trust_shift));
}

int Evaluator::by_scores(const Rules& rules, const State& state, int seat) {
  const Standings standings = rules.standings(state);
  return within_limit(100 * (std::int64_t{standings.scores[seat]} - standings.scores[1 - seat]));
}

}  // namespace parlor::host
