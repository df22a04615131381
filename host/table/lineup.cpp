#include "table/lineup.hpp"

#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "players/seating.hpp"

namespace parlor::host {
namespace {

void check_player(const RecordedPlayer& player, const Variant& variant, Engines engines) {
  if (!player.who.is_person()) make_player(player.who, variant, engines);
  if (!player.who.profile().empty()) check_profile_name(player.who.profile());
  check_symbol(player.symbol);
}

bool is_own_symbol(char symbol, const Rules& rules) {
  return std::ranges::count(rules.outline().seats, symbol, &Seat::symbol) > 0;
}

}  // namespace

void check_lineup(const Lineup& lineup, const Variant& variant, Engines engines) {
  if (std::ssize(lineup) != variant.rules->seat_count()) {
    throw Error(Code::bad_argument, "there are ", counted(std::ssize(lineup), "player"), " for ",
                counted(variant.rules->seat_count(), "seat"));
  }
  for (auto player = lineup.begin(); player != lineup.end(); ++player) {
    check_player(*player, variant, engines);
    const std::string& name = player->who.profile();
    for (auto other = lineup.begin(); other != player; ++other) {
      if (!name.empty() && is_same_name(name, other->who.profile())) {
        throw Error(Code::bad_argument, "two seats cannot share the name ", quote(name));
      }
      if (!player->symbol.empty() && player->symbol == other->symbol) {
        throw Error(Code::bad_argument, "two seats cannot share the symbol ", player->symbol);
      }
    }
  }
}

void recall_symbols(Lineup& lineup, const Rules& rules, const Store& store) {
  for (RecordedPlayer& player : lineup) {
    if (player.who.profile().empty() || !player.symbol.empty()) continue;
    const std::string kept = store.profile(player.who.profile()).value_or(Profile()).symbol;
    if (!kept.empty() && !is_own_symbol(kept[0], rules) &&
        std::ranges::count(lineup, kept, &RecordedPlayer::symbol) == 0)
      player.symbol = kept;
  }
}

std::string enrol(Lineup& lineup, const Rules& rules, const Store& store) {
  try {
    for (int seat = 0; seat < std::ssize(lineup); ++seat) {
      RecordedPlayer& player = lineup[seat];
      const std::string name = player.who.profile();
      const Profile profile = name.empty() ? Profile() : store.enrol(name);
      if (!name.empty()) player.who = Who::person(profile.name);
      const std::string owned = profile.symbols() + rules.outline().seats.at(seat).symbol;
      if (owned.find(player.symbol) == std::string::npos) {
        throw Error(Code::bad_argument, name.empty() ? rules.seat_name(seat) : quote(name),
                    " has not unlocked the symbol ", player.symbol, ", only ",
                    join(profile.symbols(), " "));
      }
      if (name.empty() || player.symbol.empty()) continue;
      const bool is_seats_own = player.symbol == cat(rules.outline().seats[seat].symbol);
      const std::string choice = is_seats_own ? "" : player.symbol;
      if (choice != profile.symbol) store.keep_symbol(name, choice);
    }
    recall_symbols(lineup, rules, store);
  } catch (const Error& error) {
    if (error.code() != Code::io) throw;
    return error.what();
  }
  return {};
}

std::string seat_symbols(const Lineup& lineup, const Rules& rules) {
  constexpr char open = ' ';
  std::string symbols;
  const auto is_free = [&](char symbol) { return symbols.find(symbol) == std::string::npos; };
  for (const RecordedPlayer& player : lineup) {
    symbols += player.symbol.empty() || !is_free(player.symbol[0]) ? open : player.symbol[0];
  }
  for (std::size_t seat = 0; seat < symbols.size(); ++seat) {
    const char own = rules.outline().seats.at(seat).symbol;
    if (symbols[seat] == open && is_free(own)) symbols[seat] = own;
  }
  // None of these is the initial of a colour that people can choose.
  for (const char spare : std::string_view("XOZVUTPNMLHFEDCS")) {
    const std::size_t seat = symbols.find(open);
    if (seat != std::string::npos && is_free(spare) && !is_own_symbol(spare, rules))
      symbols[seat] = spare;
  }
  return symbols;
}

Record new_game(VariantPtr variant, std::uint64_t seed, Lineup lineup, Engines engines) {
  check_lineup(lineup, *variant, engines);
  for (RecordedPlayer& player : lineup) player.assisted = false;
  Record record{
      .session = Session(std::move(variant), seed), .id = fresh_id(), .players = std::move(lineup)};
  set_clock(record, record.session.variant().play.clock);
  return record;
}

void set_clock(Record& record, const std::optional<TimeControl>& control) {
  record.clock.reset();
  if (control) record.clock.emplace(*control, record.session.rules().seat_count());
}

Record branch_of(const Record& game, std::size_t steps, int seat) {
  if (game.session.rules().outline().lasting_secrets)
    throw Error(Code::secret,
                "other moves could uncover the secrets, which this game keeps to the last");
  Record branch{.session = game.session.until(steps), .id = fresh_id(), .is_practice = true};
  branch.players.resize(game.session.rules().seat_count(), {.who = "hard"});
  branch.players.at(seat).who = Who();
  return branch;
}

Record rematch(const Record& last, bool seed_was_chosen) {
  const Session& session = last.session;
  Record next{.session = Session(session.shared_variant(),
                                 seed_was_chosen ? session.seed() + 1 : fresh_seed(),
                                 session.start_position()),
              .id = fresh_id(),
              .players = last.players,
              .is_practice = last.is_practice};
  for (RecordedPlayer& player : next.players) player.assisted = false;
  if (last.clock) set_clock(next, last.clock->control());
  return next;
}

std::string fresh_id() {
  std::random_device entropy;
  std::string id(16, '0');
  for (char& digit : id) digit = "0123456789abcdef"[entropy() % 16];
  return id;
}

std::uint64_t fresh_seed() { return std::random_device()(); }

}  // namespace parlor::host
