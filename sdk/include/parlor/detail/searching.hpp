// The extensions that bots call at every node: abi/search.h and abi/features.h.
#pragma once

#include "parlor/detail/bridge.hpp"
#include "parlor/detail/endgame.hpp"

namespace parlor::detail {

template <class Game>
class Searching {
 public:
  static const parlor_search* search() {
    static const parlor_search table{step, list_forcing, make_null_move, finish};
    return &table;
  }

  static const parlor_features* features() {
    static const parlor_features table{layout, write_features};
    return &table;
  }

 private:
  using B = Bridge<Game>;

  template <class Rules>
  static void enter(const Rules& rules, typename Rules::State& state,
                    const parlor_line_of_play& line, [[maybe_unused]] bool adjudicates) {
    std::uint32_t count = 0;
    std::uint32_t plies = 0;
    line.enter(line.context, key_of(rules, state), &count, &plies);
    if constexpr (needs_plies<Rules>) {
      if (adjudicates) {
        rules.adjudicate(
            state, Repetition{static_cast<int>(count), static_cast<int>(plies), line.history});
      }
    } else if constexpr (has_adjudicate<Rules>) {
      if (adjudicates) rules.adjudicate(state, static_cast<int>(count));
    }
  }

  static parlor_status step(const parlor_rules* rules, const parlor_state* before, Move move,
                            const parlor_line_of_play* line,
                            [[maybe_unused]] std::int32_t wants_value, parlor_state* after,
                            parlor_step* out, parlor_error* error) {
    return B::with(rules, after, error, [&]<class Rules, class State>(const Rules& r, State& s) {
      ::new (&s) State(*static_cast<const State*>(before));
      r.play(s, move);
      if (line != nullptr) enter(r, s, *line, B::instance(rules).outline.adjudicates);
      const auto [actor, count] = count_turn(r, s);
      *out = {to_abi(actor, count), 0, PARLOR_MOVES_UNBOUNDED};
      if constexpr (has_evaluate<Rules>) {
        if (wants_value != 0 && !actor.is_over()) out->value = r.evaluate(s, actor.seat);
      }
      if constexpr (has_most_moves_left<Rules>) {
        if (B::max_moves(rules) <= Endgame<Rules>::move_room / 16)
          out->most_moves_left = r.most_moves_left(s);
      }
    });
  }

  static parlor_status list_forcing(const parlor_rules* rules, const parlor_state* state,
                                    Move* moves, parlor_move_traits* traits, std::uint32_t* count,
                                    parlor_error* error) {
    return B::with(rules, state, error, [&]<class Rules>(const Rules& r, const auto& s) {
      *count = 0;
      if constexpr (has_traits<Rules>) {
        MoveList list({moves, B::max_moves(rules)});
        if constexpr (has_list_forcing<Rules>) {
          r.list_forcing(s, list);
        } else {
          r.turn(s, list);
        }
        if (list.overflowed()) fail_overflow(list.size(), B::max_moves(rules));
        for (const Move move : list.moves()) {
          const MoveTraits found = r.traits(s, move);
          if (!found.forcing) continue;
          moves[*count] = move;
          traits[(*count)++] = to_abi(found);
        }
      }
    });
  }

  static parlor_status make_null_move(const parlor_rules* rules, parlor_state* state,
                                      std::int32_t* is_made, parlor_error* error) {
    return B::with(rules, state, error, [&]<class Rules>(const Rules& r, auto& s) {
      *is_made = 0;
      if constexpr (has_make_null_move<Rules>) *is_made = r.make_null_move(s) ? 1 : 0;
    });
  }

  static parlor_status finish(const parlor_rules* rules, const parlor_state* state,
                              std::int32_t alpha, std::int32_t beta, std::int32_t* lead,
                              std::uint64_t* nodes, parlor_error* error) {
    return B::with(rules, state, error, [&]<class Rules>(const Rules& r, const auto& s) {
      if constexpr (has_most_moves_left<Rules>) {
        Endgame endgame(r);
        *lead = endgame.solve(s, alpha, beta);
        *nodes += endgame.nodes();
      }
    });
  }

  [[gnu::cold]] static void send(const FeatureLayout& given, const parlor_symmetry_sink& out) {
    const auto send_each = [&](const std::vector<SiteImages>& all, auto take) {
      for (const SiteImages& images : all) {
        std::vector<std::uint32_t> whole(images.begin(), images.end());
        while (std::ssize(whole) < given.sites) whole.push_back(whole.size());
        take(out.context, whole.data());
      }
    };
    send_each(given.symmetries, out.symmetry);
    send_each(given.frames, out.frame);
  }

  static parlor_status layout(const parlor_rules* rules, parlor_feature_layout* layout,
                              const parlor_symmetry_sink* out, parlor_error* error) {
    return guarded(error, [&] {
      const auto ask = [](const auto& r) -> FeatureLayout { return r.feature_layout(); };
      const FeatureLayout given = std::visit(ask, B::instance(rules).rules);
      const auto size = [](int number) { return static_cast<std::uint32_t>(number); };
      const Grid& grid = given.grid;
      *layout = {size(given.planes),  size(given.sites),
                 size(given.extras),  size(grid.width()),
                 size(grid.height()), size(grid.area() > 0 ? grid.stride() : 0)};
      send(given, *out);
    });
  }

  static parlor_status write_features(const parlor_rules* rules, const parlor_state* state,
                                      std::int32_t seat, std::uint64_t* words,
                                      std::uint32_t word_count, std::uint32_t* stage,
                                      parlor_error* error) {
    return B::with(rules, state, error, [&](const auto& r, const auto& s) {
      FeatureRow row({words, word_count});
      r.features(s, seat, row);
      *stage = row.stage();
    });
  }
};

}  // namespace parlor::detail
