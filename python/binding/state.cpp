// `State`: one game as it stands.
#include <numeric>

#include "base/text.hpp"
#include "binding.hpp"
#include "learning/rewards.hpp"
#include "session/board_text.hpp"
#include "session/saving.hpp"
#include "session/view_json.hpp"

namespace parlor::python {
namespace {

const Session& session_of(const Playing& state) { return state.record.session; }

Viewer viewer_of(const Playing& state, nb::handle seat) {
  return session_of(state).viewer(state.game->seat(seat));
}

std::vector<std::string> names_of_moves(const Playing& state) {
  std::vector<std::string> names;
  for (auto& [name, move] : session_of(state).named_moves()) names.push_back(std::move(name));
  return names;
}

std::vector<std::string> history_for(const Playing& state, const Viewer& viewer) {
  std::vector<std::string> names = state.earlier;
  for (std::size_t step = 0; step < session_of(state).steps().size(); ++step)
    names.push_back(session_of(state).name_of(step, viewer));
  return names;
}

nb::dict odds(const Playing& state) {
  const Session& session = session_of(state);
  nb::dict all;
  if (!session.actor().is_chance()) return all;
  const Rules& rules = session.rules();
  const std::vector<std::uint32_t> weights = rules.weights(session.state(), session.moves().all());
  const double total = std::reduce(weights.begin(), weights.end(), 0.0);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    all[rules.name_move(session.state(), session.moves()[i], rules.referee()).c_str()] =
        weights[i] / total;
  }
  return all;
}

// In the order of the session's moves; none unless a seat is to act.
std::vector<std::uint32_t> actions_of(const Playing& state) {
  const Session& session = session_of(state);
  const Actions& actions = state.game->actions();
  std::vector<std::uint32_t> found;
  if (session.actor().is_seat()) actions.number(session.state(), session.moves(), found);
  return found;
}

Move move_for(const Playing& state, nb::handle action) {
  const Session& session = session_of(state);
  session.require_running();
  const std::uint64_t wanted =
      number_from(action, "an action", 0, state.game->actions().count() - 1);
  const std::vector<std::uint32_t> legal = actions_of(state);
  const auto found = std::ranges::find(legal, wanted);
  if (found != legal.end()) return session.moves()[found - legal.begin()];
  throw Error(Code::illegal_move, "the action ", wanted, " is not legal at `", session.status(),
              "`; actions() and mask() tell those that are");
}

std::uint32_t action_for(const Playing& state, std::string_view text) {
  const Session& session = session_of(state);
  const Move move = session.parse(text);
  if (!session.actor().is_seat())
    throw Error(Code::bad_argument, "an outcome of chance has no action");
  return actions_of(state).at(std::ranges::find(session.moves(), move) - session.moves().begin());
}

// All of them, or none.
void play(Playing& state, const nb::args& moves) {
  Session& session = state.record.session;
  const std::size_t before = session.steps().size();
  try {
    for (const nb::handle move : moves) {
      if (nb::isinstance<nb::str>(move)) {
        session.play_text(nb::cast<std::string_view>(move));
      } else {
        session.play(move_for(state, move));
      }
      if (!state.record.manual_chance) session.settle();
    }
  } catch (...) {
    session.rewind(before);
    throw;
  }
}

void undo(Playing& state) {
  Session& session = state.record.session;
  std::size_t count = session.steps().size();
  while (!state.record.manual_chance && count > 0 && session.steps()[count - 1].actor.is_chance())
    --count;
  if (count == 0) throw Error(Code::bad_argument, "there is no move to undo");
  session.rewind(count - 1);
}

std::vector<double> rewards(const Playing& state) {
  const Session& session = session_of(state);
  std::vector<double> all(session.rules().seat_count());
  if (!session.is_over()) return all;
  const Result result = session.result();
  for (int seat = 0; seat < std::ssize(all); ++seat)
    all[seat] = reward_of(session.rules().sides(), result.ranks, seat);
  return all;
}

nb::object mask(const Playing& state) {
  const std::vector<std::uint32_t> legal = actions_of(state);
  const std::uint32_t count = state.game->actions().count();
  const Array<bool> array(nb::int_(count), "bool");
  std::fill_n(array.items, count, false);
  for (const std::uint32_t action : legal) array.items[action] = true;
  return array.object;
}

nb::object observation(const Playing& state, nb::handle given) {
  const Session& session = session_of(state);
  const int seat = given.is_none() ? session.actor().seat : state.game->seat(given);
  if (seat == no_seat)
    throw Error(Code::game_over, "the game is over, so name the seat that observes");
  const Observer& observer = state.game->observer();
  const Array<std::uint8_t> array(nb::int_(observer.size()), "uint8");
  Observer::Room room;
  observer.write(session.state(), session.actor(), seat, room, array.items);
  return array.object;
}

const Record& record_of(const Playing& state) {
  if (!state.is_imagined) return state.record;
  throw Error(Code::unsupported, "no record leads to a game whose secrets or start were imagined");
}

void restore_state(Playing& state, const std::tuple<GamePtr, std::string>& parts) {
  const auto& [game, text] = parts;
  if (!game) throw nb::type_error("a state needs its game");
  Record record = parse_record(text, game->variant);
  new (&state) Playing{game, std::move(record)};
}

template <class Function>
auto of_session(Function function) {
  return [function](const Playing& state) { return std::invoke(function, session_of(state)); };
}

void bind_playing(nb::class_<Playing>& type) {
  const auto seat = "seat"_a = nb::none();
  type.def_ro("game", &Playing::game)
      .def_prop_ro("status", of_session(&Session::status))
      .def_prop_ro("is_over", of_session(&Session::is_over))
      .def_prop_ro("is_chance", of_session([](const Session& s) { return s.actor().is_chance(); }))
      .def_prop_ro("seat", of_session([](const Session& s) {
                     return s.is_over() ? std::nullopt : std::optional(s.actor().seat);
                   }))
      .def_prop_ro("ranks", of_session([](const Session& s) { return s.result().ranks; }))
      .def_prop_ro("scores", of_session([](const Session& s) { return s.result().scores; }))
      .def_prop_ro("rewards", rewards)
      .def("moves", names_of_moves)
      .def("odds", odds)
      .def("play", play)
      .def("undo", undo)
      .def("copy", [](const Playing& state) { return state; })
      .def(
          "imagine",
          [](const Playing& state, nb::handle who, nb::handle seed) {
            return state.imagine(state.game->seat(who), seed_from(seed));
          },
          "seat"_a, "seed"_a = nb::none())
      .def("actions",
           [](const Playing& state) {
             std::vector<std::uint32_t> legal = actions_of(state);
             std::ranges::sort(legal);
             return legal;
           })
      .def("action_of", action_for, "move"_a)
      .def(
          "move_of",
          [](const Playing& state, nb::handle action) {
            const Rules& rules = state.game->rules();
            return rules.name_move(session_of(state).state(), move_for(state, action),
                                   rules.referee());
          },
          "action"_a)
      .def("mask", mask)
      .def("observation", observation, seat);
}

void bind_showing(nb::class_<Playing>& type) {
  const auto seat = "seat"_a = nb::none();
  const auto board = [](const Playing& state, nb::handle who) {
    return board_text(session_of(state), viewer_of(state, who));
  };
  type.def("board", board, seat)
      .def(
          "position",
          [](const Playing& state, nb::handle who) {
            return state.game->rules().position(session_of(state).state(), viewer_of(state, who));
          },
          seat)
      .def(
          "history",
          [](const Playing& state, nb::handle who) {
            return history_for(state, viewer_of(state, who));
          },
          seat)
      .def(
          "view",
          [](const Playing& state, nb::handle who) {
            return from_json(view_json_text(session_of(state), viewer_of(state, who)));
          },
          seat)
      .def("record", [](const Playing& state) { return record_text(record_of(state)); })
      .def(
          "save",
          [](const Playing& state, const fs::path& file, bool replace) {
            save_record(record_of(state), file, state.game->library(),
                        replace ? Replacing::anyway : Replacing::if_nothing_is_lost);
          },
          "file"_a, nb::kw_only(), "replace"_a = false)
      .def("__str__", [board](const Playing& state) { return board(state, nb::none()); })
      .def("__repr__",
           [](const Playing& state) {
             return cat("<State of ", state.game->variant->name, ": ", session_of(state).status(),
                        '>');
           })
      .def("_repr_svg_",
           [](nb::handle state) {
             return nb::module_::import_("parlor.drawing").attr("svg")(state);
           })
      .def("__copy__", [](const Playing& state) { return state; })
      .def("__deepcopy__", [](const Playing& state, nb::handle /*memo*/) { return state; })
      .def("__getstate__",
           [](const Playing& state) {
             return nb::make_tuple(state.game, record_text(record_of(state)));
           })
      .def("__setstate__", restore_state);
}

}  // namespace

Playing Playing::imagine(int seat, std::uint64_t seed) const {
  const Outline& outline = game->rules().outline();
  // Without dice to come, the seed tells nothing, and it still leads to this game.
  if (!outline.secrets && !outline.chance) return *this;
  Playing other{game,
                {record.session.imagined(seat, seed), record.manual_chance},
                is_imagined || outline.secrets || outline.seeded_start};
  if (other.record.session.steps().empty())
    other.earlier = history_for(*this, record.session.viewer(seat));
  return other;
}

void bind_states(nb::module_& module) {
  nb::class_<Playing> type(module, "State", "One game as it stands. `Game.start` gives one.");
  bind_playing(type);
  bind_showing(type);
}

}  // namespace parlor::python
