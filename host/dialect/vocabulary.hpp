// The words in which an engine protocol speaks of one variant, in both directions.
#pragma once

#include <optional>
#include <string>

#include "session/session.hpp"
#include "session/who.hpp"

namespace parlor::host {

class Vocabulary {
 public:
  // Refuses a game that the protocol cannot speak of.
  Vocabulary(EngineProtocol protocol, const Variant& variant);

  EngineProtocol protocol() const { return protocol_; }
  const Dialect& dialect() const { return dialect_; }

  // "uci", "uai", "ugi" or "gtp".
  const std::string& name() const { return dialect_.protocol; }

  // Whether the dialect names these very rules, and not only the game that they are a variant of.
  bool names_variant() const { return names_variant_; }

  std::string write_move(const Rules& rules, const State& state, Move move) const;
  Move read_move(const Session& session, std::string_view text) const;

  // A seat by its name, or by the first letter of it as GTP allows.
  int read_seat(std::string_view text) const;

 private:
  EngineProtocol protocol_;
  Dialect dialect_;
  bool names_variant_ = false;
};

}  // namespace parlor::host
