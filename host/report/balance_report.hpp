// The balance of a variant for people and for scripts.
#pragma once

#include "match/balance.hpp"

namespace parlor::host {

struct BalanceReport {
  static constexpr std::string_view kind = "parlor balance";

  std::string variant;
  BalancePlan plan;
  std::vector<Balance> settings;

  std::string text() const;
  std::string json() const;
  std::string html() const;
};

}  // namespace parlor::host
