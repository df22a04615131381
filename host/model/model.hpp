// A network, joined to the senses of the variant that it has learnt.
#pragma once

#include <memory>

#include "model/network.hpp"
#include "model/senses.hpp"

namespace parlor::host {

class Model {
 public:
  // The network has no input that the senses lack.
  Model(Senses senses, Network network, int seat_count);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  const Senses& senses() const { return senses_; }
  const Network& network() const { return network_; }

  // By feature. One that training never met has a row of zeros.
  const Block* const* rows_for(int seat) const { return &rows_[seat * senses_.feature_count()]; }

 private:
  Senses senses_;
  Network network_;
  std::vector<Block> zeros_;
  std::vector<const Block*> rows_;
};

using ModelPtr = std::shared_ptr<const Model>;

}  // namespace parlor::host
