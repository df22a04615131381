#include "players/outside_engine.hpp"

#include <algorithm>

#include "dialect/gtp.hpp"
#include "dialect/uci.hpp"
#include "os/text.hpp"
#include "players/engine_process.hpp"
#include "players/settings.hpp"

namespace parlor::host {
namespace {

class OutsideEngine : public Player {
 public:
  OutsideEngine(Vocabulary words, std::vector<std::string> command, Settings settings,
                const Variant& variant)
      : words_(std::move(words)),
        settings_(std::move(settings)),
        variant_(variant),
        command_(std::move(command)) {}

  void try_out() {
    try {
      start();
    } catch (const Forfeit& forfeit) {
      throw Error(Code::io, "the engine ", quote(command_.front()), ' ', forfeit.what(),
                  " when greeted in ", words_.name());
    }
    process_.reset();
  }

  Move choose(const Session& session, const Control& control) final {
    if (session.must_pass()) return session.moves()[0];
    try {
      if (!process_) start();
      const std::vector<Session::Step>& steps = session.steps();
      const auto is_same = [](const Session::Step& a, const Session::Step& b) {
        return a.move == b.move;
      };
      const bool goes_on = seed_ == session.seed() && known_.size() <= steps.size() &&
                           std::equal(known_.begin(), known_.end(), steps.begin(), is_same);
      if (!goes_on) known_.clear();
      process_->allow(time_allowed());
      const std::optional<std::string> answer = ask(session, goes_on, control.stop);
      if (!answer) {
        process_.reset();  // it is still thinking, and nobody wants the move
        return session.moves()[0];
      }
      const Move move = read_answer(session, *answer);
      seed_ = session.seed();
      known_ = steps;
      known_.push_back({session.actor(), move});
      return move;
    } catch (const Forfeit& forfeit) {
      process_.reset();  // the next game gets a fresh one
      if (knows_rules()) throw;
      throw Forfeit(cat(forfeit.what(), "; it may not know the rules of ", variant_.name));
    }
  }

 protected:
  virtual void greet() = 0;
  // The engine's move. If the game `goes_on`, the engine has seen its first known_count() steps.
  virtual std::optional<std::string> ask(const Session& session, bool goes_on,
                                         const std::atomic<bool>* stop) = 0;

  // Whether the game is the usual one, but for what the protocol has told the engine.
  virtual bool knows_rules() const {
    const Value changed = variant_.changed_options();
    return std::ranges::all_of(changed.items(), [this](const Value& option) {
      return option.key() == words_.dialect().size_option;
    });
  }

  EngineProcess& engine() { return *process_; }
  std::size_t known_count() const { return known_.size(); }
  const Vocabulary& vocabulary() const { return words_; }
  const Settings& settings() const { return settings_; }
  const Variant& variant() const { return variant_; }

  Error cannot(const std::string& what) const {
    return Error(Code::unsupported, "the engine ", quote(command_.front()), ' ', what);
  }

 private:
  std::optional<Milliseconds> timeout() const {
    const auto given = settings_.number("timeout", 1, INT32_MAX);
    return given ? std::optional(Milliseconds(*given)) : std::nullopt;
  }

  Milliseconds time_allowed() const {
    using namespace std::chrono_literals;
    const std::optional<Milliseconds> time = settings_.budget({.time = usual_engine_time}).time;
    const bool is_timed =
        time && (words_.protocol() != EngineProtocol::gtp || settings_.text("ms"));
    return timeout().value_or(is_timed ? *time * 2 + 5s : 60s);
  }

  void start() {
    seed_.reset();
    process_.emplace(command_);
    process_->allow(std::max(timeout().value_or(Milliseconds(0)), Milliseconds(10'000)));
    greet();
  }

  Move read_answer(const Session& session, const std::string& answer) const {
    if (lower(answer) == "resign") throw Forfeit("resigned");
    try {
      return words_.read_move(session, answer);
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move) throw;
      throw Forfeit(cat("made the illegal move ", quote(answer)));
    }
  }

  Vocabulary words_;
  Settings settings_;
  Variant variant_;
  std::vector<std::string> command_;
  std::optional<EngineProcess> process_;
  std::optional<std::uint64_t> seed_;  // of the game that the engine knows
  std::vector<Session::Step> known_;
};

class OutsideUciEngine : public OutsideEngine {
 public:
  using OutsideEngine::OutsideEngine;

 private:
  void greet() override {
    engine().send(vocabulary().name());
    std::vector<uci::Offer> offers;
    for (std::string line; trim(line = *engine().receive()) != vocabulary().name() + "ok";) {
      if (auto offer = uci::read_option(line)) offers.push_back(std::move(*offer));
    }
    const auto find = [&](std::string_view name) {
      return std::find_if(offers.begin(), offers.end(), [&](const uci::Offer& offer) {
        return lower(offer.name) == lower(name);
      });
    };
    const auto set = [&](const std::string& name, const std::string& value) {
      engine().send(uci::write_setoption({name, value}));
    };

    constexpr std::string_view prefix = "option.";
    if (const auto variants = find("UCI_Variant");
        variants != offers.end() && !settings().text("option.UCI_Variant")) {
      // Engines write the names of variants without hyphens.
      std::string plain = variant().name;
      std::erase(plain, '-');
      const std::vector<std::string>& known = variants->choices;
      is_told_variant_ = std::find(known.begin(), known.end(), plain) != known.end();
      if (is_told_variant_) set(variants->name, plain);
    }
    // An engine ignores the rating unless this is on too.
    if (settings().text("option.UCI_Elo") && !settings().text("option.UCI_LimitStrength") &&
        find("UCI_LimitStrength") != offers.end()) {
      set("UCI_LimitStrength", "true");
    }
    for (const auto& [key, value] : settings().all()) {
      if (!key.starts_with(prefix)) continue;
      const std::string name = key.substr(prefix.size());
      const auto offer = find(name);
      if (offer == offers.end()) throw cannot("has no option " + quote(name));
      if (const auto taken = offer->objection_to(value))
        throw cannot(cat("takes ", *taken, " for ", quote(name), ", not ", quote(value)));
      set(name, value);
    }
    wait_until_ready();
  }

  bool knows_rules() const override {
    return is_told_variant_ || settings().text("option.UCI_Variant") ||
           OutsideEngine::knows_rules();
  }

  void wait_until_ready() {
    engine().send("isready");
    while (trim(*engine().receive()) != "readyok") {
    }
  }

  std::optional<std::string> ask(const Session& session, bool goes_on,
                                 const std::atomic<bool>* stop) override {
    if (!goes_on) {
      engine().send(vocabulary().name() + "newgame");
      wait_until_ready();
    }
    const Budget budget = settings().budget({.time = usual_engine_time});
    engine().send(uci::write_position(session, vocabulary()));
    engine().send(
        uci::write_go({.depth = budget.depth, .nodes = budget.nodes, .move_time = budget.time}));
    while (const std::optional<std::string> line = engine().receive(stop)) {
      if (auto move = uci::read_bestmove(*line)) return move;
    }
    return std::nullopt;
  }

  bool is_told_variant_ = false;
};

class OutsideGtpEngine : public OutsideEngine {
 public:
  using OutsideEngine::OutsideEngine;

 private:
  std::optional<gtp::Response> exchange(const std::string& command,
                                        const std::atomic<bool>* stop = nullptr) {
    engine().send(command);
    std::optional<gtp::Response> response;
    while (const std::optional<std::string> line = engine().receive(stop)) {
      if (response && trim(*line).empty()) return response;
      if (!response) response = gtp::read_response(*line);
    }
    return std::nullopt;
  }

  void greet() override {
    if (!variant().position.empty()) throw cannot("cannot be given a starting position in GTP");
    exchange("protocol_version");
    const Value& size = variant().options[vocabulary().dialect().size_option];
    if (size.present() && !exchange(cat("boardsize ", size.integer()))->is_success) {
      throw cannot(cat("does not play on a board of size ", size.integer()));
    }
    // No main time, and one move in each period. An engine may refuse it.
    if (const auto time = settings().budget({}).time) {
      exchange(
          cat("time_settings 0 ", std::chrono::ceil<std::chrono::seconds>(*time).count(), " 1"));
    }
  }

  std::optional<std::string> ask(const Session& session, bool goes_on,
                                 const std::atomic<bool>* stop) override {
    const auto& seats = vocabulary().dialect().seats;
    if (!goes_on) exchange("clear_board");
    for (std::size_t step = known_count(); step < session.steps().size(); ++step) {
      const auto& [actor, move] = session.steps()[step];
      const State& before = session.state_before(step);
      const std::string vertex =
          gtp::write_vertex(vocabulary().write_move(session.rules(), before, move));
      // Some engines pass by themselves, and refuse to be told of it.
      if (!exchange(cat("play ", seats.at(actor.seat), ' ', vertex))->is_success &&
          !session.rules().is_pass(before, move)) {
        throw Forfeit(cat("refused the legal move ", vertex));
      }
    }
    const std::optional<gtp::Response> response =
        exchange("genmove " + seats.at(session.actor().seat), stop);
    if (response && !response->is_success)
      throw Forfeit(cat("could not move: ", quote(response->text)));
    return response ? std::optional(gtp::read_vertex(response->text)) : std::nullopt;
  }
};

// Where the command ends: at the first comma outside double quotes.
std::size_t end_of_command(std::string_view text) {
  bool in_quotes = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',' && !in_quotes) return i;
    if (text[i] == '"') in_quotes = !in_quotes;
    if (text[i] == '\\' && in_quotes) ++i;
  }
  return text.size();
}

}  // namespace

std::unique_ptr<Player> make_outside_engine(EngineProtocol protocol, std::string_view text,
                                            const Variant& variant) {
  const std::size_t comma = end_of_command(text);
  const std::string_view program = trim(text.substr(0, comma));
  // A path with spaces needs no quotes as long as it has no arguments.
  std::vector<std::string> command =
      is_file(program) ? std::vector{std::string(program)} : split_arguments(program);
  Vocabulary words(protocol, variant);
  if (command.empty())
    throw Error(Code::bad_argument, "name the engine's program, as in ", words.name(),
                ":PROGRAM,ms=100");

  const bool is_gtp = protocol == EngineProtocol::gtp;
  Settings settings(words.name(), text.substr(std::min(comma + 1, text.size())),
                    is_gtp
                        ? std::vector<std::string>{"ms", "timeout"}
                        : std::vector<std::string>{"ms", "depth", "nodes", "timeout", "option."});
  settings.budget({});  // refuses a wrong number now, not in the first game
  std::unique_ptr<OutsideEngine> engine;
  if (is_gtp) {
    engine = std::make_unique<OutsideGtpEngine>(std::move(words), std::move(command),
                                                std::move(settings), variant);
  } else {
    engine = std::make_unique<OutsideUciEngine>(std::move(words), std::move(command),
                                                std::move(settings), variant);
  }
  engine->try_out();
  return engine;
}

}  // namespace parlor::host
