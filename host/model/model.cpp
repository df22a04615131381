#include "model/model.hpp"

namespace parlor::host {

Model::Model(Senses senses, Network network, int seat_count)
    : senses_(std::move(senses)), network_(std::move(network)), zeros_(network_.blocks()) {
  std::vector<const Block*> by_input(senses_.input_count(), zeros_.data());
  for (std::size_t row = 0; row < network_.inputs.size(); ++row)
    by_input[network_.inputs[row]] = &network_.rows[row * network_.blocks()];
  rows_.reserve(seat_count * senses_.feature_count());
  for (int seat = 0; seat < seat_count; ++seat) {
    for (std::size_t feature = 0; feature < senses_.feature_count(); ++feature)
      rows_.push_back(by_input[senses_.input_of(feature, seat)]);
  }
}

}  // namespace parlor::host
