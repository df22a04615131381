// Parlor as a GTP engine. The failures that the protocol spells out have its very words.
#include <array>
#include <cstdlib>

#include "base/text.hpp"
#include "dialect/gtp.hpp"
#include "protocol/engine.hpp"
#include "session/board_text.hpp"

namespace parlor::host {
namespace {

class GtpEngine : public Engine {
 public:
  explicit GtpEngine(EngineSetup setup)
      : setup_(std::move(setup)),
        words_(EngineProtocol::gtp, *setup_.variant),
        session_(setup_.variant, setup_.seed),
        bot_(setup_.make_bot(*setup_.variant)) {}

  bool hear(std::string_view line) override {
    const std::optional<gtp::Command> command = gtp::read_command(line);
    if (!command) return true;
    gtp::Response response{false, "unknown command"};
    if (const Known* known = find(command->name)) {
      try {
        if (command->arguments.size() < known->argument_count) throw Error(Code::bad_argument);
        response = {true, known->run(*this, command->arguments)};
      } catch (const Error& error) {
        response.text =
            error.code() == Code::bad_argument ? "syntax error" : printable(error.what());
      }
    }
    setup_.write(gtp::write_response(*command, response));
    return command->name != "quit";
  }

 private:
  using Arguments = const std::vector<std::string>&;
  struct Known {
    std::string_view name;
    std::size_t argument_count;
    std::string (*run)(GtpEngine&, Arguments);
  };
  struct TimeLeft {
    Milliseconds time;
    std::optional<int> moves;  // that must be made in it
  };

  static std::span<const Known> all_known() {
    using Text = std::string;
    static constexpr auto all = std::to_array<Known>({
        {"protocol_version", 0, [](GtpEngine&, Arguments) { return Text("2"); }},
        {"name", 0, [](GtpEngine&, Arguments) { return Text("Parlor"); }},
        {"version", 0, [](GtpEngine&, Arguments) { return Text(PARLOR_VERSION); }},
        {"known_command", 1,
         [](GtpEngine&, Arguments a) { return Text(find(a[0]) != nullptr ? "true" : "false"); }},
        {"list_commands", 0, [](GtpEngine&, Arguments) { return list_commands(); }},
        {"list_games", 0, [](GtpEngine& e, Arguments) { return e.words_.dialect().game; }},
        {"set_game", 1, [](GtpEngine& e, Arguments a) { return e.set_game(a[0]); }},
        {"quit", 0, [](GtpEngine&, Arguments) { return Text(); }},
        {"boardsize", 1, [](GtpEngine& e, Arguments a) { return e.set_size(a[0]); }},
        {"clear_board", 0, [](GtpEngine& e, Arguments) { return e.clear(); }},
        {"komi", 1, [](GtpEngine&, Arguments a) { return ignore_number(a[0]); }},
        {"play", 2,
         [](GtpEngine& e, Arguments a) { return e.play(e.words_.read_seat(a[0]), a[1]); }},
        {"genmove", 1,
         [](GtpEngine& e, Arguments a) { return e.generate(e.words_.read_seat(a[0])); }},
        {"undo", 0, [](GtpEngine& e, Arguments) { return e.undo(); }},
        {"time_settings", 3, [](GtpEngine& e, Arguments a) { return e.set_time(a); }},
        {"time_left", 3, [](GtpEngine& e, Arguments a) { return e.set_time_left(a); }},
        {"final_score", 0, [](GtpEngine& e, Arguments) { return e.final_score(); }},
        {"showboard", 0,
         [](GtpEngine& e, Arguments) {
           return '\n' + board_text(e.session_, e.session_.viewer());
         }},
    });
    return all;
  }

  static const Known* find(std::string_view name) {
    for (const Known& known : all_known()) {
      if (known.name == name) return &known;
    }
    return nullptr;
  }

  static std::string list_commands() {
    std::string names;
    for (const Known& known : all_known()) names += cat(known.name, '\n');
    return names;
  }

  static std::string ignore_number(const std::string& text) {
    char* end = nullptr;
    std::strtod(text.c_str(), &end);
    if (*end != 0) throw Error(Code::bad_argument);
    return {};
  }

  std::string set_game(const std::string& name) const {
    if (lower(name) != lower(words_.dialect().game))
      throw Error(Code::unsupported, "unsupported game");
    return {};
  }

  std::string set_size(const std::string& text) {
    const std::uint64_t size = parse_number(text, "the size", 0, INT32_MAX);
    constexpr std::uint64_t most_columns = 25;
    try {
      if (size > most_columns) throw Error(Code::bad_option);
      Draft draft = setup_.variant->draft();
      draft.set(words_.dialect().size_option, size);
      setup_.variant = setup_.library.build(draft);
    } catch (const Error&) {
      throw Error(Code::bad_option, "unacceptable size");
    }
    bot_ = setup_.make_bot(*setup_.variant);
    return clear();
  }

  std::string clear() {
    session_ = Session(setup_.variant, setup_.seed);
    before_commands_.clear();
    left_ = {at_start_, at_start_};
    return {};
  }

  // Controllers differ on whether they tell of a forced pass.
  bool gets_turn(int seat) {
    if (session_.must_pass() && session_.actor().seat != seat) session_.play(session_.moves()[0]);
    return session_.actor().seat == seat;
  }

  std::string play(int seat, const std::string& vertex) {
    const std::size_t before = session_.steps().size();
    // Programs shorten a pass to its first two letters.
    const std::string& pass = words_.dialect().pass;
    const bool is_pass = lower(vertex) == pass || lower(vertex) == pass.substr(0, 2);
    if (!is_pass && !gtp::is_vertex(vertex)) throw Error(Code::bad_argument);
    const bool is_late_pass = is_pass && session_.is_over();
    try {
      if (!is_late_pass && !gets_turn(seat)) throw Error(Code::illegal_move);
      if (!is_late_pass)
        session_.play(words_.read_move(session_, is_pass ? pass : gtp::read_vertex(vertex)));
    } catch (const Error&) {
      session_.rewind(before);
      throw Error(Code::illegal_move, "illegal move");
    }
    before_commands_.push_back(before);
    return {};
  }

  std::string generate(int seat) {
    const std::size_t before = session_.steps().size();
    std::string name = words_.dialect().pass;
    if (gets_turn(seat)) {
      Control control;
      if (const auto& left = left_.at(seat))
        control.limit.time = time_for_move(left->time, {}, left->moves);
      if (control.limit.time && !setup_.keeps_own_budget()) control.budget = Budget{};
      const Clock::time_point start = Clock::now();
      const Move move = bot_->choose(session_, control);
      charge(seat, std::chrono::ceil<Milliseconds>(Clock::now() - start));
      name = gtp::write_vertex(words_.write_move(session_.rules(), session_.state(), move));
      session_.play(move);
    } else if (!session_.is_over()) {
      throw Error(Code::illegal_move, "it is not that colour's turn");
    }
    before_commands_.push_back(before);
    return name;
  }

  // The controller need not say what is left.
  void charge(int seat, Milliseconds taken) {
    std::optional<TimeLeft>& left = left_.at(seat);
    if (!left) return;
    left->time -= taken;
    // Each move takes a share of the main time, so that never runs out by itself.
    const bool is_used_up =
        left->moves ? --*left->moves == 0 : left->time < std::chrono::seconds(1);
    if (is_used_up && (period_ || left->moves)) left = period_;
  }

  std::string undo() {
    if (before_commands_.empty()) throw Error(Code::illegal_move, "cannot undo");
    session_.rewind(before_commands_.back());
    before_commands_.pop_back();
    return {};
  }

  static TimeLeft read_time(const std::string& seconds, const std::string& moves) {
    const auto count = static_cast<int>(parse_number(moves, "the count", 0, INT32_MAX));
    return {std::chrono::seconds(parse_number(seconds, "the time", 0, INT32_MAX)),
            count > 0 ? std::optional(count) : std::nullopt};
  }

  // Main time, then periods of so many seconds for so many moves. Periods without moves mean no
  // limit.
  std::string set_time(Arguments arguments) {
    const TimeLeft main = read_time(arguments[0], "0");
    const TimeLeft period = read_time(arguments[1], arguments[2]);
    const bool has_periods = period.time > Milliseconds(0);
    period_ = has_periods && period.moves ? std::optional(period) : std::nullopt;
    at_start_ = main.time > Milliseconds(0) ? main : period;
    if (has_periods ? !period.moves : main.time == Milliseconds(0)) at_start_.reset();
    left_ = {at_start_, at_start_};
    return {};
  }

  std::string set_time_left(Arguments arguments) {
    left_.at(words_.read_seat(arguments[0])) = read_time(arguments[1], arguments[2]);
    return {};
  }

  std::string final_score() const {
    const Result result = session_.result();
    if (result.winner() == no_seat) return "0";
    return cat(upper(words_.dialect().seats.at(result.winner())[0]), '+',
               std::abs(result.scores[0] - result.scores[1]));
  }

  EngineSetup setup_;
  Vocabulary words_;
  Session session_;
  std::unique_ptr<Player> bot_;
  // The number of steps before each move that undo takes back.
  std::vector<std::size_t> before_commands_;
  std::optional<TimeLeft> at_start_;
  std::optional<TimeLeft> period_;
  std::array<std::optional<TimeLeft>, 2> left_;
};

}  // namespace

std::unique_ptr<Engine> make_gtp_engine(EngineSetup setup) {
  return std::make_unique<GtpEngine>(std::move(setup));
}

}  // namespace parlor::host
