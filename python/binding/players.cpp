// `Bot` and `match`. Both think without the interpreter's lock, and stop for Ctrl-C.
#include <future>

#include "base/text.hpp"
#include "binding.hpp"
#include "match/match.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"

namespace parlor::python {
namespace {

using Flag = std::atomic<bool>;

// Only the main thread can ask Python for signals, so the work goes to another.
void interruptibly(const std::function<void(const Flag& stop)>& work) {
  Flag stop = false;
  std::future<void> done = std::async(std::launch::async, [&] { work(stop); });
  const auto is_done = [&] {
    const nb::gil_scoped_release unlocked;
    return done.wait_for(Milliseconds(20)) == std::future_status::ready;
  };
  while (!is_done()) {
    if (PyErr_CheckSignals() == 0) continue;
    stop = true;
    done.wait();
    throw nb::python_error();
  }
  done.get();
}

// An engine lives only as long as the thread that started it, and has its own time limit.
class BotOnCallersThread : public Player {
 public:
  BotOnCallersThread(const Who& who, const Variant& variant)
      : bot_(make_player(who, variant, Engines::allowed)), is_engine_(who.protocol()) {}

  Move choose(const Session& session, const Control& control) override {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (is_engine_) {
      const nb::gil_scoped_release unlocked;
      return bot_->choose(session, control);
    }
    Move move = 0;
    interruptibly([&](const Flag& stop) {
      Control stoppable = control;
      stoppable.stop = &stop;
      move = bot_->choose(session, stoppable);
    });
    return move;
  }
  void get_ready() override { bot_->get_ready(); }

 private:
  std::unique_ptr<Player> bot_;
  bool is_engine_;
};

class StoppableBot : public Player {
 public:
  StoppableBot(const Who& who, const Variant& variant, const Flag& stop)
      : bot_(make_player(who, variant, Engines::allowed)), stop_(stop) {}

  Move choose(const Session& session, const Control& control) override {
    Control stoppable = control;
    stoppable.stop = &stop_;
    const Move move = bot_->choose(session, stoppable);
    if (stop_) throw Error(Code::io, "interrupted");
    return move;
  }
  void get_ready() override { bot_->get_ready(); }

 private:
  std::unique_ptr<Player> bot_;
  const Flag& stop_;
};

// It gets an imagined game, so that neither a secret nor the coming dice can reach it.
class PythonFunction : public Player {
 public:
  PythonFunction(GamePtr game, nb::handle function)
      : game_(std::move(game)), function_(nb::borrow(function)) {}

  Move choose(const Session& session, const Control& /*control*/) override {
    const int seat = session.actor().seat;
    const Playing seen = Playing{game_, {session}}.imagine(seat, session.bot_seed());
    const nb::object answer = function_(nb::cast(seen, nb::rv_policy::copy));
    if (answer.is_none()) throw nb::type_error("a player returned None, and no move or action");
    const nb::object name =
        nb::isinstance<nb::str>(answer) ? answer : nb::cast(seen).attr("move_of")(answer);
    return session.parse(nb::cast<std::string_view>(name));
  }

 private:
  GamePtr game_;
  nb::object function_;
};

class Bot {
 public:
  Bot(nb::handle game, const std::string& who)
      : game_(game_from(game)), who_(who), player_(who_, *game_->variant) {}

  std::string choose(const Playing& state) {
    const Occupation occupation(is_busy_, "bot");
    const Session session = state.record.session;  // another thread may play on meanwhile
    const Variant& variant = session.variant();
    if (&variant.module() != &game_->variant->module() ||
        variant.options != game_->variant->options)
      throw Error(Code::bad_argument, "this bot plays ", game_->variant->name,
                  ", and that state has other rules");
    session.require_running();
    if (session.actor().is_chance())
      throw Error(Code::bad_argument, "chance is to act, not a seat");
    return session.rules().name_move(session.state(), player_.choose(session, {}),
                                     session.rules().referee());
  }

  nb::tuple arguments() const { return nb::make_tuple(game_, who_.text()); }

 private:
  GamePtr game_;
  Who who_;
  BotOnCallersThread player_;
  bool is_busy_ = false;
};

// `functions` has one or None for each name.
nb::tuple play_match(const GamePtr& game, const std::vector<std::string>& names,
                     const nb::list& functions, nb::handle games, nb::handle seed,
                     nb::handle opening, nb::handle threads) {
  const Variant& variant = *game->variant;
  MatchRun run{.end = number_from(games, "games", 1, most_games), .threads = threads_from(threads)};
  std::optional<int> opening_moves;
  if (!opening.is_none()) opening_moves = number_from(opening, "opening", 0, 1000);
  std::vector<Tally> tallies;
  for (MatchHeading& heading :
       plan_matches(game->variant, names, run.end, seed_from(seed), opening_moves))
    tallies.emplace_back(std::move(heading));

  bool has_functions = false;
  for (const nb::handle function : functions) has_functions |= !function.is_none();
  for (Tally& tally : tallies) {
    const MatchHeading heading = tally.heading;
    if (has_functions) {
      run.threads = 1;  // the caller's, which holds the lock
      run.player = [&](std::size_t index) -> std::unique_ptr<Player> {
        const nb::object function =
            functions[heading.field.empty() ? index : heading.pairing[index]];
        if (!function.is_none()) return std::make_unique<PythonFunction>(game, function);
        return std::make_unique<BotOnCallersThread>(Who(heading.players[index]), variant);
      };
      run_match(game->variant, tally, run);
      continue;
    }
    interruptibly([&](const Flag& stop) {
      run.player = [&](std::size_t index) {
        return std::make_unique<StoppableBot>(Who(heading.players[index]), variant, stop);
      };
      run_match(game->variant, tally, run);
    });
  }
  if (tallies.size() > 1)
    return nb::make_tuple(standings_text(tallies), from_json(standings_json(tallies)));
  return nb::make_tuple(summary_text(tallies[0]), from_json(summary_json(tallies[0])));
}

}  // namespace

void bind_players(nb::module_& module) {
  nb::class_<Bot>(module, "Bot", "A bot or an outside engine, named as for `--player`.")
      .def(nb::init<nb::handle, const std::string&>(), "game"_a, "who"_a = default_bot)
      .def("__call__", &Bot::choose, "state"_a)
      .def("__reduce__",
           [](const Bot& bot) { return nb::make_tuple(nb::type<Bot>(), bot.arguments()); });
  module.def("match", play_match, "game"_a, "names"_a, "functions"_a, "games"_a, "seed"_a.none(),
             "opening"_a.none(), "threads"_a.none());
}

}  // namespace parlor::python
