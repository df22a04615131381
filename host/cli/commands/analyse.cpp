#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "model/odds.hpp"
#include "os/console.hpp"
#include "os/interruption.hpp"
#include "players/levels.hpp"
#include "players/models.hpp"

namespace parlor::host {
namespace {

// Prints a bot's lines, one depth at a time.
class Analysis {
 public:
  Analysis(const Session& session, bool as_json) : session_(session), as_json_(as_json) {}

  bool is_empty() const { return !has_printed_ && thoughts_.empty(); }

  void take(const Thought& thought, std::size_t lines) {
    if (thought.rank == 0) thoughts_.clear();
    thoughts_.push_back(thought);
    // The first depths pass too quickly to be read.
    if (thoughts_.size() == lines && (as_json_ || Clock::now() - start_ >= Milliseconds(100)))
      flush();
  }

  void flush() {
    if (thoughts_.empty()) return;
    print(as_json_ ? json() : text());
    has_printed_ = true;
    thoughts_.clear();
  }

 private:
  // A move after the first might tell a secret, or hang on the roll.
  std::vector<std::string> names(const Thought& thought, Style style) const {
    const Rules& rules = session_.rules();
    const Viewer viewer = session_.viewer(session_.actor().seat);
    std::vector<std::string> all;
    State state = session_.state();
    for (const Move move :
         std::span(thought.line).first(rules.outline().secrets ? 1 : thought.line.size())) {
      all.push_back(rules.name_move(state, move, viewer, style));
      rules.play(state, move);
    }
    return all;
  }

  static double chances_of(const Thought& thought) {
    return thought.plies_to_end == 0  ? share_of_lead(static_cast<float>(thought.value))
           : thought.plies_to_end > 0 ? 1
                                      : 0;
  }

  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

  std::string text() const {
    constexpr std::size_t longest = 79;
    std::string out =
        cat(has_printed_ ? "\n" : "", "depth ", thoughts_.front().depth, ", ",
            counted(thoughts_.back().nodes, "node"), ", ", fixed(seconds(), 1), " s\n");
    for (const Thought& thought : thoughts_) {
      const int plies = thought.plies_to_end;
      std::string line = cat("  ", fixed(100 * chances_of(thought), 0), '%');
      line.resize(8, ' ');
      line += plies == 0 ? cat(thought.value > 0 ? "+" : "", thought.value)
                         : cat(plies > 0 ? "wins in " : "loses in ", (std::abs(plies) + 1) / 2);
      line.resize(std::max<std::size_t>(line.size(), 19), ' ');
      const std::size_t bare = line.size();
      for (const std::string& name : names(thought, Style::display)) {
        if (line.size() > bare && line.size() + name.size() >= longest) break;
        line += ' ' + printable(name);
      }
      out += line + '\n';
    }
    return out;
  }

  std::string json() const {
    Json lines = Json::array();
    for (const Thought& thought : thoughts_) {
      lines.push_back(
          {{"moves", names(thought, Style::notation)},
           {"value", thought.value},
           {"chances", std::round(1000 * chances_of(thought)) / 1000},
           {"plies_to_end", thought.plies_to_end == 0 ? Json() : Json(thought.plies_to_end)}});
    }
    return json_text({{"format", 1},
                      {"seat", session_.actor().seat},
                      {"depth", thoughts_.front().depth},
                      {"nodes", thoughts_.back().nodes},
                      {"lines", lines}}) +
           '\n';
  }

  const Session& session_;
  bool as_json_;
  bool has_printed_ = false;
  std::vector<Thought> thoughts_;
  Clock::time_point start_ = Clock::now();
};

int run_analyse(const Invocation& call) {
  const VariantPtr variant = call.variant(call.library());
  Session session(variant, call.seed());
  for (const std::string& moves : call.all("moves")) {
    for (std::string_view move : words(moves)) {
      // A move's number, as in "1. e4" or "1...e5".
      const std::size_t digits = move.find_first_not_of("0123456789");
      const auto is_it = [&](const auto& named) { return named.first == move; };
      if (digits > 0 && digits != move.npos && move[digits] == '.' &&
          std::ranges::none_of(session.named_moves(), is_it))
        move.remove_prefix(std::min(move.find_first_not_of('.', digits), move.size()));
      if (!move.empty()) session.play_text(move);
    }
  }
  const std::size_t given = session.steps().size();
  session.settle();
  session.require_running();

  const auto time = call.time("seconds", std::chrono::seconds(1));
  const Who who = with_own_model(call.has("player")
                                     ? Who(*call.text("player"))
                                     : analyst_for(*variant).with("threads", cat(call.threads())));
  const auto bot = make_player(who, *variant, Engines::allowed);
  print_notices(model_notices({who.text()}, *variant));
  if (!call.has("json")) {
    for (const Event& event : session.events_since(given, session.viewer(session.actor().seat)))
      print(printable(event.words) + ".\n");
    print(cat("The chances of ", session.rules().seat_name(session.actor().seat),
              ", who is to move, and its best lines:\n\n"));
  }

  Analysis analysis(session, call.has("json"));
  const Interruption interruption;
  Control control{.stop = &interruption.flag(),
                  .lines = std::min<std::size_t>(call.number("lines", 1, 100).value_or(3),
                                                 session.moves().size()),
                  .wants_value = true};
  if (time || !call.has("player"))
    control.budget = Budget{.time = time.value_or(std::chrono::seconds(5))};
  control.report = [&](const Thought& thought) { analysis.take(thought, control.lines); };
  bot->choose(session, control);
  if (analysis.is_empty() && !interruption.has_come())
    throw Error(Code::bad_argument, quote(who.name()),
                " told no lines; use search or mcts, with a budget that is large enough");
  analysis.flush();
  return 0;
}

}  // namespace

Command analyse_command() {
  return {
      .name = "analyse",
      .operands = "VARIANT",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "show the best lines of a position as they deepen",
      .details = "It uses the variant's model, if there is one. Ctrl-C ends it early.",
      .takes_variant = true,
      .flags = {{"moves", Flag::Takes::many, "MOVES", "play these first, as in \"e4 e5 Nf3\""},
                {"lines", Flag::Takes::one, "N", "how many of the best moves to show (default: 3)"},
                {"seconds", Flag::Takes::one, "N", "how long to think (default: 5)"},
                {"player", Flag::Takes::one, "WHO",
                 "the bot with its own budget, as in search:depth=12"},
                threads_flag,
                {"json", Flag::Takes::nothing, "", "print a line of JSON for each depth"}},
      .run = run_analyse};
}

}  // namespace parlor::host
