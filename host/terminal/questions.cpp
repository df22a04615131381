#include "terminal/questions.hpp"

#include <algorithm>

#include "base/layout.hpp"
#include "base/text.hpp"
#include "players/seating.hpp"
#include "terminal/drawing/paint.hpp"
#include "terminal/reports.hpp"
#include "terminal/variant_menu.hpp"
#include "variant/parameters.hpp"

namespace parlor::host {
namespace {

using Rows = std::vector<std::vector<std::string>>;

void print_menu(std::string_view title, const Rows& rows) {
  print(bold(title) + '\n');
  const std::string table = tabulate(rows, 0b1);
  for (const auto line : lines_of(table))
    print(clipped(cat(' ', line), screen_size().columns - 1) + '\n');
}

// More than a screenful are given by their names alone.
void print_matches(std::string_view title, const Rows& rows) {
  const ScreenSize size = screen_size();
  if (std::ssize(rows) + 2 <= size.rows) return print_menu(title, rows);
  std::vector<std::string_view> names;
  for (const auto& row : rows) names.push_back(trim(row[1]));
  print(cat(bold(title), '\n', wrap(join(names, " "), size.columns - 1, " ")));
}

void leave_on_request(const std::string& answer) {
  if (lower(answer) == "quit" || lower(answer) == "q") throw InputEnded();
}

// Nothing if the database fails. The table warns of that once the game begins.
std::optional<std::vector<Profile>> known_profiles(const Store& store) {
  try {
    return store.profiles();
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Profile> find_profile(const std::vector<Profile>& profiles, std::string_view name) {
  const auto found = std::find_if(profiles.begin(), profiles.end(),
                                  [&](const Profile& p) { return is_same_name(p.name, name); });
  return found == profiles.end() ? std::nullopt : std::optional(*found);
}

bool may_create(Prompt& prompt, const std::optional<std::vector<Profile>>& known,
                const std::string& name) {
  return name.empty() || !known || find_profile(*known, name) ||
         prompt.confirm(cat("There is no profile ", quote(name), ". Create it?"), true);
}

std::string value_text(const Value& value) {
  if (value.kind() == Value::Kind::boolean) return value.boolean() ? "true" : "false";
  return value.kind() == Value::Kind::integer ? cat(value.wide_integer()) : value.text();
}

std::string range_text(const Option& option) {
  if (option.minimum == -type::max_parameter) return "";
  if (option.type == Option::Type::integer)
    return cat(" (", option.minimum, " to ", option.maximum, ')');
  std::vector<std::string> names;
  names.reserve(option.children.size());
  for (const Option& choice : option.children) names.push_back(choice.name);
  return option.type == Option::Type::choice ? cat(" (", listed(names), ')') : "";
}

}  // namespace

std::optional<SavedGame> ask_save(Prompt& prompt, std::string_view title,
                                  const std::vector<SavedGame>& games, bool or_new) {
  if (!prompt.is_interactive() || (games.size() == 1 && !or_new)) return games.front();
  // Only the latest are listed; a number further down works too.
  const std::size_t count = std::min<std::size_t>(games.size(), or_new ? 5 : 15);
  Rows rows;
  for (std::size_t i = 0; i < count; ++i) {
    rows.push_back(save_cells(games[i]));
    rows.back().insert(rows.back().begin(), cat(i + 1, ')'));
  }
  if (or_new) rows.push_back({"n)", "a new game"});
  print_menu(title, rows);
  if (count < games.size())
    print(cat(" and ", games.size() - count, " older ones, which `parlor saves` lists\n"));
  std::optional<SavedGame> chosen;
  prompt.ask("Which one?", "1", [&](const std::string& answer) {
    leave_on_request(answer);
    if (or_new && (lower(answer) == "n" || lower(answer) == "new")) return;
    chosen = games[parse_number(answer, "the answer", 1, games.size()) - 1];
  });
  return chosen;
}

std::string ask_variant(Prompt& prompt, const Library& library) {
  const VariantMenu menu(list_for_menu(library));
  const std::vector<std::string>& names = menu.names();
  if (names.empty()) throw Error(Code::unknown_variant, "there is no game; `parlor list` says why");
  const ScreenSize size = screen_size();
  constexpr int room_for_names = 22;
  print_menu("What shall we play?",
             std::ssize(menu.rows()) + 2 <= size.rows
                 ? menu.rows()
                 : menu.brief_rows(std::max(size.columns - room_for_names, 20)));
  std::string chosen;
  std::string offered = "1";
  const auto accept = [&](const std::string& answer) {
    const std::string word = lower(answer);
    const bool is_name =
        std::ranges::count(names, word, [](const std::string& name) { return lower(name); }) > 0;
    if (!is_name) leave_on_request(word);
    if (!is_name && word == "list") return print_menu("What shall we play?", menu.rows());
    if (!is_name && (word == "help" || word == "?")) {
      return print(
          "Type a number, a name, words to search for, or the path of a variant file.\n"
          "`list` shows the whole menu, `list GAME` all variants of one, and `quit` leaves.\n");
    }
    const bool is_number = parse_integer(answer).has_value();
    const std::string query =
        word.starts_with("list ") ? answer.substr(word.find(' ') + 1) : answer;
    if (const Rows near = menu.rows_with(query); !is_name && !is_number && !near.empty()) {
      offered = trim(near.front()[1]);
      return print_matches(cat("With ", quote(query), ':'), near);
    }
    if (!is_name && query != answer)
      throw Error(Code::unknown_variant, "no variant matches ", quote(query));
    const std::string name =
        is_number ? names[parse_number(answer, "the answer", 1, names.size()) - 1] : answer;
    library.load(name);
    chosen = name;
  };
  while (chosen.empty()) prompt.ask("Number or name", std::string(offered), accept, names);
  return chosen;
}

VariantPtr ask_options(Prompt& prompt, const Library& library, Draft draft,
                       const std::vector<std::string>& settled) {
  VariantPtr variant = library.build(draft);
  // An answer may change the defaults of those that follow.
  const auto settings = [&] { return main_settings(variant->options, variant->module()); };
  for (std::size_t i = 0; i < settings().size(); ++i) {
    const Option option = settings()[i];
    const std::string present = printable(value_text(option.default_value));
    if (option.is(PARLOR_OPTION_SECRET) || present.empty() ||
        std::count(settled.begin(), settled.end(), option.name) > 0) {
      continue;
    }
    prompt.ask(option.help + range_text(option), present, [&](const std::string& answer) {
      if (answer == present) return;
      Draft changed = draft;
      changed.set(cat(option.name, '=', answer));
      variant = library.build(changed);
      draft = std::move(changed);
    });
  }
  return variant;
}

void ask_players(Prompt& prompt, Lineup& lineup, const Variant& variant, const Store& store) {
  const auto known = known_profiles(store);
  const std::vector<std::string> bots = bot_names(variant);
  std::vector<std::string> names = bots;
  names.emplace_back("guest");
  for (const Profile& profile : known.value_or(std::vector<Profile>()))
    names.push_back(printable(profile.name));
  print(wrap(cat("A seat takes a person's name, guest, or a bot: ", listed(bots), '.'),
             screen_size().columns - 1));

  for (int seat = 0; seat < std::ssize(lineup); ++seat) {
    const auto accept = [&](const std::string& answer) {
      const std::string kind = lower(answer.substr(0, answer.find(':')));
      const bool as_it_is = kind == "human" || kind.size() < answer.size() ||
                            std::count(bots.begin(), bots.end(), kind) > 0;
      Lineup changed = lineup;
      changed[seat].who = kind == "guest" ? Who() : as_it_is ? Who(answer) : Who::person(answer);
      check_lineup(changed, variant, Engines::refused);
      if (!may_create(prompt, known, changed[seat].who.profile())) {
        throw Error(Code::bad_argument, "then give another name, or guest");
      }
      lineup = std::move(changed);
    };
    prompt.ask(cat("Who plays ", variant.rules->seat_name(seat), '?'),
               lineup[seat].who.is_person() ? "guest" : lineup[seat].who.text(), accept, names);
  }
}

std::optional<TimeControl> ask_clock(Prompt& prompt, const Variant& variant) {
  const Value& own = variant.play_keys["clock"];
  std::optional<TimeControl> chosen;
  prompt.ask("Clock (minutes, and seconds for each move, as in 5+3)",
             own.present() ? printable(own.text()) : "none",
             [&](const std::string& answer) { chosen = clock_called(answer); });
  return chosen;
}

void confirm_profiles(Prompt& prompt, Lineup& lineup, const Store& store) {
  const auto is_named = [](const RecordedPlayer& p) { return !p.who.profile().empty(); };
  if (!prompt.is_interactive() || std::none_of(lineup.begin(), lineup.end(), is_named)) return;
  const auto known = known_profiles(store);
  for (RecordedPlayer& player : lineup) {
    if (!may_create(prompt, known, player.who.profile())) player.who = "human";
  }
}

void ask_symbols(Prompt& prompt, Lineup& lineup, const VariantPtr& variant, const Store& store) {
  const auto is_open = [](const RecordedPlayer& p) {
    return p.symbol.empty() && !p.who.profile().empty();
  };
  if (!prompt.is_interactive() || std::none_of(lineup.begin(), lineup.end(), is_open)) return;
  const Session start(variant, 0);
  const std::vector<Token> tokens = start.view(start.viewer()).tokens;
  const auto bears_symbol = [](const Token& t) {
    return t.look == Look::disc || t.look == Look::pawn;
  };
  const auto known = known_profiles(store);
  if (!known || (!tokens.empty() && std::none_of(tokens.begin(), tokens.end(), bears_symbol)))
    return;

  for (int seat = 0; seat < std::ssize(lineup); ++seat) {
    if (!is_open(lineup[seat])) continue;
    const std::string name = lineup[seat].who.profile();
    std::string owned = find_profile(*known, name).value_or(Profile()).symbols();
    const char plain = variant->rules->outline().seats[seat].symbol;
    if (owned.find(plain) == std::string::npos) owned.insert(owned.begin(), plain);
    Lineup recalled = lineup;
    recall_symbols(recalled, *variant->rules, store);
    const std::string present = cat(seat_symbols(recalled, *variant->rules)[seat]);
    const auto accept = [&](const std::string& answer) {
      if (answer == present) return;
      if (answer.size() != 1 || owned.find(upper(answer[0])) == std::string::npos) {
        throw Error(Code::bad_argument, "the symbols so far are ", join(owned, " "));
      }
      Lineup changed = lineup;
      changed[seat].symbol = cat(upper(answer[0]));
      check_lineup(changed, *variant, Engines::allowed);
      lineup = std::move(changed);
    };
    prompt.ask(cat("Symbol for ", printable(name), " (", join(owned, " "), ')'), present, accept);
  }
}

}  // namespace parlor::host
