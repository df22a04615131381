// Fills the table that a C++ game's module exports.
#pragma once

#include "parlor/detail/core.hpp"
#include "parlor/detail/extensions.hpp"

namespace parlor::detail {

template <class Game>
parlor_game make_table() {
  using C = Core<Game>;
  using Rules = typename Bridge<Game>::FirstRules;
  const About& about = Bridge<Game>::about();
  static OptionStore store;

  parlor_game table{};
  table.abi_major = PARLOR_ABI_MAJOR;
  table.abi_minor = PARLOR_ABI_MINOR;
  table.size = sizeof table;
  table.rules_version = about.rules_version;
  table.name = about.name.c_str();
  table.summary = about.summary.c_str();
  table.how_to_play = about.how_to_play.c_str();
  table.notation = about.notation.c_str();
  table.options = store.add(about.options);
  table.option_count = count_of(about.options);
  table.create = C::create;
  table.destroy = C::destroy;
  table.start = C::start;
  table.turn = C::turn;
  table.play = C::play;
  table.standings = C::standings;
  table.name_move = C::name_move;
  table.view = C::view;
  table.extension = Extensions<Game>::find;
  table.complete_options = C::complete_options;
  table.key = C::key;
  if constexpr (has_parse_move<Rules>) table.parse_move = C::parse_move;
  if constexpr (has_weight<Rules>) table.weights = C::weights;
  if constexpr (has_traits<Rules>) table.traits = C::traits;
  if constexpr (has_events<Rules>) table.events = C::events;
  if constexpr (has_position<Rules>) {
    table.position = C::position;
    table.parse_position = C::parse_position;
  }
  if constexpr (has_board<Rules>) table.board = C::board;
  if constexpr (has_describe<Rules>) table.describe = C::describe;
  return table;
}

template <class Game>
const parlor_game* entry() noexcept {
  // A broken contract has given its one message; building the table would bury it under others.
  if constexpr (statics_keep_contract<Game>()) {
    if constexpr (all_keep_contract<Game>) {
      parlor_error error;
      const parlor_game* result = nullptr;
      const parlor_status status = guarded(&error, [&] {
        static const parlor_game table = make_table<Game>();
        result = &table;
      });
      if (status != PARLOR_OK) std::fprintf(stderr, "about() failed: %s\n", error.message);
      return result;
    }
  }
  return nullptr;
}

}  // namespace parlor::detail
