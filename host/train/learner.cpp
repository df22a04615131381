#include "train/learner.hpp"

#include "model/odds.hpp"

namespace parlor::host {
namespace {

constexpr float output_scale = 200;  // of the evaluation, for a total of 1
constexpr std::size_t batch_size = 512;
constexpr int bias_number = 0;
constexpr int trust_number = 1;
constexpr int common_stage = PARLOR_STAGES;

template <class Piece>
auto& number_in(Piece* row, std::size_t index) {
  return row[index / Piece::size].at[index % Piece::size];
}

int rounded(float value, float limit) {
  return static_cast<int>(std::clamp(value, -limit, limit) + (value < 0 ? -0.5F : 0.5F));
}

}  // namespace

Learner::Learner(const Senses& senses, int seat_count, std::size_t blocks, std::uint64_t seed,
                 const GradientKernels& kernels)
    : kernels_(kernels),
      strips_(blocks * Block::size / Strip::size),
      feature_count_(senses.feature_count()),
      ways_(static_cast<std::uint32_t>(1 + senses.layout().symmetries.size())),
      random_(seed),
      rows_(senses.input_count()),
      sums_(strips_) {
  inputs_.reserve(seat_count * ways_ * feature_count_);
  for (int seat = 0; seat < seat_count; ++seat) {
    for (std::uint32_t way = 0; way < ways_; ++way) {
      for (std::size_t feature = 0; feature < feature_count_; ++feature)
        inputs_.push_back(senses.input_of(feature, seat, way));
    }
  }
  add_row(0.25F, 0.2F);
  add_row(0, 0);
  add_row(0, 0.02F);
  for (int stage = 0; stage < PARLOR_STAGES; ++stage) add_row(0, 0);
  number_in(&weights_[numbers_row * strips_], (2 * common_stage) + trust_number) = 1;
  means_ = weights_;
}

std::uint32_t Learner::add_row(float mean, float spread) {
  for (std::size_t strip = 0; strip < strips_; ++strip) {
    for (float& weight : weights_.emplace_back().at)
      weight = mean + (spread * ((static_cast<float>(random_.below(2001)) / 1000) - 1));
    means_.push_back(weights_.back());
  }
  for (std::vector<Strip>* all : {&slopes_, &drifts_, &spreads_}) all->resize(weights_.size());
  return static_cast<std::uint32_t>((weights_.size() / strips_) - 1);
}

std::uint32_t Learner::row_of(std::uint32_t input) {
  if (rows_[input] == 0) [[unlikely]]
    rows_[input] = add_row(0, 0.05F);
  return rows_[input];
}

void Learner::take_over(const Network& network) {
  const auto fill = [&](std::uint32_t row, const Block* blocks, float unit) {
    for (std::size_t i = 0; i < strips_ * Strip::size; ++i)
      number_in(&weights_[row * strips_], i) = unit * static_cast<float>(number_in(blocks, i));
  };
  for (std::size_t i = 0; i < network.inputs.size(); ++i)
    fill(row_of(network.inputs[i]), &network.rows[i * network.blocks()], 1.0F / Network::one);
  fill(bias_row, network.biases.data(), 1.0F / Network::one);
  fill(common_head_row, network.biases.data(), 0);
  fill(numbers_row, network.biases.data(), 0);
  for (int stage = 0; const Network::Head& head : network.heads) {
    fill(first_head_row + stage, head.weights.data(),
         static_cast<float>(head.scale) * Network::one * Network::one / output_scale / 0x1p32F);
    Strip* const numbers = &weights_[numbers_row * strips_];
    number_in(numbers, (2 * stage) + bias_number) = static_cast<float>(head.bias) / output_scale;
    number_in(numbers, (2 * stage) + trust_number) =
        static_cast<float>(head.trust) / (1 << Network::trust_shift);
    ++stage;
  }
  origins_ = means_ = weights_;
}

std::vector<Strip> Learner::whole_heads(const std::vector<Strip>& weights) const {
  std::vector<Strip> heads(&weights[first_head_row * strips_],
                           &weights[first_head_row * strips_] + (PARLOR_STAGES * strips_));
  for (std::size_t strip = 0; strip < heads.size(); ++strip) {
    const Strip& common = weights[(common_head_row * strips_) + (strip % strips_)];
    for (int i = 0; i < Strip::size; ++i) heads[strip].at[i] += common.at[i];
  }
  return heads;
}

float Learner::whole_number(const std::vector<Strip>& weights, int stage, int which) const {
  const Strip* const numbers = &weights[numbers_row * strips_];
  return number_in(numbers, (2 * stage) + which) + number_in(numbers, (2 * common_stage) + which);
}

void Learner::study(const std::deque<Examples>& lessons, std::size_t count, float rate) {
  std::array<std::pair<const Examples::One*, const std::uint16_t*>, batch_size> batch;
  std::vector<const Examples*> filled;
  std::size_t known = 0;
  for (const Examples& lesson : lessons) {
    if (!lesson.all.empty()) filled.push_back(&lesson);
    known += lesson.all.size();
  }
  // A weight fades unless the examples keep asking for it, the sooner the fewer there are. That
  // keeps the network from learning them by heart.
  constexpr float passes = 6;
  const float fading = batch_size / (passes * static_cast<float>(known + (10 * batch_size)));
  for (std::size_t done = 0; done < count && !filled.empty(); done += batch_size) {
    // They lie far apart in memory, so each is fetched before it is needed.
    for (auto& [example, features] : batch) {
      const Examples& lesson = *filled[random_.below(filled.size())];
      example = &lesson.all[random_.below(lesson.all.size())];
      features = lesson.features.data();
      __builtin_prefetch(example);
    }
    for (auto& [example, features] : batch) {
      features += example->first;
      __builtin_prefetch(features);
      __builtin_prefetch(features + example->count);
    }
    const std::vector<Strip> heads = whole_heads(weights_);
    for (const auto& [example, features] : batch) learn_from(*example, features, heads.data());
    descend(rate, fading);
  }
}

void Learner::learn_from(const Examples::One& example, const std::uint16_t* features,
                         const Strip* heads) {
  const std::uint32_t* const inputs =
      &inputs_[((example.seat * ways_) + random_.below(ways_)) * feature_count_];
  active_.resize(example.count + 1);
  for (std::size_t i = 0; i < example.count; ++i) {
    active_[i] = static_cast<std::uint32_t>(row_of(inputs[features[i]]) * strips_);
  }
  active_.back() = bias_row;

  const int stage = example.stage;
  const Strip* const head = heads + (stage * strips_);
  const float total = kernels_.forward(weights_.data(), active_, head, sums_);
  const float value = (output_scale * (total + whole_number(weights_, stage, bias_number))) +
                      (example.own * whole_number(weights_, stage, trust_number));
  // An error counts for less where the game is decided either way.
  const float error =
      (share_of_lead(value) - example.share) / (1 + (value * value / (usual_lead * usual_lead)));
  kernels_.backward(error, sums_, head, &slopes_[(first_head_row + stage) * strips_], active_,
                    slopes_.data());
  for (const int each : {stage, common_stage}) {
    Strip* const numbers = &slopes_[numbers_row * strips_];
    number_in(numbers, (2 * each) + bias_number) += error;
    number_in(numbers, (2 * each) + trust_number) += error * example.own / output_scale;
  }
}

void Learner::descend(float rate, float fading) {
  for (std::size_t strip = 0; strip < PARLOR_STAGES * strips_; ++strip) {
    Strip& common = slopes_[(common_head_row * strips_) + (strip % strips_)];
    for (int i = 0; i < Strip::size; ++i)
      common.at[i] += slopes_[(first_head_row * strips_) + strip].at[i];
  }
  // Adam's first steps are too long, until it knows how the slopes spread.
  constexpr int warm_batches = 200;
  batches_ = std::min(batches_ + 1, warm_batches);
  rate *= static_cast<float>(batches_) / warm_batches;
  const auto descend_rows = [&](std::size_t first, std::size_t end, float keep) {
    first *= strips_;
    kernels_.descend({rate, keep}, {&weights_[first], (end * strips_) - first}, &slopes_[first],
                     &drifts_[first], &spreads_[first]);
  };
  descend_rows(0, common_head_row, 1);
  descend_rows(common_head_row, weights_.size() / strips_, 1 - fading);
  for (std::size_t strip = common_head_row * strips_; strip < origins_.size(); ++strip) {
    const Strip origin = origins_[strip];
    for (int i = 0; i < Strip::size; ++i) weights_[strip].at[i] += fading * origin.at[i];
  }
}

void Learner::settle(float part) {
  for (std::size_t strip = 0; strip < means_.size(); ++strip) {
    for (int i = 0; i < Strip::size; ++i)
      means_[strip].at[i] += part * (weights_[strip].at[i] - means_[strip].at[i]);
  }
}

Network Learner::network() const {
  const std::size_t width = strips_ * Strip::size;
  const auto append = [&](std::vector<Block>& blocks, const Strip* row, float unit, float limit) {
    const std::size_t first = blocks.size();
    blocks.resize(first + (width / Block::size));
    for (std::size_t i = 0; i < width; ++i)
      number_in(&blocks[first], i) =
          static_cast<std::int16_t>(rounded(number_in(row, i) / unit, limit));
  };
  constexpr float most_in_row = 4 * Network::one;
  Network network;
  append(network.biases, &means_[bias_row * strips_], 1.0F / Network::one, most_in_row);
  for (std::uint32_t input = 0; input < rows_.size(); ++input) {
    if (rows_[input] == 0) continue;
    network.inputs.push_back(input);
    append(network.rows, &means_[rows_[input] * strips_], 1.0F / Network::one, most_in_row);
  }
  const std::vector<Strip> heads = whole_heads(means_);
  for (int stage = 0; Network::Head & head : network.heads) {
    const Strip* const row = &heads[stage * strips_];
    float heaviest = 0.01F;
    for (std::size_t i = 0; i < width; ++i)
      heaviest = std::max(heaviest, std::abs(number_in(row, i)));
    const float unit = heaviest / Network::heaviest;
    append(head.weights, row, unit, Network::heaviest);
    head.scale =
        rounded(unit * output_scale * 0x1p32F / (Network::one * Network::one), Network::most_scale);
    head.bias = rounded(output_scale * whole_number(means_, stage, bias_number), 1e6F);
    head.trust =
        rounded(whole_number(means_, stage, trust_number) * (1 << Network::trust_shift), 1e6F);
    ++stage;
  }
  return network;
}

}  // namespace parlor::host
