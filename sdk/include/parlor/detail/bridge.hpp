// What every exported function shares: reaching the rules and the state behind their C pointers,
// and turning exceptions into a status.
#pragma once

#include <cstdio>
#include <exception>
#include <variant>
#include <vector>

#include "parlor/abi.h"
#include "parlor/detail/contract.hpp"
#include "parlor/detail/to_abi.hpp"

namespace parlor::detail {

// Call it while an exception is being handled.
[[gnu::cold, gnu::noinline]] inline parlor_status report_exception(parlor_error* error) noexcept {
  const auto report = [error](parlor_status status, const char* message) {
    std::snprintf(error->message, sizeof error->message, "%s", message);
    return status;
  };
  try {
    throw;
  } catch (const Refusal& refusal) {
    return report(PARLOR_REFUSED, refusal.what());
  } catch (const std::exception& exception) {
    return report(PARLOR_FAILED, exception.what());
  } catch (...) {
    return report(PARLOR_FAILED, "an exception that is no std::exception");
  }
}

template <class Work>
parlor_status guarded(parlor_error* error, Work work) noexcept {
  try {
    work();
    return PARLOR_OK;
  } catch (...) {
    return report_exception(error);
  }
}

inline Viewer from_abi(const parlor_viewer& viewer) {
  return {viewer.seat, viewer.reveal != 0, viewer.symbols};
}

template <class Game>
struct Bridge {
  using AnyRules = typename RulesOf<Game>::Any;
  // All of a game's rules classes must have the same optional functions as this one.
  using FirstRules = std::variant_alternative_t<0, AnyRules>;

  // What a parlor_rules pointer points to.
  struct Instance {
    AnyRules rules;
    Outline outline{};
    std::vector<parlor_seat> seats{};
    std::vector<const char*> teams{};
    DialectStore dialects{};
  };

  static const About& about() {
    static const About kept = Game::about();
    return kept;
  }

  static const Instance& instance(const parlor_rules* rules) {
    return *static_cast<const Instance*>(rules);
  }

  static std::size_t max_moves(const parlor_rules* rules) {
    return instance(rules).outline.max_moves;
  }

  // Calls `work(rules, state)` with their true types. The state is const if the pointer is.
  template <class Bytes, class Work>
  static parlor_status with(const parlor_rules* rules, Bytes* state, parlor_error* error,
                            Work work) noexcept {
    return guarded(error, [&] {
      std::visit(
          [&]<class Rules>(const Rules& typed) {
            using State = std::conditional_t<std::is_const_v<Bytes>, const typename Rules::State,
                                             typename Rules::State>;
            work(typed, *static_cast<State*>(state));
          },
          instance(rules).rules);
    });
  }
};

}  // namespace parlor::detail
