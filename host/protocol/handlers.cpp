// The requests that start a game, play it and show it.
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "protocol/protocol.hpp"
#include "session/board_text.hpp"
#include "session/view_json.hpp"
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

}  // namespace

std::optional<std::string> value_of(std::string_view key, const std::string& setting) {
  if (!lower(setting.substr(0, key.size() + 1)).starts_with(cat(key, '='))) return std::nullopt;
  return setting.substr(key.size() + 1);
}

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

void Protocol::advance(const std::function<void(Session&)>& change) {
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
