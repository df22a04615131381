#include "protocol/engine.hpp"

#include <algorithm>
#include <array>

#include "players/levels.hpp"
#include "players/models.hpp"

namespace parlor::host {
namespace {

EngineProtocol protocol_of(std::string_view first_line, const Variant& variant) {
  if (const auto greeted = find_protocol(trim(first_line))) return *greeted;
  // Scripts leave the greeting out, and some boards first try the protocol of XBoard.
  constexpr std::array<std::string_view, 9> before_a_greeting{
      "isready",    "position",   "go",         "setoption", "debug",
      "ucinewgame", "uainewgame", "uginewgame", "xboard"};
  const std::vector<std::string_view> all = words(first_line);
  // GTP has no greeting, so it is whatever the others are not.
  if (all.empty() || std::ranges::count(before_a_greeting, all.front()) == 0)
    return EngineProtocol::gtp;
  for (const Dialect& dialect : variant.rules->outline().dialects) {
    const auto protocol = find_protocol(dialect.protocol);
    if (protocol && protocol != EngineProtocol::gtp) return *protocol;
  }
  return EngineProtocol::ugi;
}

}  // namespace

std::unique_ptr<Player> EngineSetup::make_bot(const Variant& played,
                                              std::optional<std::uint64_t> megabytes) const {
  const Who bot = who ? *who : with_own_model(analyst_for(played));
  return make_player(megabytes && !keeps_own_budget() ? bot.with("mb", cat(*megabytes)) : bot,
                     played);
}

std::unique_ptr<Engine> make_engine(std::string_view first_line, EngineSetup setup) {
  const EngineProtocol protocol = protocol_of(first_line, *setup.variant);
  return protocol == EngineProtocol::gtp ? make_gtp_engine(std::move(setup))
                                         : make_uci_engine(protocol, std::move(setup));
}

}  // namespace parlor::host
