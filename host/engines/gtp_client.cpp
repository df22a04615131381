// Drives an engine in GTP.
#include <mutex>

#include "base/log.hpp"
#include "base/text.hpp"
#include "dialect/gtp.hpp"
#include "engines/outside_engine.hpp"

namespace parlor::host {
namespace {

class GtpClient : public OutsideEngine {
 public:
  using OutsideEngine::OutsideEngine;

 private:
  std::optional<gtp::Response> exchange(const std::string& command,
                                        const std::atomic<bool>* stop = nullptr) {
    process().send(command);
    std::optional<gtp::Response> response;
    while (const std::optional<std::string> line = process().receive(stop)) {
      if (response && trim(*line).empty()) return response;
      if (!response) response = gtp::read_response(*line);
    }
    return std::nullopt;
  }

  static long seconds(Milliseconds time) {
    return std::chrono::ceil<std::chrono::seconds>(time).count();
  }

  void greet() override {
    if (!variant().position.empty()) throw cannot("cannot be given a starting position in GTP");
    exchange("protocol_version");
    const Value& size = variant().options[vocabulary().dialect().size_option];
    if (size.present() && !exchange(cat("boardsize ", size.integer()))->is_success)
      throw cannot(cat("does not play on a board of size ", size.integer()));
    if (!plan().budget.time) return;
    exchange(cat("time_settings 0 ", seconds(*plan().budget.time),
                 " 1"));  // no main time, and one move a period
    static std::once_flag warned;
    std::call_once(warned, [] {
      log::warn(
          "time may not be equal: GTP counts whole seconds, and an engine may accept the time and "
          "still play to its own depth, which its arguments set");
    });
  }

  // Some engines pass by themselves, and refuse to be told of it.
  std::optional<std::string> tell_step(const Session& session, std::size_t step) {
    const auto& [actor, move, turn, time_left] = session.steps()[step];
    const State& before = session.state_before(step);
    const std::string vertex =
        gtp::write_vertex(vocabulary().write_move(session.rules(), before, move));
    const bool is_taken =
        exchange(cat("play ", vocabulary().dialect().seats.at(actor.seat), ' ', vertex))
            ->is_success;
    if (is_taken || session.rules().is_pass(before, move)) return std::nullopt;
    return "refused the legal move " + vertex;
  }

  std::optional<std::string> ask(const Session& session, std::optional<std::size_t> known,
                                 const Control& control) override {
    // GTP knows no increment, so under a clock each move is a period of its own.
    const std::optional<Milliseconds> time = control.budget_for(plan().budget).time;
    if (!known) exchange("clear_board");
    if (!known && control.clock != nullptr) exchange(cat("time_settings 0 ", seconds(*time), " 1"));
    for (std::size_t step = known.value_or(0); step < session.steps().size(); ++step) {
      if (const auto refusal = tell_step(session, step)) throw Forfeit(*refusal);
    }
    const std::string& seat = vocabulary().dialect().seats.at(session.actor().seat);
    // Some engines go by this alone.
    if (time) exchange(cat("time_left ", seat, ' ', seconds(*time), " 1"));
    const std::optional<gtp::Response> response = exchange("genmove " + seat, control.stop);
    if (response && !response->is_success)
      throw Forfeit(cat("could not move: ", quote(response->text)));
    return response ? std::optional(gtp::read_vertex(response->text)) : std::nullopt;
  }

  int deepest_count() const override { return 1; }

  // GTP lists no moves, so each square is tried and taken back.
  MoveCounts count_moves(const Session& session, int /*depth*/) override {
    MoveCounts counts;
    exchange("clear_board");
    for (std::size_t step = 0; step < session.steps().size(); ++step) tell_step(session, step);
    if (session.is_over()) return counts;
    for (const Site& site : session.view(session.viewer()).sites) {
      const std::string vertex = gtp::write_vertex(site.name);
      if (!exchange(
               cat("play ", vocabulary().dialect().seats.at(session.actor().seat), ' ', vertex))
               ->is_success)
        continue;
      if (!exchange("undo")->is_success)
        throw cannot("cannot list its moves, since it does not know `undo`");
      counts[gtp::read_vertex(vertex)] = 1;
    }
    return counts;
  }

  // A quicker test than that: the engine is tried on each square where no move ever is.
  std::optional<std::string> disagreement(const Session& session) override {
    if (session.steps().empty()) exchange("clear_board");
    if (!session.steps().empty()) {
      if (auto refusal = tell_step(session, session.steps().size() - 1)) return refusal;
    }
    for (const Token& token : session.view(session.viewer()).tokens) {
      if (token.look != Look::block) continue;
      const std::string vertex = gtp::write_vertex(token.site);
      if (exchange(cat("play ", vocabulary().dialect().seats.at(session.actor().seat), ' ', vertex))
              ->is_success)
        return "would play " + vertex;
    }
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<OutsideEngine> make_gtp_client(EnginePlan plan, const Variant& variant) {
  return std::make_unique<GtpClient>(std::move(plan), variant);
}

}  // namespace parlor::host
