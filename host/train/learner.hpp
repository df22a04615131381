// Fits a network to examples, in floating point, and rounds it to the integers that bots use.
#pragma once

#include <deque>

#include "model/network.hpp"
#include "train/examples.hpp"
#include "train/gradients.hpp"

namespace parlor::host {

class Learner {
 public:
  // `senses` must outlive it.
  Learner(const Senses& senses, int seat_count, std::size_t blocks, std::uint64_t seed,
          const GradientKernels& kernels = best_gradient_kernels());

  // Goes on from that network, which has as many blocks. What no example asks to change stays so.
  void take_over(const Network& network);

  // Learns from `count` examples, drawn from all of these, each under some symmetry.
  void study(const std::deque<Examples>& lessons, std::size_t count, float rate);

  // The network is a running mean of the weights, which is steadier than they are. This moves it
  // that part of the way towards them.
  void settle(float part);
  Network network() const;

 private:
  // The rows before those of the inputs. A stage's head is the common one plus its own.
  static constexpr std::uint32_t bias_row = 0;
  static constexpr std::uint32_t numbers_row = 1;  // a bias and a trust for each stage, and for all
  static constexpr std::uint32_t common_head_row = 2;
  static constexpr std::uint32_t first_head_row = 3;

  std::uint32_t add_row(float mean, float spread);
  std::uint32_t row_of(std::uint32_t input);
  std::vector<Strip> whole_heads(const std::vector<Strip>& weights) const;
  float whole_number(const std::vector<Strip>& weights, int stage, int which) const;
  void learn_from(const Examples::One& example, const std::uint16_t* features, const Strip* heads);
  void descend(float rate, float fading);

  const GradientKernels& kernels_;
  std::size_t strips_;  // in a row
  std::size_t feature_count_;
  std::uint32_t ways_;  // to look at the board
  Random random_;
  std::vector<std::uint32_t> inputs_;  // by seat, way and feature
  std::vector<std::uint32_t> rows_;    // by input; 0 until it is met
  std::vector<Strip> weights_;
  std::vector<Strip> origins_;  // towards which the weights fade; 0 past its end
  std::vector<Strip> means_;
  std::vector<Strip> slopes_;
  std::vector<Strip> drifts_;
  std::vector<Strip> spreads_;
  std::vector<std::uint32_t> active_;
  std::vector<Strip> sums_;
  int batches_ = 0;
};

}  // namespace parlor::host
