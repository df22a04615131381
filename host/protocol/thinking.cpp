// The requests that look ahead: bots, proofs and counts.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "conformance/properties.hpp"
#include "players/models.hpp"
#include "players/player.hpp"
#include "players/searcher.hpp"
#include "protocol/protocol.hpp"
#include "search/search.hpp"
#include "solver/puzzle.hpp"
#include "solver/solver.hpp"

namespace parlor::host {
namespace {

int parse_depth(const std::string& text, int least) {
  return static_cast<int>(parse_number(text, "the depth", least, limits::perft_depth));
}

Session without_adjudication(Session session) {
  session.overrule_adjudication();
  return session;
}

std::string solution_text(Session session, const std::optional<std::vector<Move>>& moves) {
  if (!moves) return " unsolvable";
  std::string text = " solvable moves";
  for (const Move move : *moves) {
    text += ' ' + session.rules().name_move(session.state(), move, session.rules().referee());
    session.play(move);
  }
  return text;
}

}  // namespace

Move Protocol::ask_bot(Arguments arguments) {
  const auto bot =
      make_player(Who(arguments.empty() ? default_bot : arguments[0]), session().variant());
  session().require_running();
  if (session().actor().is_chance())
    throw Error(Code::illegal_move, "chance is pending; use `roll` or `play`");
  return bot->choose(session(), {});
}

std::string Protocol::go(Arguments arguments) {
  const Move move = ask_bot(arguments);
  advance([move](Session& session) { session.play(move); });
  return ' ' + session().name_of(last_change_, viewer());
}

std::string Protocol::hint(Arguments arguments) {
  require_open_moves();
  const Move move = ask_bot(arguments);
  return ' ' + session().rules().name_move(session().state(), move,
                                           session().viewer(session().actor().seat));
}

std::string Protocol::solve(Arguments arguments) {
  Means means;
  bool wants_lead = false;
  for (const auto& argument : arguments) {
    if (const auto nodes = value_of("nodes", argument)) {
      means.budget.nodes = parse_number(*nodes, "nodes", 1);
    } else if (const auto threads = value_of("threads", argument)) {
      means.threads = static_cast<int>(parse_number(*threads, "threads", 1, most_threads));
    } else if (const auto lead = value_of("lead", argument); lead == "true" || lead == "false") {
      wants_lead = lead == "true";
    } else {
      throw Error(Code::bad_argument, "usage: solve [nodes=N] [threads=N] [lead=true]");
    }
  }
  const Rules& rules = session().rules();
  if (!rules.sides().is_puzzle() || wants_lead) require_searchable(rules, "solve");
  session().require_running();
  const Root root = root_of(session());
  if (rules.sides().is_puzzle())
    return solution_text(session(),
                         solve_puzzle(root, means.budget.nodes.value_or(default_solver_nodes)));
  std::vector<Move> in_order;
  for (const auto& [name, move] : session().named_moves()) in_order.push_back(move);
  means.model = own_model(session().variant()).model;
  const Solution solution = host::solve(root, in_order, means, wants_lead);
  return cat(solution.winner == no_seat ? " draw" : " winner " + rules.seat_name(solution.winner),
             " move ", rules.name_move(session().state(), solution.move, rules.referee()),
             solution.lead ? cat(" lead ", *solution.lead) : "");
}

std::string Protocol::perft(Arguments arguments) {
  require_open_moves();
  const Session played = without_adjudication(session());
  const int depth = parse_depth(arguments[0], 0);
  return cat(' ', played.stopped() && depth > 0 ? 0 : played.rules().perft(played.state(), depth));
}

std::string Protocol::divide(Arguments arguments) {
  require_open_moves();
  const Session played = without_adjudication(session());
  const int depth = parse_depth(arguments[0], 1);
  std::string text = "\n";
  for (const auto& [name, move] : played.named_moves()) {
    State next = played.state();
    played.rules().play(next, move);
    text += cat(name, ' ', played.rules().perft(next, depth - 1), '\n');
  }
  return text;
}

std::string Protocol::check(Arguments /*none*/) {
  const auto breach = test_game(library_, session().shared_variant(), {.seed = session().seed()});
  if (breach)
    throw Error(Code::plugin_fault, "broken promise: ", breach->trail.promise, ": ",
                breach->detail);
  return {};
}

}  // namespace parlor::host
