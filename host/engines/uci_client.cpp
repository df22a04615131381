// Drives an engine in UCI, UAI or UGI.
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "dialect/uci.hpp"
#include "engines/outside_engine.hpp"

namespace parlor::host {
namespace {

class UciClient : public OutsideEngine {
 public:
  using OutsideEngine::OutsideEngine;

 private:
  static constexpr std::string_view variant_option = "uci_variant";

  void greet() override {
    read_offers();
    // An engine ignores the rating unless this is on too.
    if (given("uci_elo") && !given("uci_limitstrength") && offer("uci_limitstrength") != nullptr)
      set("uci_limitstrength", "true");
    for (const auto& [name, value] : plan().options) {
      if (lower(name) != variant_option) set(name, value);
    }
    choose_variant();
    set_what_the_rules_need();
    wait_until_ready();
  }

  void choose_variant() {
    const auto named = given(variant_option);
    const bool is_needed = vocabulary().names_variant();
    if (named ? named->empty() : !is_needed && OutsideEngine::is_usual()) return;
    // Another option may have added variants.
    if (!plan().options.empty() && offer(variant_option) != nullptr) read_offers();
    if (named) return set("UCI_Variant", *named);
    // A variant's own name comes first, since it may only have inherited its dialect. The game's
    // name does not, since options may have made another variant of it.
    const bool is_misnamed = is_needed && variant().name == variant().module().name();
    if (!is_misnamed && try_variant(variant().name)) return;
    const std::string& game = vocabulary().dialect().game;
    if (!is_needed || try_variant(game)) return;
    if (offer(variant_option) == nullptr)
      throw cannot(cat("has no option 'UCI_Variant', so it cannot be set to play ", game));
    throw cannot(cat("has no variant ", quote(game),
                     "; if it knows these rules by another name, give option.UCI_Variant=NAME"));
  }

  bool try_variant(const std::string& name) {
    const uci::Offer* variants = offer(variant_option);
    if (variants == nullptr) return false;
    const std::string plain = uci::variant_name(name);
    const std::string& spelling = variants->spelling_of(plain) ? plain : name;
    if (!variants->spelling_of(spelling)) return false;
    set(variant_option, spelling);
    return true;
  }

  void set_what_the_rules_need() {
    for (const auto& [name, value] : vocabulary().dialect().options) {
      if (given(lower(name))) continue;
      if (offer(lower(name)) == nullptr)
        throw cannot(cat("has no option ", quote(name), ", which ", variant().name, " needs"));
      set(name, value);
    }
  }

  bool is_usual() const override {
    return OutsideEngine::is_usual() && !given(variant_option) && !vocabulary().names_variant();
  }

  void read_offers() {
    process().send(vocabulary().name());
    offers_.clear();
    for (std::string line; trim(line = *process().receive()) != vocabulary().name() + "ok";) {
      if (auto found = uci::read_option(line)) offers_.push_back(std::move(*found));
    }
  }

  // These two take a name in small letters, since the protocol ignores their case.
  const uci::Offer* offer(std::string_view name) const {
    const auto found =
        std::ranges::find(offers_, name, [](const uci::Offer& o) { return lower(o.name); });
    return found == offers_.end() ? nullptr : &*found;
  }

  std::optional<std::string> given(std::string_view name) const {
    for (const auto& [key, value] : plan().options) {
      if (lower(key) == name) return value;
    }
    return std::nullopt;
  }

  // Not every engine does ignore it, so each gets its own spelling.
  void set(std::string_view name, const std::string& value) {
    const uci::Offer* found = offer(lower(name));
    if (found == nullptr) throw cannot("has no option " + quote(name));
    const auto spelling = found->spelling_of(value);
    if (!spelling)
      throw cannot(
          cat("takes ", found->values(), " for ", quote(found->name), ", not ", quote(value)));
    process().send(uci::write_setoption(*found, *spelling));
  }

  void wait_until_ready() {
    process().send("isready");
    while (trim(*process().receive()) != "readyok") {
    }
  }

  std::optional<std::string> ask(const Session& session, std::optional<std::size_t> known,
                                 const Control& control) override {
    if (!known) {
      process().send(vocabulary().name() + "newgame");
      wait_until_ready();
    }
    const GameClock* clock = control.clock;
    const Budget budget =
        clock != nullptr && plan().budget.yields_to_clock ? Budget() : plan().budget;
    uci::Go go{.depth = budget.depth, .nodes = budget.nodes, .move_time = budget.time};
    if (clock != nullptr) {
      go.clocks = {clock->had(0), clock->had(1)};
      go.increments.fill(clock->increment());
    }
    process().send(uci::write_position(session, vocabulary()));
    process().send(uci::write_go(go, vocabulary()));
    while (const std::optional<std::string> line = process().receive(control.stop)) {
      if (auto move = uci::read_bestmove(*line)) return move;
      if (const auto value = control.report ? uci::read_score(*line) : std::nullopt)
        control.report({.value = *value});
    }
    return std::nullopt;
  }

  // An engine that knows `perft` lists all its moves. Any other passes over the word, and names
  // one, which is returned.
  std::optional<std::string> perft(const Session& session, int depth, MoveCounts& counts) {
    process().send(uci::write_position(session, vocabulary()));
    process().send(cat("go depth 1 perft ", depth));
    for (std::string line; !uci::ends_perft(line = *process().receive());) {
      if (auto best = uci::read_bestmove(line)) return best;
      if (const auto counted_move = uci::read_perft_move(line)) counts.insert(*counted_move);
    }
    return std::nullopt;
  }

  int deepest_count() const override { return 3; }

  MoveCounts count_moves(const Session& session, int depth) override {
    MoveCounts counts;
    if (perft(session, depth, counts))
      throw cannot("cannot list its moves, since it does not know `go perft`");
    return counts;
  }

  std::optional<std::string> disagreement(const Session& session) override {
    if (session.must_pass()) return std::nullopt;
    MoveCounts counts;
    const std::optional<std::string> best = perft(session, 1, counts);
    if (best) counts[*best] = 1;
    const auto named = session.named_moves();
    const std::map<std::string, Move> by_name(named.begin(), named.end());
    std::set<Move> listed_moves;
    for (const auto& [name, count] : counts) {
      try {
        // To read each of thousands would take long.
        const auto known = by_name.find(name);
        listed_moves.insert(known != by_name.end() ? known->second
                                                   : vocabulary().read_move(session, name));
      } catch (const Error&) {
        return "would play " + quote(name);
      }
    }
    if (best) return std::nullopt;
    for (const auto& [name, move] : named) {
      if (!listed_moves.contains(move)) return "does not know the move " + name;
    }
    return std::nullopt;
  }

  std::vector<uci::Offer> offers_;
};

}  // namespace

std::unique_ptr<OutsideEngine> make_uci_client(EnginePlan plan, const Variant& variant) {
  return std::make_unique<UciClient>(std::move(plan), variant);
}

}  // namespace parlor::host
