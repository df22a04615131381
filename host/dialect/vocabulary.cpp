#include "dialect/vocabulary.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlor::host {

Vocabulary::Vocabulary(EngineProtocol protocol, const Variant& variant) : protocol_(protocol) {
  const std::string wanted(name_of(protocol));
  const Outline& outline = variant.rules->outline();
  if (!variant.rules->sides().is_duel() || outline.chance || outline.secrets) {
    throw Error(Code::unsupported,
                "engine protocols need two seats and neither chance nor secrets, so none can play ",
                quote(variant.name));
  }
  std::vector<Dialect> known = outline.dialects;
  known.push_back({.protocol = "ugi", .game = variant.module().name(), .seats = {"p1", "p2"}});
  std::vector<std::string> names;
  for (const Dialect& dialect : known) {
    if (dialect.protocol == wanted) {
      dialect_ = dialect;
      names_variant_ =
          !dialect.game.empty() && dialect.game != variant.module().name() &&
          std::ranges::count(variant.module().about().dialects, dialect.game, &Dialect::game) == 0;
      return;
    }
    names.push_back(dialect.protocol);
  }
  throw Error(Code::unsupported, wanted, " has no words for ", variant.module().name(), "; use ",
              listed(names));
}

std::string Vocabulary::write_move(const Rules& rules, const State& state, Move move) const {
  if (!dialect_.pass.empty() && rules.is_pass(state, move)) return dialect_.pass;
  return rules.name_move(state, move, rules.referee());
}

Move Vocabulary::read_move(const Session& session, std::string_view text) const {
  if (session.must_pass() && !dialect_.pass.empty() && lower(text) == lower(dialect_.pass))
    return session.moves()[0];
  return session.parse(text);
}

int Vocabulary::read_seat(std::string_view text) const {
  for (const int seat : {0, 1}) {
    const std::string name = lower(dialect_.seats.at(seat));
    if (lower(text) == name || lower(text) == name.substr(0, 1)) return seat;
  }
  throw Error(Code::bad_argument, quote(text), " is no seat");
}

}  // namespace parlor::host
