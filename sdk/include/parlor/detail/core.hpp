// The functions of parlor_game, each forwarding to the C++ game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

#include "parlor/detail/bridge.hpp"
#include "parlor/detail/loops.hpp"
#include "parlor/detail/to_abi.hpp"

namespace parlor::detail {

template <class Game>
struct Core {
  using B = Bridge<Game>;
  using Instance = typename B::Instance;

  static typename B::AnyRules build(const Value& options, Faults& faults) {
    if constexpr (has_factory<Game>) {
      return Game::create(options, faults);
    } else if constexpr (std::constructible_from<Game, const Value&, Faults&>) {
      return typename B::AnyRules(std::in_place_index<0>, options, faults);
    } else {
      return typename B::AnyRules(std::in_place_index<0>, options);
    }
  }

  static void fill_outline(Instance& instance, parlor_outline& out) {
    std::visit(
        [&]<class Rules>(const Rules& rules) {
          instance.outline = rules.outline();
          out.state_size = sizeof(typename Rules::State);
        },
        instance.rules);
    const Outline& outline = instance.outline;
    instance.seats = to_abi(outline.seats);
    out.flags = (outline.chance ? PARLOR_HAS_CHANCE : 0) |
                (outline.secrets || outline.seat_secrets ? PARLOR_HAS_SECRETS : 0) |
                (outline.seat_secrets ? PARLOR_HAS_SEAT_SECRETS : 0) |
                (outline.seeded_start ? PARLOR_HAS_SEEDED_START : 0) |
                (outline.lasting_secrets ? PARLOR_HAS_LASTING_SECRETS : 0) |
                (outline.evaluates ? 0 : PARLOR_LACKS_EVALUATION) |
                (outline.adjudicates ? 0 : PARLOR_LACKS_REPETITION);
    out.max_moves = static_cast<std::uint32_t>(outline.max_moves);
    out.seats = instance.seats.data();
    out.seat_count = count_of(instance.seats);
    out.full_score = outline.full_score;
    // About's are given here too, since its extension has no room for their options.
    const std::vector<Dialect>& dialects =
        outline.dialects.empty() ? B::about().dialects : outline.dialects;
    out.how_to_play = outline.how_to_play.c_str();
    out.notation = outline.notation.c_str();
    out.dialects = instance.dialects.add(dialects);
    out.dialect_count = count_of(dialects);
    instance.teams =
        convert_each(outline.seats, [](const Seat& seat) { return seat.team.c_str(); });
    out.teams = instance.teams.data();
  }

  static parlor_status create(const parlor_value* options, const parlor_fault_sink* sink,
                              parlor_rules** rules, parlor_outline* outline, parlor_error* error) {
    Faults faults;
    const parlor_status status = guarded(error, [&] {
      std::unique_ptr<Instance> instance(new Instance{build(Value::from_abi(*options), faults)});
      if (faults.any()) throw Refusal(faults.all().front().message);
      fill_outline(*instance, *outline);
      *rules = instance.release();
    });
    for (const Faults::Fault& fault : faults.all()) {
      sink->add(sink->context, fault.path.c_str(), fault.offset, fault.message.c_str());
    }
    return status;
  }

  static void destroy(parlor_rules* rules) { delete static_cast<Instance*>(rules); }

  static parlor_status complete_options(const parlor_value* given, const parlor_option_sink* out,
                                        parlor_error* error) {
    return guarded(error, [&] {
      const Value options = Value::from_abi(*given);
      for (const Option& option : B::about().options) {
        if (option.compute_default != nullptr && !options[option.name].present()) {
          send(option.name, option.compute_default(options), *out);
        }
      }
    });
  }

  static parlor_status start(const parlor_rules* rules, std::uint64_t seed, parlor_state* state,
                             parlor_error* error) {
    return B::with(rules, state, error, [&]<class Rules, class State>(const Rules& r, State& s) {
      if constexpr (has_seeded_start<Rules>) {
        ::new (&s) State(r.start(seed));
      } else {
        ::new (&s) State(r.start());
      }
      if constexpr (!has_feature_layout<Rules>) clear_padding(s);  // a model reads its bytes
    });
  }

  static parlor_status turn(const parlor_rules* rules, const parlor_state* state,
                            parlor_move* moves, parlor_turn* turn, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      if (moves == nullptr) {
        const CountedTurn counted = count_turn(r, s);
        *turn = to_abi(counted.actor, counted.move_count);
      } else {
        const ListedTurn listed = list_turn(r, s, {moves, B::max_moves(rules)});
        *turn = to_abi(listed.actor, listed.moves.size());
      }
    });
  }

  static parlor_status play(const parlor_rules* rules, parlor_state* state, parlor_move move,
                            parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, auto& s) { r.play(s, move); });
  }

  static parlor_status standings(const parlor_rules* rules, const parlor_state* state,
                                 parlor_standing* out, const char** reason, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      const Standings standings = r.standings(s);
      for (std::size_t seat = 0; seat < B::instance(rules).seats.size(); ++seat) {
        out[seat] = {standings.ranks.at(seat), standings.scores.at(seat)};
      }
      *reason = standings.reason;
    });
  }

  template <class Rules, class State>
  static std::string notation(const Rules& rules, const State& state, Move move,
                              const parlor_viewer& viewer) {
    if constexpr (has_secret_names<Rules>) {
      return std::string(rules.name_move(state, move, from_abi(viewer)));
    } else {
      return std::string(rules.name_move(state, move));
    }
  }

  static parlor_status name_move(const parlor_rules* rules, const parlor_state* state,
                                 parlor_move move, std::uint32_t style, const parlor_viewer* viewer,
                                 const parlor_writer* out, parlor_error* error) {
    return B::with(rules, state, error, [&]<class Rules>(const Rules& r, const auto& s) {
      if constexpr (has_display_move<Rules>) {
        // It knows no viewer, so it only names a move of which the notation hides nothing.
        const parlor_viewer referee{viewer->seat, 1, viewer->symbols};
        if (style == PARLOR_NAME_DISPLAY &&
            (!has_secret_names<Rules> ||
             notation(r, s, move, *viewer) == notation(r, s, move, referee))) {
          send(r.display_move(s, move), *out);
          return;
        }
      }
      send(notation(r, s, move, *viewer), *out);
    });
  }

  static parlor_status view(const parlor_rules* rules, const parlor_state* state,
                            const parlor_viewer* viewer, const parlor_view_sink* out,
                            parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      View view;
      r.view(s, from_abi(*viewer), view);
      send(view, *out);
    });
  }

  static parlor_status parse_move(const parlor_rules* rules, const parlor_state* state,
                                  const char* text, parlor_move* move, parlor_error* error) {
    return B::with(rules, state, error,
                   [&](const auto& r, const auto& s) { *move = r.parse_move(s, text); });
  }

  static parlor_status weights(const parlor_rules* rules, const parlor_state* state,
                               const parlor_move* outcomes, std::uint32_t count,
                               std::uint32_t* weights, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      for (std::uint32_t i = 0; i < count; ++i) weights[i] = r.weight(s, outcomes[i]);
    });
  }

  static parlor_status traits(const parlor_rules* rules, const parlor_state* state,
                              const parlor_move* moves, std::uint32_t count,
                              parlor_move_traits* out, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      for (std::uint32_t i = 0; i < count; ++i) out[i] = to_abi(r.traits(s, moves[i]));
    });
  }

  static parlor_status events(const parlor_rules* rules, const parlor_state* before,
                              parlor_move move, const parlor_viewer* viewer,
                              const parlor_event_sink* out, parlor_error* error) {
    return B::with(rules, before, error, [&](const auto& r, const auto& s) {
      Events events;
      r.events(s, move, from_abi(*viewer), events);
      for (const Event& event : events) send(event, *out);
    });
  }

  static parlor_status position(const parlor_rules* rules, const parlor_state* state,
                                const parlor_viewer* viewer, const parlor_writer* out,
                                parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      send(r.position(s, from_abi(*viewer)), *out);
    });
  }

  static parlor_status parse_position(const parlor_rules* rules, const char* text,
                                      std::uint64_t seed, parlor_state* state,
                                      parlor_error* error) {
    return B::with(rules, state, error, [&]<class Rules, class State>(const Rules& r, State& s) {
      ::new (&s) State(r.parse_position(text, seed));
      if constexpr (!has_feature_layout<Rules>) clear_padding(s);
    });
  }

  static parlor_status board(const parlor_rules* rules, const parlor_state* state,
                             const parlor_viewer* viewer, const parlor_writer* out,
                             parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      send(r.board(s, from_abi(*viewer)), *out);
    });
  }

  static parlor_status describe(const parlor_rules* rules, const parlor_writer* out,
                                parlor_error* error) {
    return guarded(error, [&] {
      std::visit([&](const auto& r) { send(r.describe(), *out); }, B::instance(rules).rules);
    });
  }

  static parlor_status key(const parlor_rules* rules, const parlor_state* state, std::uint64_t* key,
                           parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) { *key = key_of(r, s); });
  }
};

}  // namespace parlor::detail
