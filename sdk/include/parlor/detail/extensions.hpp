// The extensions of a C++ game: it offers each one for which it has the functions.
#pragma once

#include <string_view>

#include "parlor/detail/bridge.hpp"
#include "parlor/detail/loops.hpp"
#include "parlor/detail/searching.hpp"
#include "parlor/detail/to_abi.hpp"

namespace parlor::detail {

template <class Game>
class Extensions {
 public:
  static const void* find(const char* wanted) {
    const std::string_view name = wanted;
    if (name == PARLOR_LOOPS) return keep<parlor_loops>(perft, playout);
    if (name == PARLOR_DIALECTS) return dialects();
    if constexpr (has_can_ever_win<Rules>) {
      if (name == PARLOR_CLOCK) return keep<parlor_clock>(can_ever_win);
    }
    if constexpr (has_redraw<Rules>) {
      if (name == PARLOR_SECRETS) return keep<parlor_secrets>(redraw);
    }
    if constexpr (has_sealed_turns<Rules>) {
      if (name == PARLOR_SEALING) return keep<parlor_sealing>(sealed_turns);
    }
    if constexpr (needs_plies<Rules>) {
      if (name == PARLOR_REPETITION_2) return keep<parlor_repetition_2>(adjudicate_by_plies);
    } else if constexpr (has_adjudicate<Rules>) {
      if (name == PARLOR_REPETITION) return keep<parlor_repetition>(adjudicate);
    }
    if constexpr (has_mark_clauses<Rules>) {
      if (name == PARLOR_CLAUSES) return keep<parlor_clauses>(list_clauses, mark_clauses);
    }
    return find_for_bots(name);
  }

 private:
  using B = Bridge<Game>;
  using Rules = typename B::FirstRules;

  static const void* find_for_bots(std::string_view name) {
    if (name == PARLOR_SEARCH) return Searching<Game>::search();
    if constexpr (has_feature_layout<Rules>) {
      if (name == PARLOR_FEATURES) return Searching<Game>::features();
    }
    if constexpr (has_action_count<Rules>) {
      if (name == PARLOR_ACTIONS) return keep<parlor_actions>(count_actions, number_actions);
    }
    if constexpr (has_evaluate<Rules>) {
      if (name == PARLOR_EVALUATION) return keep<parlor_evaluation>(evaluate);
    }
    if constexpr (has_choose<Rules>) {
      static const auto names = to_abi(B::about().bots);
      if (name == PARLOR_BOTS) return keep<parlor_bots>(names.data(), count_of(names), choose);
    }
    return find_static(name);
  }

  // Those that belong to the module, whatever its rules.
  static const void* find_static([[maybe_unused]] std::string_view name) {
    if constexpr (has_dialogue<Game>) {
      constexpr std::uint32_t size = sizeof(typename Game::Dialogue);
      if (name == PARLOR_DIALOGUE) return keep<parlor_dialogue>(size, open, answer);
    }
    if constexpr (has_canvases<Game>) {
      if (name == PARLOR_EDITING) return keep<parlor_editing>(canvases, paint);
    }
    if constexpr (has_read_file<Game> && has_write_file<Rules>) {
      const char* suffix = B::about().file_suffix.c_str();
      if (name == PARLOR_FILES) return keep<parlor_files>(suffix, read_file, write_file);
    }
    if constexpr (has_import_variants<Game>) {
      const char* suffix = B::about().import_suffix.c_str();
      if (name == PARLOR_IMPORTING) return keep<parlor_importing>(suffix, import_variants);
    }
    return nullptr;
  }

  template <class Table, class... Members>
  static const Table* keep(Members... members) {
    static const Table table{members...};
    return &table;
  }

  static const parlor_dialects* dialects() {
    static const auto all =
        convert_each(B::about().dialects, [](const Dialect& dialect) { return to_abi(dialect); });
    return keep<parlor_dialects>(all.data(), count_of(all));
  }

  static parlor_status perft(const parlor_rules* rules, const parlor_state* state,
                             std::uint32_t depth, std::uint64_t* count, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      *count = detail::perft(r, s, depth, B::max_moves(rules));
    });
  }

  static parlor_status playout(const parlor_rules* rules, parlor_state* state, std::uint64_t seed,
                               std::uint32_t limit, std::uint32_t* length, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, auto& s) {
      *length = detail::playout(r, s, seed, limit, B::max_moves(rules),
                                B::instance(rules).outline.adjudicates);
    });
  }

  static parlor_status evaluate(const parlor_rules* rules, const parlor_state* state,
                                std::int32_t seat, std::int32_t* value, parlor_error* error) {
    return B::with(rules, state, error,
                   [&](const auto& r, const auto& s) { *value = r.evaluate(s, seat); });
  }

  static parlor_status count_actions(const parlor_rules* rules, std::uint32_t* count,
                                     parlor_error* error) {
    return guarded(error, [&] {
      *count = std::visit([](const auto& r) -> int { return r.action_count(); },
                          B::instance(rules).rules);
    });
  }

  static parlor_status number_actions(const parlor_rules* rules, const parlor_state* state,
                                      const Move* moves, std::uint32_t count,
                                      std::uint32_t* actions, parlor_error* error) {
    return B::with(rules, state, error, [&]<class Own>(const Own& r, const auto& s) {
      if constexpr (has_action_number<Own>) {
        for (std::uint32_t i = 0; i < count; ++i) actions[i] = r.action_number(s, moves[i]);
      } else {
        std::copy_n(moves, count, actions);
      }
    });
  }

  static parlor_status can_ever_win(const parlor_rules* rules, const parlor_state* state,
                                    std::int32_t seat, std::int32_t* can, parlor_error* error) {
    return B::with(rules, state, error,
                   [&](const auto& r, const auto& s) { *can = r.can_ever_win(s, seat) ? 1 : 0; });
  }

  static parlor_status redraw(const parlor_rules* rules, parlor_state* state, std::int32_t seat,
                              std::uint64_t seed, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, auto& s) { r.redraw(s, seat, seed); });
  }

  static parlor_status sealed_turns(const parlor_rules* rules, const parlor_state* state,
                                    std::uint32_t* turns, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      *turns = static_cast<std::uint32_t>(r.sealed_turns(s));
    });
  }

  static parlor_status adjudicate(const parlor_rules* rules, parlor_state* state,
                                  std::uint32_t repetitions, parlor_error* error) {
    return B::with(rules, state, error,
                   [&](const auto& r, auto& s) { r.adjudicate(s, static_cast<int>(repetitions)); });
  }

  static parlor_status adjudicate_by_plies(const parlor_rules* rules, parlor_state* state,
                                           std::uint32_t repetitions, std::uint32_t plies,
                                           const parlor_history* history, parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, auto& s) {
      r.adjudicate(s, Repetition{static_cast<int>(repetitions), static_cast<int>(plies), *history});
    });
  }

  static parlor_status list_clauses(const parlor_rules* rules, const parlor_clause_sink* out,
                                    parlor_error* error) {
    return guarded(error, [&] {
      const auto list = [](const auto& r) -> std::vector<Clause> { return r.clauses(); };
      for (const Clause& clause : std::visit(list, B::instance(rules).rules)) {
        const parlor_clause converted{clause.path.c_str(), clause.complaint.c_str(), clause.is_gap};
        out->add(out->context, &converted);
      }
    });
  }

  static parlor_status mark_clauses(const parlor_rules* rules, const parlor_state* before,
                                    Move move, const parlor_state* after, std::uint8_t* applied,
                                    std::uint32_t count, parlor_error* error) {
    return B::with(rules, before, error, [&]<class State>(const auto& r, const State& s) {
      r.mark_clauses(s, move, *static_cast<const State*>(after), std::span(applied, count));
    });
  }

  static parlor_status choose(const parlor_rules* rules, const parlor_state* state,
                              std::uint32_t bot, std::uint64_t seed, parlor_move* move,
                              parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      Random random(seed);
      *move = r.choose(s, static_cast<int>(bot), random);
    });
  }

  static parlor_status open(parlor_state* dialogue, const parlor_writer* out, parlor_error* error) {
    return guarded(error, [&] {
      std::string text;
      (::new (dialogue) typename Game::Dialogue())->open(text);
      send(text, *out);
    });
  }

  static parlor_status answer(parlor_state* dialogue, const char* line, const parlor_writer* out,
                              std::int32_t* finished, parlor_error* error) {
    std::string text;
    const parlor_status status = guarded(error, [&] {
      *finished = static_cast<typename Game::Dialogue*>(dialogue)->answer(line, text) ? 1 : 0;
    });
    send(text, *out);  // also what came before a refusal
    return status;
  }

  static parlor_status canvases(const parlor_value* options, const parlor_canvas_sink* out,
                                parlor_error* error) {
    return guarded(error, [&] {
      for (const Canvas& canvas : Game::canvases(Value::from_abi(*options))) send(canvas, *out);
    });
  }

  static parlor_status paint(const parlor_value* options, const parlor_stroke* stroke,
                             const parlor_option_sink* out, parlor_error* error) {
    return guarded(error, [&] {
      const Value before = Value::from_abi(*options);
      const Value after =
          Game::paint(before, Stroke{stroke->canvas,
                                     stroke->tool,
                                     stroke->site,
                                     {stroke->switches, stroke->switches + stroke->switch_count}});
      for (const Option& option : B::about().options) {
        if (after[option.name] != before[option.name]) send(option.name, after[option.name], *out);
      }
    });
  }

  static parlor_status read_file(const char* text, const parlor_file_sink* out,
                                 parlor_error* error) {
    return guarded(
        error, [&] { Game::read_file(text, [out](const ReadGame& game) { send(game, *out); }); });
  }

  static parlor_status import_variants(const char* text, const parlor_variant_finder* known,
                                       const parlor_import_sink* out, parlor_error* error) {
    return guarded(error, [&] {
      const VariantFinder finder = [known](std::string_view name) -> std::optional<Value> {
        const parlor_value* options = known->find(known->context, std::string(name).c_str());
        if (options == nullptr) return std::nullopt;
        return Value::from_abi(*options);
      };
      for (const ImportedVariant& variant : Game::import_variants(text, finder))
        send(variant, *out);
    });
  }

  static parlor_status write_file(const parlor_rules* rules, const parlor_played_game* game,
                                  const parlor_writer* out, parlor_error* error) {
    return B::with(rules, game->start, error, [&](const auto& r, const auto& start) {
      const std::size_t seats = B::instance(rules).seats.size();
      PlayedGame played{.variant = game->variant,
                        .moves = {game->moves, game->moves + game->move_count},
                        .players = {game->players, game->players + seats}};
      if (game->ranks != nullptr) played.ranks.assign(game->ranks, game->ranks + seats);
      for (std::uint32_t i = 0; i < game->tag_count; ++i) {
        played.tags.push_back({game->tags[i].name, game->tags[i].value});
      }
      for (std::uint32_t i = 0; game->notes != nullptr && i < game->move_count; ++i)
        played.notes.push_back(MoveNote::from_abi(game->notes[i]));
      send(r.write_file(start, played), *out);
    });
  }
};

}  // namespace parlor::detail
