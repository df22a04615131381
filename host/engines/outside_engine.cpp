#include "engines/outside_engine.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlor::host {

OutsideEngine::OutsideEngine(EnginePlan plan, const Variant& variant)
    : plan_(std::move(plan)),
      variant_(std::make_shared<Variant>(variant)),
      words_(plan_.protocol, variant) {}

void OutsideEngine::try_out() {
  std::string occasion = "when greeted in " + words_.name();
  try {
    start();
    occasion = "when asked about the rules of " + variant_->name;
    if (!is_usual()) compare_rules();
  } catch (const Forfeit& forfeit) {
    throw Error(Code::io, "the engine ", quote(plan_.command.front()), ' ', forfeit.what(), ' ',
                occasion);
  }
  process_.reset();
}

// No protocol can explain rules, and a name may mean another game to the engine.
void OutsideEngine::compare_rules() {
  constexpr int games = 3;
  constexpr std::size_t longest = 120;
  Random random(1);
  for (int game = 0; game < games; ++game) {
    for (Session session(variant_, game); !session.is_over() && session.steps().size() < longest;) {
      process_->allow(std::max(plan_.timeout.value_or(Milliseconds(0)), Milliseconds(10'000)));
      if (const auto found = disagreement(session)) {
        std::string moves;
        for (std::size_t step = 0; step < session.steps().size(); ++step)
          moves += ' ' + session.name_of(step, session.viewer());
        throw cannot(cat("does not play by the rules of ", variant_->name, ": ",
                         moves.empty() ? "at the start" : "after", moves, ", it ", *found));
      }
      session.play(
          session.moves()[random.below(static_cast<std::uint32_t>(session.moves().size()))]);
    }
  }
}

void OutsideEngine::get_ready() {
  try {
    if (!process_) start();
  } catch (const Forfeit&) {
    process_.reset();
    throw;
  }
}

Move OutsideEngine::choose(const Session& session, const Control& control) {
  if (session.must_pass()) return session.moves()[0];
  try {
    if (!process_) start();
    std::vector<Move> played;
    for (const Session::Step& step : session.steps()) played.push_back(step.move);
    const bool goes_on = seed_ == session.seed() && known_.size() <= played.size() &&
                         std::equal(known_.begin(), known_.end(), played.begin());
    // One that has lost on time gets a moment more, so that it need not be started again.
    const GameClock* clock = control.clock;
    process_->allow(clock == nullptr
                        ? time_allowed()
                        : plan_.timeout.value_or(clock->had(clock->seat()) + Milliseconds(1000)));
    const std::optional<std::string> answer =
        ask(session, goes_on ? std::optional(known_.size()) : std::nullopt, control);
    if (!answer) {
      process_.reset();  // it is still thinking, and nobody wants the move
      return session.moves()[0];
    }
    played.push_back(read_answer(session, *answer));
    seed_ = session.seed();
    known_ = std::move(played);
    return known_.back();
  } catch (const Forfeit& forfeit) {
    process_.reset();  // the next game gets a fresh one
    if (is_usual() || !forfeit.is_failure()) throw;
    throw Forfeit(cat(forfeit.what(), "; it may not know the rules of ", variant_->name));
  }
}

OutsideEngine::MoveCounts OutsideEngine::divide(const Session& session, int depth) {
  MoveCounts counts;
  try {
    if (!process_) start();
    process_->allow(time_allowed());
    counts = count_moves(session, depth);
  } catch (const Forfeit& forfeit) {
    throw Error(Code::io, "the engine ", quote(plan_.command.front()), ' ', forfeit.what(),
                " when asked for its moves");
  }
  MoveCounts named;
  const Rules& rules = session.rules();
  for (const auto& [name, count] : counts) {
    try {
      named[rules.name_move(session.state(), words_.read_move(session, name), rules.referee())] =
          count;
    } catch (const Error&) {
      named[printable(name)] = count;
    }
  }
  return named;
}

bool OutsideEngine::is_usual() const {
  const Value changed = variant_->changed_options();
  return std::ranges::all_of(changed.items(), [this](const Value& option) {
    return option.key() == words_.dialect().size_option;
  });
}

Error OutsideEngine::cannot(const std::string& what) const {
  return Error(Code::unsupported, "the engine ", quote(plan_.command.front()), ' ', what);
}

Milliseconds OutsideEngine::time_allowed() const {
  using namespace std::chrono_literals;
  return plan_.timeout.value_or(plan_.budget.time ? *plan_.budget.time * 2 + 5s : 60s);
}

void OutsideEngine::start() {
  seed_.reset();
  process_.emplace(plan_.command);
  process_->allow(std::max(plan_.timeout.value_or(Milliseconds(0)), Milliseconds(10'000)));
  greet();
}

Move OutsideEngine::read_answer(const Session& session, const std::string& answer) const {
  if (lower(answer) == "resign") throw Forfeit("resigned", false);
  try {
    return words_.read_move(session, answer);
  } catch (const Error& error) {
    if (error.code() != Code::illegal_move) throw;
    throw Forfeit(cat("made the illegal move ", quote(answer)));
  }
}

std::unique_ptr<OutsideEngine> make_engine_client(EnginePlan plan, const Variant& variant) {
  const auto make = plan.protocol == EngineProtocol::gtp ? make_gtp_client : make_uci_client;
  return make(std::move(plan), variant);
}

std::unique_ptr<OutsideEngine> make_outside_engine(EnginePlan plan, const Variant& variant) {
  std::unique_ptr<OutsideEngine> engine = make_engine_client(std::move(plan), variant);
  engine->try_out();
  return engine;
}

}  // namespace parlor::host
