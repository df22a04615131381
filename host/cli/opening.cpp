#include "cli/opening.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/past_game.hpp"
#include "players/models.hpp"
#include "players/seating.hpp"
#include "table/rules_watch.hpp"
#include "table/stakes.hpp"
#include "table/succession.hpp"
#include "terminal/questions.hpp"

namespace parlor::host {
namespace {

void apply_symbols(const Invocation& call, Lineup& lineup, const Rules& rules) {
  if (std::ssize(call.all("symbol")) > rules.seat_count()) {
    throw Error(Code::bad_argument, "there are more symbols than seats");
  }
  for (int seat = 0; const auto& symbol : by_seat(call.all("symbol"), rules)) {
    if (symbol) lineup[seat].symbol = symbol->size() == 1 ? cat(upper(symbol->front())) : *symbol;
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
  const std::optional<TimeControl> clock = clock_called(call.text("clock").value_or("none"));
  const std::string name = guided ? ask_variant(prompt, library) : call.operands()[0];
  const Draft draft = call.draft(library, name);
  VariantPtr variant = library.build(draft);
  if (guided)
    variant = ask_options(prompt, library, draft, options_set_by_flags(call, variant->module()));

  Lineup lineup;
  for (const Who& who : seat_players(call.all("player"), *variant->rules)) lineup.push_back({who});
  apply_symbols(call, lineup, *variant->rules);
  check_lineup(lineup, *variant, Engines::allowed);
  if (guided && !call.has("player")) {
    ask_players(prompt, lineup, *variant, store);
  } else {
    confirm_profiles(prompt, lineup, store);
  }
  ask_symbols(prompt, lineup, variant, store);
  Record record =
      new_game(variant, call.has("seed") ? call.seed() : fresh_seed(), lineup, Engines::allowed);
  set_stakes(record, library.draft(name));
  if (call.has("clock")) {
    set_clock(record, clock);
  } else if (guided) {
    set_clock(record, ask_clock(prompt, *variant));
  }
  return record;
}

// Players whom the record has keep their seats, and others replace those in the seats they name.
void reseat(const Invocation& call, Record& record) {
  const Rules& rules = record.session.rules();
  Lineup& lineup = record.players;
  if (lineup.empty()) {
    for (const Who& who : seat_players(call.all("player"), rules))
      lineup.push_back({.who = who, .assisted = true});
    return;
  }
  const std::vector<std::string>& players = call.all("player");
  const auto is_seated = [&](const std::string& who) {
    return std::ranges::any_of(lineup,
                               [&](const RecordedPlayer& p) { return p.who.text() == who; });
  };
  if (record.session.is_over() || std::ranges::all_of(players, is_seated)) return;
  for (int seat = 0; const auto& given : by_seat(players, rules)) {
    RecordedPlayer& player = lineup[seat++];
    if (!given || *given == player.who.text()) continue;
    player = {.who = Who(*given), .assisted = player.assisted || !player.who.is_person()};
  }
}

OpenGame resume(const Invocation& call, const Library& library, Prompt& prompt,
                const fs::path& file) {
  for (const char* flag : {"set", "position", "seed", "clock"}) {
    if (call.has(flag)) throw Error(Code::bad_argument, "--", flag, " cannot change a saved game");
  }
  const bool reads_import = !call.operands().empty() && file.extension() != ".json";
  const Import import{.variant = reads_import ? call.variant(library) : nullptr,
                      .number = call.number("game", 1).value_or(1),
                      .insists = true};
  OpenGame game = Saves(library.folders().data).open(file, library, import);
  Record& record = game.record;
  reseat(call, record);
  apply_symbols(call, record.players, record.session.rules());
  if (call.has("player")) confirm_profiles(prompt, record.players, Store(library.folders().data));
  return game;
}

// The save to go on with, or nothing for a new game.
std::optional<fs::path> choose_save(const Invocation& call, const Library& library,
                                    Prompt& prompt) {
  const auto named = call.text("resume");
  if (named && !named->empty()) return file_of_game(*named, Saves(library.folders().data));
  if (call.has("game")) throw Error(Code::bad_argument, "--game needs --resume FILE");
  if (!named && call.operands().empty() && !prompt.is_interactive()) {
    throw Error(Code::bad_argument,
                "name a variant, or give --resume; `parlor list` shows the variants");
  }
  const bool wants_new = !call.operands().empty() || call.has("set") || call.has("position") ||
                         call.has("seed") || call.has("clock");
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
  const auto chosen =
      games.empty() ? std::nullopt : ask_save(prompt, "Unfinished games", games, !named);
  return chosen ? std::optional(chosen->file) : std::nullopt;
}

// A screen would wipe a notice, so there it joins the banner.
void tell_of_models(const Record& record, const Prompt& prompt, std::string& banner) {
  std::vector<std::string> seated;
  seated.reserve(record.players.size());
  for (const RecordedPlayer& player : record.players) seated.push_back(player.who.text());
  const std::vector<std::string> notices = model_notices(seated, record.session.variant());
  if (!prompt.has_screen()) return print_notices(notices);
  for (const std::string& notice : notices) banner += cat(banner.empty() ? "" : "\n", notice);
}

}  // namespace

int play_games(const Invocation& call, const Library& library, Opening opening, Prompt& prompt,
               const std::string& banner,
               const std::function<void(std::shared_ptr<Table>)>& share) {
  TerminalSettings terminal{.library = library, .banner = banner, .watches = call.has("watch")};
  for (const char* flag : {"plugin-dir", "data-dir"}) {
    for (const std::string& folder : call.all(flag))
      terminal.resume_command += cat(" --", flag, ' ', shell_word(folder));
  }
  tell_of_models(opening.game.record, prompt, terminal.banner);
  std::optional<RulesWatch> watch;
  if (call.has("watch")) {
    watch.emplace(library, [&](const std::string& name) {
      return call.operands().empty() ? library.draft_by_name(name)
                                     : library.draft(call.operands()[0]);
    });
  }
  for (auto table = std::make_shared<Table>(opening.game, opening.settings);;) {
    if (watch) watch->follow(table);
    if (share) share(table);
    const Parting parting = play_in_terminal(*table, prompt, terminal);
    if (parting != Parting::rematch && parting != Parting::outdated)
      return parting == Parting::unsaved ? 1 : 0;
    if (table->snapshot()->newer_rules) table = successor_of(*table);
    if (parting == Parting::outdated) continue;
    Record next = rematch(table->opening()->record, call.has("seed"));
    opening.settings.warnings.clear();
    table = std::make_shared<Table>(OpenGame{std::move(next)}, opening.settings);
  }
}

Milliseconds pause_of(const Invocation& call, bool is_watched) {
  return Milliseconds(call.number("pause", 0, 60'000).value_or(is_watched ? 450 : 0));
}

Opening open_game(const Invocation& call, const Library& library, Prompt& prompt) {
  const bool watched =
      prompt.has_screen() || lower(call.text("mode").value_or("console")) != "console";
  const Milliseconds pause = pause_of(call, watched);
  const auto save = choose_save(call, library, prompt);
  Opening opening{
      save ? resume(call, library, prompt, *save) : OpenGame{begin(call, library, prompt)},
      {.data_folder = library.folders().data,
       .pause = pause,
       .people_roll = prompt.is_interactive() || watched}};
  Record& record = opening.game.record;
  const Rules& rules = record.session.rules();
  for (const std::string& player : call.all("player"))
    opening.settings.engines.emplace_back(without_seat(player));
  // A save's profiles are created when its result counts, so a resumed game waits for no lock.
  if (save && !call.has("symbol") && !call.has("player")) return opening;
  const std::string warning = enrol(record.players, rules, Store(library.folders().data));
  if (!warning.empty()) opening.settings.warnings.push_back(warning);
  return opening;
}

}  // namespace parlor::host
