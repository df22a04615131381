#include "cli/opening.hpp"

#include <algorithm>

#include "os/text.hpp"
#include "players/seating.hpp"
#include "terminal/questions.hpp"

namespace parlor::host {
namespace {

constexpr std::string_view unchanged = "-";

// What a flag in the form VALUE or SEAT=VALUE gives each seat, or `unchanged`.
std::vector<std::string> by_seat(std::vector<std::string> values, const Rules& rules) {
  values.resize(std::max<std::size_t>(values.size(), rules.seat_count()), std::string(unchanged));
  return seat_players(values, rules);
}

void apply_symbols(const Invocation& call, Lineup& lineup, const Rules& rules) {
  if (std::ssize(call.all("symbol")) > rules.seat_count()) {
    throw Error(Code::bad_argument, "there are more symbols than seats");
  }
  for (int seat = 0; const std::string& symbol : by_seat(call.all("symbol"), rules)) {
    if (symbol != unchanged)
      lineup[seat].symbol = symbol.size() == 1 ? cat(upper(symbol[0])) : symbol;
    ++seat;
  }
}

std::vector<std::string> options_set_by_flags(const Invocation& call, const Module& module) {
  std::vector<std::string> names;
  for (const std::string& text : call.all("set"))
    names.push_back(lower(text.substr(0, text.find('='))));
  for (const Option& option : module.about().options) {
    if (option.is(PARLOR_OPTION_SEATS) && call.all("player").size() > 1)
      names.push_back(option.name);
  }
  return names;
}

Record begin(const Invocation& call, const Library& library, Prompt& prompt) {
  const Store store(library.folders().data);
  const bool guided = call.operands().empty();
  const Draft draft =
      call.draft(library, guided ? ask_variant(prompt, library) : call.operands()[0]);
  VariantPtr variant = library.build(draft);
  if (guided)
    variant = ask_options(prompt, library, draft, options_set_by_flags(call, variant->module()));

  Lineup lineup;
  for (const std::string& who : seat_players(call.all("player"), *variant->rules))
    lineup.push_back({who});
  apply_symbols(call, lineup, *variant->rules);
  check_lineup(lineup, *variant, Engines::allowed);
  if (guided && !call.has("player")) {
    ask_players(prompt, lineup, *variant, store);
  } else {
    confirm_profiles(prompt, lineup, store);
  }
  ask_symbols(prompt, lineup, variant, store);
  return new_game(variant, call.has("seed") ? call.seed() : fresh_seed(), lineup, Engines::allowed);
}

// Players whom the record has keep their seats, and others replace those in the seats they name.
void reseat(const Invocation& call, Record& record) {
  const Rules& rules = record.session.rules();
  Lineup& lineup = record.players;
  if (lineup.empty()) {
    // A game that was over before anybody sat down earns nothing.
    const auto players = record.session.is_over() ? std::vector<std::string>() : call.all("player");
    for (const std::string& who : seat_players(players, rules)) lineup.push_back({who});
    return;
  }
  std::vector<std::string> players = call.all("player");
  const auto is_seated = [&](const std::string& who) {
    return std::any_of(lineup.begin(), lineup.end(),
                       [&](const RecordedPlayer& p) { return p.who == who; });
  };
  if (record.session.is_over() || std::all_of(players.begin(), players.end(), is_seated)) return;
  for (int seat = 0; const std::string& who : by_seat(players, rules)) {
    RecordedPlayer& player = lineup[seat++];
    if (who == unchanged || who == player.who) continue;
    player = {.who = who, .assisted = player.assisted || !is_human(player.who)};
  }
}

Record resume(const Invocation& call, const Library& library, Prompt& prompt,
              const fs::path& file) {
  for (const char* flag : {"set", "position", "seed"}) {
    if (call.has(flag)) throw Error(Code::bad_argument, "--", flag, " cannot change a saved game");
  }
  const bool reads_import = !call.operands().empty() && file.extension() != ".json";
  const Import import{.variant = reads_import ? call.variant(library) : nullptr,
                      .number = call.number("game", 1).value_or(1),
                      .insists = true};
  Record record = load_record(file, library, import).record;
  if (record.id.empty()) {
    record.id = id_by_content(record);
    // A game that was played to its end elsewhere earns nothing here.
    for (RecordedPlayer& player : record.players) player.assisted |= record.session.is_over();
  }
  reseat(call, record);
  apply_symbols(call, record.players, record.session.rules());
  if (call.has("player")) confirm_profiles(prompt, record.players, Store(library.folders().data));
  return record;
}

// The save to go on with, or nothing for a new game.
std::optional<fs::path> choose_save(const Invocation& call, const Library& library,
                                    Prompt& prompt) {
  const auto named = call.text("resume");
  if (named && !named->empty()) return *named;
  if (call.has("game")) throw Error(Code::bad_argument, "--game needs --resume FILE");
  if (!named && call.operands().empty() && !prompt.is_interactive()) {
    throw Error(Code::bad_argument,
                "name a variant, or give --resume; `parlor list` shows the variants");
  }
  const bool wants_new =
      !call.operands().empty() || call.has("set") || call.has("position") || call.has("seed");
  if (!named && wants_new) return std::nullopt;

  std::vector<std::string> faults;
  std::vector<SavedGame> games = Saves(library.folders().data).unfinished(&faults);
  for (const std::string& fault : faults)
    print_error(cat("parlor: warning: ", printable(fault), '\n'));
  if (!call.operands().empty()) {
    const std::string variant = library.draft(call.operands()[0]).name;
    std::erase_if(games, [&](const SavedGame& game) { return game.variant != variant; });
  }
  if (games.empty() && named)
    throw Error(Code::bad_argument, "there is no unfinished game to resume");
  const auto chosen = games.empty() ? std::nullopt : ask_save(prompt, games, !named);
  return chosen ? std::optional(chosen->file) : std::nullopt;
}

}  // namespace

Milliseconds pause_of(const Invocation& call, bool is_watched) {
  return Milliseconds(call.number("pause", 0, 60'000).value_or(is_watched ? 450 : 0));
}

Opening open_game(const Invocation& call, const Library& library, Prompt& prompt) {
  const bool watched =
      prompt.has_screen() || lower(call.text("mode").value_or("console")) != "console";
  const Milliseconds pause = pause_of(call, watched);
  const auto save = choose_save(call, library, prompt);
  Opening opening{save ? resume(call, library, prompt, *save) : begin(call, library, prompt),
                  {.data_folder = library.folders().data,
                   .pause = pause,
                   .people_roll = prompt.is_interactive() || watched}};
  const Rules& rules = opening.record.session.rules();
  if (call.has("player")) opening.settings.engines = by_seat(call.all("player"), rules);
  // A save's profiles are created when its result counts, so a resumed game waits for no lock.
  if (save && !call.has("symbol") && !call.has("player")) return opening;
  const std::string warning = enrol(opening.record.players, rules, Store(library.folders().data));
  if (!warning.empty()) opening.settings.warnings.push_back(warning);
  return opening;
}

}  // namespace parlor::host
