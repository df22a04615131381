#include "protocol/engine.hpp"

#include <algorithm>

namespace parlor::host {

std::unique_ptr<Player> EngineSetup::make_bot(const Variant& played,
                                              std::string_view settings) const {
  if (keeps_own_budget()) return make_player(who, played);
  return make_player(cat(!who.empty()                     ? who
                         : played.rules->has_evaluation() ? "search"
                                                          : "mcts",
                         ':', settings),
                     played);
}

std::unique_ptr<Engine> make_engine(std::string_view first_line, EngineSetup setup) {
  // GTP has no greeting, so it is whatever the others are not.
  const EngineProtocol protocol = find_protocol(trim(first_line)).value_or(EngineProtocol::gtp);
  return protocol == EngineProtocol::gtp ? make_gtp_engine(std::move(setup))
                                         : make_uci_engine(protocol, std::move(setup));
}

Milliseconds time_for_move(Milliseconds left, Milliseconds increment,
                           std::optional<int> moves_to_go) {
  constexpr int moves_expected = 25;
  constexpr Milliseconds lag(40);
  const Milliseconds share =
      (left / std::min(moves_to_go.value_or(moves_expected), moves_expected)) + (increment * 3 / 4);
  return std::max(std::min(share, (left - lag) * 3 / 4), Milliseconds(1));
}

}  // namespace parlor::host
