// Parlor as a UCI, UAI or UGI engine. It thinks on a thread of its own, so it can still listen.
#include <algorithm>
#include <thread>

#include "base/text.hpp"
#include "dialect/uci.hpp"
#include "protocol/engine.hpp"
#include "protocol/uci_variants.hpp"

namespace parlor::host {
namespace {

class UciEngine : public Engine {
 public:
  UciEngine(EngineProtocol protocol, EngineSetup setup)
      : setup_(std::move(setup)),
        words_(protocol, *setup_.variant),
        session_(std::in_place, setup_.variant, setup_.seed),
        bot_(setup_.make_bot(*setup_.variant)) {}
  UciEngine(const UciEngine&) = delete;
  UciEngine& operator=(const UciEngine&) = delete;
  ~UciEngine() override { stop(); }

  bool hear(std::string_view line) override {
    const std::vector<std::string_view> all = words(line);
    try {
      // The protocol says to pass over unknown words and try the rest of the line.
      for (auto word = all.begin(); word != all.end(); ++word) {
        if (*word == "quit") return false;
        if (obey(*word, {word + 1, all.end()})) break;
      }
    } catch (const Error& error) {
      complain(error);
    }
    return true;
  }

  void finish() override { wait_for_search(); }

 private:
  void say(const std::string& line) const { setup_.write(line + '\n'); }
  void complain(const Error& error) const {
    say(cat("info string ", name_of(error.code()), ": ", printable(error.what())));
  }

  bool obey(std::string_view command, uci::Words arguments) {
    if (command == words_.name()) {
      introduce();
    } else if (command == "isready") {
      say("readyok");
    } else if (command == "stop") {
      stop();
    } else if (command == "ponderhit") {
      let_answer();  // it has been thinking about this very position, and within its limits
    } else if (command == "go") {
      go(uci::read_go(arguments, words_));
    } else if (command == "position") {
      wait_for_search();
      session_.reset();  // after a wrong position, no move is better than one for the old
      session_ = uci::read_position(arguments, setup_.variant, setup_.seed, words_, startpos());
    } else if (command == words_.name() + "newgame") {
      wait_for_search();
      session_.emplace(setup_.variant, setup_.seed, startpos());
    } else if (command == "setoption") {
      set_option(uci::read_setoption(arguments));
    } else if (command == "query" && !arguments.empty()) {
      answer_query(arguments.front());
    } else {
      return command == "debug" || command == "register";
    }
    return true;
  }

  void introduce() {
    say("id name Parlor " PARLOR_VERSION);
    say("id author the Parlor project");
    say("option name Hash type spin default 64 min 1 max 65536");
    say("option name Ponder type check default false");
    if (words_.protocol() == EngineProtocol::uci) {
      for (const std::string& line : variants().option_lines()) say(line);
    }
    say(words_.name() + "ok");
  }

  UciVariants& variants() {
    if (!variants_) variants_.emplace(setup_.library, setup_.variant, words_.protocol());
    return *variants_;
  }

  void select_variant(const uci::Setting& setting) {
    variants().set(setting.name, setting.value);
    session_.reset();  // no move is better than one by other rules than were asked for
    is_unselected_ = true;
    setup_.variant = variants().selected();
    is_unselected_ = false;
    words_ = Vocabulary(words_.protocol(), *setup_.variant);
    session_.emplace(setup_.variant, setup_.seed, startpos());
  }

  // Throws while the options select no variant.
  std::optional<std::string> startpos() {
    const bool is_plain = !is_unselected_ && !setup_.variant->rules->outline().seeded_start;
    return is_plain ? std::nullopt : variants().startpos();
  }

  void set_option(const uci::Setting& setting) {
    const std::string name = lower(setting.name);
    const bool selects = name != "hash" && name != "ponder";
    if (selects && !variants().has_option(name))
      throw Error(Code::bad_option, "there is no option ", quote(setting.name));
    wait_for_search();
    if (name == "ponder") ponders_ = lower(setting.value) == "true";
    if (name == "hash") megabytes_ = parse_number(setting.value, "Hash", 1, 65536);
    if (selects) select_variant(setting);
    bot_ = setup_.make_bot(*setup_.variant, megabytes_);
  }

  const Session& session() const {
    if (!session_) throw Error(Code::no_game, "the last position was refused");
    return *session_;
  }

  void answer_query(std::string_view what) const {
    const auto truth = [](bool holds) { return holds ? "response true" : "response false"; };
    if (what == "p1turn") {
      const std::vector<Session::Step>& steps = session().steps();
      say(truth(session().is_over() ? steps.empty() || steps.back().actor.seat == 1
                                    : session().actor().seat == 0));
    } else if (what == "gameover") {
      say(truth(session().is_over()));
    } else if (what == "result") {
      const int winner = session().result().winner();
      say(cat("response ", !session().is_over() ? "none"
                           : winner == no_seat  ? "draw"
                           : winner == 0        ? "p1win"
                                                : "p2win"));
    } else {
      throw Error(Code::bad_argument, "the queries are p1turn, gameover and result");
    }
  }

  std::optional<Budget> budget_for(const uci::Go& go) const {
    const int seat = session_->actor().seat;
    Budget budget{go.depth, go.nodes, go.move_time};
    if (go.clocks[seat]) {
      budget.time = std::min(budget.time.value_or(Milliseconds::max()),
                             time_for_move(*go.clocks[seat], go.increments[seat], go.moves_to_go));
    }
    const bool has_limit = budget.depth || budget.nodes || budget.time;
    return has_limit || go.infinite ? std::optional(budget) : std::nullopt;
  }

  void go(const uci::Go& go) {
    wait_for_search();
    if (session_) session_->overrule_adjudication();
    stopping_ = false;
    may_answer_ = !go.infinite && !go.ponder;
    thinker_ = std::jthread([this, go] { answer(go); });
  }

  // Up to the first word that is no legal move.
  std::vector<Move> listed_moves(const std::vector<std::string>& names) const {
    std::vector<Move> moves;
    for (const std::string& name : names) {
      try {
        moves.push_back(words_.read_move(*session_, name));
      } catch (const Error&) {
        break;
      }
    }
    return moves;
  }

  // The move, and the reply that it expects if the other program wants to know.
  std::string think(const uci::Go& go) {
    const Clock::time_point start = Clock::now();
    std::vector<Move> expected;
    const auto note = [&](const Thought& thought) {
      expected = thought.line;
      report(thought, Clock::now() - start);
    };
    const std::optional<Budget> budget = budget_for(go);
    const Control control{.stop = &stopping_,
                          .budget = setup_.keeps_own_budget() ? std::nullopt : budget,
                          .limit = budget.value_or(Budget{}),
                          .report = note,
                          .only = listed_moves(go.search_moves)};
    Move chosen = bot_->choose(*session_, control);
    if (!control.allows(chosen)) chosen = control.only.front();  // not every bot searches
    const bool names_reply = ponders_ && expected.size() > 1 && expected.front() == chosen;
    return join(names_of(names_reply ? std::span(expected).first(2) : std::span(&chosen, 1)),
                " ponder ");
  }

  void answer(const uci::Go& go) {
    std::string move = "0000";
    try {
      try {
        if (session_ && !session_->is_over()) move = think(go);
      } catch (const Error& error) {
        complain(error);
      }
      may_answer_.wait(false);
      say("bestmove " + move);
    } catch (const std::exception&) {
      stopping_ = true;  // stdout is gone; the listening thread finds that out for itself
    }
  }

  void report(const Thought& thought, Clock::duration taken) const {
    const auto milliseconds = std::chrono::duration_cast<Milliseconds>(taken).count();
    const int plies = thought.plies_to_end;
    std::string line = cat("info depth ", thought.depth, " score ",
                           plies == 0 ? cat("cp ", thought.value)
                                      : cat("mate ", plies > 0 ? (plies + 1) / 2 : plies / 2),
                           " nodes ", thought.nodes, " nps ",
                           thought.nodes * 1000 / std::max<std::uint64_t>(milliseconds, 1),
                           " time ", milliseconds, " pv");
    for (const std::string& name : names_of(thought.line)) line += ' ' + name;
    say(line);
  }

  std::vector<std::string> names_of(std::span<const Move> line) const {
    std::vector<std::string> names;
    State state = session_->state();
    for (const Move move : line) {
      names.push_back(words_.write_move(session_->rules(), state, move));
      session_->rules().play(state, move);
    }
    return names;
  }

  void let_answer() {
    may_answer_ = true;
    may_answer_.notify_all();
  }

  void stop() {
    stopping_ = true;
    let_answer();
    if (thinker_.joinable()) thinker_.join();
  }

  // Scripts send their next command at once, and expect the search before it to run its course.
  void wait_for_search() {
    if (!may_answer_) stop();
    if (thinker_.joinable()) thinker_.join();
  }

  EngineSetup setup_;
  std::optional<UciVariants> variants_;  // built when first asked for
  bool is_unselected_ = false;
  std::optional<std::uint64_t> megabytes_;
  Vocabulary words_;
  std::optional<Session> session_;
  std::unique_ptr<Player> bot_;
  bool ponders_ = false;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> may_answer_ = true;
  std::jthread thinker_;
};

}  // namespace

std::unique_ptr<Engine> make_uci_engine(EngineProtocol protocol, EngineSetup setup) {
  return std::make_unique<UciEngine>(protocol, std::move(setup));
}

}  // namespace parlor::host
