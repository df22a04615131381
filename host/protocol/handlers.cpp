// What each request of the text protocol does.
#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "conformance/properties.hpp"
#include "os/writing.hpp"
#include "players/models.hpp"
#include "players/player.hpp"
#include "players/searcher.hpp"
#include "protocol/protocol.hpp"
#include "search/search.hpp"
#include "session/board_text.hpp"
#include "session/view_json.hpp"
#include "solver/puzzle.hpp"
#include "solver/solver.hpp"
#include "variant/description.hpp"

namespace parlor::host {
namespace {

constexpr std::size_t most_settings = 256;

std::string by_seat(const Rules& rules, const std::vector<int>& numbers) {
  std::string text;
  for (int seat = 0; seat < rules.seat_count(); ++seat)
    text += cat(' ', rules.seat_name(seat), ' ', numbers[seat]);
  return text;
}

// "EFFECT SEAT SITE...: words", with "-" for no seat.
std::string event_lines(const Session& session, std::size_t first, const Viewer& viewer) {
  std::string text = "\n";
  for (const Event& event : session.events_since(first, viewer)) {
    text += cat(name_of(event.effect), ' ',
                event.seat == no_seat ? "-" : session.rules().seat_name(event.seat));
    for (const std::string& site : event.sites) (text += ' ') += site;
    text += cat(": ", event.words, '\n');
  }
  return text;
}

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

// The VALUE of KEY=VALUE, if it has that key.
std::optional<std::string> value_of(std::string_view key, const std::string& setting) {
  if (!lower(setting.substr(0, key.size() + 1)).starts_with(cat(key, '='))) return std::nullopt;
  return setting.substr(key.size() + 1);
}

// The words of a file's name, and then settings with these keys.
struct FileRequest {
  FileRequest(std::span<const std::string> arguments, std::initializer_list<std::string> keys) {
    for (; arguments.size() > 1; arguments = arguments.first(arguments.size() - 1)) {
      const auto* key = std::ranges::find_if(
          keys, [&](const std::string& k) { return value_of(k, arguments.back()).has_value(); });
      if (key == keys.end()) break;
      settings[*key] = *value_of(*key, arguments.back());
    }
    file = join(arguments, " ");
  }

  fs::path file;
  std::map<std::string, std::string> settings;
};

}  // namespace

Record& Protocol::game() {
  if (!game_) throw Error(Code::no_game, "there is no game; start one with `new VARIANT`");
  return *game_;
}

Viewer Protocol::viewer() {
  return is_referee_ ? session().rules().referee() : session().viewer(viewer_seat_);
}

void Protocol::require_open_moves() {
  if (!session().hides_moves_from(viewer())) return;
  const Actor actor = session().actor();
  throw Error(Code::secret, "the moves on offer would tell a secret; ask `as ",
              actor.is_seat() ? session().rules().seat_name(actor.seat) : "referee", "` first");
}

void Protocol::begin(Record record) {
  const std::size_t made = record.session.steps().size();
  if (!record.manual_chance) record.session.settle();
  game_ = std::move(record);
  last_change_ = made;
  viewer_seat_ = no_seat;
  is_referee_ = false;
}

void Protocol::start(VariantPtr variant, std::uint64_t seed, bool manual_chance) {
  begin({Session(std::move(variant), seed), manual_chance});
}

template <class Change>
void Protocol::advance(Change change) {
  const std::size_t before = session().steps().size();
  try {
    change(session());
    if (!game().manual_chance) session().settle();
  } catch (const Error&) {
    session().rewind(before);
    throw;
  }
  last_change_ = before;
}

std::string Protocol::new_game(Arguments arguments) {
  if (arguments.size() > most_settings)
    throw Error(Code::too_large, "more than the limit of ", most_settings, " settings");
  Draft draft = library_.draft(arguments.front());
  std::uint64_t seed = 0;
  bool manual_chance = false;
  std::set<std::string> keys;
  for (const std::string& setting : arguments.subspan(1)) {
    if (const std::string key = lower(setting.substr(0, setting.find('=')));
        !keys.insert(key).second) {
      throw Error(Code::bad_option, quote(key), " is set twice");
    }
    if (const auto number = value_of("seed", setting)) {
      seed = parse_number(*number, "the seed");
    } else if (const auto mode = value_of("chance", setting)) {
      manual_chance = lower(*mode) == "manual";
      if (!manual_chance && lower(*mode) != "auto") {
        throw Error(Code::bad_option, "chance: expected auto or manual, not ", quote(*mode));
      }
    } else if (const auto text = value_of("position", setting)) {
      draft.set_position(*text);
    } else {
      draft.set(setting);
    }
  }
  start(library_.build(draft), seed, manual_chance);
  return {};
}

std::string Protocol::play(Arguments moves) {
  std::string told;
  advance([&](Session& session) {
    const std::size_t before = session.steps().size();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      try {
        session.play_text(moves[i]);
      } catch (const Error& error) {
        // The reason might name the moves that are legal.
        const std::string which =
            moves.size() == 1 ? "" : cat(" (move ", i + 1, " of ", moves.size(), ")");
        if (error.code() == Code::illegal_move && session.hides_moves_from(viewer()))
          throw Error(error.code(), quote(moves[i]), " is not a legal move", which);
        if (dynamic_cast<const GameRefusal*>(&error) != nullptr)
          throw GameRefusal(error.code(), error.what(), which);
        throw Error(error.code(), error.what(), which);
      }
      if (!game().manual_chance) session.settle();
    }
    told = event_lines(session, before, viewer());
  });
  return told;
}

std::string Protocol::roll(Arguments /*none*/) {
  session().require_running();
  if (!session().actor().is_chance()) throw Error(Code::illegal_move, "no chance is pending");
  advance([](Session& session) { session.play(session.draw()); });
  return events({});
}

std::string Protocol::undo(Arguments arguments) {
  const std::vector<Session::Step>& steps = session().steps();
  if (session().stopped()) throw Error(Code::game_over, "a game that was stopped cannot be undone");
  const std::uint64_t wanted =
      arguments.empty() ? 1 : parse_number(arguments[0], "the count", 1, INT32_MAX);
  // An outcome that the host drew goes with the move before it.
  std::size_t kept = steps.size();
  for (std::uint64_t found = 0; found < wanted;) {
    if (kept == 0) {
      throw Error(Code::bad_argument, found == 0 ? "no move" : "only " + counted(found, "move"),
                  " can be taken back");
    }
    if (steps[--kept].actor.is_seat() || game().manual_chance) ++found;
  }
  session().rewind(kept);
  last_change_ = kept;
  return {};
}

std::string Protocol::events(Arguments /*none*/) {
  return event_lines(session(), last_change_, viewer());
}

std::string Protocol::moves(Arguments /*none*/) {
  require_open_moves();
  std::string text;
  for (const auto& [name, move] : session().named_moves()) (text += ' ') += name;
  return text;
}

std::string Protocol::score(Arguments /*none*/) {
  return by_seat(session().rules(), session().result().scores);
}

std::string Protocol::ranks(Arguments /*none*/) {
  return by_seat(session().rules(), session().result().ranks);
}

std::string Protocol::status(Arguments /*none*/) { return ' ' + session().status(); }

std::string Protocol::as(Arguments arguments) {
  const Rules& rules = session().rules();
  const std::string name = lower(arguments[0]);
  const bool is_referee =
      name == "referee" && std::ranges::count(rules.outline().seats, name, &Seat::name) == 0;
  viewer_seat_ = is_referee || name == "public" ? no_seat : rules.find_seat(arguments[0]);
  is_referee_ = is_referee;
  return {};
}

std::string Protocol::board(Arguments /*none*/) { return '\n' + board_text(session(), viewer()); }

std::string Protocol::position(Arguments /*none*/) {
  const Rules& rules = session().rules();
  return ' ' + rules.position(session().state(),
                              is_referee_ ? rules.referee() : rules.viewer(viewer_seat_));
}

std::string Protocol::setup(Arguments arguments) {
  const std::string text = join(arguments, " ");
  const auto eyes = std::pair(viewer_seat_, is_referee_);
  if (trim(text).empty()) throw Error(Code::bad_position, "the position is empty");
  begin({Session(session().shared_variant(), session().seed(), text), game().manual_chance});
  std::tie(viewer_seat_, is_referee_) = eyes;
  return {};
}

std::string Protocol::view(Arguments /*none*/) { return ' ' + view_json_text(session(), viewer()); }

std::string Protocol::history(Arguments /*none*/) {
  const Viewer eyes = viewer();
  std::string text;
  for (std::size_t step = 0; step < session().steps().size(); ++step)
    (text += ' ') += session().name_of(step, eyes);
  return text;
}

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

std::string Protocol::save(Arguments arguments) {
  auto [file, settings] = FileRequest(arguments, {"replace"});
  const std::string replace = settings.contains("replace") ? lower(settings["replace"]) : "false";
  if (replace != "true" && replace != "false")
    throw Error(Code::bad_argument, "replace: expected true or false, not ", quote(replace));
  try {
    save_record(game(), file, library_,
                replace == "true" ? Replacing::anyway : Replacing::if_nothing_is_lost);
  } catch (const WouldLose& loss) {
    throw Error(loss.code(), loss.what(), "; choose another name, or add replace=true");
  }
  return {};
}

std::string Protocol::load(Arguments arguments) {
  auto [file, settings] = FileRequest(arguments, {"game", "variant"});
  Import import{game_ ? session().shared_variant() : nullptr};
  if (settings.contains("variant"))
    import = {.variant = library_.load(settings["variant"]), .insists = true};
  if (settings.contains("game")) import.number = parse_number(settings["game"], "game", 1);
  Loaded loaded = load_record(file, library_, import);
  if (on_load_) on_load_(loaded.record);
  begin(std::move(loaded.record));
  return loaded.games_in_file > 1 ? cat(" game ", import.number, " of ", loaded.games_in_file) : "";
}

std::string Protocol::resign(Arguments arguments) {
  session().require_running();
  session().resign(arguments.empty() ? session().actor().seat
                                     : session().rules().find_seat(arguments[0]));
  return {};
}

std::string Protocol::end(Arguments /*none*/) {
  session().stop({.reason = "stopped"});
  return {};
}

std::string Protocol::list(Arguments /*none*/) { return '\n' + list_all(library_).text(); }

std::string Protocol::describe(Arguments arguments) {
  return '\n' +
         description_text(arguments.empty() ? session().variant() : *library_.load(arguments[0]));
}

std::string Protocol::quit(Arguments /*none*/) {
  has_quit_ = true;
  return {};
}

}  // namespace parlor::host
