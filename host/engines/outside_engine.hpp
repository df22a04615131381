// Another program that plays a seat.
#pragma once

#include <memory>

#include "dialect/vocabulary.hpp"
#include "engines/engine_process.hpp"
#include "search/task.hpp"

namespace parlor::host {

struct EnginePlan {
  EngineProtocol protocol;
  std::vector<std::string> command;
  Budget budget;  // of each move
  Who::Settings options{};
  std::optional<Milliseconds> timeout{};
};

class OutsideEngine {
 public:
  OutsideEngine(EnginePlan plan, const Variant& variant);
  virtual ~OutsideEngine() = default;

  // Starts the program once, and refuses one that does not answer or plays by other rules.
  void try_out();

  // Both may throw a Forfeit. The program that plays starts with the first call of either.
  Move choose(const Session& session, const Control& control);
  void get_ready();

  // Each move that the engine would allow, with the number of sequences of that length that start
  // with it. A move that the rules know has their name for it.
  using MoveCounts = std::map<std::string, std::uint64_t>;
  MoveCounts divide(const Session& session, int depth);
  virtual int deepest_count() const = 0;

 protected:
  // The same, in the engine's words.
  virtual MoveCounts count_moves(const Session& session, int depth) = 0;
  virtual void greet() = 0;
  // The engine's move. It has seen the first `known` steps; without that, the game is new to it.
  virtual std::optional<std::string> ask(const Session& session, std::optional<std::size_t> known,
                                         const Control& control) = 0;
  // Where the engine disagrees with the rules at the last step of a game, if it shows that. It has
  // been asked at each earlier step.
  virtual std::optional<std::string> disagreement(const Session& session) = 0;
  // Whether the game is the usual one, which every engine of the protocol knows.
  virtual bool is_usual() const;

  EngineProcess& process() { return *process_; }
  const EnginePlan& plan() const { return plan_; }
  const Vocabulary& vocabulary() const { return words_; }
  const Variant& variant() const { return *variant_; }
  Error cannot(const std::string& what) const;

 private:
  void start();
  void compare_rules();
  Milliseconds time_allowed() const;
  Move read_answer(const Session& session, const std::string& answer) const;

  EnginePlan plan_;
  VariantPtr variant_;
  Vocabulary words_;
  std::optional<EngineProcess> process_;
  std::optional<std::uint64_t> seed_;  // of the game that the engine knows
  std::vector<Move> known_;
};

// Each of these has its protocol's file.
std::unique_ptr<OutsideEngine> make_uci_client(EnginePlan plan, const Variant& variant);
std::unique_ptr<OutsideEngine> make_gtp_client(EnginePlan plan, const Variant& variant);

// For the plan's protocol.
std::unique_ptr<OutsideEngine> make_engine_client(EnginePlan plan, const Variant& variant);

// The same, tried out.
std::unique_ptr<OutsideEngine> make_outside_engine(EnginePlan plan, const Variant& variant);

}  // namespace parlor::host
