// Parlor as an engine for other programs, in the protocol that their first line tells.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/game_clock.hpp"
#include "dialect/vocabulary.hpp"
#include "players/player.hpp"
#include "variant/library.hpp"

namespace parlor::host {

struct EngineSetup {
  Library library;
  VariantPtr variant;
  std::uint64_t seed;
  std::optional<Who> who;                       // or else `search`, or `mcts` without an evaluation
  std::function<void(std::string_view)> write;  // takes whole lines, on any thread

  std::unique_ptr<Player> make_bot(const Variant& played,
                                   std::optional<std::uint64_t> megabytes = {}) const;

  // A named player has its own budget, which the other program's limits can only shorten.
  bool keeps_own_budget() const { return who && *who != "search" && *who != "mcts"; }
};

class Engine {
 public:
  virtual ~Engine() = default;

  // False after `quit`.
  virtual bool hear(std::string_view line) = 0;
  // At the end of input: lets a search with limits finish.
  virtual void finish() {}
};

// For the protocol that the first line is in. Refuses one that has no words for the game.
std::unique_ptr<Engine> make_engine(std::string_view first_line, EngineSetup setup);

std::unique_ptr<Engine> make_uci_engine(EngineProtocol protocol, EngineSetup setup);
std::unique_ptr<Engine> make_gtp_engine(EngineSetup setup);

}  // namespace parlor::host
