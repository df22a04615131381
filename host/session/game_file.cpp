#include "session/game_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "session/timing.hpp"
#include "variant/listing.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

// Holds the options that are not the defaults, so that the file needs no variant file beside it.
constexpr const char* options_tag = "ParlorRules";
constexpr const char* clock_tag = "TimeControl";

VariantPtr reader_of(const fs::path& file, const Library& library, const Import& import) {
  const VariantPtr& named = import.variant;
  const bool named_can_read = named && named->module().has_files();
  // A suffix as common as .txt says less than the game that is being played.
  const bool says_little = import.insists || lower(file.extension().string()) == ".txt";
  if (named_can_read && (says_little || is_game_file(file, named->module()))) return named;
  for (const Listing::Game& game : probe_games(library).games) {
    if (is_game_file(file, library.module(game.name))) return library.load(game.name);
  }
  if (named_can_read) return named;
  throw Error(Code::unsupported,
              "this is no record of Parlor's; name a variant whose game reads it");
}

// Other programs spell a name with other capitals, spaces and hyphens.
std::string letters_of(std::string_view name) {
  std::string letters = lower(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

std::string own_spelling(const std::string& name, const Library& library) {
  const std::vector<std::string> known = library.names();
  const auto found = std::ranges::find(known, letters_of(name), letters_of);
  return found == known.end() || std::ranges::count(known, name) > 0 ? name : *found;
}

VariantPtr variant_in_tag(const Tag& tag, const std::string& name, const Module& module,
                          const Library& library) {
  Draft draft{.name = is_identifier(name) ? own_spelling(name, library) : module.name(),
              .game = module.name()};
  try {
    draft.rules = parse_yaml(tag.value, "", draft.problems);
    return library.build(draft);
  } catch (const Error& error) {
    throw Error(error.code(), "the tag ", options_tag, ": ", error.what());
  }
}

// The game's own name means its usual rules, whichever variant happens to be open. A variant that
// the user has chosen overrules that, and stands in for one that nobody has.
VariantPtr variant_called(const std::string& name, const VariantPtr& reader, bool is_chosen,
                          const Library& library) {
  const std::string& game = reader->module().name();
  if (letters_of(name) == letters_of(game))
    return is_chosen ? reader : library.build({.name = game, .game = game});
  if (letters_of(reader->name) == letters_of(name)) return reader;
  for (const std::string& known : library.names()) {
    if (letters_of(known) != letters_of(name)) continue;
    const Draft draft = library.draft_by_name(known);
    if (draft.game == reader->module().name()) return library.build(draft);
  }
  if (is_chosen) return reader;
  throw Error(Code::unknown_variant, "the game is of the variant ", quote(name),
              ", which is not known here; name one that has its rules, with variant= or --variant");
}

// Elsewhere a draw by repetition must be claimed, so a game may go on past one.
void replay_game(Session& session, const ReadGame& game) {
  for (const auto& move : game.moves) {
    try {
      session.overrule_adjudication();
      session.play_text(move.text);
      if (move.milliseconds_left) session.note_time(Milliseconds(*move.milliseconds_left));
    } catch (const Error& error) {
      if (error.code() != Code::illegal_move && error.code() != Code::game_over) throw;
      throw Error(Code::illegal_move, "line ", move.line, ": ", error.what());
    }
  }
  if (game.ranks != session.result().ranks) session.overrule_adjudication();
  if (session.is_over() || std::ssize(game.ranks) != session.rules().seat_count()) return;
  const auto last = std::max_element(game.ranks.begin(), game.ranks.end());
  session.stop({.loser = *last > 1 ? static_cast<int>(last - game.ranks.begin()) : no_seat,
                .reason = "by the result in the file",
                .drawn = *last <= 1});
}

// Without the times of its moves, a game cannot go on by its clock.
void take_up_clock(Record& record) {
  const auto tag = std::ranges::find(record.tags, clock_tag, &Tag::name);
  const auto control =
      tag == record.tags.end() ? std::nullopt : TimeControl::from_seconds(tag->value);
  const std::vector<Session::Step>& steps = record.session.steps();
  if (!control || (!steps.empty() && !steps.back().time_left)) return;
  record.clock.emplace(*control, record.session.rules().seat_count());
  set_clock_by_steps(record);
}

}  // namespace

void require_game_file(const fs::path& file, const Module& module) {
  if (!is_game_file(file, module))
    throw Error(Code::bad_argument, "--export writes a file that ends in .",
                module.about().file_suffix);
}

bool is_game_file(const fs::path& file, const Module& module) {
  return module.has_files() && lower(file.extension().string()) == "." + module.about().file_suffix;
}

std::string game_file_text(const Record& record, std::vector<MoveNote> notes) {
  const Session& session = record.session;
  PlayedGame game{.variant = session.variant().name, .tags = record.tags};
  if (const Value changed = session.variant().changed_keys(); !changed.items().empty()) {
    game.tags.push_back({options_tag, to_flow_yaml(changed)});
  }
  if (record.clock && std::ranges::count(game.tags, clock_tag, &Tag::name) == 0)
    game.tags.push_back({clock_tag, record.clock->control().text()});
  game.notes = std::move(notes);
  game.notes.resize(session.steps().size());
  for (const Session::Step& step : session.steps()) {
    if (step.time_left) game.notes[game.moves.size()].milliseconds_left = step.time_left->count();
    game.moves.push_back(step.move);
  }
  for (const RecordedPlayer& player : record.players) game.players.push_back(player.who.name());
  game.players.resize(session.rules().seat_count());
  if (session.is_over()) game.ranks = session.result().ranks;
  return session.rules().write_file(session.state_before(0), game);
}

Loaded parse_game_file(std::string_view bytes, const fs::path& file, const Library& library,
                       const Import& import) {
  VariantPtr variant = reader_of(file, library, import);
  auto [game, count] =
      variant->module().read_file(plain_lines(with_replacements(bytes)), import.number);
  const std::string which = count > 1 ? cat("game ", import.number, " of ", count, ": ") : "";
  if (!game.fault.empty()) throw Error(Code::bad_argument, which, game.fault);
  if (const auto tag = std::ranges::find(game.tags, options_tag, &Tag::name);
      tag != game.tags.end()) {
    variant = variant_in_tag(*tag, game.variant, variant->module(), library);
    game.tags.erase(tag);
  } else if (!game.variant.empty()) {
    variant =
        variant_called(game.variant, variant, import.insists && variant == import.variant, library);
  }
  if (!game.options.items().empty()) {
    Draft draft = variant->draft();
    draft.set_position("");
    for (const Value& value : game.options.items()) draft.set(value.key(), value);
    variant = library.build(draft);
  }

  Record record{.session = Session(variant, 0, game.position), .tags = game.tags};
  try {
    replay_game(record.session, game);
  } catch (const Error& error) {
    throw Error(error.code(), which, error.what());
  }
  take_up_clock(record);
  for (const std::string& name : game.players) {
    record.players.push_back({.who = Who::person(trim(name)), .assisted = true});
  }
  if (!record.players.empty()) record.players.resize(variant->rules->seat_count());
  return {std::move(record), count};
}

}  // namespace parlor::host
